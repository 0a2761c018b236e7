//! The rules of 淨化者 Purifier: inputs in, events out.
//!
//! A [`Run`] starts from [`Rules`] and a [`Setup`]. In a wave it takes one [`Input`] for each
//! [`STEP`] and tells what happened as [`Event`]s; in the shop it takes [`Command`]s, and can be
//! written to a [`Save`]. [`Progress`] is what lasts between runs.
//!
//! Positions are in pixels from the map's top left corner, with y downward, and times in seconds.
//! The crate knows no window, clock or file: the same content, seed and inputs give the same run.
//!
//! This crate is a part of SanGuoPai, not a library: its Rust interface may change in any release.
// So that the compiler lists each place that a new effect, trigger or stat must be added to.
#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

mod dice;
mod endless;
mod event;
mod evolving;
mod field;
mod geometry;
mod holdings;
mod progress;
mod reload;
mod rules;
mod run;
mod save;
mod setup;
mod shop;
mod source;
mod staging;
mod stand_ins;
mod view;
mod wave;

pub use event::Event;
pub use evolving::Growth;
pub use field::{
    Boost, Conjured, Fixture, Foe, HostileShot, Loot, Player, QuestProgress, Shot, ShotKind,
    Telegraph, Warning,
};
pub use glam::Vec2;
pub use progress::{Earned, Progress};
pub use rules::{Rules, SetupError};
pub use run::{Input, Phase, Run};
pub use save::Save;
pub use setup::Setup;
pub use shop::{CardOffer, Command, QuestOffer, Refusal, RelicOffer, Shop, Ware};
pub use source::Source;
pub use stand_ins::NEEDED_TABLES;

/// The seconds that one [`Run::step`] covers.
pub const STEP: f32 = 1.0 / 60.0;
