//! The keys by which the game asks for the words on its screens.

ui_keys! {
    in crate::Content;

    // Shared by many screens
    GameTitle, WindowBattle(stage, round), WindowResult(stage, round), Money(amount),
    GeneralSummary(name, faction, rarity, skill), Morale(morale), Threshold(total), Market,
    Kind(faction, rarity), Defeat, Victory, Halted, WrongPhase, NoHitsLeft, DeckEmpty,
    NoDiscardsLeft, NothingSelected, MustKeepACard, EmptyHand, NotEnoughMoney, NoFreeSlot,
    NoRoomForScheme, SchemeHasNoEffect, NothingToOffer, NoSuchPlace, UnlockedBy(achievement, goal),
    Endless, BossRule(name), BondLine(count, name, skill), Unlocks(names), NoSlotForSale,
    NoMoreSlots, NoPromotion, DeckUnchanged, DeckTooSmall, DeckTooLarge,
    ThresholdRange(lowest, highest), ThresholdAtMost(total), ThresholdNow(total),
    Becomes(before, after),

    // Lords, formations, ranks and rewards
    Lord, Formation, Reward, Level(level), AtLevel(name, level), FormationHelp, Army, ArmyHelp,
    NoFormations, FigureNow(figure), CounterNow(count), Promote(price), PromoteTo(rank), Departs,
    RankNow(rank), FormationsLater, UsesLeft(count),

    // The deck and the odds
    Edit, Inscription, EditHelp, InscriptionHelp, PickACard, CardsLeave, CardsJoin, SharedDeck,
    DeckSize(count), RankCountsHelp, HitOdds(chance), PlayOdds(chance), Odds, OddsHelp,
    BustOdds(chance, limit), EnemyBusts(enemy, chance), NoInscriptions,

    // Routes
    Route, RouteHelp, RouteOr, OtherHolders(names),

    // The title and a new run
    Tagline, NewRun, Resume, Controls, Seed, ResumeHelp, NewRunHelp, Collection, CollectionHelp,
    PastRuns, PastRunsHelp, QuitHelp, Tier, SeedHelp, SeedTooLong, Erase, EraseHelp, RandomSeed,
    RandomSeedHelp, Start, StartHelp,

    // The panels round a run
    Stage(stage, stages), Hands, HandsHelp(count), Discards, DiscardsHelp, Hits, HitsHelp, Purse,
    PurseHelp, Menu, EmptySlot, EmptySlotHelp, NextEnemy, MoraleHelp, ThresholdHelp, MarketHint,
    Slots, SlotsUsed(held, slots), Silenced, MenuHelp, ChronicleHelp, EndlessStage(stage),
    EnemyHelp, PayLeft(amount), PayCapHelp, Bonds, BondsHelp, Relics, EmptyScheme, SchemeHelp,
    RelicHelp,

    // The battle
    MoraleLeft(left, morale), EnemyTotal, YourTotal, HiddenTotal(total), Deck(count), DeckOrderHelp,
    DeckReorderHelp, Hit, Discard, DiscardSome(count), Play, HintChoose, HintOver(limit),
    HintDoomed(limit), HintKeptOdds(total, chance), OutcomeWin, OutcomePush, OutcomeLose,
    OutcomeBust, NextRound, Proceed, IfItWins, DamageDealt, FinishingBlow,
    BaseDamage(total, multiplier, cards, base), BaseHelp, Formula(base, added, multiplier),
    StepMultiply(amount), StepStrike(amount), MoreSteps(count), NoScore, Uncertain, OutcomeRouted,
    HitHelp, DiscardHelp, PlayHelp, CardHelp, ContinueHelp, YourTotalHelp(limit),
    EnemyTotalHelp(limit), DeckHelp, BreakdownHelp, Skip, SkipHelp, BaseAndBonus(base, bonus),
    Multiplier, Missed,

    // Skills in a word
    BriefTurn, BriefPeek, BriefReorder, BriefSwap, BriefTransform, BriefSuit, BriefRemove,
    BriefDraw, BriefHalt, BriefCopy, BriefDisable, BriefRule, BriefPrice, BriefSlots, BriefScheme,
    BriefRally, BriefOffers, BriefRarity, BriefRepeat, BriefCounter, BriefReset, BriefDestroy,
    BriefPromote, BriefEdit, BriefBurn, BriefInscribe, BriefRelic, BriefTrain,

    // The market
    Surrendered, SoldOut, Reroll(price), RerollHelp, BuySlot(price), BuySlotHelp, March, Scheme,
    Relic, BuyHelp(price), MarchHelp,

    // Lessons
    LessonGoal(limit, count), LessonOverHit(limit), LessonTrim(total), LessonDiscard, LessonPlay,
    LessonScore, LessonHire, LessonScout, LessonScheme, LessonBoss, GotIt, GotItHelp, SkipLessons,
    SkipLessonsHelp, LessonHitOn(total), LessonOdds, LessonOrder, LessonFormation, LessonEdit,
    LessonRoute, LessonPromotion, LessonInscription,

    // The end of a run
    DefeatStory(enemy, morale), VictoryStory(enemy), StagesCleared, BestBlow, TryAgain, ToTitle,
    ToTitleHelp, GoEndless, GoEndlessHelp, TryAgainHelp,

    // The collection and the history
    Schemes, Enemies, Achievements, ShelfHelp(found, count), Unknown, UnseenHelp, NoPastRuns,
    Ending, LastEnemy, Abandoned, ReplayHelp, Lords, Formations, DeckGoods, LordAndTier,

    // Toasts
    AchievedHelp,

    // Dialogs
    NewRunWarning, Buy(price), History, Sell(price), MoveLeft, MoveRight, Position(position, count),
    RunFacts(tier, seed), AbandonQuestion, AbandonStory(stage, count), Abandon, Chronicle,
    ChronicleLegend, DeckTitle, UnseenCards, Breakdown, UseScheme, Purchase(price), Origin,
    SellHelp, MoveHelp, MaySurrender, HowToPlay, HowToPlayHelp, GuideBattle(limit), GuideTrick,
    GuideDamage, GuideMarket, GuideControls, RestartLessons, RestartLessonsHelp, GuideGrowth,
    SellSchemeHelp,
}
