//! The tools behind `cargo xtask score` and `cargo xtask balance`.
//!
//! [`bots`] play, [`simulation`] has them play many runs, [`statistics`] sums the runs up, [`studies`]
//! are the experiments made of those, and [`cli`] and [`report`] put the figures into words.
//! [`comparison`] plays the workbooks against an earlier [`revision`] of them.

pub mod bots;
pub mod cli;
pub mod comparison;
pub mod report;
pub mod revision;
pub mod simulation;
pub mod statistics;
pub mod studies;
