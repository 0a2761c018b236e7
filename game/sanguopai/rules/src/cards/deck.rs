use rand::{Rng, seq::SliceRandom};
use serde::{Deserialize, Serialize};

use super::{Card, Pile, copy_of};

/// The cards that are in neither hand.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Deck {
    /// The next card is the last.
    pub stock: Pile,
    pub spent: Pile,
}

impl Clone for Deck {
    fn clone(&self) -> Self {
        Self { stock: copy_of(&self.stock), spent: copy_of(&self.spent) }
    }
}

impl Deck {
    /// A shuffled deck with `top` stacked on it, to be dealt first to last. `top` repeats no card.
    pub fn shuffled(top: &[Card], rng: &mut impl Rng) -> Self {
        let mut stock: Pile = Card::all().filter(|card| !top.contains(card)).collect();
        stock.shuffle(rng);
        stock.extend(top.iter().rev().copied());
        Self { stock, spent: Pile::new() }
    }

    pub fn is_exhausted(&self) -> bool {
        self.stock.is_empty() && self.spent.is_empty()
    }

    /// Shuffles the spent cards into an empty stock, and tells whether it did.
    pub fn refill(&mut self, rng: &mut impl Rng) -> bool {
        let is_due = self.stock.is_empty() && !self.spent.is_empty();
        if is_due {
            self.stock = self.spent.take();
            self.stock.shuffle(rng);
        }
        is_due
    }

    /// Moves a card of the stock. Places count from the top.
    pub fn reorder(&mut self, from: usize, to: usize) {
        let top = self.stock.len() - 1;
        let card = self.stock.remove(top - from);
        self.stock.insert(top - to, card);
    }
}
