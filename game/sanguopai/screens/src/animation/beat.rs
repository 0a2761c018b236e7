//! One step of the animation, and its sound.

use sanguopai_rules::{Bonus, Breakdown, Card, DeckChange, Outcome, Side, Source, Step};
use sanguopai_schema::Formation;
use sheetbake_types::Id;

use super::{Label, Place};

/// A scale that rises with the score.
#[rustfmt::skip]
pub const NOTES: [&str; 10] = [
    "step_0", "step_1", "step_2", "step_3", "step_4",
    "step_5", "step_6", "step_7", "step_8", "step_9",
];
const HEAVY: f32 = 0.5;
const HUGE: f32 = 0.8;

pub enum Beat {
    Entrance {
        is_boss: bool,
    },
    NewRound,
    Shuffle,
    Deal(Side, Option<Card>),
    Discard(usize),
    Turn(Side, usize, Option<Card>),
    SpendHand,
    Skill(Source, Label),
    Scheme(Source),
    Verdict(Outcome),
    /// The score without its steps.
    Base(Breakdown),
    Step {
        step: Step,
        note: usize,
    },
    /// Names a formation before its step is counted.
    Formation(Id<Formation>),
    Slash {
        force: f32,
    },
    Blow {
        amount: u64,
        morale_left: u64,
        force: f32,
    },
    Pay {
        amount: u64,
        force: f32,
    },
    Rally {
        amount: u64,
        morale_left: u64,
    },
    Rout,
    Purchase(Place),
    /// A rank or a level is gained.
    Growth {
        source: Source,
        label: Label,
        is_bought: bool,
    },
    /// A relic or a scheme comes for nothing.
    Gift(Source),
    DeckChange {
        change: DeckChange,
        is_bought: bool,
    },
    Leave(Source),
    Sale(Place),
    Reroll,
    /// Another screen, which opens with this sound.
    Scene(&'static str),
    Triumph,
    Sound(&'static str),
    CatchUp,
}

impl Beat {
    pub fn cues(&self) -> Vec<&'static str> {
        let cue = match *self {
            Self::Entrance { is_boss: true } => "boss_start",
            Self::Entrance { is_boss: false } => "battle_start",
            Self::Shuffle | Self::Reroll => "shuffle",
            Self::Deal(..) => "card_deal",
            Self::NewRound | Self::Discard(_) => "card_discard",
            Self::Turn(..) => "card_flip",
            Self::Skill(_, Label::Missed) => "skill_miss",
            Self::Skill(..) => NOTES[NOTES.len() / 2],
            Self::Scheme(_) | Self::Gift(_) => "scheme",
            Self::Verdict(Outcome::Bust) => "bust",
            Self::Verdict(Outcome::Lose) | Self::Rally { .. } => "lose",
            Self::Verdict(Outcome::Push) => "push",
            Self::Verdict(Outcome::Win) => "blade",
            Self::Base(_) => NOTES[0],
            Self::Step { step: Step { bonus: Bonus::Multiply(_), .. }, note } => {
                return vec![NOTES[note], "multiply"];
            }
            Self::Step { note, .. } => NOTES[note],
            Self::Slash { force: HEAVY.. } => "blade_heavy",
            Self::Slash { .. } => "blade",
            Self::Blow { force: HUGE.., .. } => "blow_huge",
            Self::Blow { .. } => "blow",
            Self::Pay { force: HEAVY.., .. } => "coins",
            Self::Pay { .. } => "coin",
            Self::Rout => "stage_won",
            Self::Purchase(_) => "buy",
            Self::Triumph => "victory",
            Self::Growth { label: Label::Promoted(_), .. } => "promote",
            Self::Growth { .. } => "train",
            Self::Formation(_) => "formation",
            Self::DeckChange { ref change, .. } if only_inscribes(change) => "inscribe",
            Self::DeckChange { .. } => "edit_deck",
            Self::Leave(_) => "leave",
            Self::Sale(_) => "sell",
            Self::Scene(cue) | Self::Sound(cue) => cue,
            Self::SpendHand | Self::CatchUp => return Vec::new(),
        };
        vec![cue]
    }

    /// How important its sound is. When an animation is skipped, only the most important is played.
    pub fn weight(&self) -> u8 {
        match self {
            Self::SpendHand | Self::CatchUp => 0,
            Self::Rout | Self::Triumph | Self::Scene(_) | Self::Entrance { .. } => 4,
            Self::Blow { .. } => 3,
            Self::Verdict(_) | Self::Scheme(_) | Self::Purchase(_) | Self::Sale(_) => 2,
            Self::Growth { .. } | Self::DeckChange { .. } | Self::Leave(_) => 2,
            _ => 1,
        }
    }
}

fn only_inscribes(DeckChange { removed, added }: &DeckChange) -> bool {
    removed.iter().map(|card| card.plain()).eq(added.iter().map(|card| card.plain()))
}
