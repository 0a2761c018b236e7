//! When to use a scheme: each is tried in imagined runs.

use sanguopai_rules::{Command, Phase, View};
use sanguopai_schema::{Effect, EffectKind, Scheme, Stat, Target, Trigger};

use super::{Decision, NOTHING, Notes, OddsBook, choose};

/// The chance of winning that a scheme must add, or it is kept for a worse day.
const RESERVE: f64 = 0.02;
/// The same when there is no room for another.
const RESERVE_WHEN_FULL: f64 = 0.008;
/// Schemes are tried only when the danger is this many times the reserve, as few take it all away.
const DOUBT: f64 = 4.0;
/// Tries for a scheme whose result hangs on luck.
const SAMPLES: u64 = 2;

/// Whether a scheme is held that must come before the hits, in a battle that has begun badly.
pub fn may_open_with_one(view: View<'_>) -> bool {
    view.round() > 1
        && view.stat_for(Stat::Hits, None) == 0
        && view.schemes().any(comes_before_hits)
}

fn comes_before_hits(scheme: &Scheme) -> bool {
    scheme.effect == Effect::Reorder || scheme.target == Some(Target::Deck)
}

/// The place of the scheme to use instead of making `choice`.
pub fn worth_using(
    view: View<'_>,
    choice: &Decision,
    notes: &mut Notes,
    book: &mut OddsBook,
) -> Option<usize> {
    let is_hit = choice.command == Command::Hit;
    if is_hit && !may_open_with_one(view) {
        return None;
    }
    let held = view.scheme_count();
    let reserve = match () {
        _ if held == 0 => return None,
        _ if view.hands_left() == 1 || view.next_opponent().is_none() => NOTHING,
        _ if held < view.scheme_slots() => RESERVE,
        _ if are_schemes_rewarded(view) => -NOTHING,
        _ => RESERVE_WHEN_FULL,
    };
    let mut best = (None, choice.value + reserve);
    // They are tried on the hand that a discard leaves.
    let is_in_doubt =
        choice.value < 1.0 - DOUBT * reserve && !matches!(choice.command, Command::Discard(_));
    for (place, scheme) in view.schemes().enumerate() {
        let is_money = matches!(scheme.target, Some(Target::Money | Target::Spoils));
        let is_due =
            is_money || (is_in_doubt && best.1 < 1.0 && (!is_hit || comes_before_hits(scheme)));
        if !is_due || view.check(Command::UseScheme(place)).is_err() {
            continue;
        }
        if is_money {
            return Some(place);
        }
        let value = value_after(view, place, scheme, notes, book);
        if value > best.1 {
            best = (Some(place), value);
        }
    }
    best.0
}

fn are_schemes_rewarded(view: View<'_>) -> bool {
    view.clauses_on(Trigger::Score).any(|clause| clause.per == Some(Stat::CareerSchemes))
}

fn value_after(
    view: View<'_>,
    place: usize,
    scheme: &Scheme,
    notes: &mut Notes,
    book: &mut OddsBook,
) -> f64 {
    use Effect::*;
    let samples = match scheme.effect {
        _ if scheme.chance.is_some() => SAMPLES,
        Peek | Reorder | Draw | Inscribe => SAMPLES,
        Add | Multiply | Grow | Strike | Change | Gain | Turn | Swap | Transform | MatchSuit
        | Remove | Halt | Copy | Disable | Repeat | Count | Reset | Leave | Destroy | Promote
        | Remake | Dye | Burn | Duplicate => 1,
    };
    let value = |sample| {
        let mut run = view.imagine(sample + SAMPLES * view.stage() as u64);
        match run.apply_silently(Command::UseScheme(place)).map(|()| run.view().phase()) {
            // More damage is no reason to keep other cards.
            Ok(Phase::Round) => {
                choose(run.view(), scheme.effect.kind() != EffectKind::Bonus, notes, book).value
            }
            Ok(_) => 1.0,
            Err(_) => 0.0,
        }
    };
    (0..samples).map(value).sum::<f64>() / samples as f64
}
