//! Puts a skill's trigger, condition, gain and limit together.

use std::ops::RangeInclusive;

use game_common::Lang;

use super::{Phrase, format_number, format_percent, wording::Wording};
use crate::{Content, Effect, HasSkill, Limit, Scheme, Skill, Span, Trigger};

const CHINESE_CHARACTERS: RangeInclusive<char> = '\u{3400}'..='\u{9fff}';

/// What a card says of its skill, such as 獲勝時 +50 傷害 or "On a win, +50 damage".
pub fn skill_text(content: &Content, skill: &Skill, lang: Lang) -> String {
    let wording = Wording { content, lang };
    let mut text = wording.occasion(skill, wording.whole_gain(skill));
    if let Some(limit) = skill.limit {
        text = wording.limited(&text, limit);
    }
    typeset(&text)
}

/// What a scheme says. It has no trigger to speak of: the player uses it.
pub fn scheme_text(content: &Content, scheme: &Scheme, lang: Lang) -> String {
    let (wording, skill) = (Wording { content, lang }, scheme.skill());
    let gain = wording.whole_gain(&skill);
    let Some(condition) = wording.condition(skill.condition) else { return typeset(&gain) };
    typeset(&wording.phrase(Phrase::SchemeIf, &[("condition", &condition), ("gain", &gain)]))
}

impl Wording<'_> {
    fn whole_gain(self, skill: &Skill) -> String {
        let mut gain = self.gain(skill);
        if let Some(stat) = skill.per {
            let per = self.stat(stat, |row| row.per);
            gain = self.phrase(Phrase::Per, &[("per", per), ("gain", &gain)]);
        }
        if let Some(chance) = skill.chance.filter(|&chance| chance < 1.0) {
            let chance = format_percent(chance);
            gain = self.phrase(Phrase::Chance, &[("chance", &chance), ("gain", &gain)]);
        }
        gain
    }

    fn occasion(self, skill: &Skill, gain: String) -> String {
        let condition = self.condition(skill.condition);
        let phrase = match (skill.trigger, &condition) {
            (Trigger::Passive, None) => return gain,
            (Trigger::Passive, Some(_)) => Phrase::PassiveIf,
            (_, None) if is_plain_bonus(skill) => Phrase::TriggeredBonus,
            (_, None) => Phrase::Triggered,
            (_, Some(_)) => Phrase::TriggeredIf,
        };
        let (trigger, condition) = (self.trigger(skill.trigger), condition.unwrap_or_default());
        self.phrase(phrase, &[("trigger", trigger), ("condition", &condition), ("gain", &gain)])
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
fn is_plain_bonus(skill: &Skill) -> bool {
    matches!(skill.effect, Effect::Add | Effect::Multiply)
        && skill.per.is_none()
        && skill.chance.is_none_or(|chance| chance >= 1.0)
}

/// Capitalises the text and spaces Chinese from figures. A template can do neither, as it does not
/// know what will stand next to it.
pub(super) fn typeset(text: &str) -> String {
    let is_chinese = |character| CHINESE_CHARACTERS.contains(&character);
    let is_figure =
        |character: char| character.is_ascii_alphanumeric() || "+-×$%".contains(character);
    let mut set = String::with_capacity(text.len());
    for next in text.chars() {
        let Some(last) = set.chars().next_back() else {
            set.extend(next.to_uppercase());
            continue;
        };
        if (is_chinese(last) && is_figure(next)) || (is_figure(last) && is_chinese(next)) {
            set.push(' ');
        }
        set.push(next);
    }
    set
}
