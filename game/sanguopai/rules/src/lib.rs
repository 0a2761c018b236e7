//! The rules of 三國派: commands in, events out.
//!
//! [`Rules`] is the content with its references resolved. A [`Run`] takes a [`Command`], refuses
//! it with a [`Refusal`] or applies it, and tells what happened as [`Event`]s. Screens and bots
//! read a [`View`], which holds only what a player may know.
//!
//! The crate knows no window, clock or file: the same content, seed and commands give the same run.
//!
//! This crate is a part of SanGuoPai, not a library: its Rust interface may change in any release.
// So that the compiler lists each place that a new effect, trigger or stat must be added to.
#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

mod cards;
mod command;
mod damage;
mod enemy_hands;
mod engine;
mod event;
mod final_hands;
mod itinerary;
mod odds;
mod pools;
mod rules;
mod run;
mod setup;
mod shared;
mod skills;
mod source;
mod stand_ins;
mod state;
mod tactics;
mod view;

pub use cards::{Card, DeckChange, Suit};
pub use command::{Command, Refusal, Selection};
pub use damage::{Bonus, Breakdown, Step};
pub use event::{Event, Outcome, RoundResult, Side};
pub use final_hands::FinalHands;
pub use odds::{Odds, Stance};
pub use rules::{Rules, SetupError};
pub use run::Run;
pub use setup::Setup;
pub use source::Source;
pub use state::{Phase, RunState};
pub use view::{BondProgress, Fate, Offer, Opponent, Preview, Priced, Prospect, Training, View};
