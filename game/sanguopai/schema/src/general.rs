use super::*;

record_with_skill! {
    /// # 武將
    /// A general whom the player can recruit. Each has one skill, written in the same row.
    /// zh: 玩家可招募的武將。每名武將有一個技能，寫在同一列。
    pub struct General {
        /// # 代號
        /// A unique name in lower-case letters, digits and underscores. Saved games use it, so change it with the command `rename`.
        /// zh: 不可重複，只用小寫英文字母、數字與底線。存檔以此辨認武將，要更改請用 `rename` 指令。
        #[column(regex(pattern = "^[a-z][a-z0-9_]*$"))]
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
    } skill {
        /// # 僅限收降
        /// If yes, the general is offered only after being beaten as an enemy.
        /// zh: 填「是」則不進入一般招募，只在擊敗對應的敵將後出現。
        #[serde(default)]
        pub recruit_only: bool,
        /// # 需解鎖
        /// If yes, it is closed to the player until an achievement unlocks it.
        /// zh: 填「是」則要先由某項成就解鎖。
        #[serde(default)]
        pub locked: bool,
        /// # 技能名
        /// The skill's name on the detail page. The card's text is generated from the columns above.
        /// zh: 詳情頁上的技能名稱。卡牌上的效果文字由前面各欄自動產生。
        pub skill_name: Localized,
        /// # 生平
        /// A short history for the detail page.
        /// zh: 詳情頁上的簡短生平。
        pub history: Localized,
        /// # 頭像
        /// The portrait. Blank shows a silhouette.
        /// zh: 武將的頭像。全部留空則顯示剪影。
        pub portrait: Option<Portrait>,
    }
}
row!(General in "generals", key id: Text);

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
        #[usual]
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
        #[usual]
        pub name: Localized,
        /// # 價格
        /// What a general of this rarity costs.
        /// zh: 招募這個稀有度的武將要花多少錢。
        #[column(range(max = 999_999_999_999_999_u64))]
        pub price: u64,
        /// # 權重
        /// How often an offer has this rarity, relative to the others. 0 means never.
        /// zh: 市集出現這個稀有度的相對機率。0 表示不會出現。
        #[column(range(min = 0, max = 1_000_000))]
        #[cfg_attr(feature = "schemars", schemars(extend("x-outliers" = false)))]
        pub weight: f64,
        /// # 權重漲幅
        /// With each stage won, the weight is multiplied by this, so that later markets offer rarer generals. Blank means 1.
        /// zh: 每過一關，權重就乘以此數，讓後期的市集提供更稀有的武將。留空表示 1。
        #[column(range(min = 0.5, max = 2))]
        pub growth: Option<f64>,
    }
}
row!(RarityRow in "rarities", choice key id: Rarity);

record! {
    /// # 官階
    /// A rank to which any general can be promoted. Generals start with none, and rise one at a time.
    /// zh: 武將可以晉升的官階。武將起初沒有官階，每次晉升一級。
    #[cfg_attr(feature = "schemars", schemars(extend("x-optional" = true)))]
    pub struct Rank {
        #[usual]
        pub id: Id<Rank>,
        #[usual]
        pub name: Localized,
        /// # 順序
        /// Its place among the ranks, lowest first.
        /// zh: 官階的高低，最低的在前。
        #[column(range(max = 1_000_000))]
        #[cfg_attr(feature = "schemars", schemars(extend("x-outliers" = false)))]
        pub order: u32,
        /// # 價格
        /// What a promotion to this rank costs.
        /// zh: 晉升到這個官階要花多少錢。
        #[column(range(max = 999_999_999_999_999_u64))]
        #[cfg_attr(feature = "schemars", schemars(extend("x-outliers" = false)))]
        pub price: u64,
        /// # 技能強度
        /// What the general's damage bonuses are worth at this rank: with 1.5, +50 is +75 and ×1.2 is ×1.3.
        /// zh: 在這個官階，武將的傷害加成是原本的幾倍：填 1.5，則 +50 變成 +75，×1.2 變成 ×1.3。
        #[column(range(min = 1, max = 1_000))]
        pub strength: f64,
        /// # 替代倍率
        /// A general with no damage bonus multiplies each win by this instead.
        /// zh: 沒有傷害加成的武將，改為獲勝時傷害乘以此數。
        #[column(range(min = 1, max = 1_000))]
        pub multiplier: f64,
    }
}
row!(Rank in "ranks", key id: Text);
