use super::*;

record_with_skill! {
    /// # 陣法
    /// A named hand, which its condition describes. It gives nothing until it is trained in the market.
    /// zh: 有名字的牌型，由「條件」決定。在市集操練之後才有效果。
    #[cfg_attr(feature = "schemars", schemars(extend("x-optional" = true)))]
    pub struct Formation {
        #[usual]
        pub id: Id<Formation>,
        #[usual]
        pub name: Localized,
        /// # 價格比例
        /// The price, as a share of the beaten enemy's morale, such as 50%.
        /// zh: 價格是剛擊敗敵將氣勢的多少比例，例如 50%。
        #[column(range(min = 0, max = 1000))]
        pub price_share: f64,
        /// # 價格漲幅
        /// Each further level costs this many times the last.
        /// zh: 之後每一級的價格是前一級的幾倍。
        #[column(range(min = 1, max = 100))]
        pub price_growth: f64,
        /// # 每級成長
        /// Each further level adds this share of the first level's damage bonus: with 50%, ×1.4 goes on to ×1.6 and ×1.8.
        /// zh: 之後每一級增加第一級傷害加成的多少比例：填 50%，則 ×1.4 依序變成 ×1.6、×1.8。
        #[column(range(min = 0.01, max = 100))]
        pub level_growth: f64,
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
row!(Formation in "formations", key id: Text);

impl Formation {
    /// Its skill once it has been trained this many times. The row gives level 1.
    pub fn skill_at(&self, level: u32) -> Skill {
        self.skill().at_strength(self.strength_at(level))
    }

    /// What that level multiplies its damage bonuses by.
    pub fn strength_at(&self, level: u32) -> f64 {
        1.0 + f64::from(level.saturating_sub(1)) * self.level_growth
    }
}
