//! Plays the real binary in a real window.
#![cfg(target_os = "linux")]

mod desktop;
mod rpg;
mod sanguopai;
mod survivors;

use desktop::Setting;

/// For tests that are not about motion, which is dear when it is drawn in software.
const STILL: Setting =
    Setting { has_speaker: false, options: r#""reduced_motion": true, "speed": "instant""# };
