//! What appears for a moment. The view knows where each place is, and how each effect looks.

use sanguopai_rules::{Bonus, Side, Source};
use sanguopai_schema::{self as schema, Formation, Rank, Target};
use sheetbake_types::Id;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    /// The general, card, boss or whatever else whose skill it is.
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
    Promoted(Id<Rank>),
    Trained(Id<Formation>, u32),
    Departs,
}

/// Every `force` is from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    Pop(Place, Label),
    Jump(Source),
    /// The enemy is named, across the table.
    Entrance,
    /// A formation is named, over the hand that makes it.
    Unfurl(Id<Formation>),
    /// The cards of the last change to the deck turn into what they become.
    DeckChange,
    /// A general fades from the row.
    Depart(Source),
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
        matches!(
            self,
            Self::Pop(..)
                | Self::Jump(_)
                | Self::Entrance
                | Self::Unfurl(_)
                | Self::DeckChange
                | Self::DamageNumber { .. }
        )
    }
}
