//! What the games' own checks are made of.

mod required_rows;
pub mod templates;
mod verdict;

pub use required_rows::{missing_choices, not_empty, one_settings_row};
pub use verdict::{Verdict, each_row, needed, require};
