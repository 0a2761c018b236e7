//! Whether to hit: a search of the cards that may come, weighted by those not yet seen.

use sanguopai_rules::{Card, Odds, Stance, View};

use super::{OddsBook, stakes::Worths};

/// Totals are bits of a word. A higher bust line is played as this one.
pub const HIGHEST_TOTAL: u32 = 52;

/// A hand, as far as its totals go.
#[derive(Clone, Copy)]
pub struct Sums {
    hard: u32,
    aces: u32,
    line: u32,
    /// A bit for each total, up to the line, that some of the cards make.
    reachable: u64,
}

impl Sums {
    pub fn of(cards: &[Card], line: u32) -> Self {
        let empty = Self { hard: 0, aces: 0, line: line.min(HIGHEST_TOTAL), reachable: 1 };
        cards.iter().fold(empty, |sums, card| sums.with(card.value().into()))
    }

    /// The highest total that a discard can leave.
    pub fn best(self) -> u32 {
        self.reachable.ilog2()
    }

    #[inline(always)]
    fn with(self, value: u32) -> Self {
        let as_eleven = if value == 1 { self.reachable << 11 } else { 0 };
        let reachable =
            (self.reachable | self.reachable << value | as_eleven) & ((2 << self.line) - 1);
        Self { hard: self.hard + value, aces: self.aces + u32::from(value == 1), reachable, ..self }
    }

    #[inline(always)]
    fn total(self) -> Option<u32> {
        Some(self.hard + 10 * self.aces.min(self.line.checked_sub(self.hard)? / 10))
    }
}

/// What it is worth to end with every card, after a discard, or bust.
pub struct Payoffs {
    pub keep: Worths,
    pub cut: Option<Worths>,
    pub bust: f64,
}

/// The worth of stopping now, and of taking a card and then doing the best thing.
pub struct Values {
    pub stop: f64,
    pub hit: f64,
}

impl Values {
    pub fn best(&self) -> f64 {
        self.stop.max(self.hit)
    }
}

pub struct Draws {
    hand: Sums,
    hits: u32,
    payoffs: Payoffs,
    stance: Stance,
    /// The chance of each value from 1 to 10.
    chances: [f64; 10],
}

impl Draws {
    pub fn new(view: View<'_>, payoffs: Payoffs, stance: Stance) -> Self {
        let mut counts = view.unseen_values();
        view.deck_top().for_each(|card| counts[usize::from(card.value() - 1)] -= 1);
        if view.deck_size() <= view.deck_top().len() {
            counts = [4, 4, 4, 4, 4, 4, 4, 4, 4, 16];
        }
        let each = 1.0 / f64::from(counts.iter().sum::<u8>());
        let (hand, hits) = (Sums::of(view.hand(), view.bust_line()), view.hits_left());
        Self { hand, hits, payoffs, stance, chances: counts.map(|count| f64::from(count) * each) }
    }

    /// No order of the deck is worth more.
    pub fn ceiling(&self) -> f64 {
        let keep = self.payoffs.keep.highest();
        self.payoffs.cut.map_or(keep, |cut| keep.min(cut.highest()))
    }

    /// The values when the deck is known to start with `deck`.
    pub fn values(&self, deck: &[Card], book: &mut OddsBook) -> Values {
        self.through(self.hand, self.hits, deck, book)
    }

    fn through(&self, hand: Sums, hits: u32, deck: &[Card], book: &mut OddsBook) -> Values {
        let odds = book.against(self.stance.facing(deck), hand.line);
        let worth = |worths: Worths, total: u32| worths.at(odds[total as usize]);
        let cut = |total| self.payoffs.cut.map_or(f64::MIN, |cut| worth(cut, total));
        let stop =
            stop_value(hand, |total| worth(self.payoffs.keep, total), cut, self.payoffs.bust);
        let hit = match deck.split_first() {
            _ if hits == 0 => f64::MIN,
            Some((card, rest)) => {
                self.through(hand.with(card.value().into()), hits - 1, rest, book).best()
            }
            None => Blind::new(self, &odds).hit(hand, hits),
        };
        Values { stop, hit }
    }
}

#[inline(always)]
fn stop_value(hand: Sums, keep: impl Fn(u32) -> f64, cut: impl Fn(u32) -> f64, bust: f64) -> f64 {
    match hand.total() {
        Some(total) if total == hand.best() => keep(total),
        Some(total) => keep(total).max(cut(hand.best())),
        None => bust.max(cut(hand.best())),
    }
}

/// The search once no more cards are known, with the worth of each total at hand.
struct Blind {
    keep: [f64; 64],
    cut: [f64; 64],
    bust: f64,
    can_cut: bool,
    chances: [f64; 10],
}

impl Blind {
    fn new(draws: &Draws, odds: &[Odds]) -> Self {
        let Payoffs { keep, cut, bust } = draws.payoffs;
        let (chances, can_cut) = (draws.chances, cut.is_some());
        let mut blind = Self { keep: [0.0; 64], cut: [0.0; 64], bust, can_cut, chances };
        for (total, &odds) in odds.iter().enumerate() {
            blind.keep[total] = keep.at(odds);
            blind.cut[total] = cut.map_or(f64::MIN, |cut| cut.at(odds));
        }
        blind
    }

    #[inline(always)]
    fn stop(&self, hand: Sums) -> f64 {
        let at = |table: &[f64; 64], total: u32| table[total as usize % 64];
        stop_value(hand, |total| at(&self.keep, total), |total| at(&self.cut, total), self.bust)
    }

    /// The worth of a hit, when this many are allowed. It looks three cards ahead at most, and
    /// further hits only make a hit better.
    fn hit(&self, hand: Sums, hits: u32) -> f64 {
        match hits {
            1 => self.last_hit(hand),
            2 => self.draw(hand, |_, next| self.last_hit(next)),
            _ => {
                // Two cards make the same hand in either order.
                let mut known = [[None; 10]; 10];
                self.draw(hand, |first, next| {
                    self.draw(next, |second, last| {
                        *known[first.min(second)][first.max(second)]
                            .get_or_insert_with(|| self.last_hit(last))
                    })
                })
            }
        }
    }

    /// The worth of a card, given that of a further hit, by the card's place among the values.
    fn draw(&self, hand: Sums, mut again: impl FnMut(usize, Sums) -> f64) -> f64 {
        let mut sum = 0.0;
        for (place, chance) in self.chances.into_iter().enumerate() {
            let next = hand.with(place as u32 + 1);
            let is_done =
                if self.can_cut { next.best() == next.line } else { next.hard >= next.line };
            let stop = self.stop(next);
            sum += chance * if is_done { stop } else { stop.max(again(place, next)) };
        }
        sum
    }

    fn last_hit(&self, hand: Sums) -> f64 {
        let cards = (1..).zip(self.chances).map(|(value, chance)| (hand.with(value), chance));
        if hand.hard >= hand.line {
            let cut = |next: Sums| self.cut[next.best() as usize % 64];
            let bust = |next| if cut(next) > self.bust { cut(next) } else { self.bust };
            return cards.map(|(next, chance)| chance * bust(next)).sum();
        }
        cards.map(|(next, chance)| chance * self.stop(next)).sum()
    }
}
