//! What lies on the map.

use super::*;

record_with_effect! {
    /// # 地圖物件
    /// Something that stands toward the map's edges. Its effect is set off when it is used.
    /// zh: 位於地圖外圍的物件。使用時發動它的效果。
    pub struct MapObject {
        #[usual]
        pub id: Id<MapObject>,
        #[usual]
        pub name: Localized,
        /// # 種類
        /// How it is used.
        /// zh: 物件的用法。
        pub kind: ObjectKind,
        /// # 範圍
        /// How near the player must stand, in pixels; for a chest, its radius.
        /// zh: 玩家須站得多近，單位是像素；寶箱則是它的半徑。
        #[column(range(min = 4, max = 200))]
        pub size: f32,
        /// # 耐久
        /// The damage that opens a chest.
        /// zh: 打開寶箱所需的傷害。
        #[column(range(min = 1, max = 100_000), default = "super::one::<f32>")]
        pub health: f32,
        /// # 地圖權重
        /// How often it is among a wave's objects. The wave sets the number of altars.
        /// zh: 被抽為該波地圖物件的權重。祭壇的數量由波次決定。
        #[column(range(min = 0, max = 1000), default)]
        pub weight: f32,
        /// # 障礙物權重
        /// How often a broken obstacle leaves it, against other objects and pickups.
        /// zh: 障礙物被破壞後留下它的權重，與其他物件及掉落物一起抽選。
        #[column(range(min = 0, max = 1000), default)]
        pub obstacle_weight: f32,
    } boon {
        /// # 圖片
        /// A PNG in game/assets/survivors/objects, such as chest.
        /// zh: game/assets/survivors/objects 裡的 PNG 檔名，例如 chest。
        pub picture: Text,
        /// # 使用後圖片
        /// An altar's picture once it is pure.
        /// zh: 祭壇淨化後的圖片。
        pub used_picture: Option<Text>,
    }
}
row!(MapObject in "objects", key id: Text);

choice! {
    /// # 種類
    /// How a map object is used.
    /// zh: 地圖物件的用法。
    pub enum ObjectKind {
        /// # 祭壇
        /// Purified by standing near. That gathers every crystal on the ground.
        /// zh: 站在旁邊即可淨化，並吸來地上所有魔晶。
        Altar,
        /// # 神龕
        /// Gives its effect on touch, once. Healing and shield wait until they are needed.
        /// zh: 碰到時給予一次效果。回復生命或護盾的神龕會留到需要時。
        Shrine,
        /// # 寶箱
        /// Broken open for a card or a relic.
        /// zh: 打破後獲得卡片或遺物。
        Chest,
        /// # 傳送門
        /// Comes in pairs, on opposite sides of the map.
        /// zh: 成對出現在地圖的兩端。
        Portal,
        /// # 賭局
        /// Draws one of the gambles on touch.
        /// zh: 碰到時抽一種賭局結果。
        Gamble,
    }
}

record_with_effect! {
    /// # 掉落物
    /// Something to pick up from the ground. Its effect is set off at once.
    /// zh: 可以從地上撿起的東西。撿起時立即發動效果。
    pub struct Pickup {
        #[usual]
        pub id: Id<Pickup>,
        #[usual]
        pub name: Localized,
        /// # 種類
        /// What it is.
        /// zh: 掉落物的種類。
        pub kind: PickupKind,
        /// # 魔晶
        /// What it is worth. A demon's drop looks like the largest crystal that is not worth more.
        /// zh: 它值多少魔晶。惡魔的掉落會顯示為不超過其價值的最大魔晶。
        #[column(range(min = 0, max = 100_000), default)]
        pub crystals: u32,
        /// # 補給權重
        /// How often it is the supply that an enemy drops.
        /// zh: 被抽為敵人掉落補給的權重。
        #[column(range(min = 0, max = 1000), default)]
        pub supply_weight: f32,
        /// # 障礙物權重
        /// How often a broken obstacle leaves it, against other pickups and objects.
        /// zh: 障礙物被破壞後留下它的權重，與其他掉落物及物件一起抽選。
        #[column(range(min = 0, max = 1000), default)]
        pub obstacle_weight: f32,
    } boon {
        /// # 圖片
        /// A PNG in game/assets/survivors/pickups, such as heart.
        /// zh: game/assets/survivors/pickups 裡的 PNG 檔名，例如 heart。
        pub picture: Text,
    }
}
row!(Pickup in "pickups", key id: Text);

choice! {
    /// # 種類
    /// What a pickup is.
    /// zh: 掉落物的種類。
    pub enum PickupKind {
        /// # 魔晶
        /// Money. Altars gather it.
        /// zh: 貨幣。淨化祭壇時會被吸過來。
        Crystal,
        /// # 財寶
        /// Worth many crystals.
        /// zh: 價值許多魔晶。
        Treasure,
        /// # 消耗品
        /// Has an effect.
        /// zh: 帶有效果。
        Consumable,
        /// # 雜物
        /// Worth little or nothing.
        /// zh: 幾乎沒有價值。
        Junk,
        /// # 信物
        /// What a quest asks to collect.
        /// zh: 任務要求收集的東西。
        Token,
    }
}

record_with_effect! {
    /// # 賭局結果
    /// What a gamble on the map may bring.
    /// zh: 地圖上的賭局可能帶來的結果。
    pub struct Gamble {
        #[usual]
        pub id: Id<Gamble>,
        #[usual]
        pub name: Localized,
        /// # 好運
        /// Whether it is good. Luck makes good ones likelier.
        /// zh: 是否為好結果。幸運會提高好結果的機率。
        pub good: bool,
        /// # 權重
        /// How often it is drawn.
        /// zh: 被抽中的權重。
        #[column(range(min = 0.001, max = 1000), default = "super::one::<f32>")]
        pub weight: f32,
    } boon {}
}
row!(Gamble in "gambles", key id: Text);
