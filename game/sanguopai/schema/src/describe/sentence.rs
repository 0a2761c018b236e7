//! Puts a skill's trigger, condition, gain and limit together.

use std::ops::RangeInclusive;

use game_common::Lang;

use super::{
    Phrase,
    condition::{follows_last, replaces_last},
    figures::format_chance,
    format_number,
    wording::Wording,
};
use crate::{Clause, Content, Effect, Formation, HasSkill, Limit, Scheme, Skill, Span, Trigger};

const CHINESE_CHARACTERS: RangeInclusive<char> = '\u{3400}'..='\u{9fff}';

/// What a card says of its skill, such as 獲勝時 +50 傷害 or "On a win, +50 damage".
pub fn skill_text(content: &Content, skill: &Skill, lang: Lang) -> String {
    let wording = Wording { content, lang };
    wording.skill(skill, |trigger| {
        (trigger != Trigger::Passive).then(|| wording.trigger(trigger).into())
    })
}

/// What a formation gives at a level. One that is not trained yet reads as at its first.
pub fn formation_text(content: &Content, formation: &Formation, level: u32, lang: Lang) -> String {
    skill_text(content, &formation.skill_at(level), lang)
}

/// What a scheme says. It has no trigger to speak of: the player uses it.
pub fn scheme_text(content: &Content, scheme: &Scheme, lang: Lang) -> String {
    Wording { content, lang }.skill(&scheme.skill(), |_| None)
}

/// Whether `next` happens just when `clause` does, so that one condition does for both.
fn is_one_case(clause: &Clause, next: &Clause) -> bool {
    let is_alike = next.condition == clause.condition
        && clause.chance.is_none_or(|chance| chance >= 1.0)
        && !replaces_last(next.condition);
    is_alike || follows_last(next.condition)
}

/// Whether the trigger need not be said again. An effect with no condition that follows one with
/// a condition would seem to share it, and so starts a sentence.
fn is_one_sentence(clause: &Clause, next: &Clause) -> bool {
    let has_own_condition = !next.condition.is_empty() && next.trigger != Trigger::Passive;
    (next.trigger, next.limit) == (clause.trigger, clause.limit)
        && (is_one_case(clause, next) || has_own_condition)
}

impl Wording<'_> {
    /// `occasion` words a trigger, unless it goes unsaid.
    pub fn skill(self, skill: &Skill, occasion: impl Fn(Trigger) -> Option<String>) -> String {
        let clauses = Vec::from_iter(skill.clauses());
        let sentences = clauses
            .chunk_by(is_one_sentence)
            .map(|clauses| self.sentence(clauses, occasion(clauses[0].trigger)));
        let counter = (skill.counter > 0).then(|| {
            self.phrase(Phrase::StartingCounter, &[("value", &format_number(skill.counter.into()))])
        });
        self.paragraph(counter.into_iter().chain(sentences))
    }

    pub fn paragraph(self, sentences: impl IntoIterator<Item = String>) -> String {
        let sentences = sentences.into_iter().map(|it| typeset(&it));
        self.joined(Phrase::Sentences, sentences).unwrap_or_default()
    }

    fn sentence(self, clauses: &[Clause], mut occasion: Option<String>) -> String {
        // What a won battle changes, it changes for the market that follows.
        if clauses.iter().all(|it| (it.trigger, it.effect) == (Trigger::BattleWon, Effect::Change))
        {
            occasion = Some(self.phrase(Phrase::ForMarket, &[]));
        }
        let cases = clauses.chunk_by(is_one_case).map(|case| self.case(case, occasion.take()));
        let text = self.joined(Phrase::Cases, cases).unwrap_or_default();
        clauses[0].limit.map_or_else(|| text.clone(), |limit| self.limited(&text, limit))
    }

    /// Effects that share the condition of the first.
    fn case(self, clauses: &[Clause], occasion: Option<String>) -> String {
        let (first, gain) = (&clauses[0], self.gains(clauses));
        let Some(trigger) = occasion else { return self.provided(first, gain) };
        if replaces_last(first.condition) {
            let gain = self.provided(first, gain);
            return self.phrase(Phrase::Triggered, &[("trigger", &trigger), ("gain", &gain)]);
        }
        let condition = self.condition(first.condition);
        let phrase = match condition {
            None if is_plain_bonus(first) => Phrase::TriggeredBonus,
            None => Phrase::Triggered,
            Some(_) if clauses.len() > 1 => Phrase::TriggeredIfAll,
            Some(_) => Phrase::TriggeredIf,
        };
        let condition = condition.unwrap_or_default();
        self.phrase(phrase, &[("trigger", &trigger), ("condition", &condition), ("gain", &gain)])
    }

    /// The gain under the clause's condition, with no trigger.
    fn provided(self, clause: &Clause, mut gain: String) -> String {
        if let Some(condition) = self.condition(clause.condition) {
            let is_passive = clause.trigger == Trigger::Passive;
            let phrase = if is_passive { Phrase::PassiveIf } else { Phrase::SchemeIf };
            gain = self.phrase(phrase, &[("condition", &condition), ("gain", &gain)]);
        }
        if replaces_last(clause.condition) {
            gain = self.phrase(Phrase::Otherwise, &[("gain", &gain)]);
        }
        gain
    }

    /// The gains of one case. Its first condition is left to the caller.
    fn gains(self, clauses: &[Clause]) -> String {
        let gains = clauses.iter().map(|clause| {
            let gain = self.whole_gain(clause);
            if clause.condition == clauses[0].condition {
                gain
            } else {
                self.provided(clause, gain)
            }
        });
        self.joined(Phrase::AndAlso, gains).unwrap_or_default()
    }

    fn whole_gain(self, clause: &Clause) -> String {
        let mut gain = self.counted_gain(clause);
        if let Some(chance) = clause.chance.filter(|&chance| chance < 1.0) {
            let chance = format_chance(chance);
            gain = self.phrase(Phrase::Chance, &[("chance", &chance), ("gain", &gain)]);
        }
        gain
    }

    fn limited(self, skill: &str, limit: Limit) -> String {
        let times = if limit.times == 1 { Phrase::Once } else { Phrase::Times };
        let times = self.phrase(times, &[("number", &format_number(limit.times.into()))]);
        let phrase = match limit.span {
            Span::Round => Phrase::LimitRound,
            Span::Battle => Phrase::LimitBattle,
            Span::Run => Phrase::LimitRun,
        };
        self.phrase(phrase, &[("skill", skill), ("times", &times)])
    }
}

/// Whether the gain is only a number, which Chinese joins to the trigger without a comma.
fn is_plain_bonus(clause: &Clause) -> bool {
    matches!(clause.effect, Effect::Add | Effect::Multiply)
        && clause.per.is_none()
        && clause.chance.is_none_or(|chance| chance >= 1.0)
}

/// Capitalises the text and spaces Chinese from figures. A template can do neither, as it does not
/// know what will stand next to it.
pub(super) fn typeset(text: &str) -> String {
    let is_chinese = |character| CHINESE_CHARACTERS.contains(&character);
    let is_figure =
        |character: char| character.is_ascii_alphanumeric() || "+-×$%".contains(character);
    let has_chinese = text.chars().any(is_chinese);
    let mut set = String::with_capacity(text.len());
    for next in text.chars() {
        let Some(last) = set.chars().next_back() else {
            set.extend(next.to_uppercase());
            continue;
        };
        // As in 每張 7 +200.
        let starts_a_gain = has_chinese && last.is_ascii_alphanumeric() && "+-×".contains(next);
        if (is_chinese(last) && is_figure(next))
            || (is_figure(last) && is_chinese(next))
            || starts_a_gain
        {
            set.push(' ');
        }
        set.push(next);
    }
    set
}
