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
        /// Gives money, spoils, hands, discards, hits, schemes, relics or training, or gives the enemy back morale. A negative value takes money or counts.
        /// zh: 獲得金錢、戰利品、出牌、棄牌、要牌次數、錦囊、寶物或操練，或讓敵將恢復氣勢。金錢與次數填負數表示失去。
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
        /// # 再次發動
        /// The target general's skill fires this many more times, apart from its passive effects. Passive only.
        /// zh: 對象武將的技能多發動「數值」次，常駐效果除外。只能常駐。
        Repeat,
        /// # 增減標記
        /// Adds the value to this skill's own counter, which lasts the run and never falls below 0.
        /// zh: 把這個技能自己的標記加上「數值」。標記整局保留，最少是 0。
        Count,
        /// # 重置標記
        /// Sets this skill's counter back to what it started at.
        /// zh: 把這個技能的標記恢復成起始值。
        Reset,
        /// # 離去
        /// This general or relic leaves the run, and pays nothing.
        /// zh: 這名武將或這件寶物離開本局，不退還金錢。
        Leave,
        /// # 消滅武將
        /// The target general leaves the run, and pays nothing.
        /// zh: 對象武將離開本局，不退還金錢。
        Destroy,
        /// # 晉升
        /// Promotes the target general by one rank, for nothing.
        /// zh: 對象武將免費晉升一級。
        Promote,
        /// # 永久變點數
        /// Turns the target cards into the rank that the value gives, for the rest of the run.
        /// zh: 把對象牌變成「數值」所指的牌，整局有效。
        Remake,
        /// # 永久變花色
        /// Gives the target cards the suit of the first card in the player's hand, for the rest of the run.
        /// zh: 把對象牌變成玩家第一張手牌的花色，整局有效。
        Dye,
        /// # 銷毀牌
        /// Takes the target cards out of the deck for the rest of the run. A card in a hand still counts this round.
        /// zh: 把對象牌永久移出牌堆。手上的牌在本回合仍然有效。
        Burn,
        /// # 複製牌
        /// Adds a copy of each target card to the deck, for the rest of the run.
        /// zh: 把每張對象牌複製一張加入牌堆，整局有效。
        Duplicate,
        /// # 銘刻
        /// Gives the target cards a random inscription, if they have none.
        /// zh: 替還沒有銘文的對象牌刻上隨機的銘文。
        Inscribe,
    }
}
