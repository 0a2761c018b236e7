//! Items, and the shops and coins that they change hands by.

use super::*;

record! {
    /// # 物品
    /// Something to carry.
    /// zh: 可以攜帶的東西。
    pub struct Item {
        #[usual(hyphens)]
        pub id: Id<Item>,
        #[usual]
        pub name: Localized,
        /// # 種類
        /// How it is used.
        /// zh: 物品的用法。
        pub kind: ItemKind,
        /// # 標價
        /// The list price in gold: 0.05 is 5 copper. Shops do not buy what has none.
        /// zh: 以金幣計，0.05 是 5 銅幣。沒有標價的物品商店不收。
        #[column(range(min = 0, max = 1_000_000), default)]
        #[cfg_attr(feature = "schemars", schemars(extend("x-outliers" = ["kind"])))]
        pub price: f64,
        /// # 重量
        /// In pounds. Quest items weigh nothing.
        /// zh: 單位是磅。任務物品不計重量。
        #[column(range(min = 0, max = 1000), default)]
        pub weight: f32,
        /// # 傷害
        /// Of a weapon, or of a potion that is thrown.
        /// zh: 武器的傷害，或投擲藥水的傷害。
        pub damage: Option<Dice>,
        /// # 命中
        /// Added to hit while it is worn.
        /// zh: 裝備時加在命中上。
        #[column(range(min = -10, max = 10), default)]
        pub hit: i32,
        /// # 護甲
        /// How much it lowers armour class while it is worn.
        /// zh: 裝備時護甲等級降低多少。
        #[column(range(min = 0, max = 15), default)]
        pub armour: i32,
        /// # 遠程
        /// Whether the weapon hits by DEX, and adds no STR to damage.
        /// zh: 武器是否以敏捷命中，且傷害不加力量。
        #[serde(default)]
        pub ranged: bool,
        /// # 靈巧
        /// Whether the weapon uses DEX when that is better than STR.
        /// zh: 敏捷高於力量時，武器是否改用敏捷。
        #[serde(default)]
        pub finesse: bool,
        /// # 雙手
        /// Whether the weapon leaves no hand for a shield.
        /// zh: 武器是否無法與盾牌並用。
        #[serde(default)]
        pub two_handed: bool,
        /// # 照明
        /// Whether carrying it lights dark places.
        /// zh: 帶在身上是否能照亮黑暗的地點。
        #[serde(default)]
        pub light: bool,
        /// # 限用職業
        /// Who can wear or use it. Blank means everyone.
        /// zh: 哪些職業能裝備或使用。留空表示不限。
        #[serde(default)]
        pub jobs: List<Id<Job>>,
        /// # 特性
        /// In force while it is worn, or while a tool is carried.
        /// zh: 裝備時生效；工具則是帶著就生效。
        #[serde(default)]
        pub traits: List<Id<Trait>>,
        /// # 治療
        /// Hit points that a potion or food gives back.
        /// zh: 藥水或食物恢復的生命。
        pub heals: Option<Dice>,
        /// # 法力
        /// Mana that it gives back.
        /// zh: 藥水或食物恢復的法力。
        pub mana: Option<Dice>,
        /// # 解除
        /// Statuses that it ends.
        /// zh: 藥水或食物解除的狀態。
        #[serde(default)]
        pub cures: List<Status>,
        /// # 給予狀態
        /// A status that it gives to its user.
        /// zh: 藥水或食物給予使用者的狀態。
        pub grants: Option<Status>,
        /// # 法術
        /// What a scroll casts or a book teaches.
        /// zh: 卷軸施放或書本傳授的法術。
        pub spell: Option<Id<Spell>>,
        /// # 說明
        /// A line or two for players.
        /// zh: 給玩家看的一兩句說明。
        pub description: Localized,
    }
}
row!(Item in "items", key id: Text);

choice! {
    /// # 種類
    /// How an item is used.
    /// zh: 物品的用法。
    pub enum ItemKind {
        /// # 武器
        /// Is wielded. Needs damage.
        /// zh: 拿在手上。須填傷害。
        Weapon,
        /// # 護甲
        /// Is worn on the body.
        /// zh: 穿在身上。
        Armour,
        /// # 盾牌
        /// Is held in the other hand.
        /// zh: 拿在另一隻手。
        Shield,
        /// # 飾品
        /// A ring, an amulet or a holy symbol. One is worn at a time.
        /// zh: 戒指、護符或聖徽，一次戴一件。
        Trinket,
        /// # 藥水
        /// Is drunk, or thrown if it has damage.
        /// zh: 喝下；有填傷害則是投擲。
        Potion,
        /// # 食物
        /// Is eaten, but not in a fight.
        /// zh: 吃下，戰鬥中不能使用。
        Food,
        /// # 卷軸
        /// Casts its spell once, for no mana.
        /// zh: 施放一次法術，不耗法力。
        Scroll,
        /// # 法術書
        /// Teaches its spell to a job that can cast it.
        /// zh: 讓能施放該法術的職業學會它。
        Book,
        /// # 工具
        /// Works by being carried.
        /// zh: 帶在身上就有作用。
        Tool,
        /// # 貴重品
        /// Is for selling.
        /// zh: 用來賣錢。
        Valuable,
        /// # 任務物品
        /// Cannot be sold or dropped.
        /// zh: 不能賣掉或丟棄。
        Quest,
    }
}

record! {
    /// # 商店
    /// What a keeper sells. The keeper's row names the shop.
    /// zh: 店主販賣的東西。由人物表指定店主。
    pub struct Shop {
        #[usual(hyphens)]
        pub id: Id<Shop>,
        #[usual]
        pub name: Localized,
        /// # 售價倍率
        /// The share of the list price that it asks, usually 50% to 70%.
        /// zh: 售價是標價的幾成，通常是 50% 到 70%。
        #[column(range(min = 0.01, max = 10))]
        pub multiplier: f64,
        /// # 商品
        /// What it sells. It never runs out.
        /// zh: 販賣的物品，不會賣完。
        #[column(length(min = 1))]
        pub stock: List<Id<Item>>,
    }
}
row!(Shop in "shops", key id: Text);

record! {
    /// # 錢幣
    /// A kind of coin.
    /// zh: 一種錢幣。
    pub struct Coin {
        #[usual(hyphens)]
        pub id: Id<Coin>,
        #[usual]
        pub name: Localized,
        /// # 縮寫
        /// For prices, such as gc.
        /// zh: 標價用的縮寫，例如「金」。
        pub short: Localized,
        /// # 價值
        /// In the smallest coin, which is worth 1.
        /// zh: 以最小的錢幣為 1。
        #[column(range(min = 1, max = 100_000))]
        #[cfg_attr(feature = "schemars", schemars(extend("x-outliers" = false)))]
        pub value: u32,
    }
}
row!(Coin in "coins", key id: Text);

/// Where an item is worn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slot {
    Weapon,
    Armour,
    Shield,
    Trinket,
}

impl Item {
    pub fn slot(&self) -> Option<Slot> {
        use ItemKind::*;
        match self.kind {
            Weapon => Some(Slot::Weapon),
            Armour => Some(Slot::Armour),
            Shield => Some(Slot::Shield),
            Trinket => Some(Slot::Trinket),
            Potion | Food | Scroll | Book | Tool | Valuable | Quest => None,
        }
    }

    /// Whether a job can wear or use it.
    pub fn suits(&self, job: Id<Job>) -> bool {
        self.jobs.is_empty() || self.jobs.contains(&job)
    }

    /// The pounds that it counts for.
    pub fn burden(&self) -> f32 {
        if self.kind == ItemKind::Quest { 0.0 } else { self.weight }
    }
}
