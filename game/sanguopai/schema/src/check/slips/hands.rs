//! Looks for a real hand that meets a condition, among all that a player could hold.
//!
//! Hands that agree in every stat that the condition reads count as one, so there are few to try.

use std::collections::HashSet;

use super::{
    bounds::{Bounds, Moment},
    *,
};

const ACE: u8 = 1;
const JACK: u8 = 11;
const KING: u8 = 13;
/// What an ace adds when it counts 11.
const SOFT_ACE: i64 = 10;
/// A search that grows past this many hands gives the condition the benefit of the doubt.
const MOST_HANDS: usize = 20_000;

/// The values of some stats in one hand.
type Reading = Vec<(Stat, i64)>;

pub(super) fn any_meets(moment: &Moment, bounds: &Bounds) -> bool {
    if moment
        .comparisons
        .iter()
        .flat_map(|it| [Some(it.stat), it.other])
        .flatten()
        .all(is_of_no_hand)
    {
        return true;
    }
    let (fewest, most) = bounds[Stat::Cards];
    let with = |bounds: &Bounds, reading: &[(Stat, i64)]| {
        let mut bounds = bounds.clone();
        reading.iter().try_for_each(|&(stat, value)| bounds.keep(stat, value, value))?;
        moment.settled(bounds)
    };
    let mut tried = 0;
    (fewest..=most).any(|cards| {
        let Some(bounds) = with(bounds, &[(Stat::Cards, cards)]) else { return false };
        let suits = suits(moment, cards);
        let mut suited = suits.iter().filter_map(|reading| with(&bounds, reading)).peekable();
        if suited.peek().is_none() {
            return false;
        }
        let Some(mut ranks) = ranks(moment, &bounds, cards as u8) else { return true };
        ranks.retain(|reading| reading.iter().all(|&(stat, it)| is_within(it, bounds[stat])));
        suited.take_while(|_| !ranks.is_empty()).any(|bounds| {
            tried += ranks.len();
            ranks.iter().any(|reading| with(&bounds, reading).is_some()) || tried > MOST_HANDS
        })
    })
}

fn is_of_no_hand(stat: Stat) -> bool {
    !matches!(stat.scope(), Scope::Round | Scope::Showdown)
}

fn is_within(value: i64, (least, most): (i64, i64)) -> bool {
    (least..=most).contains(&value)
}

/// Every way to share the cards among the suits.
fn suits(moment: &Moment, cards: i64) -> HashSet<Reading> {
    use Stat::*;
    let mut readings = HashSet::new();
    for spades in 0..=cards {
        for clubs in 0..=cards - spades {
            for hearts in 0..=cards - spades - clubs {
                let diamonds = cards - spades - clubs - hearts;
                let all = [spades, clubs, hearts, diamonds];
                let stats = [
                    (Spades, spades),
                    (Clubs, clubs),
                    (Hearts, hearts),
                    (Diamonds, diamonds),
                    (Blacks, spades + clubs),
                    (Reds, hearts + diamonds),
                    (Suits, all.iter().map(|count| *count.min(&1)).sum()),
                    (SameSuit, all.into_iter().fold(0, i64::max)),
                ];
                readings.insert(stats.into_iter().filter(|it| moment.reads(it.0)).collect());
            }
        }
    }
    readings
}

/// The cards of a hand up to some rank. What the condition does not read stays 0.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Part {
    cards: u8,
    /// Each ace counts 1.
    points: u16,
    aces: u8,
    faces: u8,
    low_cards: u8,
    same_rank: u8,
    /// The run that reaches this rank, and the longest.
    run: u8,
    straight: u8,
    last_card: u8,
}

/// Every way to share the cards among the ranks. `None` if there are too many.
fn ranks(moment: &Moment, bounds: &Bounds, cards: u8) -> Option<Vec<Reading>> {
    use Stat::*;
    let (least, most) = bounds[Total];
    let is_bounded = least > cards.into() || most < 10 * i64::from(cards);
    let has_total = is_bounded || [Total, Over, Margin].iter().any(|&stat| moment.reads(stat));
    let [aces, faces, low_cards, same_rank, straight, last_card] =
        [Aces, Faces, LowCards, SameRank, Straight, LastCard].map(|stat| moment.reads(stat));
    let copies = if moment.limits.changes_ranks { cards } else { 4 };
    let mut parts = HashSet::from([Part::default()]);
    for rank in ACE..=KING {
        let (value, mut longer) = (rank.min(10), HashSet::new());
        for part in parts {
            for count in 0..=copies.min(cards - part.cards) {
                let counted = |is_counted: bool| if is_counted { count } else { 0 };
                let run = if straight && count > 0 { part.run + 1 } else { 0 };
                let next = Part {
                    cards: part.cards + count,
                    points: part.points + u16::from(counted(has_total)) * u16::from(value),
                    aces: part.aces + counted(rank == ACE && (aces || has_total || straight)),
                    faces: part.faces + counted(faces && rank >= JACK),
                    low_cards: part.low_cards + counted(low_cards && (2..=5).contains(&rank)),
                    same_rank: part.same_rank.max(counted(same_rank)),
                    run,
                    straight: part.straight.max(run),
                    ..part
                };
                // The cards to come are worth at least as much as these, and 10 at most.
                let points_with =
                    |each| i64::from(next.points) + i64::from(cards - next.cards) * each;
                let soft = SOFT_ACE * i64::from(next.aces);
                if has_total && (points_with(value.into()) > most || points_with(10) + soft < least)
                {
                    continue;
                }
                longer.insert(next);
                if last_card && count > 0 && part.last_card == 0 {
                    longer.insert(Part { last_card: value, ..next });
                }
            }
        }
        parts = Some(longer).filter(|parts| parts.len() <= MOST_HANDS)?;
    }
    let whole =
        |part: &Part| part.cards == cards && (part.last_card > 0) == (last_card && cards > 0);
    let readings =
        parts.into_iter().filter(whole).flat_map(|part| part.readings(moment, has_total));
    Some(HashSet::<Reading>::from_iter(readings).into_iter().collect())
}

impl Part {
    /// One for each number of aces that a bust line may let count 11.
    fn readings(self, moment: &Moment, has_total: bool) -> Vec<Reading> {
        use Stat::*;
        let ace_high = self.run + u8::from(self.aces > 0);
        let stats = [
            (Aces, self.aces),
            (Faces, self.faces),
            (LowCards, self.low_cards),
            (SameRank, self.same_rank),
            (Straight, self.straight.max(ace_high).min(KING)),
            (LastCard, self.last_card),
        ];
        let read = stats.into_iter().filter(|it| moment.reads(it.0));
        let read = Reading::from_iter(read.map(|(stat, value)| (stat, value.into())));
        if !has_total {
            return vec![read];
        }
        let (points, lines) = (i64::from(self.points), &moment.limits.bust_lines);
        let soft = |line: &i64| ((line - points).max(0) / SOFT_ACE).min(self.aces.into());
        let totals = (soft(lines.start())..=soft(lines.end())).map(|aces| points + aces * SOFT_ACE);
        totals.map(|total| [&read[..], &[(Total, total)]].concat()).collect()
    }
}
