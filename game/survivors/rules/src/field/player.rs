use glam::Vec2;
use survivors_schema::Quest;

use crate::Source;

/// The player's character.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Player {
    pub at: Vec2,
    /// Where it was a step ago.
    pub before: Vec2,
    /// The way that it last walked, of length 1.
    pub facing: Vec2,
    pub is_moving: bool,
    pub is_purifying: bool,
    pub health: u32,
    pub max_health: u32,
    /// How far the next point of health has come, from 0 to 1.
    pub regeneration: f32,
    /// Only whole points block.
    pub shield: f32,
    pub max_shield: f32,
    pub temporary_shield: u32,
    /// The dashes that are ready; the fraction is how far the next has come.
    pub dashes: f32,
    pub max_dashes: u32,
    /// The seconds left of a dash, during which nothing hurts.
    pub dash_left: f32,
    /// The seconds left of invulnerability.
    pub safe_left: f32,
    pub charm: u32,
    pub level: u32,
    /// How far the next level has come, from 0 to 1.
    pub experience: f32,
    pub crystals: u32,
    /// What crystal gain has added that is not yet a whole crystal.
    pub(crate) crystal_dust: f32,
}

/// Changes to stats that will pass.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Boost {
    pub source: Source,
    pub stacks: u32,
    /// `None` if it lasts to the wave's end. The whole is the `duration` of the source's effect.
    pub seconds_left: Option<f32>,
}

/// How a quest stands. It is paid if `done` has reached `needed` when the wave ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct QuestProgress {
    pub quest: &'static Quest,
    pub done: u32,
    /// 0 for a goal that counts nothing.
    pub needed: u32,
    /// Whether it can no longer be fulfilled.
    pub has_failed: bool,
    pub pay: u32,
}
