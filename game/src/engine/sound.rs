//! What a game wants heard.

/// Names are those of files in `game/assets/music` and `game/assets/sounds`, without extension.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Soundscape {
    /// The loop that should be playing.
    pub music: Option<&'static str>,
    /// Sounds to start now.
    pub cues: Vec<&'static str>,
}
