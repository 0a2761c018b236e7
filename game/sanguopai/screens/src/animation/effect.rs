//! What appears for a moment. The view knows where each place is, and how each effect looks.

use sanguopai_rules::{Bonus, Side, Source};
use sanguopai_schema::{self as schema, Target};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    /// The general, relic, bond or boss whose skill it is.
    Holder(Source),
    Hand(Side),
    Morale,
    Purse,
    Roster,
    Stalls,
    Everywhere,
}

/// A skill at work.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Firing {
    pub effect: schema::Effect,
    pub target: Option<Target>,
    pub amount: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Label {
    Bonus(Bonus),
    Skill(Firing),
    Missed,
    Earned(u64),
    Spent(u64),
    Rallied(u64),
}

/// Every `force` is from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    Pop(Place, Label),
    Jump(Source),
    /// The enemy is named, across the table.
    Entrance,
    /// The damage of a blow, in large figures.
    DamageNumber {
        amount: u64,
        force: f32,
    },
    /// The box of the base and what is added to it swells.
    SumGrew,
    MultiplierGrew,
    /// The verdict appears as if it were stamped.
    Stamp,
    /// A part of the screen fades in.
    FadeIn(Place),
    Slash {
        force: f32,
    },
    Impact {
        force: f32,
    },
    Recoil,
    /// The edges of the screen redden.
    Wound,
    Smoke(Place),
    Sparkle(Place),
    Fireworks,
    Coins {
        from: Place,
        to: Place,
        count: u32,
    },
}

impl Effect {
    /// Whether it carries information, and so is shown under reduced motion too.
    pub(super) fn is_informative(self) -> bool {
        matches!(self, Self::Pop(..) | Self::Jump(_) | Self::Entrance | Self::DamageNumber { .. })
    }
}
