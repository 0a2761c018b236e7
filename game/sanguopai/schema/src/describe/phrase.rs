choice! {
    /// A template from which card text is put together.
    pub enum Phrase {
        /// # 時機＋收益
        Triggered,
        /// # 時機＋單純加成
        TriggeredBonus,
        /// # 時機＋條件＋收益
        TriggeredIf,
        /// # 常駐＋條件
        PassiveIf,
        /// # 兩個條件
        Both,
        /// # 每單位
        Per,
        /// # 機率
        Chance,
        /// # 本回合有效
        ForRound,
        /// # 本場有效
        ForBattle,
        /// # 每回合都有
        EachRound,
        /// # 每場都有
        EachBattle,
        /// # 每回合上限
        LimitRound,
        /// # 每場上限
        LimitBattle,
        /// # 整局上限
        LimitRun,
        /// # 一次
        Once,
        /// # 多次
        Times,
        /// # 剛好
        Exactly,
        /// # 不是
        NotExactly,
        /// # 至少
        AtLeast,
        /// # 至多
        AtMost,
        /// # 介於
        Between,
        /// # 範圍
        Range,
        /// # 兩項相等
        EqualTo,
        /// # 兩項不等
        UnequalTo,
        /// # 前項較小
        LessThan,
        /// # 前項不較大
        NoMoreThan,
        /// # 前項較大
        MoreThan,
        /// # 前項不較小
        NoLessThan,
        /// # 加傷害
        Add,
        /// # 乘倍率
        Multiply,
        /// # 累加倍率
        Grow,
        /// # 直接傷害
        Strike,
        /// # 比例傷害
        StrikeShare,
        /// # 調整數值
        Change,
        /// # 獲得金錢
        GainMoney,
        /// # 失去金錢
        LoseMoney,
        /// # 獲得戰利品
        GainSpoils,
        /// # 失去戰利品
        LoseSpoils,
        /// # 獲得錦囊
        GainSchemes,
        /// # 敵將恢復氣勢
        Rally,
        /// # 扭轉勝負
        Turn,
        /// # 窺看
        Peek,
        /// # 窺看牌堆
        PeekDeck,
        /// # 重排牌堆
        Reorder,
        /// # 換牌
        Swap,
        /// # 變點數
        Transform,
        /// # 變花色
        MatchSuit,
        /// # 移除牌
        Remove,
        /// # 加抽牌
        Draw,
        /// # 敵將加抽牌
        EnemyDraws,
        /// # 強制停牌
        Halt,
        /// # 複製技能
        Copy,
        /// # 封鎖技能
        Disable,
        /// # 錦囊＋條件
        SchemeIf,
        /// # 成就目標
        Goal,
        /// # 成就＋難度
        GoalOnTier,
        /// # 難度的氣勢倍率
        TierMorale,
        /// # 難度的獎金上限
        TierPayout,
        /// # 難度的物價
        TierPrices,
        /// # 數字牌
        Rank,
        /// # 牌 A
        Ace,
        /// # 牌 8
        Eight,
        /// # 牌 J
        Jack,
        /// # 牌 Q
        Queen,
        /// # 牌 K
        King,
    }
}

impl Phrase {
    /// The placeholders that its wording must hold.
    pub(super) fn placeholders(self) -> &'static [&'static str] {
        use Phrase::*;
        match self {
            Triggered | TriggeredBonus => &["trigger", "gain"],
            TriggeredIf => &["trigger", "condition", "gain"],
            PassiveIf | SchemeIf => &["condition", "gain"],
            Goal => &["trigger", "condition"],
            GoalOnTier => &["goal", "tier"],
            Both | EqualTo | UnequalTo | LessThan | NoMoreThan | MoreThan | NoLessThan => {
                &["first", "second"]
            }
            Per => &["per", "gain"],
            Chance => &["chance", "gain"],
            ForRound | ForBattle | EachRound | EachBattle => &["gain"],
            LimitRound | LimitBattle | LimitRun => &["skill", "times"],
            Once | Exactly | NotExactly | AtLeast | AtMost | Between | Halt | Ace | Eight
            | Jack | Queen | King => &[],
            Times => &["number"],
            Range => &["low", "high"],
            Add | Multiply | Grow | Strike | GainMoney | LoseMoney | GainSpoils | LoseSpoils
            | GainSchemes | Rally | TierMorale | TierPayout | TierPrices | PeekDeck | Reorder
            | Draw | EnemyDraws | Rank => &["value"],
            StrikeShare | Change => &["value", "target"],
            Turn | Peek | Swap | MatchSuit | Remove | Copy | Disable => &["target"],
            Transform => &["target", "rank"],
        }
    }
}
