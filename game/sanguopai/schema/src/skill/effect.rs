choice! {
    /// What a skill does. Effects fire no triggers, so nothing loops.
    pub enum Effect {
        /// # 加傷害
        /// Adds the value to this round's damage, before any multiplier.
        /// zh: 本回合傷害加上「數值」，先於所有倍率計算。
        Add,
        /// # 乘倍率
        /// Multiplies this round's damage by the value. With `per`, it multiplies once for each.
        /// zh: 本回合傷害乘以「數值」。填了「每單位」則每個單位各乘一次。
        Multiply,
        /// # 累加倍率
        /// Multiplies this round's damage by 1 plus the value for each `per`: 0.1 and five cards make ×1.5.
        /// zh: 本回合傷害乘以「1 + 數值 × 單位數」：數值 0.1、五張牌就是 ×1.5。
        Grow,
        /// # 直接傷害
        /// Deals damage at once, without a win: the value itself, or that share of the target.
        /// zh: 不必獲勝，立刻造成傷害：不填對象就是「數值」本身，否則是對象的該比例。
        Strike,
        /// # 調整上限
        /// Moves a limit by the value: always if passive, otherwise for the round, battle or market in which it fires.
        /// zh: 把某項上限或規則加上「數值」。常駐則一直有效，否則只在發動的那個回合、戰鬥或市集有效。
        Change,
        /// # 獲得
        /// Gives money, spoils, hands, discards, hits or schemes, or gives the enemy back morale. A negative value takes money or counts.
        /// zh: 獲得金錢、戰利品、出牌、棄牌、要牌次數或錦囊，或讓敵將恢復氣勢。金錢與次數填負數表示失去。
        Gain,
        /// # 扭轉勝負
        /// Turns a bust, a loss or a push into the target outcome.
        /// zh: 把爆牌、落敗或平局改判為對象所指的結果。
        Turn,
        /// # 窺看
        /// Shows the enemy's hole card, or the deck's top cards (the value says how many), for the round.
        /// zh: 本回合可看見敵將的暗牌，或牌堆頂的牌（張數填在「數值」）。
        Peek,
        /// # 重排牌堆
        /// Shows the deck's top cards (the value says how many) and lets the player reorder them this round.
        /// zh: 本回合可看見並重排牌堆頂的牌（張數填在「數值」）。
        Reorder,
        /// # 換牌
        /// Swaps the target card of the player's with the enemy's face-up card.
        /// zh: 把玩家的對象牌與敵將的明牌交換。
        Swap,
        /// # 變點數
        /// Turns the target cards into the rank that the value gives (1 is an ace, 13 a king) for the round.
        /// zh: 本回合把對象牌變成「數值」所指的牌（1 是 A，13 是 K）。
        Transform,
        /// # 變花色
        /// Gives the target cards the suit of the first card in the player's hand for the round.
        /// zh: 本回合把對象牌變成玩家第一張手牌的花色。
        MatchSuit,
        /// # 移除牌
        /// Takes the target card out of the player's hand without spending a discard. It never takes the only card.
        /// zh: 不耗棄牌次數，移除玩家的對象牌。不會移除僅剩的一張牌。
        Remove,
        /// # 加抽牌
        /// Deals the target hand as many cards as the value, without spending a hit.
        /// zh: 不耗要牌次數，發「數值」張牌給對象。
        Draw,
        /// # 強制停牌
        /// The enemy draws nothing this round.
        /// zh: 敵將本回合不能要牌。
        Halt,
        /// # 複製技能
        /// Uses the target general's skill as well. Passive only.
        /// zh: 同時擁有對象武將的技能。只能常駐。
        Copy,
        /// # 封鎖技能
        /// Stops the target general's skill. Passive only.
        /// zh: 使對象武將的技能失效。只能常駐。
        Disable,
    }
}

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
