//! Pictures, for the games and for the tools alike, so that the docs show what players see.
//!
//! A picture's name is its path under `game/assets`, without `.png`.

mod image;
mod kind;

pub use image::{Image, Rgba};
pub use kind::{Kind, Shape};
