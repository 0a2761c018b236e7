//! The best way to end a round with the cards in hand, with real damage from the rules.

use sanguopai_rules::{Card, Command, Prospect, Selection, View};

use super::{NOTHING, OddsBook, stakes::Stakes};

/// Of a longer hand, only this many of the last cards are candidates to keep.
const LONGEST_HAND: usize = 9;
/// How many subsets the rules score, at most.
const TRIES: usize = 6;
/// From a hand that could be played, a discard must keep this share of its chance to win.
const LEAST_ODDS: f64 = 0.7;
/// Once a subset wins the battle, others only compete for money.
const TRIES_FOR_MONEY: usize = 2;

/// What a discard would leave.
#[derive(Clone, Copy)]
pub struct Subset {
    pub dropped: Selection,
    pub total: u32,
}

/// Every discard that leaves a hand under the bust line.
pub fn subsets(view: View<'_>) -> impl Iterator<Item = Subset> {
    let (hand, line) = (view.hand(), view.bust_line());
    let skipped = hand.len().saturating_sub(LONGEST_HAND);
    let everything = (1_u64 << hand.len()) - 1;
    // Each subset's hard total and aces follow from those of the subset without its first card.
    let mut sums = Vec::with_capacity(1 << (hand.len() - skipped));
    sums.push((0, 0));
    (1..1_usize << (hand.len() - skipped)).filter_map(move |kept| {
        let card = hand[skipped + kept.trailing_zeros() as usize];
        let (hard, aces): (u32, u32) = sums[kept & (kept - 1)];
        let (hard, aces) = (hard + u32::from(card.value()), aces + u32::from(card.is_ace()));
        sums.push((hard, aces));
        let dropped = Selection::from_bits(everything ^ (kept as u64) << skipped);
        let total = hard + 10 * aces.min(line.checked_sub(hard)? / 10);
        (!dropped.is_empty()).then_some(Subset { dropped, total })
    })
}

/// Playing, or the discard to make first, and its value. Discards that cannot beat `rival` are not tried.
pub fn best(
    view: View<'_>,
    now: &Prospect,
    stakes: &Stakes,
    deck: &[Card],
    rival: f64,
    book: &mut OddsBook,
) -> (Command, f64) {
    let line = view.bust_line();
    let odds = book.against(now.stance.facing(deck), line);
    let mut judge = |prospect: &Prospect| stakes.of(prospect).at(book.of(prospect, deck, line));
    let mut best = (Command::Play, judge(now));
    if view.discards_left() == 0 {
        return best;
    }
    // No subset is worth more than one whose win ends the battle.
    let mut bound = stakes.of(now);
    bound.win = bound.win.max(1.0);
    let ceiling = |subset: &Subset| bound.at(odds[(subset.total as usize).min(odds.len() - 1)]);
    let win = |total: u32| odds[(total as usize).min(odds.len() - 1)].win;
    let least = if view.is_bust() { 0.0 } else { LEAST_ODDS * win(now.total) };
    let to_beat = best.1.max(rival) - if view.is_bust() { 0.005 } else { 0.0 };
    let mut candidates =
        Vec::from_iter(subsets(view).filter(|it| win(it.total) >= least && ceiling(it) >= to_beat));
    candidates.sort_by_key(|subset| std::cmp::Reverse(subset.total));
    let mut decisive: Option<u32> = None;
    for (tried, subset) in candidates.iter().take(TRIES).enumerate() {
        let is_settled =
            decisive.is_some_and(|total| subset.total < total || tried >= TRIES_FOR_MONEY);
        if is_settled || (tried >= TRIES_FOR_MONEY && ceiling(subset) <= best.1) {
            break;
        }
        let Some(whole) = view.prospect(&[subset.dropped]) else { continue };
        let mut ways = [Some((subset.dropped, whole)), None];
        if whole.on_win.damage >= view.morale() {
            decisive = Some(subset.total);
        } else if view.discards_left() > 1 && tried == 0 {
            ways[1] = in_two(view, subset.dropped)
                .and_then(|steps| Some((steps[0], view.prospect(&steps)?)));
        }
        for (first, prospect) in ways.into_iter().flatten() {
            let value = judge(&prospect);
            if value > best.1 + NOTHING {
                best = (Command::Discard(first), value);
            }
        }
    }
    best
}

/// The same cards as two discards, for skills that pay by the discard. The last card goes first.
fn in_two(view: View<'_>, mut dropped: Selection) -> Option<[Selection; 2]> {
    let last = (0..view.hand().len()).rfind(|&place| dropped.contains(place))?;
    dropped.toggle(last);
    (!dropped.is_empty()).then(|| [Selection::from_iter([last]), dropped])
}
