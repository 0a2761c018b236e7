//! The bots of 三國派, for `cargo xtask balance` and `cargo xtask score`.
//!
//! `bots` play, `simulation` has them play many runs, `studies` are the experiments made of those,
//! and `report` writes them up. `comparison` adds what an edit did to each general.
// So that the compiler lists each place that a new effect, trigger or stat must be added to.
#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]
mod bots;
mod comparison;
mod idle_skills;
mod options;
mod random_play;
mod report;
mod rule_tables;
mod score;
mod simulation;
mod studies;
#[cfg(test)]
mod tests;

pub use options::Options;
