//! The keys by which the shared screens ask for their words.

ui_keys! {
    // Shared by many screens
    WindowTitle(game, screen), NoWindow, Close, Back, BackHelp, Quit, Paused, Locked,
    LanguageHelp, QuitHelp, PageNumber(page, pages), PageHelp, NumberUnits,
    Labelled(label, text), ListSeparator(first, second), Achieved(name), ToastHelp,

    // The games
    OtherGames, OtherGamesHelp, SurvivorsTitle, SurvivorsPitch, RpgTitle, RpgPitch,

    // Options
    Options, OptionsHelp, OptionMusic, OptionMusicHelp, OptionSounds, OptionSoundsHelp, OptionSpeed,
    OptionSpeedHelp, OptionReducedMotion, OptionReducedMotionHelp, OptionFourColours,
    OptionFourColoursHelp, OptionDamageNumbers, OptionDamageNumbersHelp, OptionFullscreen,
    OptionFullscreenHelp, OptionOn, OptionOff, OptionFactor(factor), OptionInstant, OptionAtLimit,

    // Trouble with files
    SaveTrouble, SaveUnreadable(cause), SaveDamaged, SaveNewer, SaveMissingRow(table, key),
    SaveKept, SaveUnwritable(cause), SaveFolderInUse, SaveSetAside, NotSaved,
    // Retired rows
    RetiredHeading, RetiredNote, RetiredNames(names), RetiredStandIn(old, new),

    // Live reload
    LiveReloaded, LiveFaults, LiveFaultsHelp, LiveFaultCount(count), LiveWarnings, LiveWarningsHelp,
    LiveWarningCount(count),
}
