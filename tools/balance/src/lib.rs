//! The tools behind `cargo xtask score` and `cargo xtask balance`.
//!
//! Each game has a folder with its bots, its runs and its words. They share the [`cli`], the
//! [`workers`] that play runs, the [`statistics`] that sum them up, and git revisions.

pub mod cli;
mod revision;
mod rpg;
pub mod sanguopai;
pub mod statistics;
mod survivors;
pub mod workers;
