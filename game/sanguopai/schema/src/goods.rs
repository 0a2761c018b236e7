//! What the market sells besides generals.

use super::*;

record! {
    /// # 錦囊
    /// A consumable that the player uses during a round. What it changes lasts for that round.
    /// zh: 玩家在回合中主動使用的消耗品。效果只維持到該回合結束。
    pub struct Scheme {
        #[usual]
        pub id: Id<Scheme>,
        #[usual]
        pub name: Localized,
        /// # 價格比例
        /// The price, as a share of the beaten enemy's morale, such as 50%.
        /// zh: 價格是剛擊敗敵將氣勢的多少比例，例如 50%。
        #[column(range(min = 0, max = 1000))]
        pub price_share: f64,
        /// # 條件
        /// What must hold for the scheme to be used, such as `over >= 1`. Blank means always.
        /// zh: 必須成立才能使用，例如「超出點數 >= 1」。留空表示隨時可用。
        pub condition: Option<Condition>,
        /// # 效果
        /// What the scheme does.
        /// zh: 錦囊做什麼。
        pub effect: Effect,
        /// # 對象
        /// What the effect acts on. Damage bonuses need none.
        /// zh: 效果作用的對象。傷害加成與倍率不必填。
        pub target: Option<Target>,
        /// # 數值
        /// How strong the effect is: 50 for +50 damage, 1.2 for ×1.2, -20% for a discount.
        /// zh: 效果的強度：+50 傷害填 50，×1.2 倍率填 1.2，八折填 -20%。
        #[column(range(min = -1e15, max = 1e15))]
        #[cfg_attr(feature = "schemars", schemars(extend("x-outliers" = ["effect", "target", "per"])))]
        pub value: Option<f64>,
        /// # 每單位
        /// Applies the value once for each of these, such as each card in hand.
        /// zh: 每有一個單位就套用一次數值，例如每張手牌一次。
        pub per: Option<Stat>,
        /// # 機率
        /// How likely the scheme is to work, such as 25%. Blank means always.
        /// zh: 錦囊生效的機率，例如 25%。留空表示必定生效。
        #[column(range(min = 0, max = 1))]
        pub chance: Option<f64>,
        /// # 追加
        /// Further effects, each with its own condition and chance. Leave their triggers blank.
        /// zh: 錦囊的其他效果，各有自己的條件與機率。觸發時機請留空。
        #[column(length(max = 3), default)]
        pub also: List<Also>,
        /// # 需解鎖
        /// If yes, it is closed to the player until an achievement unlocks it.
        /// zh: 填「是」則要先由某項成就解鎖。
        #[serde(default)]
        pub locked: bool,
        /// # 典故
        /// Where it comes from, for the detail page.
        /// zh: 詳情頁上的出處與典故。
        pub history: Localized,
        /// # 圖示
        /// A 16×16 PNG in game/assets/icons. Blank shows a plain one.
        /// zh: game/assets/icons 裡 16×16 的 PNG 檔名。留空則顯示通用圖示。
        pub icon: Option<Text>,
    }
}
row!(Scheme in "schemes", key id: Text);

impl HasSkill for Scheme {
    fn skill(&self) -> Skill {
        let Self { effect, target, value, per, chance, .. } = *self;
        let (trigger, condition) = (Trigger::SchemeUsed, self.condition.unwrap_or_default());
        let first = Clause { trigger, condition, effect, target, value, per, chance, limit: None };
        Skill::new(first, self.also, 0)
    }
}

record_with_skill! {
    /// # 寶物
    /// A treasure that takes no slot and works for the rest of the run.
    /// zh: 不佔槽位、整局有效的寶物。
    pub struct Relic {
        #[usual]
        pub id: Id<Relic>,
        #[usual]
        pub name: Localized,
        /// # 價格比例
        /// The price, as a share of the beaten enemy's morale, such as 50%.
        /// zh: 價格是剛擊敗敵將氣勢的多少比例，例如 50%。
        #[column(range(min = 0, max = 1000))]
        pub price_share: f64,
    } skill {
        /// # 典故
        /// Where it comes from, for the detail page.
        /// zh: 詳情頁上的出處與典故。
        pub history: Localized,
        /// # 圖示
        /// A 16×16 PNG in game/assets/icons. Blank shows a plain one.
        /// zh: game/assets/icons 裡 16×16 的 PNG 檔名。留空則顯示通用圖示。
        pub icon: Option<Text>,
    }
}
row!(Relic in "relics", key id: Text);
