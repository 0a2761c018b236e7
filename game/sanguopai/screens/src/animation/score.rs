//! The score on show: a forecast during the round, and the real one after it.

use sanguopai_rules::{Bonus, Breakdown, Phase, Step, View};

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
