//! 文字冒險, the text RPG: what its two front ends share, and the front ends.

#[cfg(feature = "baked")]
pub mod terminal;
