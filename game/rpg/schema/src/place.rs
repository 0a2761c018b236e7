//! The map, and what is met on it.

use game_common::Choice;

use super::*;

record! {
    /// # 地點
    /// Somewhere to stand. An exit leads one way, so fill in the way back too.
    /// zh: 英雄所在之處。出口是單向的，回程也要填寫。
    pub struct Place {
        #[usual(hyphens)]
        pub id: Id<Place>,
        #[usual]
        pub name: Localized,
        /// # 描述
        /// What the hero finds there.
        /// zh: 英雄在這裡見到的景象。
        pub description: Localized,
        /// # 夜晚描述
        /// Told instead at night. Blank means the same.
        /// zh: 夜晚改用的描述。留空表示相同。
        pub night: Option<Localized>,
        /// # 北
        /// The place to the north.
        /// zh: 往北通往哪裡。
        pub north: Option<Id<Place>>,
        /// # 南
        /// The place to the south.
        /// zh: 往南通往哪裡。
        pub south: Option<Id<Place>>,
        /// # 東
        /// The place to the east.
        /// zh: 往東通往哪裡。
        pub east: Option<Id<Place>>,
        /// # 西
        /// The place to the west.
        /// zh: 往西通往哪裡。
        pub west: Option<Id<Place>>,
        /// # 上
        /// The place above.
        /// zh: 往上通往哪裡。
        pub up: Option<Id<Place>>,
        /// # 下
        /// The place below.
        /// zh: 往下通往哪裡。
        pub down: Option<Id<Place>>,
        /// # 地圖橫座標
        /// Its column on the map, growing eastward. No two places share a square.
        /// zh: 在地圖的第幾欄，越東越大。兩個地點不可重疊。
        #[column(range(min = -99, max = 99))]
        #[cfg_attr(feature = "schemars", schemars(extend("x-outliers" = false)))]
        pub x: i32,
        /// # 地圖縱座標
        /// Its row on the map, growing southward.
        /// zh: 在地圖的第幾列，越南越大。
        #[column(range(min = -99, max = 99))]
        #[cfg_attr(feature = "schemars", schemars(extend("x-outliers" = false)))]
        pub y: i32,
        /// # 黑暗
        /// Whether fighting and searching are harder without light or dark vision.
        /// zh: 沒有照明或黑暗視覺時，戰鬥與搜索是否更困難。
        #[serde(default)]
        pub dark: bool,
        /// # 地底
        /// Whether it is cut into stone, as dwarves like.
        /// zh: 是否位於岩石之中，矮人在此如魚得水。
        #[serde(default)]
        pub underground: bool,
        /// # 安全
        /// Whether no monster ever comes.
        /// zh: 是否絕不會有怪物出現。
        #[serde(default)]
        pub safe: bool,
        /// # 住宿費
        /// Gold for a bed until morning. Blank means no inn.
        /// zh: 睡到天亮要幾枚金幣。留空表示沒有旅店。
        #[column(range(min = 0, max = 1_000_000))]
        pub inn: Option<f64>,
        /// # 物品
        /// What lies there. Repeat an id for several.
        /// zh: 放在這裡的物品。重複填寫表示多個。
        #[serde(default)]
        pub items: List<Id<Item>>,
        /// # 隱藏物品
        /// What a search finds.
        /// zh: 搜索才找得到的物品。
        #[serde(default)]
        pub hidden: List<Id<Item>>,
        /// # 場景圖
        /// A PNG in game/assets/rpg/scenes, such as village.
        /// zh: game/assets/rpg/scenes 裡的 PNG 檔名，例如 village。
        pub scene: Text,
        /// # 音樂
        /// A file in game/assets/music, such as rpg_village.
        /// zh: game/assets/music 裡的檔名，例如 rpg_village。
        pub music: Text,
    }
}
row!(Place in "places", key id: Text);

choice! {
    /// # 方向
    /// A way out of a place.
    /// zh: 離開地點的方向。
    pub enum Direction {
        /// # 北
        /// Up the map.
        /// zh: 地圖的上方。
        North,
        /// # 南
        /// Down the map.
        /// zh: 地圖的下方。
        South,
        /// # 東
        /// To the right.
        /// zh: 地圖的右方。
        East,
        /// # 西
        /// To the left.
        /// zh: 地圖的左方。
        West,
        /// # 上
        /// Upstairs or uphill.
        /// zh: 上樓或上坡。
        Up,
        /// # 下
        /// Downstairs or underground.
        /// zh: 下樓或進入地底。
        Down,
    }
}

record! {
    /// # 方向
    /// The name of a direction.
    /// zh: 方向的名稱。
    pub struct DirectionRow {
        /// # 方向
        /// Each needs one row.
        /// zh: 每個方向都要有一列。
        pub id: Direction,
        #[usual]
        pub name: Localized,
    }
}
row!(DirectionRow in "directions", choice key id: Direction);

record! {
    /// # 關卡
    /// Bars an exit until all that it names is met. Then it stays open.
    /// zh: 擋住一個出口，所填的條件都達成才開啟，之後不再關上。
    pub struct Lock {
        #[usual(hyphens)]
        pub id: Id<Lock>,
        /// # 地點
        /// Where the exit is.
        /// zh: 出口所在的地點。
        pub place: Id<Place>,
        /// # 方向
        /// Which exit.
        /// zh: 哪一個出口。
        pub direction: Direction,
        /// # 鑰匙
        /// An item to carry. It is not used up.
        /// zh: 須攜帶的物品，不會消耗。
        pub item: Option<Id<Item>>,
        /// # 任務開始後
        /// A quest that must have begun.
        /// zh: 須已開始的任務。
        pub from: Option<Id<Quest>>,
        /// # 任務完成後
        /// A quest that must be done.
        /// zh: 須已完成的任務。
        pub after: Option<Id<Quest>>,
        /// # 擋路描述
        /// What stops the hero, with a hint of how to pass.
        /// zh: 什麼擋住了英雄，並暗示如何通過。
        pub text: Localized,
    }
}
row!(Lock in "locks", key id: Text);

record_with_gate! {
    /// # 遭遇
    /// A group of monsters.
    /// zh: 一群怪物。
    pub struct Encounter {
        #[usual(hyphens)]
        pub id: Id<Encounter>,
        /// # 地點
        /// Where they are met.
        /// zh: 在哪些地點出現。
        #[column(length(min = 1))]
        pub places: List<Id<Place>>,
        /// # 怪物
        /// Who comes, 8 at most. Repeat an id for several.
        /// zh: 出現的怪物，最多 8 隻。重複填寫表示多隻。
        #[column(length(min = 1, max = 8))]
        pub monsters: List<Id<Monster>>,
        /// # 遊蕩機率
        /// How likely they are on each arrival, search or rest. Blank means that they wait there until they are beaten.
        /// zh: 每次抵達、搜索或休息時出現的機率。留空表示固定守在那裡，直到被擊敗。
        #[column(range(min = 0.01, max = 0.9))]
        pub chance: Option<f32>,
        /// # 時段
        /// When they are about. Blank means always.
        /// zh: 何時出沒。留空表示全天。
        #[serde(default)]
        pub time: TimeOfDay,
    } gate {
        /// # 登場描述
        /// Told as the fight begins.
        /// zh: 戰鬥開始時的描述。
        pub text: Option<Localized>,
    }
}
row!(Encounter in "encounters", key id: Text);

choice! {
    /// # 時段
    /// A part of the day.
    /// zh: 一天中的時段。
    #[derive(Default)]
    pub enum TimeOfDay {
        /// # 全天
        /// Day and night.
        /// zh: 不分晝夜。
        #[default]
        Always,
        /// # 白天
        /// From dawn to dusk.
        /// zh: 天亮到天黑。
        Day,
        /// # 夜晚
        /// From dusk to dawn.
        /// zh: 天黑到天亮。
        Night,
    }
}

impl Place {
    pub fn exit(&self, direction: Direction) -> Option<Id<Place>> {
        match direction {
            Direction::North => self.north,
            Direction::South => self.south,
            Direction::East => self.east,
            Direction::West => self.west,
            Direction::Up => self.up,
            Direction::Down => self.down,
        }
    }

    pub fn exits(&self) -> impl Iterator<Item = (Direction, Id<Place>)> {
        Direction::ALL.iter().filter_map(|&direction| Some((direction, self.exit(direction)?)))
    }
}

impl Encounter {
    /// Whether the monsters wait to be beaten once, as opposed to wandering.
    pub fn is_fixed(&self) -> bool {
        self.chance.is_none()
    }
}
