use super::*;

record! {
    /// # 主公
    /// A way to start a run, with a deck and rules of its own. The one with the lowest order is the usual start.
    /// zh: 開局的選擇，各有自己的牌堆與規則。順序最小的是預設的主公。
    #[cfg_attr(feature = "schemars", schemars(extend("x-optional" = true)))]
    pub struct Lord {
        #[usual]
        pub id: Id<Lord>,
        #[usual]
        pub name: Localized,
        /// # 順序
        /// Its place among the lords.
        /// zh: 主公的排列順序。
        #[column(range(max = 1_000_000))]
        #[cfg_attr(feature = "schemars", schemars(extend("x-outliers" = false)))]
        pub order: u32,
        /// # 牌的點數
        /// The ranks in each suit of the deck, from 1 (ace) to 13 (king), separated by commas. One may come twice. Blank means all thirteen.
        /// zh: 每種花色有哪些牌，填 1（A）到 13（K），以逗號分隔，可以重複。留空表示十三張都有。
        #[column(inner(range(min = 1, max = 13)), default)]
        pub ranks: List<u8>,
        /// # 牌的花色
        /// The suits of the deck, separated by commas. One may come twice. Blank means all four.
        /// zh: 牌堆有哪些花色，以逗號分隔，可以重複。留空表示四種都有。
        #[serde(default)]
        pub suits: List<Suit>,
        /// # 規則
        /// Rows of lord_rules that are in force for the whole run, separated by commas.
        /// zh: 整局生效的規則，填 lord_rules 的代號，以逗號分隔。
        #[serde(default)]
        pub rules: List<Id<LordRule>>,
        /// # 需解鎖
        /// If yes, it is closed to the player until an achievement unlocks it.
        /// zh: 填「是」則要先由某項成就解鎖。
        #[serde(default)]
        pub locked: bool,
        /// # 生平
        /// A line or two about the lord. The deck and the rules are put into words by the game.
        /// zh: 一兩句簡介。牌堆與規則由遊戲自動說明。
        pub history: Localized,
        /// # 頭像
        /// The portrait. Blank takes that of the general with the same id.
        /// zh: 主公的頭像。全部留空則沿用同代號武將的頭像。
        #[cfg_attr(feature = "schemars", schemars(extend("x-borrows" = { "table": "generals", "by": ["id"] })))]
        pub portrait: Option<Portrait>,
    }
}
row!(Lord in "lords", key id: Text);

impl Lord {
    /// The suit and rank of each card that its run starts with.
    pub fn cards(&self) -> impl Iterator<Item = (Suit, u8)> + use<> {
        const RANKS: &[u8] = &[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13];
        const SUITS: &[Suit] = &Suit::ALL;
        let ranks = if self.ranks.is_empty() { RANKS } else { self.ranks.as_slice() };
        let suits = if self.suits.is_empty() { SUITS } else { self.suits.as_slice() };
        suits.iter().flat_map(move |&suit| ranks.iter().map(move |&rank| (suit, rank)))
    }
}

record_with_skill! {
    /// # 主公規則
    /// A skill that lords can name. It is in force for the whole run.
    /// zh: 可由主公引用的技能，整局生效。
    #[cfg_attr(feature = "schemars", schemars(extend("x-referenced" = true, "x-optional" = true)))]
    pub struct LordRule {
        #[usual]
        pub id: Id<LordRule>,
        #[usual]
        pub name: Localized,
    } skill {}
}
row!(LordRule in "lord_rules", key id: Text);
