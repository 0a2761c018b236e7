choice! {
    /// When a skill fires.
    pub enum Trigger {
        /// # 獲勝時
        /// When a winning hand is scored.
        /// zh: 贏得一回合、結算傷害時。
        Score,
        /// # 要牌時
        /// After each hit, with the new card in hand.
        /// zh: 每次要牌之後，新牌已在手上。
        Hit,
        /// # 棄牌時
        /// After each discard, however many cards it removes.
        /// zh: 每次棄牌之後，不論棄了幾張。
        Discard,
        /// # 出牌時
        /// When the hand is played, before bust is judged and the enemy draws.
        /// zh: 按下出牌時，在判定爆牌與敵將要牌之前。
        Play,
        /// # 21點時
        /// When a hand of exactly 21 is played, before the enemy draws.
        /// zh: 以剛好 21 點出牌時，在敵將要牌之前。
        TwentyOne,
        /// # 爆牌時
        /// When a hand over the bust line is played. A skill that brings it back under the line saves it.
        /// zh: 以超過爆牌線的點數出牌時。若技能把點數降回線內，就不算爆牌。
        Bust,
        /// # 平局時
        /// When the totals are equal.
        /// zh: 雙方點數相同時。
        Push,
        /// # 落敗時
        /// When a round is lost, by a bust or by a lower total.
        /// zh: 輸掉一回合時，爆牌或點數較低都算。
        Loss,
        /// # 敵將持有時
        /// When the round is settled, for each card with this inscription that the enemy holds. Only for inscriptions.
        /// zh: 回合結算時，敵將手上每有一張刻著這個銘文的牌就發動一次。只能用在銘文。
        EnemyHolds,
        /// # 回合開始時
        /// After each round's cards are dealt.
        /// zh: 每回合發完牌之後。
        RoundStart,
        /// # 回合結束時
        /// After each round, once its damage is dealt.
        /// zh: 每回合結算完傷害之後。
        RoundEnd,
        /// # 戰敗時
        /// When the last hand is spent and the enemy still stands. A skill that gives a hand saves the run.
        /// zh: 出牌次數用完而敵將仍未被擊敗時。此時獲得出牌次數，就能繼續這一局。
        Defeat,
        /// # 戰鬥開始時
        /// Before the first round of a battle is dealt.
        /// zh: 每場戰鬥發第一手牌之前。
        BattleStart,
        /// # 使用錦囊時
        /// After a scheme is used.
        /// zh: 使用錦囊之後。
        SchemeUsed,
        /// # 過關時
        /// When the enemy's morale reaches 0.
        /// zh: 敵將氣勢歸零時。
        BattleWon,
        /// # 進入市集時
        /// When the market opens, before its offers are drawn.
        /// zh: 市集開張、抽出武將之前。
        Market,
        /// # 出售武將時
        /// When any general is sold, this one included.
        /// zh: 出售任何武將時，包括自己。
        Sale,
        /// # 常駐
        /// Holds all the time, for as long as the condition does.
        /// zh: 只要條件成立就一直有效。
        Passive,
    }
}
