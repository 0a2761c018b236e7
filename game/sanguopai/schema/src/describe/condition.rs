//! Words a condition as a player would say it.

use super::{Phrase, fill, format_number, wording::Wording};
use crate::{AnyOf, Comparator, Comparison, Condition, Idiom, Stat};

/// The order of a sentence says this, so no words do.
const JUST_FIRED: Comparison =
    Comparison { stat: Stat::Fired, comparator: Comparator::Equal, number: 1, other: None };

/// And "otherwise" says this.
const NOT_FIRED: Comparison = Comparison { number: 0, ..JUST_FIRED };

/// Whether the condition asks that the effect before has fired.
pub(super) fn follows_last(condition: Condition) -> bool {
    condition.all.iter().any(|&it| plain(it) == JUST_FIRED)
}

/// Whether the condition asks that the effect before has not fired.
pub(super) fn replaces_last(condition: Condition) -> bool {
    condition.all.iter().any(|&it| plain(it) == NOT_FIRED)
}

impl Wording<'_> {
    /// `None` for a condition that compares nothing.
    pub fn condition(self, condition: Condition) -> Option<String> {
        let mut unsaid = plain_comparisons(condition);
        let mut clauses = Vec::new();
        while let Some(&next) = unsaid.first() {
            let (clause, said) = self
                .idiom(next, &unsaid)
                .or_else(|| self.range(next.stat, &unsaid))
                .unwrap_or_else(|| (self.comparison(next), vec![next]));
            clauses.push(clause);
            unsaid.retain(|comparison| !said.contains(comparison));
        }
        let is_alone = clauses.len() + condition.any.len() == 1;
        clauses.extend(condition.any.iter().filter_map(|&any| self.any_of(any, is_alone)));
        self.joined(Phrase::Both, clauses)
    }

    /// Beside other comparisons, an "or" is set apart, so that it is plain how far it reaches.
    fn any_of(self, any: AnyOf, is_alone: bool) -> Option<String> {
        let says_it = |it: &&Idiom| it.condition.all.is_empty() && *it.condition.any == [any];
        if let Some(idiom) = self.content.idioms.iter().find(says_it) {
            return Some(idiom.text.get(self.lang).into());
        }
        let stat = any.of.first()?.stat;
        let is_value =
            |it: &Comparison| (it.stat, it.comparator, it.other) == (stat, Comparator::Equal, None);
        if any.of.iter().all(is_value) {
            let numbers = any.of.iter().map(|it| format_number(it.number as f64));
            let numbers = self.joined(Phrase::Either, numbers)?;
            return Some(self.against_number(stat, Phrase::Exactly, &numbers));
        }
        let each =
            any.of.iter().copied().map(plain).map(|it| {
                self.idiom(it, &[it]).map_or_else(|| self.comparison(it), |(text, _)| text)
            });
        let text = self.joined(Phrase::Either, each)?;
        Some(if is_alone { text } else { self.phrase(Phrase::OneOf, &[("condition", &text)]) })
    }

    /// The idiom that says `next` and the most of the other comparisons.
    fn idiom(self, next: Comparison, unsaid: &[Comparison]) -> Option<(String, Vec<Comparison>)> {
        let idioms = self.content.idioms.iter().filter(|idiom| idiom.condition.any.is_empty());
        let (text, said) = idioms
            .map(|idiom| (idiom.text, plain_comparisons(idiom.condition)))
            .filter(|(_, said)| {
                said.contains(&next) && said.iter().all(|each| unsaid.contains(each))
            })
            .max_by_key(|(_, said)| said.len())?;
        Some((text.get(self.lang).into(), said))
    }

    /// Says a lower and an upper bound on one stat together.
    fn range(self, stat: Stat, unsaid: &[Comparison]) -> Option<(String, Vec<Comparison>)> {
        let bound = |comparator| {
            let wanted = (stat, comparator, None);
            unsaid.iter().copied().find(|each| (each.stat, each.comparator, each.other) == wanted)
        };
        let bounds = [bound(Comparator::AtLeast)?, bound(Comparator::AtMost)?];
        let [low, high] = bounds.map(|bound| format_number(bound.number as f64));
        let range = self.phrase(Phrase::Range, &[("low", &low), ("high", &high)]);
        Some((self.against_number(stat, Phrase::Between, &range), bounds.into()))
    }

    fn comparison(self, comparison: Comparison) -> String {
        let Comparison { stat, comparator, number, other } = comparison;
        let (with_number, with_stat) = match comparator {
            Comparator::Equal => (Phrase::Exactly, Phrase::EqualTo),
            Comparator::NotEqual => (Phrase::NotExactly, Phrase::UnequalTo),
            Comparator::AtMost => (Phrase::AtMost, Phrase::NoMoreThan),
            Comparator::AtLeast => (Phrase::AtLeast, Phrase::NoLessThan),
            // Against a number, `plain` has made these two inclusive.
            Comparator::Less => (Phrase::AtMost, Phrase::LessThan),
            Comparator::Greater => (Phrase::AtLeast, Phrase::MoreThan),
        };
        let Some(other) = other else {
            return self.against_number(stat, with_number, &format_number(number as f64));
        };
        let [first, second] = [stat, other].map(|stat| self.stat(stat, |row| row.name));
        self.phrase(with_stat, &[("first", first), ("second", second)])
    }

    fn against_number(self, stat: Stat, comparison: Phrase, number: &str) -> String {
        let values = [("comparison", &*self.phrase(comparison, &[])), ("number", number)];
        fill(self.stat(stat, |row| row.condition), &values)
    }
}

fn plain_comparisons(condition: Condition) -> Vec<Comparison> {
    condition
        .all
        .iter()
        .copied()
        .map(plain)
        .filter(|it| ![JUST_FIRED, NOT_FIRED].contains(it))
        .collect()
}

/// One spelling for comparisons that mean the same, given that stats are whole and never negative.
fn plain(comparison: Comparison) -> Comparison {
    if comparison.other.is_some() {
        return comparison;
    }
    let (comparator, number) = match (comparison.comparator, comparison.number) {
        (Comparator::Less, 1) | (Comparator::AtMost, 0) => (Comparator::Equal, 0),
        (Comparator::NotEqual, 0) => (Comparator::AtLeast, 1),
        (Comparator::Less, number) => (Comparator::AtMost, number.saturating_sub(1)),
        (Comparator::Greater, number) => (Comparator::AtLeast, number.saturating_add(1)),
        inclusive => inclusive,
    };
    match (comparison.stat, comparator, number) {
        (Stat::Fired, Comparator::AtLeast, 1) => JUST_FIRED,
        (Stat::Fired, Comparator::NotEqual, 1) => NOT_FIRED,
        _ => Comparison { comparator, number, ..comparison },
    }
}
