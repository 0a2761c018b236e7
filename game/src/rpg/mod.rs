//! 文字冒險, the text RPG: what its two front ends share, and the front ends.

pub mod model;
mod saves;
mod session;
#[cfg(feature = "baked")]
pub mod terminal;
mod unicode;
pub mod window;
mod words;

use self::words::Words;

/// Within the data folder.
const FOLDER: &str = "rpg";
