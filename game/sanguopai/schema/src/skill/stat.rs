choice! {
    /// A whole number that a condition compares or `per` counts.
    pub enum Stat {
        /// # 點數
        /// The total of the player's hand.
        /// zh: 玩家手牌的點數。
        Total,
        /// # 手牌數
        /// Cards in the player's hand.
        /// zh: 玩家手牌的張數。
        Cards,
        /// # 花色數
        /// Different suits in hand. 1 is a flush.
        /// zh: 手牌有幾種花色。1 就是同花。
        Suits,
        /// # 同花張數
        /// The most cards in hand of one suit.
        /// zh: 手牌中同一花色最多有幾張。
        SameSuit,
        /// # 同點張數
        /// The most cards in hand of one rank. 2 is a pair.
        /// zh: 手牌中相同的牌最多有幾張。2 就是對子。
        SameRank,
        /// # 順子長度
        /// The longest run of ranks in hand. An ace is low or high.
        /// zh: 手牌中最長的連續牌有幾張。A 可接 2 或 K。
        Straight,
        /// # A張數
        /// Aces in hand.
        /// zh: 手牌中 A 的張數。
        Aces,
        /// # 二點牌數
        /// Twos in hand.
        /// zh: 手牌中 2 的張數。
        Twos,
        /// # 三點牌數
        /// Threes in hand.
        /// zh: 手牌中 3 的張數。
        Threes,
        /// # 四點牌數
        /// Fours in hand.
        /// zh: 手牌中 4 的張數。
        Fours,
        /// # 五點牌數
        /// Fives in hand.
        /// zh: 手牌中 5 的張數。
        Fives,
        /// # 六點牌數
        /// Sixes in hand.
        /// zh: 手牌中 6 的張數。
        Sixes,
        /// # 七點牌數
        /// Sevens in hand.
        /// zh: 手牌中 7 的張數。
        Sevens,
        /// # 八點牌數
        /// Eights in hand.
        /// zh: 手牌中 8 的張數。
        Eights,
        /// # 九點牌數
        /// Nines in hand.
        /// zh: 手牌中 9 的張數。
        Nines,
        /// # 十點牌數
        /// Tens in hand.
        /// zh: 手牌中 10 的張數。
        Tens,
        /// # J張數
        /// Jacks in hand.
        /// zh: 手牌中 J 的張數。
        Jacks,
        /// # Q張數
        /// Queens in hand.
        /// zh: 手牌中 Q 的張數。
        Queens,
        /// # K張數
        /// Kings in hand.
        /// zh: 手牌中 K 的張數。
        Kings,
        /// # 人頭牌數
        /// Jacks, queens and kings in hand.
        /// zh: 手牌中 J、Q、K 的張數。
        Faces,
        /// # 小牌數
        /// Cards from 2 to 5 in hand.
        /// zh: 手牌中 2 到 5 的張數。
        LowCards,
        /// # 紅牌數
        /// Hearts and diamonds in hand.
        /// zh: 手牌中紅心與方塊的張數。
        Reds,
        /// # 黑牌數
        /// Spades and clubs in hand.
        /// zh: 手牌中黑桃與梅花的張數。
        Blacks,
        /// # 黑桃數
        /// Spades in hand.
        /// zh: 手牌中黑桃的張數。
        Spades,
        /// # 紅心數
        /// Hearts in hand.
        /// zh: 手牌中紅心的張數。
        Hearts,
        /// # 方塊數
        /// Diamonds in hand.
        /// zh: 手牌中方塊的張數。
        Diamonds,
        /// # 梅花數
        /// Clubs in hand.
        /// zh: 手牌中梅花的張數。
        Clubs,
        /// # 銘文牌數
        /// Inscribed cards in hand.
        /// zh: 手牌中刻有銘文的張數。
        Inscribed,
        /// # 末張點數
        /// The value of the card that the player got last. An ace is 1.
        /// zh: 玩家最後拿到那張牌的點數。A 算 1。
        LastCard,
        /// # 超出點數
        /// Points by which the hand is over the bust line.
        /// zh: 手牌超過爆牌線幾點。
        Over,
        /// # 敵將明牌
        /// The value of the enemy's first face-up card. An ace is 11.
        /// zh: 敵將第一張明牌的點數。A 算 11。
        UpCard,
        /// # 敵將點數
        /// The total of the enemy's face-up cards: all of them once the enemy has drawn.
        /// zh: 敵將已翻開的牌的點數。敵將要完牌後就是全部的牌。
        EnemyTotal,
        /// # 敵將手牌數
        /// Cards in the enemy's hand.
        /// zh: 敵將手牌的張數。
        EnemyCards,
        /// # 敵將爆牌
        /// 1 if the enemy has bust, otherwise 0.
        /// zh: 敵將爆牌是 1，否則是 0。
        EnemyBust,
        /// # 點差
        /// Points between the two totals, whoever is ahead.
        /// zh: 雙方點數相差幾點，不論誰高。
        Margin,
        /// # 剩餘要牌
        /// Hits left in this round.
        /// zh: 本回合還能要牌幾次。
        HitsLeft,
        /// # 本回合要牌
        /// Hits taken in this round.
        /// zh: 本回合已要牌幾次。
        Hits,
        /// # 本回合棄牌
        /// Discards used in this round.
        /// zh: 本回合已棄牌幾次。
        Discards,
        /// # 本回合棄牌張數
        /// Cards discarded in this round.
        /// zh: 本回合已棄掉幾張牌。
        CardsDiscarded,
        /// # 本回合棄牌點數
        /// The sum of the cards discarded in this round. An ace is 1.
        /// zh: 本回合棄掉的牌合計幾點。A 算 1。
        PointsDiscarded,
        /// # 剩餘出牌
        /// Hands left. A hand is spent as soon as it is played, so the last one scores with 0.
        /// zh: 還能出牌幾次。一出牌就扣除，所以最後一手結算時是 0。
        HandsLeft,
        /// # 剩餘棄牌
        /// Discards left in this battle.
        /// zh: 本場戰鬥還能棄牌幾次。
        DiscardsLeft,
        /// # 回合數
        /// The number of this round in the battle, from 1.
        /// zh: 這是本場戰鬥的第幾回合，從 1 起算。
        Round,
        /// # 敵將氣勢百分比
        /// The enemy's remaining morale, from 0 to 100.
        /// zh: 敵將剩餘氣勢的百分比，0 到 100。
        MoralePercent,
        /// # 首領戰
        /// 1 if the enemy has a boss rule, otherwise 0.
        /// zh: 敵將有首領規則是 1，否則是 0。
        Boss,
        /// # 本場要牌
        /// Hits taken in this battle.
        /// zh: 本場戰鬥已要牌幾次。
        BattleHits,
        /// # 本場棄牌
        /// Discards used in this battle.
        /// zh: 本場戰鬥已棄牌幾次。
        BattleDiscards,
        /// # 本場棄牌張數
        /// Cards discarded in this battle.
        /// zh: 本場戰鬥已棄掉幾張牌。
        BattleCardsDiscarded,
        /// # 本場獲勝
        /// Earlier rounds won in this battle.
        /// zh: 本場戰鬥先前贏了幾回合。
        BattleWins,
        /// # 本場落敗
        /// Earlier rounds lost in this battle, busts included.
        /// zh: 本場戰鬥先前輸了幾回合，含爆牌。
        BattleLosses,
        /// # 本場平局
        /// Earlier pushes in this battle.
        /// zh: 本場戰鬥先前平局幾次。
        BattlePushes,
        /// # 本場錦囊
        /// Schemes used in this battle.
        /// zh: 本場戰鬥已使用幾個錦囊。
        BattleSchemes,
        /// # 連勝
        /// Rounds won in a row before this one, across battles. A loss ends the streak; a push does not.
        /// zh: 這回合之前連贏了幾回合，跨戰鬥計算。落敗會中斷，平局不會。
        Streak,
        /// # 金錢
        /// The player's money.
        /// zh: 玩家的金錢。
        Money,
        /// # 已過關數
        /// Stages won in this run.
        /// zh: 本局已通過幾關。
        StagesCleared,
        /// # 剩餘關數
        /// Stages of the chronicle that are not yet won. 0 on winning the last one.
        /// zh: 編年史還有幾關未過。通過最後一關時是 0。
        StagesLeft,
        /// # 最高傷害
        /// The heaviest blow of this run.
        /// zh: 本局最高的單次傷害。
        BestDamage,
        /// # 錦囊數
        /// Schemes held.
        /// zh: 持有的錦囊數量。
        Schemes,
        /// # 寶物數
        /// Relics held.
        /// zh: 持有的寶物數量。
        Relics,
        /// # 牌堆張數
        /// Cards in the run's whole deck.
        /// zh: 本局整副牌的張數。
        DeckCards,
        /// # 牌堆銘文數
        /// Inscribed cards in the run's whole deck.
        /// zh: 本局整副牌中刻有銘文的張數。
        DeckInscribed,
        /// # 已銷毀牌數
        /// Cards that have been taken out of the deck in this run.
        /// zh: 本局已永久移出牌堆的張數。
        CardsBurnt,
        /// # 陣法等級
        /// The levels of all formations, added up.
        /// zh: 所有陣法的等級合計。
        Trainings,
        /// # 晉升次數
        /// The promotions of all the generals held, added up.
        /// zh: 持有的武將一共晉升了幾級。
        Promotions,
        /// # 武將數
        /// Generals held, this one included.
        /// zh: 持有的武將人數，含自己。
        Allies,
        /// # 魏將數
        /// Wei generals held, this one included.
        /// zh: 持有的魏將人數，含自己。
        WeiAllies,
        /// # 蜀將數
        /// Shu generals held, this one included.
        /// zh: 持有的蜀將人數，含自己。
        ShuAllies,
        /// # 吳將數
        /// Wu generals held, this one included.
        /// zh: 持有的吳將人數，含自己。
        WuAllies,
        /// # 群將數
        /// Qun generals held, this one included.
        /// zh: 持有的群將人數，含自己。
        QunAllies,
        /// # 陣營數
        /// Different factions among the generals held.
        /// zh: 持有的武將分屬幾個陣營。
        Factions,
        /// # 空槽位數
        /// Slots with no general.
        /// zh: 還空著的槽位數。
        EmptySlots,
        /// # 左側武將數
        /// Generals to the left of this one.
        /// zh: 排在自己左邊的武將人數。
        AlliesLeft,
        /// # 右側武將數
        /// Generals to the right of this one.
        /// zh: 排在自己右邊的武將人數。
        AlliesRight,
        /// # 左側加成
        /// The damage that the general on the left adds: the 50 of +50.
        /// zh: 緊鄰在左邊的武將所加的傷害，例如 +50 就是 50。
        LeftBonus,
        /// # 右側加成
        /// The damage that the general on the right adds: the 50 of +50.
        /// zh: 緊鄰在右邊的武將所加的傷害，例如 +50 就是 50。
        RightBonus,
        /// # 累計要牌
        /// Hits taken since this general was recruited.
        /// zh: 招募這名武將以來要牌幾次。
        CareerHits,
        /// # 累計棄牌
        /// Discards used since this general was recruited.
        /// zh: 招募這名武將以來棄牌幾次。
        CareerDiscards,
        /// # 累計獲勝
        /// Earlier rounds won since this general was recruited.
        /// zh: 招募這名武將以來，先前贏了幾回合。
        CareerWins,
        /// # 累計落敗
        /// Earlier rounds lost since this general was recruited.
        /// zh: 招募這名武將以來，先前輸了幾回合。
        CareerLosses,
        /// # 累計21點
        /// Earlier hands of 21 played since this general was recruited.
        /// zh: 招募這名武將以來，先前以 21 點出牌幾次。
        CareerTwentyOnes,
        /// # 累計過關
        /// Stages won since this general was recruited.
        /// zh: 招募這名武將以來通過幾關。
        CareerBattles,
        /// # 累計錦囊
        /// Schemes used since this general was recruited.
        /// zh: 招募這名武將以來使用幾個錦囊。
        CareerSchemes,
        /// # 累計出售
        /// Generals sold since this general was recruited.
        /// zh: 招募這名武將以來出售幾名武將。
        CareerSales,
        /// # 累計刷新
        /// Rerolls bought since this general was recruited.
        /// zh: 招募這名武將以來刷新市集幾次。
        CareerRerolls,
        /// # 已發動次數
        /// How often this skill has fired before.
        /// zh: 這個技能先前發動過幾次。
        TimesFired,
        /// # 標記
        /// This skill's own counter, which the effects count and reset change.
        /// zh: 這個技能自己的標記，由「增減標記」與「重置標記」改變。
        Counter,
        /// # 前項發動
        /// 1 if the effect before this one, on the same trigger, has just fired. Otherwise 0.
        /// zh: 同一時機的前一項效果剛才有發動是 1，否則是 0。
        Fired,
    }
}

impl Stat {
    /// The stats that count the cards of one rank in hand, from the ace up.
    pub const BY_RANK: [Self; 13] = {
        use Stat::*;
        [Aces, Twos, Threes, Fours, Fives, Sixes, Sevens, Eights, Nines, Tens, Jacks, Queens, Kings]
    };

    /// The rank that it counts, if it is one of [`BY_RANK`](Self::BY_RANK).
    #[inline]
    pub fn counted_rank(self) -> Option<u8> {
        (1..).zip(Self::BY_RANK).find_map(|(rank, stat)| (stat == self).then_some(rank))
    }
}
