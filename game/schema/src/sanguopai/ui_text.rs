//! The keys by which the game asks for the words on its screens.

ui_keys! {
    // Shared by many screens
    GameTitle, WindowTitle(game, screen), WindowBattle(stage, round), WindowResult(stage, round),
    NoWindow, Money(amount), GeneralSummary(name, faction, rarity, skill), Morale(morale),
    Threshold(total), Market, Kind(faction, rarity), Close, Defeat, Victory, Halted, WrongPhase,
    NoHitsLeft, DeckEmpty, NoDiscardsLeft, NothingSelected, MustKeepACard, EmptyHand,
    NotEnoughMoney, NoFreeSlot, NoRoomForScheme, SchemeHasNoEffect, NothingToOffer, NoSuchPlace,
    NumberUnits, Back, BackHelp, PageNumber(page, pages), PageHelp, Locked,
    UnlockedBy(achievement, goal), Endless, BossRule(name), Labelled(label, text),
    ListSeparator(first, second), BondLine(count, name, skill), Unlocks(names),

    // Options
    Options, OptionsHelp, OptionMusic, OptionMusicHelp, OptionSounds, OptionSoundsHelp, OptionSpeed,
    OptionSpeedHelp, OptionReducedMotion, OptionReducedMotionHelp, OptionFourColours,
    OptionFourColoursHelp, OptionFullscreen, OptionFullscreenHelp, OptionOn, OptionOff, OptionInstant,
    OptionAtLimit,

    // The title and a new run
    Tagline, LanguageName, NewRun, Resume, Quit, Controls, Seed, ResumeHelp, NewRunHelp, Collection,
    CollectionHelp, PastRuns, PastRunsHelp, LanguageHelp, QuitHelp, Tier, SeedHelp, SeedTooLong,
    Erase, EraseHelp, RandomSeed, RandomSeedHelp, Start, StartHelp,

    // The panels round a run
    Stage(stage, stages), Spirit, SpiritHelp(count), Discards, DiscardsHelp, Hits, HitsHelp, Purse,
    PurseHelp, Menu, EmptySlot, EmptySlotHelp, NextEnemy, MoraleHelp, ThresholdHelp, MarketHint,
    Slots, SlotsUsed(held, slots), Silenced, MenuHelp, ChronicleHelp, EndlessStage(stage),
    EnemyHelp, PayLeft(amount), PayCapHelp, Bonds, BondsHelp, Relics, EmptyScheme, SchemeHelp,
    RelicHelp,

    // The battle
    MoraleLeft(left, morale), EnemyTotal, YourTotal, HiddenTotal(total), Deck(count), DeckOrderHelp,
    DeckReorderHelp, Hit, Discard, DiscardSome(count), Play, HintChoose, HintOver(limit),
    HintDoomed(limit), HintKept(total), OutcomeWin, OutcomePush, OutcomeLose, OutcomeBust,
    NextRound, Proceed, IfItWins, DamageDealt, FinishingBlow,
    BaseDamage(total, multiplier, cards, base), BaseHelp, Formula(base, added, multiplier),
    StepMultiply(amount), StepStrike(amount), MoreSteps(count), NoScore, Uncertain, OutcomeRouted,
    HitHelp, DiscardHelp, PlayHelp, CardHelp, ContinueHelp, YourTotalHelp(limit),
    EnemyTotalHelp(limit), DeckHelp, BreakdownHelp,
    Skip, SkipHelp, BaseAndBonus(base, bonus), Multiplier, Missed,

    // Skills in a word
    BriefTurn, BriefPeek, BriefReorder, BriefSwap, BriefTransform, BriefSuit, BriefRemove, BriefDraw,
    BriefHalt, BriefCopy, BriefDisable, BriefRule, BriefPrice, BriefSlots, BriefScheme, BriefRally,

    // The market
    Surrendered, SoldOut, Reroll(price), RerollHelp, BuySlot(price), BuySlotHelp, March, Scheme,
    Relic, BuyHelp(price), MarchHelp,

    // Lessons
    LessonGoal(limit, count), LessonOverHit(limit), LessonTrim(total), LessonDiscard, LessonPlay,
    LessonScore, LessonHire, LessonScout, LessonScheme, LessonBoss, GotIt, GotItHelp, SkipLessons,
    SkipLessonsHelp,

    // The end of a run
    DefeatStory(enemy, morale), VictoryStory(enemy), StagesCleared, BestBlow, TryAgain, ToTitle,
    ToTitleHelp, GoEndless, GoEndlessHelp, TryAgainHelp,

    // The collection and the history
    Schemes, Enemies, Achievements, ShelfHelp(found, count), Unknown, UnseenHelp, NoPastRuns,
    Ending, LastEnemy, Abandoned, ReplayHelp,

    // Notices and toasts
    Achieved(name), ToastHelp, SaveTrouble, SaveUnreadable(cause), SaveDamaged, SaveNewer,
    SaveMissingRow(table, key), SaveKept, SaveUnwritable(cause), SaveFolderInUse, NotSaved,

    // Dialogs
    NewRunWarning, Buy(price), History, Sell(price), MoveLeft, MoveRight, Position(position, count),
    Paused, RunFacts(tier, seed), AbandonQuestion, AbandonStory(stage, count), Abandon, Chronicle,
    ChronicleLegend, DeckTitle, UnseenCards, Breakdown, UseScheme, Purchase(price), Origin,
    SellHelp, MoveHelp, MaySurrender, HowToPlay, HowToPlayHelp, GuideBattle(limit), GuideTrick,
    GuideDamage, GuideMarket, GuideControls, RestartLessons, RestartLessonsHelp,

    // Live reload
    LiveReloaded, LiveFaults, LiveFaultsHelp, LiveFaultCount(count),
}
