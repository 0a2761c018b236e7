choice! {
    /// A template from which card text is put together.
    pub enum Phrase {
        /// # 時機＋收益
        Triggered,
        /// # 時機＋單純加成
        TriggeredBonus,
        /// # 時機＋條件＋收益
        TriggeredIf,
        /// # 時機＋條件＋多項收益
        TriggeredIfAll,
        /// # 常駐＋條件
        PassiveIf,
        /// # 兩個條件
        Both,
        /// # 任一條件
        Either,
        /// # 其中之一
        OneOf,
        /// # 兩項收益
        AndAlso,
        /// # 兩種情況
        Cases,
        /// # 否則
        Otherwise,
        /// # 兩句話
        Sentences,
        /// # 起始標記
        StartingCounter,
        /// # 每單位
        Per,
        /// # 每單位＋動作
        PerDeed,
        /// # 機率
        Chance,
        /// # 本回合有效
        ForRound,
        /// # 本場有效
        ForBattle,
        /// # 下個市集有效
        ForMarket,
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
        /// # 獲得利息
        GainInterest,
        /// # 失去積蓄
        LoseSavings,
        /// # 獲得戰利品
        GainSpoils,
        /// # 失去戰利品
        LoseSpoils,
        /// # 獲得錦囊
        GainSchemes,
        /// # 獲得寶物
        GainRelics,
        /// # 獲得操練
        GainTraining,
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
        /// # 再次發動
        Repeat,
        /// # 增減標記
        Count,
        /// # 重置標記
        Reset,
        /// # 離去
        Leave,
        /// # 消滅武將
        Destroy,
        /// # 晉升
        Promote,
        /// # 永久變點數
        Remake,
        /// # 永久變花色
        Dye,
        /// # 銷毀牌
        Burn,
        /// # 複製牌
        Duplicate,
        /// # 銘刻
        Inscribe,
        /// # 銘文在手上
        WhenHeld,
        /// # 銘文被抽到
        WhenDrawn,
        /// # 銘文被棄掉
        WhenDiscarded,
        /// # 銘文的範圍
        Inscribes,
        /// # 一張牌
        OneCard,
        /// # 同點的牌
        CardsOfRank,
        /// # 同花的牌
        CardsOfSuit,
        /// # 改牌：銷毀
        EditBurn,
        /// # 改牌：複製
        EditDuplicate,
        /// # 改牌：變點數
        EditRemake,
        /// # 改牌：增減點數
        EditShift,
        /// # 改牌：變花色
        EditDye,
        /// # 改牌：統一花色
        EditMatch,
        /// # 改牌：拆分
        EditSplit,
        /// # 標準牌堆
        PlainDeck,
        /// # 特殊牌堆
        OwnDeck,
        /// # 牌堆沒有
        DeckWithout,
        /// # 牌堆只有
        DeckOnly,
        /// # 牌堆加倍
        DeckMore,
        /// # 列舉
        Listed,
        /// # 黑桃
        Spades,
        /// # 紅心
        Hearts,
        /// # 方塊
        Diamonds,
        /// # 梅花
        Clubs,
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
            TriggeredIf | TriggeredIfAll => &["trigger", "condition", "gain"],
            PassiveIf | SchemeIf => &["condition", "gain"],
            Goal => &["trigger", "condition"],
            OneOf => &["condition"],
            GoalOnTier => &["goal", "tier"],
            Both | Either | AndAlso | Sentences | EqualTo | UnequalTo | LessThan | NoMoreThan
            | MoreThan | NoLessThan | Cases | Listed => &["first", "second"],
            WhenHeld => &["trigger"],
            GainInterest | LoseSavings => &["value"],
            Per | PerDeed => &["per", "gain"],
            Chance => &["chance", "gain"],
            ForRound | ForBattle | EachRound | EachBattle | Otherwise => &["gain"],
            LimitRound | LimitBattle | LimitRun => &["skill", "times"],
            Once | Exactly | NotExactly | AtLeast | AtMost | Between | Halt | Ace | Eight
            | Jack | Queen | King | Reset | Leave => &[],
            ForMarket | WhenDrawn | WhenDiscarded | OneCard | CardsOfRank | CardsOfSuit => &[],
            Spades | Hearts | Diamonds | Clubs => &[],
            Inscribes | EditBurn | EditMatch | EditSplit | DeckWithout | DeckOnly => &["cards"],
            EditDuplicate | EditShift | DeckMore => &["cards", "value"],
            EditRemake => &["cards", "rank"],
            EditDye => &["cards", "suit"],
            PlainDeck => &["number"],
            OwnDeck => &["number", "cards"],
            Times => &["number"],
            Range => &["low", "high"],
            Add | Multiply | Grow | Strike | GainMoney | LoseMoney | GainSpoils | LoseSpoils
            | GainSchemes | Rally | TierMorale | TierPayout | TierPrices | PeekDeck | Reorder
            | Draw | EnemyDraws | Rank | StartingCounter | GainRelics | GainTraining | Count => {
                &["value"]
            }
            StrikeShare | Change | Repeat => &["value", "target"],
            Turn | Peek | Swap | MatchSuit | Remove | Copy | Disable | Destroy | Promote | Dye
            | Burn | Duplicate | Inscribe => &["target"],
            Transform | Remake => &["target", "rank"],
        }
    }
}
