use sheetbake_types::{Id, Text, row};

use super::{Condition, Effect, Limit, Skill, Span, Stat, Target, Trigger};
use crate::Localized;

record! {
    /// # 武將
    /// A general whom the player can recruit. Each has one skill, written in the same row.
    /// zh: 玩家可招募的武將。每名武將有一個技能，寫在同一列。
    pub struct General {
        /// # 代號
        /// A unique name in lower-case letters, digits and underscores. Saved games use it, so keep it once published.
        /// zh: 不可重複，只用小寫英文字母、數字與底線。存檔以此辨認武將，發佈後請勿更改。
        #[cfg_attr(feature = "schemars", schemars(regex(pattern = "^[a-z][a-z0-9_]*$")))]
        pub id: Id<General>,
        /// # 姓名
        /// The name on the card.
        /// zh: 卡牌上的姓名。
        pub name: Localized,
        /// # 陣營
        /// The side that the general counts for.
        /// zh: 武將所屬的陣營。
        pub faction: Faction,
        /// # 稀有度
        /// Sets the price and how often the market offers the general.
        /// zh: 決定招募價格與在市集出現的機率。
        pub rarity: Rarity,
        /// # 觸發時機
        /// When the skill fires.
        /// zh: 技能在何時發動。
        pub trigger: Trigger,
        /// # 條件
        /// Comparisons that must all hold, such as `total >= 17; suits = 1`. Blank means always.
        /// zh: 必須全部成立的比較，例如「點數 >= 17; 花色數 = 1」。留空表示沒有條件。
        pub condition: Option<Condition>,
        /// # 效果
        /// What the skill does.
        /// zh: 技能做什麼。
        pub effect: Effect,
        /// # 對象
        /// What the effect acts on. Damage bonuses need none.
        /// zh: 效果作用的對象。傷害加成與倍率不必填。
        pub target: Option<Target>,
        /// # 數值
        /// How strong the effect is: 50 for +50 damage, 1.2 for ×1.2, -20% for a discount.
        /// zh: 效果的強度：+50 傷害填 50，×1.2 倍率填 1.2，八折填 -20%。
        #[cfg_attr(feature = "schemars", schemars(range(min = -1e15, max = 1e15)))]
        pub value: Option<f64>,
        /// # 每單位
        /// Applies the value once for each of these, such as each card in hand.
        /// zh: 每有一個單位就套用一次數值，例如每張手牌一次。
        pub per: Option<Stat>,
        /// # 機率
        /// How likely the skill is to fire, such as 25%. Blank means always.
        /// zh: 技能發動的機率，例如 25%。留空表示必定發動。
        #[cfg_attr(feature = "schemars", schemars(range(min = 0, max = 1)))]
        pub chance: Option<f64>,
        /// # 次數上限
        /// The most times that the skill fires. Blank means no limit.
        /// zh: 技能最多發動幾次。留空表示不限。
        #[cfg_attr(feature = "schemars", schemars(range(min = 1, max = 999)))]
        pub limit: Option<u32>,
        /// # 上限週期
        /// How long the limit lasts before it starts again. Blank means each battle.
        /// zh: 次數上限多久重新計算。留空表示每場戰鬥。
        pub limit_per: Option<Span>,
        /// # 僅限收降
        /// If yes, the general is offered only after being beaten as an enemy.
        /// zh: 填「是」則不進入一般招募，只在擊敗對應的敵將後出現。
        #[serde(default)]
        pub recruit_only: bool,
        /// # 技能名
        /// The skill's name on the detail page. The card's text is generated from the columns above.
        /// zh: 詳情頁上的技能名稱。卡牌上的效果文字由前面各欄自動產生。
        pub skill_name: Localized,
        /// # 生平
        /// A short history for the detail page.
        /// zh: 詳情頁上的簡短生平。
        pub history: Localized,
    }
}
row!(General in "generals", key id: Text);

impl General {
    /// The skill that the row's columns spell out.
    pub fn skill(&self) -> Skill {
        let span = self.limit_per.unwrap_or(Span::Battle);
        Skill {
            trigger: self.trigger,
            condition: self.condition.unwrap_or_default(),
            effect: self.effect,
            target: self.target,
            value: self.value,
            per: self.per,
            chance: self.chance,
            limit: self.limit.map(|times| Limit { times, span }),
        }
    }
}

choice! {
    /// A side in the wars.
    pub enum Faction {
        /// # 魏
        Wei,
        /// # 蜀
        Shu,
        /// # 吳
        Wu,
        /// # 群
        Qun,
    }
}

record! {
    /// # 陣營
    /// How each faction is shown. Every faction needs one row.
    /// zh: 各陣營的顯示文字。每個陣營都要有一列。
    pub struct FactionRow {
        /// # 陣營
        /// The faction that the row describes.
        /// zh: 這一列描述的陣營。
        pub id: Faction,
        /// # 名稱
        /// The name that players see.
        /// zh: 玩家看到的名稱。
        pub name: Localized,
        /// # 風格
        /// A few words on how the faction plays.
        /// zh: 用幾個字說明這個陣營的玩法。
        pub description: Localized,
    }
}
row!(FactionRow in "factions", choice key id: Faction);

choice! {
    /// How rare a general is, from the commonest up.
    pub enum Rarity {
        /// # 普通
        Common,
        /// # 精英
        Uncommon,
        /// # 高級
        Rare,
        /// # 傳奇
        Legendary,
    }
}

record! {
    /// # 稀有度
    /// The price and market weight of each rarity. Every rarity needs one row.
    /// zh: 各稀有度的價格與出現權重。每個稀有度都要有一列。
    pub struct RarityRow {
        /// # 稀有度
        /// The rarity that the row describes.
        /// zh: 這一列描述的稀有度。
        pub id: Rarity,
        /// # 名稱
        /// The name that players see.
        /// zh: 玩家看到的名稱。
        pub name: Localized,
        /// # 價格
        /// What a general of this rarity costs.
        /// zh: 招募這個稀有度的武將要花多少錢。
        #[cfg_attr(feature = "schemars", schemars(range(max = 999_999_999_999_999_u64)))]
        pub price: u64,
        /// # 權重
        /// How often an offer has this rarity, relative to the others. 0 means never.
        /// zh: 市集出現這個稀有度的相對機率。0 表示不會出現。
        #[cfg_attr(feature = "schemars", schemars(range(min = 0, max = 1_000_000)))]
        pub weight: f64,
    }
}
row!(RarityRow in "rarities", choice key id: Rarity);
