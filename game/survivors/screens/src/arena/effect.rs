//! What an event leaves on the field for a moment.

use game_engine::Color;
use survivors_rules::Vec2;

use super::art::Figure;

#[derive(Clone, Copy)]
#[rustfmt::skip]
pub enum Effect {
    /// A strip that plays once.
    Strip { figure: Figure, at: Vec2, scale: f32, turn: f32, tint: Color },
    /// A strip repeated end to end: a beam or lightning.
    Ray { figure: Figure, from: Vec2, to: Vec2, scale: f32 },
    /// A ring that spreads and fades.
    Ripple { at: Vec2, radius: f32, color: Color },
    /// The ghost that a dash leaves.
    Afterimage { at: Vec2, heading: Vec2 },
}
