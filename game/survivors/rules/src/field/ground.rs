use glam::Vec2;
use survivors_schema::{MapObject, Pickup};

/// A pickup on the ground.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Loot {
    pub id: u32,
    pub row: &'static Pickup,
    pub at: Vec2,
    /// Where it was a step ago.
    pub before: Vec2,
    pub crystals: u32,
    pub age: f32,
    /// Whether it is on its way to the player.
    pub is_flying: bool,
}

/// A map object. It is used from within its row's `size`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fixture {
    pub id: u32,
    pub row: &'static MapObject,
    pub at: Vec2,
    /// Whether an altar is pure. Other objects vanish once used, apart from portals.
    pub is_used: bool,
    /// How far an altar's purifying has come, from 0 to 1.
    pub progress: f32,
    /// What is left of a chest's.
    pub health: f32,
    /// The seconds since a chest was last hit; infinite at first.
    pub since_hit: f32,
    /// Where a portal leads.
    pub exit: Option<Vec2>,
    /// Whether the player was in reach a step ago. A portal waits until they have stepped off.
    pub(crate) is_occupied: bool,
}
