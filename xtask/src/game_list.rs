//! The tools' one list of games. `xtask/balance` includes this file too.

/// Hands the list to the macro `$reader`, which names only the crates that its own program links.
///
/// The first game is the default of `--game`. `run_file` holds its run in progress, within the data
/// folder, and `play_flags` are the flags of `cargo xtask play` that it reads.
macro_rules! with_games {
    ($reader:ident) => {
        $reader! {
            {
                pages: sanguopai_pages,
                bot: sanguopai_bot,
                run_file: "run.json",
                play_flags: ["stage", "generals", "relics", "tier", "lord", "money"],
            }
            {
                pages: survivors_pages,
                bot: survivors_bot,
                run_file: "survivors/run.json",
                play_flags: ["wave", "character", "weapon", "place", "relics", "tier", "difficulty"],
            }
            {
                pages: rpg_pages,
                bot: rpg_bot,
                run_file: "rpg/adventure.json",
                play_flags: ["place"],
            }
        }
    };
}
pub(crate) use with_games;
