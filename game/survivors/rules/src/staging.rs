//! Puts things on the field by hand, for screenshots, tests and benchmarks.

use glam::Vec2;
use survivors_schema::{Enemy, MapObject, Pickup};

use crate::{Run, field::Role};

impl Run {
    /// Adds an enemy at once, with no warning and whatever the cap, and returns its id.
    pub fn place_enemy(&mut self, enemy: &'static Enemy, at: Vec2) -> u32 {
        self.add_foe(enemy, Role::Crowd, at)
    }

    /// Adds a bullet with the weapon's stats.
    pub fn place_shot(&mut self, at: Vec2, heading: Vec2) {
        self.add_bullet(at, heading.normalize_or(Vec2::X), None);
    }

    /// Adds a map object. A portal comes with its twin, across the map's centre.
    pub fn place_object(&mut self, object: &'static MapObject, at: Vec2) {
        self.add_fixture(object, at);
    }

    pub fn place_pickup(&mut self, pickup: &'static Pickup, at: Vec2) {
        self.add_loot(pickup, pickup.crystals, at);
    }
}
