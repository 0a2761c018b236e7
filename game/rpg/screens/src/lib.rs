//! 文字冒險, the text RPG: what its two front ends share, and the front ends.

mod model;
mod saves;
mod session;
pub mod terminal;
mod unicode;
pub mod window;
mod words;

use self::words::Words;

/// Within the data folder.
const FOLDER: &str = "rpg";
