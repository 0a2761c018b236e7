//! The one evaluator of skills. It sees a `Skill` and its holder, never a row.

mod cards;
mod changes;
mod effects;
mod firing;
mod holder;
mod lineup;
mod stats;

pub(crate) use changes::Changes;
pub(crate) use holder::{ActiveSkill, Holder};
pub(crate) use lineup::Lineup;
