//! Cards, hands and the deck.

mod card;
mod deck;
mod hand;

pub use card::{Card, Suit};
pub(crate) use deck::Deck;
pub(crate) use hand::{Hand, Total};

pub(crate) const DECK_SIZE: usize = 52;

/// Room for the whole deck, so that no rule can overfill it and cloning never allocates.
pub(crate) type Pile = arrayvec::ArrayVec<Card, DECK_SIZE>;

/// A pile's own `clone` goes card by card, which was a tenth of the expert bot's time.
fn copy_of(pile: &Pile) -> Pile {
    let mut copy = Pile::new();
    _ = copy.try_extend_from_slice(pile);
    copy
}
