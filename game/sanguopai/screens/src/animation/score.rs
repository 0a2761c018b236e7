//! The score on show: a forecast during the round, and the real one after it.

use sanguopai_rules::{Bonus, Breakdown, Command, Phase, Step, View};

/// The odds of the two moves that are a gamble.
#[derive(Clone, Copy)]
pub struct Chances {
    /// Of the next card. `None` if none can be taken, or the hand is over already.
    pub to_bust: Option<f64>,
    /// `None` if the hand is a bust.
    pub to_win: Option<f64>,
}

impl Chances {
    pub(super) fn in_view(view: View<'_>) -> Option<Self> {
        let may = |command| view.check(command).is_ok() && !view.is_bust();
        (view.phase() == Phase::Round).then(|| Self {
            to_bust: may(Command::Hit).then(|| view.chance_to_bust()),
            to_win: may(Command::Play).then(|| view.odds_of(view.total()).win),
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Score {
    /// The cards are still being dealt.
    Awaited,
    Nothing,
    Forecast {
        breakdown: Breakdown,
        is_exact: bool,
    },
    /// While it is being counted, only the steps so far.
    Dealt(Breakdown),
}

impl Score {
    pub(super) fn in_view(view: View<'_>) -> Self {
        if view.phase() != Phase::Round {
            let dealt = view.result().and_then(|result| result.breakdown);
            return dealt.map_or(Self::Nothing, Self::Dealt);
        }
        view.preview().map_or(Self::Nothing, |preview| Self::Forecast {
            breakdown: preview.breakdown,
            is_exact: preview.is_exact,
        })
    }

    pub fn breakdown(&self) -> Option<&Breakdown> {
        match self {
            Self::Awaited | Self::Nothing => None,
            Self::Forecast { breakdown, .. } | Self::Dealt(breakdown) => Some(breakdown),
        }
    }

    pub fn steps(&self) -> &[Step] {
        self.breakdown().map_or(&[], |breakdown| &breakdown.steps)
    }

    pub fn damage(&self) -> u64 {
        self.breakdown().map_or(0, |breakdown| breakdown.damage)
    }

    /// Damage that is foreseen and not yet dealt.
    pub fn pending(&self) -> u64 {
        if matches!(self, Self::Forecast { .. }) { self.damage() } else { 0 }
    }

    /// The sum of what `steps` add, and the product of what they multiply by.
    pub fn sum_up<'a>(steps: impl IntoIterator<Item = &'a Step>) -> (f64, f64) {
        steps.into_iter().fold((0.0, 1.0), |(sum, product), step| match step.bonus {
            Bonus::Add(amount) => (sum + amount, product),
            Bonus::Multiply(factor) => (sum, (product * factor).min(f64::MAX)),
        })
    }
}
