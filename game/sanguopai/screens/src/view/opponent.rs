//! What is said of an enemy as this run meets it.

use sanguopai_rules::{Opponent, Source};
use sanguopai_schema::BossRule;

use crate::view::prelude::*;

impl Scene<'_> {
    /// Where `opponent` stops drawing, with its temperament and every skill counted in.
    pub fn stands_on(self, opponent: Opponent) -> String {
        let Self { words, view, .. } = self;
        if !self.is_market() && opponent == view.opponent() && view.is_enemy_halted() {
            return words.get(UiKey::Halted);
        }
        match view.stands_on(opponent).into_inner() {
            (lowest, highest) if lowest == highest => words.fill(UiKey::Threshold, &[&highest]),
            (0, highest) => words.fill(UiKey::ThresholdAtMost, &[&highest]),
            (lowest, highest) => words.fill(UiKey::ThresholdRange, &[&lowest, &highest]),
        }
    }

    pub fn morale_of(self, opponent: Opponent) -> String {
        self.words.fill(UiKey::Morale, &[&self.words.number(opponent.morale)])
    }

    /// The heading and the words of each rule that it bends.
    pub fn rules_of(self, opponent: Opponent) -> Vec<(String, String)> {
        let told = |rule| {
            let (heading, skill) = self.words.boss_rule(rule);
            (heading, with_line(skill, self.counts_of_boss(opponent, rule)))
        };
        opponent.boss_rules().map(told).collect()
    }

    /// Outside its battle a rule counts nothing.
    pub fn counts_of_boss(self, opponent: Opponent, rule: &BossRule) -> Option<String> {
        let is_fought = !self.is_market() && opponent == self.view.opponent();
        self.counts(Source::BossRule(rule.id)).filter(|_| is_fought)
    }

    /// All that matters about it, for a tooltip.
    pub fn briefing(self, opponent: Opponent) -> String {
        let words = self.words;
        let (temperament, habit) = words.temperament(opponent.enemy);
        let mut lines = vec![
            words.labelled(words.pick(opponent.enemy.name), &self.morale_of(opponent)),
            self.stands_on(opponent),
            words.labelled(temperament, &habit),
        ];
        let rules = opponent.boss_rules().map(|it| (it.name, words.skill(it)));
        lines.extend(rules.map(|(name, rule)| words.labelled(words.pick(name), &rule)));
        let reward = opponent.reward.map(|reward| words.skill(reward));
        lines.extend(reward.map(|reward| words.labelled(&words.get(UiKey::Reward), &reward)));
        lines.join("\n")
    }
}
