//! Card text, generated from a skill so that it cannot disagree with the numbers.
//!
//! Every word comes from the workbooks. This module only chooses templates and fills them.

mod check;
mod condition;
mod deck;
mod figures;
mod gain;
mod phrase;
mod progress;
mod sentence;
mod tables;
#[cfg(test)]
mod tests;
mod wording;

pub(super) use check::check;
pub use deck::{edit_text, inscribed_text, inscription_text, lord_lines};
pub use figures::format_factor;
use game_common::texts::with_sign;
pub use game_common::texts::{fill, format_number, format_percent, format_signed};
pub use phrase::Phrase;
pub use progress::{achievement_text, tier_lines};
pub use sentence::{formation_text, scheme_text, skill_text};
pub use tables::{Idiom, PhraseRow, StatPhrase, TargetPhrase, TriggerPhrase};
