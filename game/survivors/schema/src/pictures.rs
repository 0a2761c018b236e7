//! The kinds of picture that the survivors game's cells name.

use game_common::Kind;

/// Four frames at rest, then four walking.
pub const CHARACTER: Kind = Kind::exactly("survivors/characters", 8 * 32, 32);
pub const PORTRAIT: Kind = Kind::exactly("survivors/portraits", 64, 64);
pub const PLACE: Kind = Kind::exactly("survivors/places", 192, 108);
/// Eight plain floors, four decorated ones and four walls.
pub const TILES: Kind = Kind::exactly("survivors/tiles", 16 * 32, 32);
pub const ICON: Kind = Kind::exactly("survivors/icons", 24, 24);
pub const ENEMY: Kind = Kind::strip("survivors/enemies", 64);
pub const OBJECT: Kind = Kind::strip("survivors/objects", 64);
pub const PICKUP: Kind = Kind::strip("survivors/pickups", 32);
pub const SHOT: Kind = Kind::strip("survivors/shots", 64);
pub const SCENERY: Kind = Kind::strip("survivors/scenery", 256);
