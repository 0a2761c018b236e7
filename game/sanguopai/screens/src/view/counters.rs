//! What is said of a skill's counter, and of the uses that it has left.

use sanguopai_rules::Source;
use sanguopai_schema::{Inscription, Lord};

use crate::view::prelude::*;

impl Scene<'_> {
    /// A line for each that the skill has.
    pub fn counts(self, source: Source) -> Option<String> {
        let Self { words, view, .. } = self;
        let counter = view.counter_of(source).map(|it| words.fill(UiKey::CounterNow, &[&it]));
        let uses = view.uses_left(source).map(|it| words.fill(UiKey::UsesLeft, &[&it]));
        counter.into_iter().chain(uses).reduce(|above, line| with_line(above, Some(line)))
    }

    /// What a card with this inscription does, and how far it has counted.
    pub fn inscribed(self, row: &Inscription) -> String {
        with_line(self.words.inscribed(row), self.counts(Source::Inscription(row.id)))
    }

    /// The lord's deck and rules as they stand.
    pub fn lord_now(self, lord: &Lord) -> String {
        self.with_counts(self.words.lord(lord), lord.rules.iter().map(|&id| Source::LordRule(id)))
    }

    /// The tier's rules as they stand.
    pub fn tier_now(self) -> String {
        let tier = self.view.tier();
        self.with_counts(self.words.tier(tier), tier.rules.iter().map(|&id| Source::TierRule(id)))
    }

    /// The first figure that any of the lord's rules keeps.
    pub fn count_of_lord(self) -> Option<u64> {
        let mut rules = self.view.lord()?.rules.iter().map(|&id| Source::LordRule(id));
        rules.find_map(|it| self.view.counter_of(it).or(self.view.uses_left(it).map(u64::from)))
    }

    fn with_counts(self, text: String, rules: impl Iterator<Item = Source>) -> String {
        let line = |rule| Some(format!("{} · {}", self.words.source(rule), self.counts(rule)?));
        rules.map(line).fold(text, with_line)
    }
}
