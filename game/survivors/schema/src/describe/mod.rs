//! Text that is written from a row's numbers, in the workbooks' words, so that it cannot go stale.

mod phrase;
mod tables;
mod wording;

pub use phrase::Phrase;
pub use tables::{ActionPhrase, GoalPhrase, PhraseRow, StatRow, TriggerPhrase};
pub use wording::Wording;
