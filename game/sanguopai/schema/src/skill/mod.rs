//! The vocabulary in which every skill is written.

#[macro_use]
mod columns;

mod condition;
mod effect;
mod notation;
mod properties;
mod stat;
mod trigger;

pub use condition::{Comparator, Comparison, Condition};
pub use effect::{Effect, Target};
pub use properties::{EffectKind, Scope, Timing};
pub use stat::Stat;
pub use trigger::Trigger;

/// One skill, whatever table it comes from. The rules evaluate nothing else.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Skill {
    pub trigger: Trigger,
    /// Empty when the skill has no condition.
    pub condition: Condition,
    pub effect: Effect,
    pub target: Option<Target>,
    pub value: Option<f64>,
    pub per: Option<Stat>,
    /// From 0 to 1. `None` is certain.
    pub chance: Option<f64>,
    pub limit: Option<Limit>,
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

/// How often a skill may fire.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limit {
    pub times: u32,
    pub span: Span,
}

choice! {
    /// The time over which a limit is counted.
    pub enum Span {
        /// # 每回合
        /// Starts again with each round.
        /// zh: 每回合重新計算。
        Round,
        /// # 每場戰鬥
        /// Starts again with each battle. The market after a battle counts as part of it.
        /// zh: 每場戰鬥重新計算。戰後的市集算在同一場。
        Battle,
        /// # 整局
        /// Counts from the general's recruitment and never starts again.
        /// zh: 從招募起算，不會重新計算。
        Run,
    }
}
