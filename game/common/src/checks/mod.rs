//! What the games' own checks are made of.

mod column;
mod required_rows;
pub mod rooms;
pub mod slips;
pub mod templates;
mod verdict;
mod win_rates;

pub use column::Column;
pub use required_rows::{missing_choices, not_empty, one_settings_row};
pub use verdict::{Verdict, each_row, needed};
