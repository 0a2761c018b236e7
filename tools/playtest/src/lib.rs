//! Has a game's bot play many runs, and sums them up, compares them with those of a git revision,
//! or writes them up as a page. It knows no game: each one implements [`Playtest`].
//!
//! This crate is a part of the project's tools: its Rust interface may change in any release.

mod cli;
pub mod comparison;
mod failure;
mod game;
pub mod names;
pub mod output;
pub mod report;
mod request;
mod revision;
pub mod statistics;
#[cfg(test)]
mod tests;
pub mod workers;

pub use self::{
    cli::{Game, GameCommand, main},
    failure::Failure,
    game::{BotName, Outcome, Playtest, Stage},
    request::{Request, load},
    revision::Revision,
};
