use game_common::{Choice, Lang, Localized, fill, format_number, texts::with_sign};

use super::Phrase;
use crate::{
    Achievement, Change, Content, Difficulty, Effect, HasEffect, Operation, Quest, Stat, Trigger,
    Unit, Unlock,
};

/// Describes rows in one language. A missing phrase shows as its id.
#[derive(Clone, Copy)]
pub struct Wording<'a> {
    content: &'a Content,
    lang: Lang,
}

impl<'a> Wording<'a> {
    pub fn new(content: &'a Content, lang: Lang) -> Self {
        Self { content, lang }
    }

    /// What a card (for each level), relic, evolution, character, pickup, map object or gamble does: one line
    /// for each permanent change, then one for the rest.
    pub fn effect(&self, row: &impl HasEffect) -> Vec<String> {
        let effect = row.effect();
        let mut lines = Vec::from_iter(effect.changes().map(|change| self.change(change)));
        let passing =
            if effect.changes_are_permanent() { None } else { self.list(lines.drain(..)) };
        let passing = passing.map(|changes| self.lasting(changes, &effect));
        let action = effect.action.map(|action| {
            let text = self.content.action_phrases.find(&action).map(|row| row.text);
            let amount = number(effect.amount.unwrap_or_default());
            let count = effect.count.unwrap_or(1).to_string();
            self.fill(action, text, &[("amount", &amount), ("count", &count)])
        });
        let rest = self.list(action.into_iter().chain(passing));
        lines.extend(rest.map(|rest| self.triggered(rest, &effect)));
        lines.into_iter().map(capitalized).collect()
    }

    /// A quest's goal, then what it makes harder. The pay depends on the shop, and is left out.
    pub fn quest(&self, quest: &Quest) -> Vec<String> {
        let goal = self.content.goal_phrases.find(&quest.goal).map(|row| row.text);
        let mut lines = vec![self.fill(quest.goal, goal, &[("count", &quest.count.to_string())])];
        lines.extend(self.shares([
            (Phrase::MoreEnemies, quest.more_enemies),
            (Phrase::TougherEnemies, quest.tougher_enemies),
            (Phrase::FasterEnemies, quest.faster_enemies),
        ]));
        lines.extend(quest.enemy.and_then(|id| self.content.enemies.get(id)).map(|enemy| {
            let (name, count) = (enemy.name.get(self.lang), quest.enemies.to_string());
            self.phrase(Phrase::ExtraEnemies, &[name, &count])
        }));
        lines.extend(self.effect(quest));
        lines
    }

    /// What a difficulty changes.
    pub fn difficulty(&self, difficulty: &Difficulty) -> Vec<String> {
        let mut lines = self.shares([
            (Phrase::MoreEnemies, difficulty.enemy_count - 1.0),
            (Phrase::TougherEnemies, difficulty.enemy_health - 1.0),
            (Phrase::FasterEnemies, difficulty.enemy_speed - 1.0),
            (Phrase::CharmAttack, -difficulty.charm_attack),
            (Phrase::CharmSpeed, -difficulty.charm_speed),
        ]);
        lines.extend((!difficulty.refills).then(|| self.phrase(Phrase::NoRefill, &[])));
        lines
    }

    /// The win that an unlock asks for.
    pub fn unlock(&self, unlock: &Unlock) -> String {
        let character = self.content.characters.get(unlock.character);
        let character = character.map_or("", |row| row.name.get(self.lang));
        match unlock.weapon.and_then(|id| self.content.weapons.get(id)) {
            Some(weapon) => self.phrase(Phrase::WinWith, &[character, weapon.name.get(self.lang)]),
            None => self.phrase(Phrase::WinAs, &[character]),
        }
    }

    /// An achievement's description, with its bound filled in.
    pub fn achievement(&self, achievement: &Achievement) -> String {
        let bound = achievement.at_least.or(achievement.at_most).unwrap_or_default();
        fill(achievement.description.get(self.lang), &[("number", &format_number(bound.into()))])
    }

    pub fn stat_name(&self, stat: Stat) -> &'static str {
        self.content.stats.find(&stat).map_or(stat.key(), |row| row.name.get(self.lang))
    }

    /// A stat's value with its unit, such as `15%` or `0.4s`.
    pub fn stat_value(&self, stat: Stat, value: f32) -> String {
        match stat.properties().unit {
            Unit::Plain | Unit::Count => number(value),
            Unit::Share => percent(value),
            Unit::Seconds => self.phrase(Phrase::Seconds, &[&number(value)]),
            Unit::PerMinute => self.phrase(Phrase::PerMinute, &[&number(value)]),
            Unit::Degrees => self.phrase(Phrase::Degrees, &[&number(value)]),
        }
    }

    fn change(&self, Change { stat, how, value }: Change) -> String {
        let (phrase, value) = match how {
            Operation::Add => (Phrase::Change, with_sign(self.stat_value(stat, value))),
            Operation::Percent => (Phrase::Change, with_sign(percent(value))),
            Operation::Fix => (Phrase::Fixed, self.stat_value(stat, value)),
        };
        self.phrase(phrase, &[self.stat_name(stat), &value])
    }

    fn lasting(&self, changes: String, effect: &Effect) -> String {
        if effect.is_boon && effect.duration.is_none() {
            return self.phrase(Phrase::ForTheWave, &[&changes]);
        }
        let text = self.qualified(changes, Phrase::Lasting, effect.duration.map(number));
        let stacks = effect.stacks.filter(|&stacks| stacks > 1);
        self.qualified(text, Phrase::Stacking, stacks.map(|stacks| stacks.to_string()))
    }

    fn triggered(&self, text: String, effect: &Effect) -> String {
        let Effect { trigger, chance, interval, limit, .. } = *effect;
        if trigger == Trigger::Always {
            return text;
        }
        let cooldown = interval.filter(|_| trigger != Trigger::Timer);
        let text = self.qualified(text, Phrase::Chance, chance.map(percent));
        let text = self.qualified(text, Phrase::Cooldown, cooldown.map(number));
        let text = self.qualified(text, Phrase::Limit, limit.map(|limit| limit.to_string()));
        let when = self.content.trigger_phrases.find(&trigger).map(|row| row.text);
        let when = self.fill(trigger, when, &[("seconds", &number(interval.unwrap_or_default()))]);
        self.phrase(Phrase::When, &[&when, &text])
    }

    fn qualified(&self, text: String, phrase: Phrase, value: Option<String>) -> String {
        value.map(|value| self.phrase(phrase, &[&text, &value])).unwrap_or(text)
    }

    fn shares(&self, shares: impl IntoIterator<Item = (Phrase, f32)>) -> Vec<String> {
        let shares = shares.into_iter().filter(|&(_, share)| share != 0.0);
        shares.map(|(phrase, share)| self.phrase(phrase, &[&with_sign(percent(share))])).collect()
    }

    fn list(&self, items: impl Iterator<Item = String>) -> Option<String> {
        items.reduce(|first, second| self.phrase(Phrase::List, &[&first, &second]))
    }

    /// `values` are in the order of the phrase's placeholders.
    fn phrase(&self, phrase: Phrase, values: &[&str]) -> String {
        let names = phrase.placeholders().iter().copied();
        let values = Vec::from_iter(names.zip(values.iter().copied()));
        self.fill(phrase, self.content.phrases.find(&phrase).map(|row| row.text), &values)
    }

    fn fill(&self, id: impl Choice, text: Option<Localized>, values: &[(&str, &str)]) -> String {
        fill(text.map_or(id.key(), |text| text.get(self.lang)), values)
    }
}

/// Two decimals hide the rounding of an `f32`.
fn number(value: f32) -> String {
    format_number((f64::from(value) * 100.0).round() / 100.0)
}

fn percent(share: f32) -> String {
    number(share * 100.0) + "%"
}

fn capitalized(line: String) -> String {
    let mut letters = line.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
