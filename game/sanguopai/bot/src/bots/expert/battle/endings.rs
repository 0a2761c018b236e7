//! The best way to end a round with the cards in hand, with real damage from the rules.

use sanguopai_rules::{Card, Command, Prospect, Selection, View};
use sanguopai_schema::{Stat, Trigger};

use super::{NOTHING, OddsBook, scout::Scout, stakes::Stakes};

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

/// Playing, or the discard to make first.
pub struct Ending {
    pub command: Command,
    pub value: f64,
    /// What a single discard leaves to be played.
    pub aim: Option<Prospect>,
}

pub struct Search<'a> {
    pub view: View<'a>,
    pub now: &'a Prospect,
    pub stakes: &'a Stakes,
    /// The cards that the deck is known to start with.
    pub deck: &'a [Card],
    /// Discards that cannot beat this value are not tried.
    pub rival: f64,
}

impl Search<'_> {
    /// The best discard, if there is one that beats `best`.
    pub fn improve(self, mut best: Ending, scout: &mut Scout, book: &mut OddsBook) -> Ending {
        let Self { view, now, stakes, deck, rival } = self;
        if view.discards_left() == 0 {
            return best;
        }
        let line = view.bust_line();
        let odds = book.against(now.stance.facing(deck), line);
        // No subset is worth more than one whose win ends the battle.
        let mut bound = stakes.of(now);
        bound.win = bound.win.max(1.0);
        let ceiling = |subset: &Subset| bound.at(odds[(subset.total as usize).min(odds.len() - 1)]);
        let win = |total: u32| odds[(total as usize).min(odds.len() - 1)].win;
        let least = if view.is_bust() { 0.0 } else { LEAST_ODDS * win(now.total) };
        let to_beat = best.value.max(rival) - if view.is_bust() { 0.005 } else { 0.0 };
        // The highest totals first.
        let mut candidates = Vec::<Subset>::with_capacity(TRIES + 1);
        for subset in subsets(view) {
            let place = candidates.iter().take_while(|it| it.total >= subset.total).count();
            if place < TRIES && win(subset.total) >= least && ceiling(&subset) >= to_beat {
                candidates.insert(place, subset);
                candidates.truncate(TRIES);
            }
        }
        let mut decisive: Option<u32> = None;
        for (tried, subset) in candidates.iter().enumerate() {
            let is_settled =
                decisive.is_some_and(|total| subset.total < total || tried >= TRIES_FOR_MONEY);
            if is_settled || (tried >= TRIES_FOR_MONEY && ceiling(subset) <= best.value) {
                break;
            }
            let Some(whole) = scout.prospect(view, &[subset.dropped]) else { continue };
            let mut weigh = |first, prospect: Prospect| {
                let value = stakes.of(&prospect).at(book.of(&prospect, deck, line));
                if value > best.value + NOTHING {
                    let aim = (first == subset.dropped).then_some(prospect);
                    best = Ending { command: Command::Discard(first), value, aim };
                }
            };
            weigh(subset.dropped, whole);
            if whole.on_win.damage >= view.morale() {
                decisive = Some(subset.total);
            } else if tried == 0
                && view.discards_left() > 1
                && are_discards_rewarded(view)
                && let Some(steps) = in_two(view, subset.dropped)
                && let Some(prospect) = scout.prospect(view, &steps)
            {
                weigh(steps[0], prospect);
            }
        }
        best
    }
}

fn are_discards_rewarded(view: View<'_>) -> bool {
    let counts_them = |stat| {
        matches!(
            stat,
            Stat::Discards | Stat::BattleDiscards | Stat::CareerDiscards | Stat::DiscardsLeft
        )
    };
    view.clauses_on(Trigger::Discard).len() > 0
        || view.clauses_on(Trigger::Score).any(|clause| clause.stats().any(counts_them))
}

/// The same cards as two discards, for skills that pay by the discard. The last card goes first.
fn in_two(view: View<'_>, mut dropped: Selection) -> Option<[Selection; 2]> {
    let last = (0..view.hand().len()).rfind(|&place| dropped.contains(place))?;
    dropped.toggle(last);
    (!dropped.is_empty()).then(|| [Selection::from_iter([last]), dropped])
}
