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

/// The cards in order. Most are plain and unlike, which a set of bits sorts for nothing.
pub(crate) fn sorted(cards: impl Iterator<Item = Card>) -> Vec<Card> {
    let (mut plain, mut others) = (0_u64, Pile::new());
    for card in cards {
        let bit = 1 << card.index();
        if card == card.plain() && plain & bit == 0 {
            plain |= bit;
        } else {
            others.push(card);
        }
    }
    let mut sorted = Vec::with_capacity(MOST_CARDS);
    sorted.extend(Card::all().filter(|card| plain >> card.index() & 1 == 1));
    for card in others {
        sorted.insert(sorted.partition_point(|it| *it < card), card);
    }
    sorted
}
