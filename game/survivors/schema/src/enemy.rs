use super::*;

record! {
    /// # 敵人
    /// A demon or an obstacle.
    /// zh: 惡魔或障礙物。
    pub struct Enemy {
        #[usual]
        pub id: Id<Enemy>,
        #[usual]
        pub name: Localized,
        /// # 地點
        /// The place whose gallery shows it. An obstacle stands only there.
        /// zh: 列在哪個地點的圖鑑。障礙物只會出現在該地點。
        pub place: Id<Place>,
        /// # 種類
        /// Its rank.
        /// zh: 敵人的等級。
        pub kind: EnemyKind,
        /// # 生命
        /// Before the wave and the difficulty multiply it.
        /// zh: 尚未乘上波次與難度倍率的生命。
        #[column(range(min = 1, max = 10_000_000))]
        #[cfg_attr(feature = "schemars", schemars(extend("x-outliers" = ["kind"])))]
        pub health: f32,
        /// # 傷害
        /// Points that its touch costs, usually 1. Obstacles never hurt.
        /// zh: 碰到時損失的點數，通常是 1。障礙物不會造成傷害。
        #[column(range(min = 0, max = 9), default = "super::one::<u32>")]
        pub damage: u32,
        /// # 體型
        /// Its radius in pixels, which is also its reach: about 8 for fodder and 24 for a boss.
        /// zh: 半徑，也是它的攻擊距離，單位是像素。雜兵約 8，首領約 24。
        #[column(range(min = 2, max = 64))]
        pub size: f32,
        /// # 速度
        /// Pixels a second.
        /// zh: 每秒移動的像素。
        #[column(range(min = 0, max = 600), default)]
        pub speed: f32,
        /// # 行為
        /// How it moves. Blank means that it chases.
        /// zh: 移動的方式。留空表示追擊。
        #[serde(default)]
        pub behaviour: Behaviour,
        /// # 節奏秒數
        /// The time of one weave, hop or blink.
        /// zh: 蛇行、跳躍或瞬移一次的週期。
        #[column(range(min = 0.2, max = 60))]
        pub rhythm: Option<f32>,
        /// # 距離
        /// How far off it keeps or circles, or how far it blinks.
        /// zh: 保持或繞行的距離，或瞬移的距離。
        #[column(range(min = 1, max = 1000))]
        pub distance: Option<f32>,
        /// # 招式
        /// What it does besides touching, in turn.
        /// zh: 接觸以外的攻擊，依序輪流使用。
        #[serde(default)]
        pub attacks: List<Id<Attack>>,
        /// # 分裂為
        /// What it leaves when it dies.
        /// zh: 死亡時分裂成哪種敵人。
        pub splits_into: Option<Id<Enemy>>,
        /// # 分裂數
        /// How many it leaves.
        /// zh: 分裂成幾個。
        #[column(range(min = 0, max = 12), default)]
        pub splits: u32,
        /// # 經驗
        /// Given at once for the kill.
        /// zh: 擊殺時立即獲得的經驗。
        #[column(range(min = 0, max = 100_000), default)]
        #[cfg_attr(feature = "schemars", schemars(extend("x-outliers" = ["kind"])))]
        pub experience: f32,
        /// # 魔晶
        /// Dropped on death, on average: 0.5 is one crystal half of the time.
        /// zh: 死亡時平均掉落的魔晶：0.5 表示一半機率掉一顆。
        #[column(range(min = 0, max = 10_000), default)]
        #[cfg_attr(feature = "schemars", schemars(extend("x-outliers" = ["kind"])))]
        pub crystals: f32,
        /// # 受擊魔晶
        /// Dropped each time that it is hit, on average.
        /// zh: 每次被擊中時平均掉落的魔晶。
        #[column(range(min = 0, max = 100), default)]
        #[cfg_attr(feature = "schemars", schemars(extend("x-outliers" = ["kind"])))]
        pub crystals_per_hit: f32,
        /// # 寶箱機率
        /// The chance that it drops a chest.
        /// zh: 掉落寶箱的機率。
        #[column(range(min = 0, max = 1), default)]
        #[cfg_attr(feature = "schemars", schemars(extend("x-outliers" = ["kind"])))]
        pub chest: f32,
        /// # 補給
        /// Supplies dropped on death, on average.
        /// zh: 死亡時平均掉落的補給數。
        #[column(range(min = 0, max = 20), default)]
        #[cfg_attr(feature = "schemars", schemars(extend("x-outliers" = ["kind"])))]
        pub supplies: f32,
        /// # 魅惑
        /// Whether health lost to it adds Charm. Blank means yes.
        /// zh: 因它失去生命時是否增加魅惑。留空表示「是」。
        #[serde(default = "super::yes")]
        pub charms: bool,
        /// # 吸取等級
        /// Whether its hit drains a level, by which it grows.
        /// zh: 擊中時是否吸走一級並因此成長。
        #[serde(default)]
        pub drains: bool,
        /// # 免疫擊退
        /// Whether it ignores knock-back.
        /// zh: 是否不受擊退影響。
        #[serde(default)]
        pub steadfast: bool,
        /// # 台詞
        /// For its speech bubble.
        /// zh: 對話泡泡裡的台詞。
        pub taunt: Option<Localized>,
        /// # 圖鑑說明
        /// For the gallery.
        /// zh: 圖鑑裡的介紹。
        pub lore: Localized,
        /// # 圖片
        /// A PNG in game/assets/survivors/enemies, such as imp.
        /// zh: game/assets/survivors/enemies 裡的 PNG 檔名，例如 imp。
        pub picture: Text,
    }
}
row!(Enemy in "enemies", key id: Text);

choice! {
    /// # 種類
    /// The rank of an enemy.
    /// zh: 敵人的等級。
    pub enum EnemyKind {
        /// # 雜兵
        /// Comes in crowds.
        /// zh: 成群出現。
        Fodder,
        /// # 精英
        /// Tougher than fodder.
        /// zh: 比雜兵強悍。
        Elite,
        /// # 小首領
        /// Is announced, and cannot be stunned or scared.
        /// zh: 登場時有提示，不會暈眩或逃離。
        MiniBoss,
        /// # 首領
        /// Like a mini-boss, and may end a wave.
        /// zh: 與小首領相同，並可作為一波的目標。
        Boss,
        /// # 障礙物
        /// Blocks the way until it is broken.
        /// zh: 擋住去路，可以破壞。
        Obstacle,
    }
}

impl EnemyKind {
    /// Whether it is a boss or a mini-boss.
    pub fn is_boss(self) -> bool {
        matches!(self, Self::MiniBoss | Self::Boss)
    }
}

choice! {
    /// # 行為
    /// How an enemy moves. Shooting, charging and exploding are attacks.
    /// zh: 敵人移動的方式。射擊、衝撞與自爆屬於招式。
    #[derive(Default)]
    pub enum Behaviour {
        /// # 追擊
        /// Straight at the player.
        /// zh: 直線追向玩家。
        #[default]
        Chase,
        /// # 蛇行
        /// From side to side. Needs a rhythm.
        /// zh: 左右擺動著接近。須填節奏秒數。
        Weave,
        /// # 繞行
        /// Spirals in, as near as its distance if it has one.
        /// zh: 繞著玩家逼近；有填距離則停在該距離繞行。
        Circle,
        /// # 保持距離
        /// Comes as near as its distance, and backs off. Needs a distance.
        /// zh: 接近到指定距離，太近則後退。須填距離。
        KeepAway,
        /// # 跳躍
        /// Rests, then leaps. Needs a rhythm.
        /// zh: 停頓後向前跳。須填節奏秒數。
        Hop,
        /// # 瞬移
        /// Walks, and jumps ahead after a warning. Needs a rhythm and a distance.
        /// zh: 行走，並在預警後向前瞬移。須填節奏秒數與距離。
        Blink,
    }
}
