//! What is on the map during a wave.

mod foe;
mod grid;
mod ground;
mod player;
mod shot;
mod telegraph;

pub use foe::Foe;
pub(crate) use foe::{Act, Ailment, Role};
use glam::Vec2;
pub(crate) use grid::{Body, Grid, Owner};
pub use ground::{Fixture, Loot};
pub use player::{Boost, Player, QuestProgress};
pub(crate) use shot::Harm;
pub use shot::{Conjured, HostileShot, Shot, ShotKind};
use survivors_schema::{Enemy, Place, Quest, Spawn};
pub(crate) use telegraph::{Arrival, GroundBlast};
pub use telegraph::{Telegraph, Warning};

/// Everything that lasts for one wave.
#[derive(Clone, Debug, Default)]
pub(crate) struct Field {
    pub size: Vec2,
    pub steps: u32,
    pub foes: Vec<Foe>,
    pub arrivals: Vec<Arrival>,
    pub shots: Vec<Shot>,
    pub hostile_shots: Vec<HostileShot>,
    pub blasts: Vec<GroundBlast>,
    pub loot: Vec<Loot>,
    pub fixtures: Vec<Fixture>,
    pub boosts: Vec<Boost>,
    pub quests: Vec<&'static Quest>,
    /// Points into `foes` and `fixtures`, so it is good from its rebuilding to the step's end.
    pub grid: Grid,

    /// The wave's spawns that this difficulty has.
    pub spawns: Vec<(&'static Spawn, &'static Enemy)>,
    pub has_called_boss: bool,
    pub is_boss_dead: bool,
    /// Demons on the field or about to arrive.
    pub demons: usize,
    pub last_id: u32,
    pub reload_left: f32,
    pub echo_left: Option<f32>,
    pub taunt_left: f32,
    /// How many more hits may chain or explode in this step.
    pub spreads_left: u32,

    pub kills: u32,
    pub tokens: u32,
    /// The quest of each added enemy that has been killed.
    pub hunted: Vec<&'static Quest>,
    pub has_lost_health: bool,
    pub last_attacker: Option<&'static Enemy>,
}

impl Field {
    pub fn new(place: &Place) -> Self {
        Self { size: Vec2::new(place.width, place.height), ..Self::default() }
    }

    pub fn new_id(&mut self) -> u32 {
        self.last_id = self.last_id.wrapping_add(1);
        self.last_id
    }

    pub fn is_alive(&self, body: &Body) -> bool {
        self.health_of(body) > 0.0
    }

    pub fn health_of(&self, body: &Body) -> f32 {
        match body.owner {
            Owner::Chest => self.fixtures[body.index as usize].health,
            Owner::Demon | Owner::Boss | Owner::Obstacle => self.foes[body.index as usize].health,
        }
    }
}
