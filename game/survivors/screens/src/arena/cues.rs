//! The sounds of a wave, spaced out so that those of a crowd do not drown the important ones.

use std::{collections::HashMap, mem};

/// The least time between two of one sound.
const GAP: f32 = 0.09;

#[derive(Default)]
pub struct Cues {
    due: Vec<&'static str>,
    /// Seconds until each sound may be played again.
    resting: HashMap<&'static str, f32>,
}

impl Cues {
    pub fn play(&mut self, sound: &'static str) {
        self.play_every(GAP, sound);
    }

    pub fn play_every(&mut self, seconds: f32, sound: &'static str) {
        if !self.resting.contains_key(sound) {
            self.resting.insert(sound, seconds);
            // An offscreen run never takes the sounds, so each is queued only once.
            if !self.due.contains(&sound) {
                self.due.push(sound);
            }
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.resting.retain(|_, left| {
            *left -= seconds;
            *left > 0.0
        });
    }

    pub fn take(&mut self) -> Vec<&'static str> {
        mem::take(&mut self.due)
    }
}
