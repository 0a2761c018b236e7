//! The keys by which the game asks for the words on its screens.

ui_keys! {
    // The title and a new run
    GameTitle,

    // A wave
    HudWave(wave, waves), HudLevel(level), HudPauseHelp, HudQuestDone, HudQuestFailed,
    ArenaWaveStart(wave), ArenaSurvive(seconds), ArenaSlay(boss), ArenaCleared, ArenaVictory,
    ArenaFallen, ArenaBossEnters, ArenaMiniBossEnters, ArenaPrize(name), ArenaCrystals(count),
    ArenaGoodLuck(name), ArenaBadLuck(name), ArenaAllPurified, ArenaLevelUp, ArenaDrained,
    ArenaCharmed, ArenaAltarHint, ArenaChestHint, ArenaPortalHint, ArenaGambleHint, ArenaMoveKeys,
    ArenaMovePad, ArenaDashKeys, ArenaDashPad, ArenaFirstHint,
}
