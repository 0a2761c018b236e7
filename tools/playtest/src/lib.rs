//! Has a game's bot play many runs, and sums them up, compares them with those of a git revision,
//! writes them up as a page, or tunes a cell by them. It knows no game: each one implements
//! [`Playtest`].
//!
//! This crate is a part of the project's tools: its Rust interface may change in any release.

mod cli;
pub mod comparison;
mod failure;
mod game;
mod measured;
pub mod names;
pub mod output;
pub mod report;
mod request;
mod revision;
pub mod statistics;
mod target;
#[cfg(test)]
mod tests;
mod tuning;
pub mod workers;

pub use self::{
    cli::{Game, GameCommand, main},
    failure::Failure,
    game::{BotName, Outcome, Playtest, Stage},
    measured::Strength,
    request::{Request, load},
    revision::Revision,
    target::Target,
};
