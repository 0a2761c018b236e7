//! What the shop offers.

use super::*;

record_with_effect! {
    /// # 升級卡
    /// An upgrade with levels. Each level applies its changes and its action's amount again. Its text is written from its numbers.
    /// zh: 可以升級的強化。每一級再套用一次屬性變化與動作數值。說明文字由數值自動產生。
    pub struct Card {
        #[usual]
        pub id: Id<Card>,
        #[usual]
        pub name: Localized,
        /// # 稀有度
        /// Sets how often it is offered.
        /// zh: 決定出現的頻率。
        pub rarity: Rarity,
        /// # 價格
        /// In crystals, in the first shop.
        /// zh: 在第一間商店的魔晶價格。
        #[column(range(min = 0, max = 100_000))]
        pub price: u32,
        /// # 權重
        /// Multiplies how often it is offered or found. Blank means 1, and 0 means never.
        /// zh: 在商店與寶箱出現頻率的倍率。留空表示 1，填 0 則不會出現。
        #[column(range(min = 0, max = 1000), default = "super::one::<f32>")]
        pub weight: f32,
        /// # 卡池
        /// What a character needs to be offered it. Blank means nothing.
        /// zh: 角色須具備什麼才會遇到。留空表示通用。
        #[serde(default)]
        pub pool: Pool,
        /// # 專屬武器
        /// Makes it an enchantment of this weapon. Blank means for any weapon.
        /// zh: 填了就是該武器的附魔。留空表示不限武器。
        pub weapon: Option<Id<Weapon>>,
        /// # 等級上限
        /// How many times it can be bought.
        /// zh: 最多可以買幾次。
        #[column(range(min = 1, max = 99))]
        pub levels: u32,
        /// # 相斥卡
        /// Cards that fit ill with it. Holding either makes the other rarer.
        /// zh: 與它不搭的卡。持有其中一張，另一張就較少出現。
        #[serde(default)]
        pub clashes: List<Id<Card>>,
    } triggered {
        /// # 圖示
        /// A PNG in game/assets/survivors/icons, such as attack.
        /// zh: game/assets/survivors/icons 裡的 PNG 檔名，例如 attack。
        pub icon: Text,
    }
}
row!(Card in "cards", key id: Text);

record_with_effect! {
    /// # 遺物
    /// Held once, for the rest of the run. Its text is written from its numbers.
    /// zh: 整局有效，不可重複持有。說明文字由數值自動產生。
    pub struct Relic {
        #[usual]
        pub id: Id<Relic>,
        #[usual]
        pub name: Localized,
        /// # 稀有度
        /// Sets how often it is offered.
        /// zh: 決定出現的頻率。
        pub rarity: Rarity,
        /// # 價格
        /// In crystals, in the first shop.
        /// zh: 在第一間商店的魔晶價格。
        #[column(range(min = 0, max = 100_000))]
        pub price: u32,
        /// # 權重
        /// Multiplies how often it is offered or found. Blank means 1, and 0 means never.
        /// zh: 在商店與寶箱出現頻率的倍率。留空表示 1，填 0 則不會出現。
        #[column(range(min = 0, max = 1000), default = "super::one::<f32>")]
        pub weight: f32,
        /// # 卡池
        /// What a character needs to be offered it. Blank means nothing.
        /// zh: 角色須具備什麼才會遇到。留空表示通用。
        #[serde(default)]
        pub pool: Pool,
        /// # 專屬角色
        /// Only this character is offered it. Blank means anyone.
        /// zh: 只有這個角色會遇到。留空表示不限。
        pub character: Option<Id<Character>>,
    } triggered {
        /// # 典故
        /// A line of flavour.
        /// zh: 一句背景描述。
        pub lore: Option<Localized>,
        /// # 圖示
        /// A PNG in game/assets/survivors/icons, such as attack.
        /// zh: game/assets/survivors/icons 裡的 PNG 檔名，例如 attack。
        pub icon: Text,
    }
}
row!(Relic in "relics", key id: Text);

choice! {
    /// # 卡池
    /// What a character needs to be offered something.
    /// zh: 角色須具備什麼才會遇到。
    #[derive(Default)]
    pub enum Pool {
        /// # 通用
        /// Nothing.
        /// zh: 不限。
        #[default]
        Common,
        /// # 衝刺
        /// A dash.
        /// zh: 能衝刺的角色。
        Dash,
        /// # 護盾
        /// A shield.
        /// zh: 有護盾的角色。
        Shield,
    }
}

choice! {
    /// # 稀有度
    /// How rare a card or relic is.
    /// zh: 卡片或遺物的稀有程度。
    pub enum Rarity {
        /// # 普通
        /// Offered most.
        /// zh: 最常出現。
        Common,
        /// # 稀有
        /// Offered less.
        /// zh: 較少出現。
        Rare,
        /// # 罕見
        /// Offered least.
        /// zh: 最少出現。
        Exotic,
    }
}

record! {
    /// # 稀有度
    /// How often each rarity is offered. Every rarity needs one row.
    /// zh: 各稀有度出現的頻率。每種稀有度都要有一列。
    pub struct RarityRow {
        /// # 稀有度
        /// The rarity that the row sets.
        /// zh: 這一列是哪一種稀有度。
        pub id: Rarity,
        #[usual]
        pub name: Localized,
        /// # 初期權重
        /// The weight of each such item in the first shop.
        /// zh: 每件這種商品在第一間商店的權重。
        #[column(range(min = 0.001, max = 1000))]
        pub first_weight: f32,
        /// # 後期權重
        /// The same in the last shop. Shops between go evenly from one to the other.
        /// zh: 在最後一間商店的權重。中間的商店依序漸變。
        #[column(range(min = 0.001, max = 1000))]
        pub last_weight: f32,
    }
}
row!(RarityRow in "rarities", choice key id: Rarity);

record_with_effect! {
    /// # 任務
    /// Makes the next wave harder, for pay. The changes are its handicap. Its text is written from its numbers.
    /// zh: 讓下一波更難，以換取報酬。屬性變化是它的限制。說明文字由數值自動產生。
    pub struct Quest {
        #[usual]
        pub id: Id<Quest>,
        #[usual]
        pub name: Localized,
        /// # 目標
        /// What must be done to be paid. Blank means getting through the wave.
        /// zh: 達成什麼才有報酬。留空表示撐過該波。
        #[serde(default)]
        pub goal: Goal,
        /// # 目標數量
        /// How many to collect or kill.
        /// zh: 要收集或擊殺的數量。
        #[column(range(min = 0, max = 1000), default)]
        #[cfg_attr(feature = "schemars", schemars(extend("x-outliers" = ["goal"])))]
        pub count: u32,
        /// # 報酬
        /// Crystals, when it is taken in the first shop.
        /// zh: 在第一間商店接下時的魔晶報酬。
        #[column(range(min = 0, max = 100_000))]
        pub pay: u32,
        /// # 報酬成長
        /// Added in each later shop.
        /// zh: 之後每間商店增加的報酬。
        #[column(range(min = 0, max = 100_000), default)]
        pub pay_growth: u32,
        /// # 敵人增加
        /// The share by which more enemies come, such as 50%.
        /// zh: 敵人數量增加的比例，例如 50%。
        #[column(range(min = 0, max = 10), default)]
        pub more_enemies: f32,
        /// # 敵人生命增加
        /// The share by which their health rises.
        /// zh: 敵人生命增加的比例。
        #[column(range(min = 0, max = 10), default)]
        pub tougher_enemies: f32,
        /// # 敵人速度增加
        /// The share by which their speed rises.
        /// zh: 敵人速度增加的比例。
        #[column(range(min = 0, max = 2), default)]
        pub faster_enemies: f32,
        /// # 追加敵人
        /// An enemy that joins the wave.
        /// zh: 額外加入該波的敵人。
        pub enemy: Option<Id<Enemy>>,
        /// # 追加數量
        /// How many of it join.
        /// zh: 額外加入幾個。
        #[column(range(min = 0, max = 100), default)]
        pub enemies: u32,
    } changes {
        /// # 圖示
        /// A PNG in game/assets/survivors/icons, such as attack.
        /// zh: game/assets/survivors/icons 裡的 PNG 檔名，例如 attack。
        pub icon: Text,
    }
}
row!(Quest in "quests", key id: Text);

choice! {
    /// # 目標
    /// What a quest asks for. Its wording takes {count} if it counts.
    /// zh: 任務的要求。需要計數的目標，用語須包含 {count}。
    #[derive(Default)]
    pub enum Goal {
        /// # 撐過該波
        /// Get through the wave.
        /// zh: 撐過該波即可。
        #[default]
        Survive,
        /// # 收集信物
        /// Pick up this many tokens, which lie about the map.
        /// zh: 撿起散落在地圖上的信物。
        Collect,
        /// # 擊殺
        /// Kill this many demons.
        /// zh: 擊殺指定數量的惡魔。
        Kill,
        /// # 討伐
        /// Kill every enemy that the quest adds.
        /// zh: 擊殺任務追加的所有敵人。
        Hunt,
        /// # 全數淨化
        /// Purify every altar.
        /// zh: 淨化所有祭壇。
        PurifyAll,
        /// # 無傷
        /// Lose no health.
        /// zh: 不失去任何生命。
        Unhurt,
    }
}

impl Goal {
    /// Whether the quest's count is its target.
    pub fn counts(self) -> bool {
        matches!(self, Self::Collect | Self::Kill)
    }
}
