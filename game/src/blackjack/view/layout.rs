//! The regions that the battle and the market share.

use crate::engine::Rect;

pub const ROSTER: Rect = Rect::new(3, 3, 634, 74);
/// The player's side. Bond progress belongs under its counters.
pub const LEFT_PANEL: Rect = Rect::new(3, 80, 104, 277);
/// The enemy's side. A boss rule, schemes and relics belong under the temperament.
pub const RIGHT_PANEL: Rect = Rect::new(505, 80, 132, 277);
pub const CENTER: Rect = Rect::new(110, 80, 392, 277);
pub const GAP: i32 = 3;
