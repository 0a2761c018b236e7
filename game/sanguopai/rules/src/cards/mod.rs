//! Cards, hands and the deck.

mod card;
mod deck;
mod edit;
mod hand;

pub use card::Card;
pub(crate) use card::Ink;
pub(crate) use deck::Deck;
pub use edit::DeckChange;
pub(crate) use edit::{edited, reached};
pub(crate) use hand::{Hand, Total};
use sanguopai_schema::MOST_CARDS;
pub use sanguopai_schema::Suit;

/// Room for the whole deck, so that no rule can overfill it and cloning never allocates.
pub(crate) type Pile = arrayvec::ArrayVec<Card, MOST_CARDS>;

/// A pile's own `clone` goes card by card, which was a tenth of the expert bot's time.
fn copy_of(pile: &Pile) -> Pile {
    let mut copy = Pile::new();
    _ = copy.try_extend_from_slice(pile);
    copy
}

/// Takes out one of the `cards` that are alike, and tells whether there was one.
pub(crate) fn remove_one(cards: &mut Vec<Card>, card: Card) -> bool {
    cards.iter().position(|it| *it == card).map(|place| cards.remove(place)).is_some()
}

/// The cards in order.
pub(crate) fn sorted(cards: impl Iterator<Item = Card>) -> Vec<Card> {
    let mut sorted = Vec::with_capacity(MOST_CARDS);
    cards.for_each(|card| sorted.push(card));
    sorted.sort_unstable();
    sorted
}
