//! The regions of the battle and the market.

use game_engine::{Point, Rect};

pub const ROSTER: Rect = Rect::new(3, 3, 634, 74);
pub const LEFT_PANEL: Rect = Rect::new(3, 80, 104, 277);
/// Where coins fly to.
pub const PURSE: Point = Point::new(55, 234);
pub const MARKET_PURSE: Point = Point::new(55, 148);
/// The enemy's panel, and under it the player's formations and relics.
pub const RIGHT_COLUMN: Rect = Rect::new(505, 80, 132, 277);
pub const SCHEMES: Rect = Rect::new(110, 337, 283, 20);
/// The lord's button, which in the market shares its room with the deck's.
pub const ARMY: Rect = Rect::new(396, 337, 106, 20);

pub const MORALE: Rect = Rect::new(110, 80, 392, 17);
pub const TABLE: Rect = Rect::new(110, 98, 392, 156);
pub const ENEMY_HAND: Rect = Rect::new(170, 101, 272, 60);
pub const DECK: Rect = Rect::new(450, 101, 44, 60);
/// Between the hands.
pub const MIDFIELD: Rect = Rect::new(110, 161, 392, 29);
pub const HAND: Rect = Rect::new(170, 190, 272, 60);
/// What rises from here stands beside a formation's banner.
pub const BESIDE_HAND: Rect = Rect::new(410, 230, 90, 20);
pub const BATTLE_BUTTONS: Rect = Rect::new(110, 256, 392, 21);
pub const BREAKDOWN: Rect = Rect::new(110, 279, 392, 56);

pub const STALLS: Rect = Rect::new(110, 80, 392, 255);
