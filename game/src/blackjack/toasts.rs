//! Achievements waiting to be announced, one at a time.

use std::{collections::VecDeque, mem};

use sanguopai_schema::sanguopai::Achievement;
use sheetbake_types::Id;

/// A toast outlasts this many commands, so that a hasty Enter does not sweep it away.
const COMMANDS_SHOWN_FOR: u32 = 3;
const SECONDS_SHOWN_FOR: f32 = 6.0;

#[derive(Default)]
pub struct Toasts {
    waiting: VecDeque<Id<Achievement>>,
    age: u32,
    seconds_in_view: f32,
    is_announced: bool,
}

impl Toasts {
    pub fn shown(&self) -> Option<Id<Achievement>> {
        self.waiting.front().copied()
    }

    pub fn dismiss(&mut self) {
        self.waiting.pop_front();
        (self.age, self.seconds_in_view, self.is_announced) = (0, 0.0, false);
    }

    pub fn advance(&mut self, seconds: f32) {
        if !self.waiting.is_empty() {
            self.seconds_in_view += seconds;
        }
        if self.seconds_in_view >= SECONDS_SHOWN_FOR {
            self.dismiss();
        }
    }

    /// True once for each toast.
    pub fn announce(&mut self) -> bool {
        !self.waiting.is_empty() && !mem::replace(&mut self.is_announced, true)
    }

    pub fn after_command(&mut self, earned: Vec<Id<Achievement>>) {
        self.age += u32::from(!self.waiting.is_empty());
        if self.age >= COMMANDS_SHOWN_FOR {
            self.dismiss();
        }
        self.waiting.extend(earned);
    }
}
