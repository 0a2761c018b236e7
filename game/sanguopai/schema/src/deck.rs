//! The ways in which the market changes the deck that both sides draw from.

use super::*;

/// The most cards that a deck holds. A choice of cards in a hand is the bits of one word.
pub const MOST_CARDS: usize = 63;
/// The fewest, whatever the settings say: enough to deal a round and draw in it.
pub const FEWEST_CARDS: usize = 8;

choice! {
    /// One of the four suits.
    pub enum Suit {
        /// # 黑桃
        Spades,
        /// # 紅心
        Hearts,
        /// # 方塊
        Diamonds,
        /// # 梅花
        Clubs,
    }
}

impl Suit {
    /// Every suit.
    pub const ALL: [Self; 4] = [Self::Spades, Self::Hearts, Self::Diamonds, Self::Clubs];

    /// Hearts and diamonds.
    pub fn is_red(self) -> bool {
        matches!(self, Self::Hearts | Self::Diamonds)
    }

    /// ♠, ♥, ♦ or ♣.
    pub fn symbol(self) -> char {
        match self {
            Self::Spades => '♠',
            Self::Hearts => '♥',
            Self::Diamonds => '♦',
            Self::Clubs => '♣',
        }
    }
}

choice! {
    /// Which cards change when the player picks one.
    pub enum Spread {
        /// # 一張牌
        /// The picked card alone.
        /// zh: 只有選中的那一張。
        Card,
        /// # 同點的牌
        /// Every card of its rank.
        /// zh: 與它同點數的每一張。
        Rank,
        /// # 同花的牌
        /// Every card of its suit.
        /// zh: 與它同花色的每一張。
        Suit,
    }
}

choice! {
    /// What an edit does to each card that it reaches.
    pub enum EditAction {
        /// # 銷毀
        /// Takes it out of the deck.
        /// zh: 移出牌堆。
        Burn,
        /// # 複製
        /// Adds as many copies as the value.
        /// zh: 加入「數值」張複本。
        Duplicate,
        /// # 變點數
        /// Turns it into the rank that the value gives (1 is an ace, 13 a king).
        /// zh: 變成「數值」所指的牌（1 是 A，13 是 K）。
        Remake,
        /// # 增減點數
        /// Moves its rank by the value, no further than an ace or a king.
        /// zh: 點數加上「數值」，最小到 A，最大到 K。
        Shift,
        /// # 變花色
        /// Gives it the suit of the column suit, or if that is blank the picked card's.
        /// zh: 變成「花色」欄的花色；該欄留空則變成選中那張牌的花色。
        Dye,
        /// # 拆分
        /// Turns it into two cards that share its points. An ace stays.
        /// zh: 拆成兩張牌，平分原本的點數。A 不變。
        Split,
    }
}

record! {
    /// # 改牌
    /// A change to the deck that the market sells. The player picks a card, and the change lasts the run.
    /// zh: 市集出售的改牌方式。玩家選一張牌，改動整局有效。
    #[cfg_attr(feature = "schemars", schemars(extend("x-optional" = true)))]
    pub struct Edit {
        #[usual]
        pub id: Id<Edit>,
        #[usual]
        pub name: Localized,
        /// # 價格比例
        /// The price, as a share of the beaten enemy's morale, such as 50%.
        /// zh: 價格是剛擊敗敵將氣勢的多少比例，例如 50%。
        #[column(range(min = 0, max = 1000))]
        pub price_share: f64,
        /// # 範圍
        /// Which cards change when the player picks one.
        /// zh: 玩家選一張牌之後，哪些牌會改變。
        pub spread: Spread,
        /// # 動作
        /// What happens to each of them.
        /// zh: 每張牌會怎樣改變。
        pub action: EditAction,
        /// # 數值
        /// The copies, the rank or the step, for the actions that take one.
        /// zh: 複本的張數、變成的點數或增減的點數，視動作而定。
        #[column(range(min = -12, max = 13))]
        #[cfg_attr(feature = "schemars", schemars(extend("x-outliers" = false)))]
        pub value: Option<i8>,
        /// # 花色
        /// The new suit, for the action dye.
        /// zh: 動作是「變花色」時的新花色。
        pub suit: Option<Suit>,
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
row!(Edit in "edits", key id: Text);

record_with_skill! {
    /// # 銘文
    /// A skill that is written on cards. It fires for each such card in the player's hand; on hit, for the card drawn; on discard, for those discarded; and on enemy_holds, for the enemy's.
    /// zh: 刻在牌上的技能。玩家手上每有一張就發動一次；「要牌時」只算抽到的牌，「棄牌時」只算棄掉的牌，「敵將持有時」則算敵將的牌。
    #[cfg_attr(feature = "schemars", schemars(extend("x-optional" = true)))]
    pub struct Inscription {
        #[usual]
        pub id: Id<Inscription>,
        #[usual]
        pub name: Localized,
        /// # 價格比例
        /// The price, as a share of the beaten enemy's morale, such as 50%.
        /// zh: 價格是剛擊敗敵將氣勢的多少比例，例如 50%。
        #[column(range(min = 0, max = 1000))]
        pub price_share: f64,
        /// # 範圍
        /// Which cards are inscribed when the player picks one.
        /// zh: 玩家選一張牌之後，哪些牌會刻上銘文。
        pub spread: Spread,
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
row!(Inscription in "inscriptions", key id: Text);
