//! Cards, hands and the deck.

mod card;
mod deck;
mod edit;
mod hand;
mod pile;

pub use card::Card;
pub(crate) use card::Ink;
pub(crate) use deck::Deck;
pub use edit::DeckChange;
pub(crate) use edit::reached;
pub(crate) use hand::{Hand, SOFT_ACE, Total};
pub(crate) use pile::Pile;
use sanguopai_schema::MOST_CARDS;
pub use sanguopai_schema::Suit;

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

/// The cards in an order that tells nothing of the one they came in, at less cost than sorting.
pub(crate) fn in_fixed_order(cards: impl Iterator<Item = Card>) -> Pile {
    let (mut lowest, mut held, mut twins) =
        ([Card::default(); u64::BITS as usize], 0_u64, Pile::new());
    cards.for_each(|card| {
        let (slot, bit) = (&mut lowest[usize::from(card.index())], 1 << card.index());
        if held & bit == 0 {
            (*slot, held) = (card, held | bit);
        } else {
            twins.push(card.max(*slot));
            *slot = card.min(*slot);
        }
    });
    twins.sort_unstable();
    while held != 0 {
        twins.push(lowest[held.trailing_zeros() as usize]);
        held &= held - 1;
    }
    twins
}
