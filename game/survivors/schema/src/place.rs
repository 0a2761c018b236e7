//! Where a run is played, how hard, and what comes in each wave.

use super::*;

record! {
    /// # 地點
    /// A district to purify.
    /// zh: 等待淨化的地區。
    pub struct Place {
        #[usual]
        pub id: Id<Place>,
        #[usual]
        pub name: Localized,
        /// # 簡介
        /// A line for the picker.
        /// zh: 選擇畫面上的一句介紹。
        pub description: Localized,
        /// # 寬度
        /// Of the map, in pixels. The screen is 640 wide.
        /// zh: 地圖寬度，單位是像素。畫面寬 640。
        #[column(range(min = 640, max = 20_000))]
        pub width: f32,
        /// # 高度
        /// Of the map, in pixels. The screen is 360 high.
        /// zh: 地圖高度，單位是像素。畫面高 360。
        #[column(range(min = 360, max = 20_000))]
        pub height: f32,
        /// # 圖片
        /// A PNG in game/assets/survivors/places, such as temple.
        /// zh: game/assets/survivors/places 裡的 PNG 檔名，例如 temple。
        pub picture: Text,
        /// # 地磚
        /// A PNG in game/assets/survivors/tiles.
        /// zh: game/assets/survivors/tiles 裡的 PNG 檔名。
        pub tiles: Text,
        /// # 音樂
        /// A file in game/assets/music.
        /// zh: game/assets/music 裡的檔名。
        pub music: Text,
    }
}
row!(Place in "places", key id: Text);

record! {
    /// # 難度
    /// Clearing a place opens its next difficulty.
    /// zh: 通過一個地點，就會開放該地點的下一個難度。
    pub struct Difficulty {
        #[usual]
        pub id: Id<Difficulty>,
        #[usual]
        pub name: Localized,
        /// # 順序
        /// Easiest first. The order of the rows does not matter.
        /// zh: 簡單的在前，與列的排序無關。
        #[column(range(min = 0, max = 1000))]
        #[cfg_attr(feature = "schemars", schemars(extend("x-outliers" = false)))]
        pub order: u32,
        /// # 敵人生命
        /// Multiplies the health of demons.
        /// zh: 惡魔生命的倍率。
        #[column(range(min = 0.01, max = 1000), default = "super::one::<f32>")]
        pub enemy_health: f32,
        /// # 敵人速度
        /// Multiplies their speed.
        /// zh: 惡魔速度的倍率。
        #[column(range(min = 0.1, max = 5), default = "super::one::<f32>")]
        pub enemy_speed: f32,
        /// # 敵人數量
        /// Multiplies how many come, apart from bosses.
        /// zh: 惡魔數量的倍率，首領除外。
        #[column(range(min = 0.1, max = 20), default = "super::one::<f32>")]
        pub enemy_count: f32,
        /// # 魅惑減攻擊
        /// The share of attack that each stack of Charm takes, compounding.
        /// zh: 每層魅惑減少的攻擊比例，逐層連乘。
        #[column(range(min = 0, max = 0.9))]
        pub charm_attack: f32,
        /// # 魅惑減速度
        /// The share of speed that each stack of Charm takes, compounding.
        /// zh: 每層魅惑減少的速度比例，逐層連乘。
        #[column(range(min = 0, max = 0.9), default)]
        pub charm_speed: f32,
        /// # 波間回滿
        /// Whether health refills between waves.
        /// zh: 每波之間是否回滿生命。
        #[serde(default = "super::yes")]
        pub refills: bool,
        /// # 目標勝率下限
        /// The least share of runs that the expert bot should win, such as 45%. Only `balance` and `tune` read it.
        /// zh: 高手機器人至少該有的勝率，例如 45%。只有 `balance` 和 `tune` 會讀取。
        #[column(range(min = 0, max = 1))]
        pub min_win_rate: Option<f64>,
        /// # 目標勝率上限
        /// The greatest share of runs that the expert bot should win, such as 65%.
        /// zh: 高手機器人最多該有的勝率，例如 65%。
        #[column(range(min = 0, max = 1))]
        pub max_win_rate: Option<f64>,
    }
}
row!(Difficulty in "difficulties", key id: Text);

record! {
    /// # 波次
    /// One wave of a place. It has a time limit or, if it is the last, a boss.
    /// zh: 某個地點的一波。最後一波填首領，其餘填秒數。
    pub struct Wave {
        #[usual]
        pub id: Id<Wave>,
        /// # 地點
        /// Where it is fought.
        /// zh: 這一波所屬的地點。
        pub place: Id<Place>,
        /// # 第幾波
        /// From 1, with no gaps.
        /// zh: 從 1 起算，不可跳號。
        #[column(range(min = 1, max = 99))]
        pub number: u32,
        /// # 秒數
        /// How long it lasts. Blank if it has a boss.
        /// zh: 這一波持續幾秒。有首領則留空。
        #[column(range(min = 1, max = 3600))]
        pub seconds: Option<f32>,
        /// # 首領
        /// The wave ends when this enemy dies.
        /// zh: 擊敗這個敵人，這一波才結束。
        pub boss: Option<Id<Enemy>>,
        /// # 敵人生命
        /// Multiplies the health of fodder and elites.
        /// zh: 雜兵與精英生命的倍率。
        #[column(range(min = 0.01, max = 1000), default = "super::one::<f32>")]
        pub enemy_health: f32,
        /// # 祭壇數
        /// Corrupted altars on the map.
        /// zh: 地圖上受污染的祭壇數。
        #[column(range(min = 0, max = 12))]
        pub altars: u32,
        /// # 地圖物件數
        /// Other map objects, drawn by their weights.
        /// zh: 其他地圖物件的數量，依權重抽選。
        #[column(range(min = 0, max = 40))]
        pub objects: u32,
        /// # 障礙物數
        /// Scattered at random, besides the place's furnishings.
        /// zh: 除了該地點的陳設之外，隨機散落的障礙物數。
        #[column(range(min = 0, max = 1000))]
        pub obstacles: u32,
        /// # 過關魔晶
        /// Crystals for getting through it.
        /// zh: 撐過這一波獲得的魔晶。
        #[column(range(min = 0, max = 100_000), default)]
        pub pay: u32,
        /// # 無盡重複
        /// Whether it comes round again in the endless play that follows a win. A place with no such wave has no endless play.
        /// zh: 獲勝後的無盡模式是否會輪到這一波。沒有任何一波填「是」的地點就沒有無盡模式。
        #[serde(default)]
        pub endless: bool,
        /// # 標題
        /// Shown as it starts, and in the shop before it. Blank means none.
        /// zh: 這一波開始時，以及前一間商店裡顯示的標題。留空表示沒有。
        pub title: Option<Localized>,
    }
}
row!(Wave in "waves", key id: Text);

record! {
    /// # 出怪
    /// Enemies that come during a wave, once or again and again.
    /// zh: 一波之中出現的敵人，可以只來一次或反覆出現。
    pub struct Spawn {
        /// # 波次
        /// The wave in which they come.
        /// zh: 在哪一波出現。
        pub wave: Id<Wave>,
        /// # 敵人
        /// Who comes.
        /// zh: 出現哪種敵人。
        pub enemy: Id<Enemy>,
        /// # 數量
        /// How many come each time.
        /// zh: 每次出現幾個。
        #[column(range(min = 1, max = 500), default = "super::one::<u32>")]
        pub count: u32,
        /// # 開始秒數
        /// When they first come.
        /// zh: 第一次在第幾秒出現。
        #[column(range(min = 0, max = 3600), default)]
        pub from: f32,
        /// # 間隔秒數
        /// The time until they come again. Blank means only once.
        /// zh: 每隔幾秒再出現。留空表示只出現一次。
        #[column(range(min = 0.1, max = 3600))]
        pub every: Option<f32>,
        /// # 結束秒數
        /// When they stop coming. Blank means at the wave's end.
        /// zh: 第幾秒之後不再出現。留空表示直到該波結束。
        #[column(range(min = 0, max = 3600))]
        pub until: Option<f32>,
        /// # 隊形
        /// How they stand. Blank means scattered.
        /// zh: 出現時的隊形。留空表示分散。
        #[serde(default)]
        pub formation: Formation,
        /// # 最低難度
        /// They come only on this difficulty and harder ones. Blank means on all.
        /// zh: 只在這個難度以上出現。留空表示所有難度。
        pub difficulty: Option<Id<Difficulty>>,
    }
}
row!(Spawn in "spawns");

choice! {
    /// # 隊形
    /// How a group of enemies appears.
    /// zh: 一群敵人出現時的隊形。
    #[derive(Default)]
    pub enum Formation {
        /// # 分散
        /// Each from a side of its own.
        /// zh: 各自從不同方向出現。
        #[default]
        Scattered,
        /// # 成群
        /// Together, from one side.
        /// zh: 從同一個方向成群出現。
        Pack,
        /// # 包圍
        /// Evenly around the player.
        /// zh: 均勻圍住玩家。
        Ring,
    }
}
