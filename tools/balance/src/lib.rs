//! The tools behind `cargo xtask score` and `cargo xtask balance`.
//!
//! Each game has a folder with its bots, its runs and its words. They share the [`cli`], the
//! [`workers`] that play runs, the `statistics` that sum them up, the `output` that tells them, and
//! git revisions. What is public is so for the program and its tests.

pub mod cli;
mod output;
mod revision;
mod rpg;
pub mod sanguopai;
mod statistics;
mod survivors;
pub mod workers;
