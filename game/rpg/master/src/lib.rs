//! The built-in dungeon master of 文字冒險, the text RPG: text in, passages and choices out.
//!
//! A [`Master`] leads the making of a hero, and then the adventure. A typed line and a numbered
//! choice both become an intent, which the rules carry out; their events are then told in the
//! workbook's words. The master decides nothing, rolls nothing and knows no file, clock or network.
//!
//! This crate is a part of SanGuoPai, not a library: its Rust interface may change in any release.

mod creation;
mod intent;
mod master;
mod menu;
mod parser;
mod play;
mod reply;
mod route;
mod telling;

pub use creation::Draft;
pub use master::Master;
pub use reply::{Kind, Line, NumberedChoice, Passage, Reply, Request, Stage};

/// The most choices that are offered at once, so that each has a key.
pub const MAX_CHOICES: usize = 9;
/// The most characters of a line that are read.
pub const MAX_INPUT: usize = 200;
