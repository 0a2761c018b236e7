//! Weighs damage against safety and money, by the stages that are still to come.

use sanguopai_rules::View;

use super::merit::Merit;

/// The chance of losing a battle that one win would decide, and one in which a win just fails to.
const BAD_LUCK: f64 = 0.01;
const SHORTFALL: f64 = 0.1;
/// How fast that second danger falls as the logarithm of damage rises.
const STEEPNESS: f64 = 1.0;
/// How far more hands and surer wins make up for too little damage.
const SAFETY_AS_DAMAGE: f64 = 0.35;
/// The factor by which later markets are trusted to raise damage, each.
const GROWTH: f64 = 1.3;
/// What damage is worth when nothing is in danger.
const LEAST_NEED: f64 = 0.004;
/// Spending all that the player has is worth this much `power`.
const THRIFT: f64 = 0.14;
/// How far a next enemy who outlasts a usual blow makes the expert spend.
const URGENCY: f64 = 1.0;
/// The most safety that any number of skills give.
const MOST_SAFETY: f64 = 5.0;
/// The stages whose income counts.
const INCOME_STAGES: f64 = 3.0;

/// Turns merit into worth. One unit of worth is a factor of e on the damage.
pub struct Outlook {
    base: f64,
    /// The roster's merit, strength and safety in effect, as they are.
    pub merit: Merit,
    strength: f64,
    safety: f64,
    /// The chances of losing the run for bad luck, and for want of damage.
    bad_luck: f64,
    shortfall: f64,
    /// What one more unit of safety adds in effect.
    next_safety: f64,
    /// What a coin is worth.
    coin: f64,
    /// What a coin for each battle is worth.
    income: f64,
    morale: f64,
    /// The share of the run that is left.
    future: f64,
}

impl Outlook {
    /// `morales` are those of the stages to come.
    pub fn new(view: View<'_>, morales: &[f64], base: f64, merit: Merit) -> Self {
        let (strength, stages) = (strength(base, merit), morales.len() as f64);
        let (mut damage, mut shortfall) = (strength.exp(), 0.0);
        let morale = morales.first().copied().unwrap_or(1.0);
        let pay =
            damage.max(morale).min(view.tier().payout_cap.map_or(f64::MAX, |cap| cap * morale));
        for morale in morales {
            let ratio = morale / damage;
            shortfall += (SHORTFALL * ratio * ratio.sqrt()).min(0.3);
            damage *= GROWTH;
        }
        let urgency = 1.0 + URGENCY * (morale / strength.exp()).powi(2);
        let thrift = THRIFT * ((stages - 1.0) / 3.0).clamp(0.0, 1.0);
        let safety = in_effect(merit.safety);
        let coin = thrift / (view.money() as f64 + pay);
        Self {
            base,
            strength,
            merit,
            safety,
            bad_luck: BAD_LUCK * stages * (-safety).exp(),
            shortfall,
            next_safety: (-merit.safety.max(0.0) / MOST_SAFETY).exp(),
            coin: coin / urgency,
            income: coin * stages.min(INCOME_STAGES),
            morale,
            future: stages / view.stage_count() as f64,
        }
    }

    pub fn worth(&self, merit: Merit) -> f64 {
        let (gain, safer) =
            (strength(self.base, merit) - self.strength, in_effect(merit.safety) - self.safety);
        let danger = self.bad_luck * (-safer).exp()
            + self.shortfall * (-STEEPNESS * gain - SAFETY_AS_DAMAGE * safer).exp();
        // A fixed sum shrinks beside the morale as the run goes on.
        let income = (merit.money * 0.5 + merit.spoils * self.morale) * self.income;
        (LEAST_NEED * gain - danger) / self.need() + income + merit.trade * self.future
    }

    /// About what one holder adds to the worth of the roster, at far less cost.
    pub fn share(&self, merit: Merit) -> f64 {
        let damage = merit.power + merit.add / (self.base + self.merit.add).max(1.0);
        let safety =
            merit.safety * self.next_safety * (self.bad_luck + SAFETY_AS_DAMAGE * self.shortfall)
                / self.need();
        let income = (merit.money * 0.5 + merit.spoils * self.morale) * self.income;
        damage + safety + income + merit.trade * self.future
    }

    pub fn cost(&self, price: f64) -> f64 {
        price * self.coin
    }

    /// The chance of winning the run that one unit of worth buys.
    fn need(&self) -> f64 {
        STEEPNESS * self.shortfall + LEAST_NEED
    }
}

/// Skills that make a hand surer mostly save the same hands.
fn in_effect(safety: f64) -> f64 {
    if safety < 0.0 { safety } else { -MOST_SAFETY * (-safety / MOST_SAFETY).exp_m1() }
}

/// The logarithm of a usual blow.
fn strength(base: f64, merit: Merit) -> f64 {
    let (sum, power) = ((base + merit.add).max(1.0), merit.power.min(80.0));
    let strength = if merit.strike == 0.0 {
        sum.ln() + power
    } else {
        (sum * power.exp() + merit.strike).ln()
    };
    strength.max(0.0)
}
