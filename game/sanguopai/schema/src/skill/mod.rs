//! The vocabulary in which every skill is written.

#[macro_use]
mod columns;

mod also;
mod clause;
mod condition;
mod effect;
mod notation;
mod properties;
mod stat;
mod target;
mod trigger;

pub use also::Also;
pub use clause::{Clause, Limit, Span};
pub use condition::{AnyOf, Comparator, Comparison, Condition};
pub use effect::Effect;
pub use properties::{EffectKind, Scope, Timing};
use sheetbake_types::List;
pub use stat::Stat;
pub use target::Target;
pub use trigger::Trigger;

use crate::Rank;

/// One skill, whatever table it comes from. The rules evaluate nothing else.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Skill {
    /// As the row has it. [`clauses`](Self::clauses) gives it as it acts.
    pub first: Clause,
    pub also: List<Also>,
    /// What its counter starts at.
    pub counter: u32,
    /// What a rank or training multiplies its damage bonuses by.
    strength: f64,
    /// A factor on each win, which a rank gives to a skill that has no damage bonus.
    multiplier: Option<f64>,
}

impl Skill {
    pub fn new(first: Clause, also: List<Also>, counter: u32) -> Self {
        Self { first, also, counter, strength: 1.0, multiplier: None }
    }

    /// Its effects, in the order in which they fire.
    pub fn clauses(&self) -> impl Iterator<Item = Clause> + Clone + use<> {
        let Self { first, also, strength, multiplier, .. } = *self;
        let own = [first].into_iter().chain(also.into_iter().map(move |it| it.after(&first)));
        let given = multiplier.map(|it| Clause::plain(Trigger::Score, Effect::Multiply, Some(it)));
        own.map(move |clause| clause.at_strength(strength)).chain(given)
    }

    /// Whether any of its effects is this one.
    pub fn has(&self, effect: Effect) -> bool {
        self.first.effect == effect || self.also.iter().any(|it| it.effect == effect)
    }

    /// With the gain of each damage bonus multiplied.
    #[must_use]
    pub fn at_strength(self, strength: f64) -> Self {
        Self { strength, ..self }
    }

    /// The skill of a general who has this rank. Every skill gains by it.
    #[must_use]
    pub fn at_rank(self, rank: Option<&Rank>) -> Self {
        match rank {
            None => self,
            Some(rank) if self.clauses().any(|it| it.damage_gain().is_some()) => {
                self.at_strength(rank.strength)
            }
            Some(rank) => Self { multiplier: Some(rank.multiplier), ..self },
        }
    }
}

/// A row that has a skill.
pub trait HasSkill: sheetbake_types::Row {
    /// The skill that the row's columns spell out.
    fn skill(&self) -> Skill;

    /// Whether `limit_per` is filled in and `limit` is not, which the skill does not show.
    fn has_span_without_limit(&self) -> bool {
        false
    }
}
