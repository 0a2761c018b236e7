//! Puts what happened, and what is, into the workbook's words.

mod advice;
mod events;
mod facts;
mod fight;
mod guidance;
mod map;
mod narrator;
mod views;

use game_common::Localized;
use narrator::Value;
pub(crate) use narrator::{Narrator, signed};
use rpg_schema::Saying;

use crate::{Kind, Passage};

/// The passages of a reply, as they are told.
pub(crate) struct Story {
    pub narrator: Narrator,
    pub passages: Vec<Passage>,
}

impl Story {
    pub fn new(narrator: Narrator) -> Self {
        Self { narrator, passages: Vec::new() }
    }

    /// Begins with a capital, whatever was filled in first.
    pub fn tell(&mut self, kind: Kind, saying: Saying, values: &[&dyn Value]) {
        let mut text = self.narrator.say(saying, values);
        if let Some(first) = text.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        self.note(kind, &text);
    }

    /// Leaves the values as they are, as the hero's name must be.
    pub fn quote(&mut self, kind: Kind, saying: Saying, values: &[&dyn Value]) {
        let text = self.narrator.say(saying, values);
        self.note(kind, &text);
    }

    /// A passage for each line of the text.
    pub fn note(&mut self, kind: Kind, text: &str) {
        let lines = text.lines().filter(|line| !line.trim().is_empty());
        self.passages.extend(lines.map(|line| Passage::new(kind, line)));
    }

    fn recite(&mut self, kind: Kind, text: Localized) {
        self.note(kind, text.get(self.narrator.lang));
    }

    /// Says nothing of an empty list.
    fn list(&mut self, saying: Saying, things: impl IntoIterator<Item = String>) {
        let things = self.narrator.list(things);
        if !things.is_empty() {
            self.tell(Kind::Summary, saying, &[&things]);
        }
    }
}
