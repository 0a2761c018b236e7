use glam::Vec2;
use survivors_schema::{Attack, AttackPattern, Enemy, EnemyKind, Quest};

use super::{Telegraph, Warning};

/// A demon or an obstacle on the field.
#[derive(Clone, Debug, PartialEq)]
pub struct Foe {
    /// Shared with nothing else in this wave.
    pub id: u32,
    pub row: &'static Enemy,
    pub at: Vec2,
    /// Where it was a step ago.
    pub before: Vec2,
    /// The way that it looks, of length 1.
    pub facing: Vec2,
    /// More than the row's size once it has drained a level.
    pub radius: f32,
    pub health: f32,
    pub max_health: f32,
    /// The seconds since it was last hit; infinite at first.
    pub since_hit: f32,
    /// The seconds left of its speech bubble.
    pub taunt_left: f32,
    /// The levels that it has drained.
    pub drained: u32,
    /// How high a hop has taken it, from 0 to 1.
    pub lift: f32,

    pub(crate) role: Role,
    pub(crate) speed: f32,
    /// 1 or -1: the way round that it circles.
    pub(crate) side: f32,
    /// How far through its rhythm it is, from 0 to 1.
    pub(crate) beat: f32,
    /// The pixels that it has yet to be pushed.
    pub(crate) knock: Vec2,
    pub(crate) burn: Ailment,
    pub(crate) burn_pulse_left: f32,
    pub(crate) frost: Ailment,
    pub(crate) stun_left: f32,
    pub(crate) fear_left: f32,
    pub(crate) act: Act,
    /// The seconds left of the act.
    pub(crate) act_left: f32,
    pub(crate) next_attack: usize,
}

/// What an enemy's death means to the wave.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Role {
    Crowd,
    WaveBoss,
    Quarry(&'static Quest),
    /// It blew itself up, and leaves nothing.
    Spent,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Ailment {
    pub strength: f32,
    pub left: f32,
}

impl Ailment {
    /// Starts it again, with the greater strength.
    pub fn renew(&mut self, strength: f32, seconds: f32) {
        *self = Self { strength: strength.max(self.now()), left: seconds };
    }

    pub fn now(self) -> f32 {
        if self.left > 0.0 { self.strength } else { 0.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Act {
    Walking,
    /// `rest` is what was left of the wait for its next attack.
    Blinking {
        to: Vec2,
        seconds: f32,
        rest: f32,
    },
    WindingUp(&'static Attack),
    Firing {
        attack: &'static Attack,
        volley: u32,
    },
    Charging(&'static Attack),
}

impl Foe {
    pub fn is_obstacle(&self) -> bool {
        self.row.kind == EnemyKind::Obstacle
    }

    pub fn is_burning(&self) -> bool {
        self.burn.left > 0.0
    }

    pub fn is_chilled(&self) -> bool {
        self.frost.left > 0.0
    }

    pub fn is_stunned(&self) -> bool {
        self.stun_left > 0.0
    }

    pub fn is_fleeing(&self) -> bool {
        self.fear_left > 0.0
    }

    pub fn is_charging(&self) -> bool {
        matches!(self.act, Act::Charging(_))
    }

    /// Whether a quest added it.
    pub fn is_quarry(&self) -> bool {
        matches!(self.role, Role::Quarry(_))
    }

    /// The attack that it is about to make, and how far the wind-up has come, from 0 to 1.
    pub fn wind_up(&self) -> Option<(&'static Attack, f32)> {
        let Act::WindingUp(attack) = self.act else { return None };
        Some((attack, super::telegraph::progress(self.act_left, attack.wind_up)))
    }

    pub(crate) fn telegraph(&self) -> Option<Telegraph> {
        use AttackPattern::*;
        let Self { at, radius, .. } = *self;
        if let Act::Blinking { to, seconds, .. } = self.act {
            let progress = super::telegraph::progress(self.act_left, seconds);
            return Some(Telegraph { warning: Warning::Blink, at: to, radius, progress });
        }
        let (attack, progress) = self.wind_up()?;
        let (warning, radius) = match attack.pattern {
            Charge => (Warning::Charge { to: at + self.facing * attack.range }, radius),
            Explode => (Warning::Blast, attack.size),
            Aimed | Fan | Ring | Spiral | Blasts | Summon => return None,
        };
        Some(Telegraph { warning, at, radius, progress })
    }
}
