//! The keys by which the game asks for the words on its screens.

ui_keys! {
    in crate::Content;

    // The title
    GameTitle, Tagline, Continue, ContinueHelp, NewRun, NewRunHelp, Gallery, GalleryHelp,
    Achievements, AchievementsHelp, ToTitle, ToTitleHelp,

    // A new run
    ChoosePlace, ChooseCharacter, ChooseWeapon, Next, NextHelp, Start, StartHelp,
    Pair(first, second), HowToUnlock(task), ClearFirst(place, difficulty), Cleared, Talent,
    StartingRelic, Enchantments, Dps, DpsHelp,

    // The shop
    Shop, WaveCleared(wave, waves), CrystalsHelp, Reroll, RerollHelp, NextWave(wave), NextWaveHelp,
    LeaveShopStory(crystals), BossAhead(boss), Menu, MenuHelp, CardLevel(level, cap), NextLevel(level, cap), EachLevel,
    Enchantment, Relic, Quest, QuestHelp(pay), Sold, StatChange(before, after),
    RefusedDear(missing), RefusedSold, RefusedCap, RefusedSlots, RefusedNothing,
    Lock, LockHelp, LockPrompt, LockedHelp, EndlessCleared(wave), WaveAhead(title),

    // Evolving
    Evolution(done, needed), EvolutionHelp(slots, levels), EvolvesInto(name), Evolves, Evolved,

    // What is held
    EnchantmentSlots(held, slots), EmptySlotHelp, Held, MoreHeld(count), HealthHelp, LevelHelp,
    CharmHelp,

    // The pause
    Resume, HowToPlay, HowToPlayHelp, Abandon, AbandonHelp, AbandonStory(wave), LeaveHelp, Cancel,
    CancelHelp, GuideMove, GuideWaves, GuideAltars, GuideShield, GuideCharm, GuideShop,
    GuideEvolving, Quests,

    // Saves
    Save, SaveHelp, Load, LoadHelp, NoSaves, Autosave, AutosaveHelp, SlotEmpty, SlotEmptyHelp,
    SlotUnusable, SlotSaveHelp, SlotWave(wave), SlotFacts(health, level, charm, crystals),
    SlotWritten(slot), Overwrite, OverwriteQuestion(slot), OverwriteHelp,

    // The end of a run
    Victory, Defeat, VictoryStory(place), DefeatStory(wave), DefeatBy(wave, enemy), Again,
    AgainHelp, Summary, Earned, NothingEarned, NewDifficulty, NewPages, NewCharacter, NewWeapon,
    NewRelic, NewAchievement, TallyTime, TallyKills, TallyBosses, TallyDamage, TallyLevel,
    TallyCrystals, TallyAltars, TallyChests, TallyQuests, TallyPurchases, TallyHealthLost,
    TallyCharm, Endless, EndlessHelp, EndlessRecord(wave),

    // The gallery and the achievements
    GalleryLocked(place), Taunt(words), FoeHealth, FoeDamage, FoeSpeed, FoeSize, FoeExperience,
    FoeCrystals, FoeFiguresHelp, KindFodder, KindElite, KindMiniBoss, KindBoss, KindObstacle,
    MovesChase, MovesWeave, MovesCircle, MovesKeepAway, MovesHop, MovesBlink, FoeShoots, FoeBlasts,
    FoeSummons, FoeCharges, FoeExplodes, FoeSplits, FoeDrains, FoeCharmShots, FoeSteadfast, Unlocks,
    UnlocksHelp, Share(done, all), Record(runs, wins),

    // A wave
    HudWave(wave, waves), HudEndless(wave), HudLevel(level), HudPauseHelp, HudQuestDone, HudQuestFailed,
    ArenaWaveStart(wave), ArenaSurvive(seconds), ArenaSlay(boss), ArenaCleared, ArenaVictory,
    ArenaFallen, ArenaBossEnters, ArenaBossFalls, ArenaMiniBossEnters, ArenaPrize(name), ArenaCrystals(count),
    ArenaGoodLuck(name), ArenaBadLuck(name), ArenaAllPurified, ArenaLevelUp, ArenaDrained,
    ArenaCharmed, ArenaCharmWarning, ArenaCharmLesson, ArenaRevived, ArenaAltarHint, ArenaChestHint, ArenaPortalHint, ArenaGambleHint, ArenaMoveKeys,
    ArenaMovePad, ArenaDashKeys, ArenaDashPad, ArenaFirstHint,
}
