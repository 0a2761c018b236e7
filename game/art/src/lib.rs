//! Pictures, for the game and for the tools alike, so that the docs show what players see.
//!
//! A picture's name is its path under `game/assets`, without `.png`.
//!
//! This crate is a part of SanGuoPai, not a library: its Rust interface may change in any release.

mod image;
mod kind;
mod portrait;
pub mod rpg;
pub mod survivors;

pub use image::{Image, Rgba};
pub use kind::{BACKDROP, ICON, Kind, Shape, UNKNOWN_ICON};
pub use portrait::{compose, portrait_cells};
