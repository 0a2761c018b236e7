//! The flagship.
//!
//! [`bots`] play, [`simulation`] has them play many runs, [`studies`] are the experiments made of
//! those, and `cli` and [`report`] put the figures into words. `comparison` plays the workbooks
//! against an earlier `revision` of them.

pub mod bots;
mod cli;
mod comparison;
pub mod report;
mod revision;
pub mod simulation;
pub mod studies;

pub(crate) use cli::{Options, Score};
