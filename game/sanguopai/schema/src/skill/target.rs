choice! {
    /// What an effect acts on.
    pub enum Target {
        /// # 傷害
        /// The damage that this hand would deal if it won, with its bonuses.
        /// zh: 這手牌若獲勝會造成的傷害，含各種加成。
        Damage,
        /// # 基礎傷害
        /// The base damage of this hand.
        /// zh: 這手牌的基礎傷害。
        Base,
        /// # 敵將氣勢
        /// The enemy's full morale. The value is a share of it.
        /// zh: 敵將的氣勢總量。數值是它的比例。
        Morale,
        /// # 金錢
        /// The player's money.
        /// zh: 玩家的金錢。
        Money,
        /// # 戰利品
        /// Money, as a share of the enemy's full morale: 50% pays half of it.
        /// zh: 依敵將氣勢總量計算的金錢：50% 就是氣勢的一半。
        Spoils,
        /// # 錦囊
        /// Random schemes, as many as there is room for.
        /// zh: 隨機的錦囊，以錦囊槽位為限。
        Schemes,
        /// # 寶物
        /// Random relics that the player does not hold.
        /// zh: 隨機的寶物，不含已持有的。
        Relics,
        /// # 操練
        /// Levels of a random formation: a trained one, if there is any.
        /// zh: 隨機一種陣法的等級。已有操練過的陣法時，只從其中挑選。
        Training,
        /// # 出牌次數
        /// Hands in this battle.
        /// zh: 本場戰鬥的出牌次數。
        Hands,
        /// # 棄牌次數
        /// Discards in this battle.
        /// zh: 本場戰鬥的棄牌次數。
        Discards,
        /// # 要牌次數
        /// Hits in a round.
        /// zh: 每回合的要牌次數。
        Hits,
        /// # 爆牌線
        /// The highest total at which the player does not bust.
        /// zh: 玩家不算爆牌的最高點數。
        BustLine,
        /// # 敵將爆牌線
        /// The highest total at which the enemy does not bust.
        /// zh: 敵將不算爆牌的最高點數。
        EnemyBustLine,
        /// # 敵將停牌點數
        /// The total at which the enemy stops drawing.
        /// zh: 敵將停止要牌的點數。
        Threshold,
        /// # 招募價格
        /// The price of generals. The value is a share: -20% is a fifth off.
        /// zh: 武將的招募價格。數值是比例：-20% 就是八折。
        Price,
        /// # 刷新價格
        /// The price of a reroll. The value is a share: -50% halves it.
        /// zh: 刷新市集的價格。數值是比例：-50% 就是半價。
        RerollPrice,
        /// # 晉升價格
        /// The price of a promotion. The value is a share.
        /// zh: 晉升武將的價格。數值是比例。
        PromotionPrice,
        /// # 貨物價格
        /// The price of schemes, relics, training, deck edits and inscriptions. The value is a share.
        /// zh: 錦囊、寶物、操練、改牌與銘文的價格。數值是比例。
        GoodsPrice,
        /// # 稀有度
        /// The weight of every rarity above common. The value is a share: 100% doubles it.
        /// zh: 普通以上各稀有度的出現權重。數值是比例：100% 就是加倍。
        Rarity,
        /// # 武將槽位
        /// How many generals the player can hold.
        /// zh: 可以攜帶的武將人數。
        Slots,
        /// # 錦囊槽位
        /// How many schemes the player can hold.
        /// zh: 可以攜帶的錦囊數量。
        SchemeSlots,
        /// # 招募人數
        /// How many generals the market offers.
        /// zh: 市集提供的武將人數。
        Offers,
        /// # 獲勝
        /// The round counts as won.
        /// zh: 這回合算獲勝。
        Win,
        /// # 平局
        /// The round counts as a push.
        /// zh: 這回合算平局。
        Push,
        /// # 落敗
        /// The round counts as lost.
        /// zh: 這回合算落敗。
        Lose,
        /// # 牌堆
        /// The top of the deck.
        /// zh: 牌堆最上面的牌。
        Deck,
        /// # 敵將暗牌
        /// The enemy's face-down card.
        /// zh: 敵將蓋著的牌。
        HoleCard,
        /// # 敵將明牌
        /// The enemy's first face-up card.
        /// zh: 敵將的第一張明牌。
        UpCard,
        /// # 敵將手牌
        /// The enemy's hand.
        /// zh: 敵將的手牌。
        EnemyHand,
        /// # 全部手牌
        /// The player's whole hand.
        /// zh: 玩家的全部手牌。
        Hand,
        /// # 最大的牌
        /// The player's highest card. An ace is the lowest.
        /// zh: 玩家點數最大的牌。A 算最小。
        HighestCard,
        /// # 最小的牌
        /// The player's lowest card. An ace is the lowest.
        /// zh: 玩家點數最小的牌。A 算最小。
        LowestCard,
        /// # 最後一張牌
        /// The card that the player got last.
        /// zh: 玩家最後拿到的牌。
        LastCard,
        /// # 剛棄掉的牌
        /// The cards that have just been discarded. Only on the trigger discard.
        /// zh: 剛才棄掉的牌。只能用在「棄牌時」。
        Discarded,
        /// # 這張牌
        /// The card that bears this inscription. Only for inscriptions.
        /// zh: 刻著這個銘文的牌。只能用在銘文。
        ThisCard,
        /// # 自己
        /// This general.
        /// zh: 這名武將自己。
        Own,
        /// # 左側武將
        /// The general on the left of this one.
        /// zh: 緊鄰在左邊的武將。
        Left,
        /// # 右側武將
        /// The general on the right of this one.
        /// zh: 緊鄰在右邊的武將。
        Right,
        /// # 最左武將
        /// The first general in the row.
        /// zh: 排在最左邊的武將。
        Leftmost,
        /// # 最右武將
        /// The last general in the row.
        /// zh: 排在最右邊的武將。
        Rightmost,
    }
}

impl Target {
    /// The slot that it names in a row of this many generals, for the holder of the slot `own`.
    #[expect(clippy::wildcard_enum_match_arm, reason = "no other target is a general")]
    #[inline]
    pub fn slot(self, own: Option<usize>, generals: usize) -> Option<usize> {
        let slot = match self {
            Self::Own => own?,
            Self::Left => own?.checked_sub(1)?,
            Self::Right => own? + 1,
            Self::Leftmost => 0,
            Self::Rightmost => generals.checked_sub(1)?,
            _ => return None,
        };
        (slot < generals).then_some(slot)
    }
}
