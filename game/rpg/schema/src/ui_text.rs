//! The keys by which the game asks for the words on its screens.

ui_keys! {
    in crate::Content;

    // The window's title and menu
    GameTitle, Tagline, Continue, ContinueHelp, NewHero, NewHeroHelp, Menu, MenuHelp, ToTitle,
    LeaveHelp, HowToPlay, HowToPlayHelp, GuideChoices, GuideQuests, GuideDice, GuideFights,
    GuideRest, GuideGear,

    // The window's saves
    Save, SaveHelp, Load, LoadHelp, NothingToSave, NothingToLoad, AutosaveHelp, Overwrite,
    OverwriteHelp, Keep, KeepHelp,

    // The window's log and line
    Echo(line), ScrollHelp, ReadOn, LineHelp, LineHint, LineHintPad, NameHint, ChoiceHint,
    StopWaiting, StopWaitingHelp, DraftName, DraftRace, DraftJob,

    // The window's hero and place
    HeroLine(level, race, job), Share(now, most), Pair(first, second), Clock(day, time), DayHelp,
    NightHelp, Health, HealthHelp, Mana, ManaHelp, Experience, ExperienceHelp(missing),
    HighestLevel, Armour, ArmourHelp, Purse, Burden, BurdenHelp, StatusLeft(status, turns),
    FoeFacts(level, armour), NoGoal, Fallen, Victory, VictoryStory(name, day),
    VictoryTally(places, quests), VictoryAfter,

    // The window's sheet, pack, journal and map
    Sheet, SheetHelp, SavingThrows, SavingThrowHelp, Skills, SkillHelp(ability), Trained, Fighting,
    ToHitHelp, DamageHelp, ManaCost(mana), SheetGuide, Traits, Spells, NoSpells, ToHit, Damage,
    Heals, Weight, ListPrice, Pack, PackHelp, PackEmpty, Worn, Several(item, count), Journal,
    JournalHelp, QuestMain, QuestSide, QuestSpecial, QuestDone, Map, MapHelp, MapGuide,
    MapSeen(places, all), MapHere, MapGoal, MapShop, MapInn, MapUnknown,

    // Saves, in the window and the terminal
    Autosave, SlotName(number), SlotEmpty, SlotUnusable, SavedHero(name, level, job, place),
    NoteSaved(slot), NoteLoaded(slot), NoteAutosaved, NoteNoSuchSlot(slots), NoteNothingThere(slot),
    NoteNothingToSave, NoteNotSaved(slot), NoteWouldOverwrite(slot, name),
    NoteMovedToSlot(name, slot), NoteMovedToFile(name, file),

    // The model-driven master
    ModelThinking, ModelTookAs(command), ModelFellBack(cause), ModelTimedOut, ModelUnreachable,
    ModelBadKey, ModelStatus(status), ModelRateLimited(seconds), ModelMalformed, ModelTooLong,
    ModelCutShort, ModelIllegalCommand, ModelInventedFigure, ModelUnfit, ModelSkipped,
    ModelPickInstructions(example, refusal), ModelPickMatter(situation, commands, typed),
    ModelRetellInstructions, ModelRetellMatter(events),

    // The terminal
    TerminalHelp, TerminalChoice(label, help), TerminalWelcomeBack, TerminalContinue(hero),
    TerminalNewHero, TerminalLoad, TerminalLoadWhich(slots), TerminalSaveWhere(slots),
    TerminalLeftSaved, TerminalLeftUnsaved, TerminalLeft,
}
