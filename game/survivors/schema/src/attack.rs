use super::*;

record! {
    /// # 招式
    /// Something that an enemy does after a visible wind-up, standing still. Shares of health make a boss's phases.
    /// zh: 敵人停下蓄力後使出的攻擊。用生命比例可以排出首領的各個階段。
    #[cfg_attr(feature = "schemars", schemars(extend("x-referenced" = true)))]
    pub struct Attack {
        #[usual]
        pub id: Id<Attack>,
        /// # 型態
        /// What it does.
        /// zh: 招式的內容。
        pub pattern: AttackPattern,
        /// # 冷卻秒數
        /// The rest after it, before the enemy's next attack.
        /// zh: 使出後，隔多久才用下一招。
        #[column(range(min = 0.1, max = 120))]
        pub cooldown: f32,
        /// # 蓄力秒數
        /// The warning that the player gets.
        /// zh: 給玩家的預警時間。
        #[column(range(min = 0.1, max = 10))]
        pub wind_up: f32,
        /// # 距離
        /// It starts only when the player is this near. A charge runs this far.
        /// zh: 玩家在此距離內才會使出。衝撞也會衝這麼遠。
        #[column(range(min = 8, max = 2000))]
        pub range: f32,
        /// # 傷害
        /// Points that a shot or blast costs. A charge costs the enemy's own damage.
        /// zh: 彈體或爆炸造成的點數。衝撞則使用敵人本身的傷害。
        #[column(range(min = 0, max = 9), default = "super::one::<u32>")]
        pub damage: u32,
        /// # 魅惑層數
        /// Charm that it adds even through a shield. With 0 damage it only charms.
        /// zh: 無視護盾而增加的魅惑。傷害填 0 就只魅惑不傷人。
        #[column(range(min = 0, max = 9), default)]
        pub charm: u32,
        /// # 數量
        /// Shots, blasts or summoned enemies in one volley.
        /// zh: 每輪的彈體、爆炸或召喚數。
        #[column(range(min = 1, max = 64), default = "super::one::<u32>")]
        pub count: u32,
        /// # 輪數
        /// How many volleys follow one wind-up.
        /// zh: 一次蓄力後連續幾輪。
        #[column(range(min = 1, max = 64), default = "super::one::<u32>")]
        pub volleys: u32,
        /// # 每輪間隔
        /// Seconds between volleys.
        /// zh: 兩輪之間的秒數。
        #[column(range(min = 0, max = 10), default)]
        pub gap: f32,
        /// # 散布
        /// Degrees of a fan, or of a spiral's turn in each volley; for blasts, pixels around the player.
        /// zh: 扇形的角度，或螺旋每輪轉動的角度；地面爆炸則是散落在玩家周圍的像素。
        #[column(range(min = 0, max = 1000), default)]
        pub spread: f32,
        /// # 速度
        /// Of a shot or a charge, in pixels a second.
        /// zh: 彈體或衝撞的速度，每秒像素。
        #[column(range(min = 0, max = 1000), default)]
        pub speed: f32,
        /// # 大小
        /// The radius of a shot or a blast.
        /// zh: 彈體或爆炸的半徑。
        #[column(range(min = 0, max = 300), default)]
        pub size: f32,
        /// # 召喚對象
        /// Whom a summons calls.
        /// zh: 召喚哪種敵人。
        pub summons: Option<Id<Enemy>>,
        /// # 生命上界
        /// It is used once health is down to this share. Blank means 100%.
        /// zh: 生命降到此比例才開始使用。留空表示 100%。
        #[column(range(min = 0, max = 1), default = "super::one::<f32>")]
        pub health_from: f32,
        /// # 生命下界
        /// It is no longer used once health is down to this share.
        /// zh: 生命降到此比例就不再使用。
        #[column(range(min = 0, max = 1), default)]
        pub health_to: f32,
        /// # 圖片
        /// The shot: a PNG in game/assets/survivors/shots.
        /// zh: 彈體的圖：game/assets/survivors/shots 裡的 PNG 檔名。
        pub picture: Option<Text>,
    }
}
row!(Attack in "attacks", key id: Text);

choice! {
    /// # 型態
    /// What an attack does.
    /// zh: 招式的內容。
    pub enum AttackPattern {
        /// # 瞄準射擊
        /// Shots at the player, each straying within the spread.
        /// zh: 朝玩家射擊，每發在散布角度內偏移。
        Aimed,
        /// # 扇形
        /// Shots evenly across the spread.
        /// zh: 在散布角度內均勻射出。
        Fan,
        /// # 環形
        /// Shots all around. Each volley fills the gaps of the last.
        /// zh: 向四周射出，每輪與上一輪錯開。
        Ring,
        /// # 螺旋
        /// Shots all around, turning by the spread in each volley.
        /// zh: 向四周射出，每輪轉動散布的角度。
        Spiral,
        /// # 地面爆炸
        /// Marks the ground under and around the player, which bursts after another wind-up.
        /// zh: 在玩家腳下與周圍標記地面，再過一次蓄力時間後爆炸。
        Blasts,
        /// # 召喚
        /// Calls other enemies.
        /// zh: 召來其他敵人。
        Summon,
        /// # 衝撞
        /// Rushes along a marked line.
        /// zh: 沿著預警的直線衝刺。
        Charge,
        /// # 自爆
        /// Bursts and is gone, leaving nothing.
        /// zh: 爆炸後消失，不留下任何東西。
        Explode,
    }
}

impl AttackPattern {
    /// Whether it fires shots.
    pub fn shoots(self) -> bool {
        matches!(self, Self::Aimed | Self::Fan | Self::Ring | Self::Spiral)
    }
}
