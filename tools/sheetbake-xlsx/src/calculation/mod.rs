//! Gives formulas their results.

pub mod engine;
