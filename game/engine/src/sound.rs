//! What a game wants heard.

use sheetbake_types::Text;

/// Names are those of files in `game/assets/music` and `game/assets/sounds`, without extension.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SoundRequest {
    /// The loop that should be playing.
    pub music: Option<&'static str>,
    /// Sounds to start now.
    pub cues: Vec<&'static str>,
}

/// The sound or music that a row's cell names, with its extension or without.
pub fn sound_named(cell: Text) -> &'static str {
    cell.as_str().strip_suffix(".ogg").unwrap_or(cell.as_str())
}
