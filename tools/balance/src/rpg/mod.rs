//! 文字冒險, the text RPG: the `bot` plays, `simulation` has it live many lives, `summary` sums them
//! up, and `cli` puts the figures into words.

mod bot;
mod cli;
mod simulation;
mod summary;

pub(crate) use cli::Options;
