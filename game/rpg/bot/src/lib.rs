//! The bots of 文字冒險, the text RPG, for `cargo xtask balance`.
//!
//! The `bot` plays, `simulation` has it play many runs, `summary` sums them up, and `text`, `json`
//! and `report` write the figures out.
// So that the compiler lists each place that a new effect, trigger or stat must be added to.
#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

mod bot;
mod json;
mod options;
mod report;
mod simulation;
mod summary;
#[cfg(test)]
mod tests;
mod text;

pub use options::Options;
