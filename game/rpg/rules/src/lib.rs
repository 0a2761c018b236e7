//! The rules of 文字冒險, the text RPG: commands in, events out.
//!
//! A [`Creation`] rolls a hero's scores and begins an [`Adventure`], which takes [`Command`]s and
//! tells what happened as [`Event`]s, with the figures of every roll. It can be written to a
//! [`Save`] between any two commands, in a fight too.
//!
//! Money is counted in the smallest coin. The crate knows no window, clock or file: the same
//! content, seed and commands give the same adventure.
//!
//! This crate is a part of SanGuoPai, not a library: its Rust interface may change in any release.
// So that the compiler lists each place that a new effect, trigger or stat must be added to.
#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

mod adventure;
mod chance;
mod clock;
mod command;
mod creation;
mod event;
mod fight;
mod hero;
mod legality;
mod rules;
mod save;
mod view;
mod world;

pub use adventure::{Adventure, Phase};
pub use clock::Clock;
pub use command::{Command, Refusal, Rest};
pub use creation::{Creation, Hero, LONGEST_NAME, ScoreRoll, clean_name};
pub use event::{Event, Fighter, FoeTag, Origin, Purpose, Roll};
pub use rules::{Rules, SetupError};
pub use save::Save;
pub use view::{Effect, Exit, Foe, Offer, QuestProgress, Sheet, Stack};
