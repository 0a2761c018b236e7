//! The tables of SanGuoPai's games: one struct per sheet, and each game's own content checks.
//!
//! A struct's fields are the sheet's columns and its enums are the dropdowns. Doc comments are the
//! designer's help: a `# title` in Chinese, then English, then the same in Chinese after `zh:`.
//!
//! This crate is a part of SanGuoPai, not a library: its Rust interface may change in any release.

#[macro_use]
mod declare;
#[macro_use]
mod texts;

mod checks;
pub mod common;
mod localized;
pub mod rpg;
pub mod sanguopai;
pub mod survivors;
mod typing;

pub use declare::Choice;
pub use localized::{Lang, Localized};
pub use texts::{
    TextKey, TextRow, fill, format_number, format_percent, format_signed, placeholders,
};
