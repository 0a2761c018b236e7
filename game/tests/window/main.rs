//! Plays the real binary in a real window.
#![cfg(target_os = "linux")]

mod desktop;
mod rpg;
mod sanguopai;
mod survivors;

use desktop::Setting;
use game_common::{Lang, TextKey, UiKey};
use game_tables::fixtures::COMMON;

/// For tests that are not about motion, which is dear when it is drawn in software.
const STILL: Setting =
    Setting { has_speaker: false, options: r#""reduced_motion": true, "speed": "instant""# };

fn window_title(lang: Lang, game: &str, screen: &str) -> String {
    UiKey::WindowTitle.text(&COMMON.texts, lang, &[game, screen])
}
