//! What one clause is worth. The side that hangs on cards is auditioned once; the side that hangs
//! on the run, such as a count of allies, is read in each market.

use sanguopai_schema::{
    AnyOf, Clause, Comparison, Condition, Effect, EffectKind, Scope, Span, Stat, Target, Trigger,
};

use super::{
    audition::{Candidate, Trial, logarithm, may_change_odds},
    merit::Merit,
    ratings::Ratings,
    taste::{Makeup, Taste},
};

/// How much of a run's danger lies in its bosses' battles.
const BOSS_SHARE: f64 = 0.4;
/// An audition aims at one kind of hand. In a full roster, this share of that aim is met.
const AIMED_FOR: f64 = 0.7;
/// Sales for each battle.
const SALES: f64 = 0.5;
/// The battles over which a limit for the whole run is spread.
const BATTLES_HELD: f64 = 6.0;
/// A lasting gain in each battle is worth this many over a whole run.
pub const BATTLES_OF_GAIN: f64 = 12.0;

pub struct Part {
    pub clause: Clause,
    /// The comparisons, and the count, that only a real run can answer.
    pub gate: Condition,
    pub per: Option<Stat>,
    pub taste: Option<Taste>,
    /// The part of its value that a rank or a level strengthens.
    pub gain: f64,
    /// For one of `per`, while the gate is open.
    unit: Merit,
    /// How many bonuses it gives to a win.
    firings: f64,
    /// How often it fires in a battle. For a count, how much it counts.
    pub in_a_battle: f64,
}

/// Inscribed cards are counted among these, since an audition's deck has none.
fn is_lasting(stat: Stat) -> bool {
    matches!(stat.scope(), Scope::Run | Scope::Slot) || stat == Stat::Inscribed
}

impl Part {
    pub fn new(ratings: &Ratings, clause: Clause, candidate: fn(Clause) -> Candidate) -> Self {
        let reads_run = |it: &Comparison| is_lasting(it.stat) || it.other.is_some_and(is_lasting);
        let Condition { all, any } = clause.condition;
        let (gate, mut rest): (Vec<_>, Vec<_>) = all.into_iter().copied().partition(reads_run);
        let (gate_any, rest_any): (Vec<_>, Vec<_>) =
            any.into_iter().copied().partition(|it: &AnyOf| it.of.iter().all(reads_run));
        let mut weight = clause.chance.unwrap_or(1.0);
        for boss in rest.extract_if(.., |it| it.stat == Stat::Boss) {
            weight *=
                if boss.comparator.holds(1, boss.number) { BOSS_SHARE } else { 1.0 - BOSS_SHARE };
        }
        if let Some(limit) = clause.limit.filter(|limit| limit.span == Span::Run) {
            weight *= (f64::from(limit.times) / BATTLES_HELD).min(1.0);
        }
        let mut trigger = clause.trigger;
        if matches!(trigger, Trigger::Sale | Trigger::Market) {
            weight *= if trigger == Trigger::Sale { SALES } else { 1.0 };
            trigger = Trigger::BattleWon;
        }
        let condition = |all: Vec<Comparison>, any: Vec<AnyOf>| Condition {
            all: all.into_iter().collect(),
            any: any.into_iter().collect(),
        };
        let (per, rest) = (clause.per.filter(|&it| is_lasting(it)), condition(rest, rest_any));
        let plain =
            Clause { trigger, condition: rest, per: clause.per.xor(per), chance: None, ..clause };
        let (unit, firings, in_a_battle) = measure(ratings, plain, candidate);
        if clause.effect.kind() == EffectKind::Bonus
            && rest.stats().any(|it| it.scope() == Scope::Round)
        {
            weight *= AIMED_FOR;
        }
        Self {
            clause,
            gate: condition(gate, gate_any),
            per,
            taste: Taste::of(&clause).filter(|_| clause.effect.kind() == EffectKind::Bonus),
            gain: clause.damage_gain().unwrap_or(0.0),
            unit: unit * weight,
            firings: firings * weight,
            in_a_battle: in_a_battle * weight,
        }
    }

    /// Its merit at this strength, in a run whose lasting stats are these.
    #[inline]
    pub fn merit(&self, strength: f64, deck: &Makeup, read: impl Fn(Stat) -> f64) -> Merit {
        if !is_open(&self.gate, &read) {
            return Merit::default();
        }
        let (own, count) = (self.clause.value.unwrap_or_default(), self.per.map(read));
        let value = own + self.gain * (strength - 1.0);
        let merit = if self.clause.effect == Effect::Grow && (count.is_some() || value != own) {
            let measured = || (self.unit.power / self.firings.max(1e-9)).exp_m1() / own;
            let factor = 1.0 + value * count.unwrap_or_else(measured);
            Merit { power: self.firings * logarithm(factor), ..Merit::default() }
        } else if value == own {
            self.unit * count.unwrap_or(1.0)
        } else if self.clause.effect == Effect::Multiply {
            self.unit * (count.unwrap_or(1.0) * logarithm(value) / logarithm(own))
        } else {
            self.unit * (count.unwrap_or(1.0) * value / own)
        };
        merit * self.liking(deck)
    }

    /// What `deck` multiplies its merit by. A rare hand gains the most, since no hand is more than sure.
    #[inline]
    pub fn liking(&self, deck: &Makeup) -> f64 {
        let Some(factor) = self.taste.map(|taste| taste.factor(deck)) else { return 1.0 };
        factor / (1.0 + self.firings.min(0.6) * (factor - 1.0))
    }
}

pub fn is_open(gate: &Condition, read: impl Fn(Stat) -> f64) -> bool {
    gate.is_empty() || gate.holds(|stat| read(stat).round() as i64)
}

/// Its merit, its bonuses in a win, and its firings in a battle.
fn measure(
    ratings: &Ratings,
    clause: Clause,
    candidate: fn(Clause) -> Candidate,
) -> (Merit, f64, f64) {
    let (effect, value) = (clause.effect, clause.value.unwrap_or_default());
    let play = |clause| Trial::play(&ratings.content, candidate(clause));
    if let Some(trade) = trade(&clause) {
        return (Merit { trade, ..Merit::default() }, 0.0, 0.0);
    }
    if let Some(gain) = lasting_gain(&clause) {
        // One battle cannot show what it brings, but shows how often.
        let value = if effect == Effect::Count { clause.value } else { Some(1.0) };
        let times = play(Clause { effect: Effect::Count, target: None, value, ..clause }).counted();
        return (Merit { trade: BATTLES_OF_GAIN * gain * times, ..Merit::default() }, 0.0, times);
    }
    let is_last_chance = clause.trigger == Trigger::Defeat
        || clause.condition.stats().any(|stat| stat == Stat::HandsLeft);
    if is_last_chance && (effect, clause.target) == (Effect::Gain, Some(Target::Hands)) {
        // It comes when it is needed, which is seldom in an audition.
        let safety = value * ratings.baseline().safety_of_a_hand();
        return (Merit { safety, ..Merit::default() }, 0.0, 0.0);
    }
    let trial = play(clause);
    let mut merit = trial.merit();
    if may_change_odds(&clause) {
        merit.safety += trial.safety() - ratings.baseline().safety();
    }
    (merit, trial.firings(), 0.0)
}

/// The `power` that a change to the markets buys over a whole run. A [`Link`](super::rating::Link) has none.
#[expect(clippy::wildcard_enum_match_arm, reason = "a battle shows the other targets")]
fn trade(clause: &Clause) -> Option<f64> {
    let value = clause.value.unwrap_or_default();
    Some(match clause.target? {
        _ if clause.effect.kind() == EffectKind::Skills => 0.0,
        Target::Price => -0.3 * value,
        Target::RerollPrice => -0.5 * value,
        Target::PromotionPrice | Target::GoodsPrice => -0.8 * value,
        Target::Rarity => 0.4 * logarithm(1.0 + value),
        Target::Offers => 0.25 * value,
        Target::Slots => 0.6 * value,
        Target::SchemeSlots => 0.15 * value,
        _ => return None,
    })
}

/// The `power` that one firing brings for the rest of the run, if its effect outlasts the battle.
fn lasting_gain(clause: &Clause) -> Option<f64> {
    let value = clause.value.unwrap_or_default();
    Some(match (clause.effect.kind(), clause.target) {
        (_, Some(Target::Relics)) => 0.15 * value,
        (_, Some(Target::Training)) => 0.06 * value,
        _ if clause.effect == Effect::Promote => 0.1,
        _ if clause.effect == Effect::Inscribe => 0.02,
        (EffectKind::Counter | EffectKind::Roster | EffectKind::Deck, _) => 0.0,
        _ => return None,
    })
}
