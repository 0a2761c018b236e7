//! The one evaluator of skills. It sees a `Clause` and its holder, never a row.

mod cards;
mod changes;
mod effects;
mod firing;
mod holder;
mod lasting;
mod lineup;
mod neighbours;
mod ready;
mod stats;

pub(crate) use changes::Changes;
pub(crate) use firing::Occasion;
pub(crate) use holder::{ActiveClause, HeldSkill, Holder};
pub(crate) use lineup::Lineup;
pub(crate) use ready::ReadySkills;
