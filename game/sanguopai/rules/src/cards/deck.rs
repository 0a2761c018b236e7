use std::{mem, ops::Range};

use rand::{Rng, seq::SliceRandom};
use serde::{Deserialize, Serialize};

use super::{Card, Pile, pile};

/// The cards that are in neither hand.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Deck {
    /// The next card is the last.
    #[serde(with = "pile")]
    pub stock: Pile,
    #[serde(with = "pile")]
    pub spent: Pile,
    /// While skills answer a discard, the places of its cards among the spent.
    #[serde(skip)]
    discarded: Range<u8>,
}

impl Deck {
    /// These cards, not yet shuffled.
    pub fn of(cards: impl IntoIterator<Item = Card>) -> Self {
        Self { stock: cards.into_iter().collect(), ..Self::default() }
    }

    /// `cards` shuffled, with those that look like `top` stacked on them to be dealt first to last.
    pub fn shuffled(mut cards: Vec<Card>, top: &[Card], rng: &mut impl Rng) -> Self {
        let stacked = Pile::from_iter(top.iter().filter_map(|wanted| {
            let place = cards.iter().position(|card| card.plain() == *wanted)?;
            Some(cards.remove(place))
        }));
        cards.shuffle(rng);
        Self::of(cards.into_iter().chain(stacked.into_iter().rev()))
    }

    pub fn just_discarded(&self) -> Range<usize> {
        self.discarded.start.into()..self.discarded.end.into()
    }

    /// The spent cards from this place on are the discard that skills now answer.
    pub fn begin_discard(&mut self, first: usize) {
        self.discarded = first as u8..self.spent.len() as u8;
    }

    /// The cards that were burnt meanwhile go for good.
    pub fn end_discard(&mut self) {
        self.discarded = 0..0;
        self.spent.retain(|card| !card.is_burnt());
    }

    pub fn add_to_spent(&mut self, cards: &[Card]) {
        self.spent.extend(cards.iter().copied().filter(|card| !card.is_burnt()));
    }

    pub fn is_exhausted(&self) -> bool {
        self.stock.is_empty() && self.spent.iter().all(|card| card.is_burnt())
    }

    /// Shuffles the spent cards into an empty stock, and tells whether it did.
    pub fn refill(&mut self, rng: &mut impl Rng) -> bool {
        let is_due = self.stock.is_empty() && !self.is_exhausted();
        if is_due {
            self.end_discard();
            self.stock = mem::take(&mut self.spent);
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
