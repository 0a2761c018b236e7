//! 淨化者 Purifier: the `bot` plays, `simulation` has it play many runs, `summary` sums them up, and
//! `cli` puts the figures into words.

mod bot;
mod cli;
mod simulation;
mod summary;

pub(crate) use cli::Options;
