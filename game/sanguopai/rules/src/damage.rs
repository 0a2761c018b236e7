//! `damage = floor((base + Σ adds) × Π multipliers)`, exact in decimal and saturating.

use sanguopai_schema::Settings;
use serde::{Deserialize, Serialize};

use crate::Source;

/// The digits that an `f64` holds for certain.
const SIGNIFICANT_DIGITS: u32 = 15;

/// What a skill adds to a round's damage.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Bonus {
    Add(f64),
    Multiply(f64),
}

/// How a hand's damage comes about.
#[derive(Clone, Debug, PartialEq)]
pub struct Breakdown {
    /// The hand's total.
    pub total: u32,
    /// What the total is multiplied by: the further under the bust line, the more.
    pub precision: u64,
    /// `total × precision + total`.
    pub base: u64,
    /// The adds, then the multipliers: the generals' from left to right, then the others as they fired.
    pub steps: Vec<Step>,
    pub damage: u64,
}

/// One line of a [`Breakdown`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Step {
    pub source: Source,
    pub bonus: Bonus,
    /// The damage once this step is counted.
    pub damage: u64,
}

/// What a winning total is multiplied by. A bust that a skill turns into a win still gets 1.
pub(crate) fn precision(total: u32, settings: &Settings) -> u64 {
    let ceiling = u64::from(settings.base_multiplier) + u64::from(settings.bust_line);
    ceiling.saturating_sub(total.into()).max(1)
}

pub(crate) fn base(total: u32, settings: &Settings) -> u64 {
    u64::from(total) * (precision(total, settings) + 1)
}

/// Damage that is being added up. Bonuses may come in any order.
#[derive(Clone, Copy)]
pub(crate) struct Damage {
    sum: f64,
    product: f64,
    factors: u32,
}

impl Damage {
    pub fn new(base: u64) -> Self {
        Self { sum: base as f64, product: 1.0, factors: 0 }
    }

    #[inline]
    pub fn with(self, bonus: Bonus) -> Self {
        match bonus {
            Bonus::Add(amount) => Self { sum: self.sum + amount, ..self },
            Bonus::Multiply(factor) => {
                let product = (self.product * factor).min(f64::MAX);
                Self { product, factors: self.factors + 1, ..self }
            }
        }
    }

    pub fn amount(self) -> u64 {
        let exact = self.sum * self.product;
        // A long chain of factors drifts further than 15 digits forgive.
        let drift = exact * f64::EPSILON * f64::from(self.factors);
        whole(if (exact.round() - exact).abs() <= drift { exact.round() } else { exact })
    }
}

/// Rounds to 15 significant digits and then down, so that 240 × 1.15 is 276. Saturates at both ends.
#[inline]
pub(crate) fn whole(number: f64) -> u64 {
    // Most are small, and too far below the next whole number to be rounded up to it.
    let floor = number as u32;
    if number - f64::from(floor) < 0.999 {
        return floor.into();
    }
    rounded_down(number, number as u64)
}

fn rounded_down(number: f64, floor: u64) -> u64 {
    let digits = floor.checked_ilog10().map_or(0, |log| log + 1);
    if let Some(decimals) = SIGNIFICANT_DIGITS.checked_sub(digits) {
        let scale = 10_u64.pow(decimals);
        return (number * scale as f64).round() as u64 / scale;
    }
    let unit = 10_u64.pow(digits - SIGNIFICANT_DIGITS);
    floor.checked_add(unit / 2).map_or(u64::MAX, |raised| raised / unit * unit)
}

/// [`whole`], towards zero for a negative number.
pub(crate) fn signed_whole(number: f64) -> i64 {
    let size = i64::try_from(whole(number.abs())).unwrap_or(i64::MAX);
    if number < 0.0 { -size } else { size }
}

/// Moves a count by a skill's amount, stopping at 0 and at the largest count.
#[inline]
pub(crate) fn shifted(count: u32, change: f64) -> u32 {
    if change == 0.0 {
        return count;
    }
    i64::from(count).saturating_add(signed_whole(change)).clamp(0, u32::MAX.into()) as u32
}

/// By squaring, because `powi` may differ in its last bit from one platform to the next.
pub(crate) fn power(mut base: f64, mut exponent: u64) -> f64 {
    let mut result = 1.0;
    while exponent > 0 {
        if exponent % 2 == 1 {
            result *= base;
        }
        base *= base;
        exponent /= 2;
    }
    result
}
