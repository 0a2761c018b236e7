//! The kinds of picture that the text RPG's cells name.

use game_common::Kind;

pub const SCENE: Kind = Kind::exactly("rpg/scenes", 192, 72);
pub const MONSTER: Kind = Kind::exactly("rpg/monsters", 32, 32);
pub const FACE: Kind = Kind::exactly("rpg/faces", 32, 32);
