//! What the market's edits make of a deck.

use sanguopai_schema::{Edit, EditAction, MOST_CARDS, Spread};

use super::Card;

/// Cards that leave the deck, and those that join it. A card that changes is in both.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DeckChange {
    pub removed: Vec<Card>,
    pub added: Vec<Card>,
}

impl DeckChange {
    /// What `edit` makes of `deck`, whatever size that leaves it.
    pub fn by(edit: &Edit, picked: Card, deck: &[Card]) -> Self {
        edited(reached(deck, picked, edit.spread), picked, edit)
    }
}

/// The cards of `deck` that change when the player picks one. None, if it is not there.
pub(crate) fn reached(deck: &[Card], picked: Card, spread: Spread) -> impl Iterator<Item = Card> {
    let is_reached = move |card: &Card| match spread {
        Spread::Card => *card == picked,
        Spread::Rank => card.rank() == picked.rank(),
        Spread::Suit => card.suit() == picked.suit(),
    };
    let most = match spread {
        _ if !deck.contains(&picked) => 0,
        Spread::Card => 1,
        Spread::Rank | Spread::Suit => deck.len(),
    };
    deck.iter().copied().filter(is_reached).take(most)
}

/// Leaves out the cards that would stay as they are. Every card keeps its inscription.
fn edited(cards: impl Iterator<Item = Card>, picked: Card, edit: &Edit) -> DeckChange {
    let (value, room) = (edit.value.unwrap_or_default(), || Vec::with_capacity(MOST_CARDS));
    let mut change = DeckChange { removed: room(), added: room() };
    for card in cards {
        let ranked = |rank: i8| card.with_rank(rank.max(0).unsigned_abs());
        let becomes: &[Card] = match edit.action {
            EditAction::Duplicate => {
                change.added.extend((0..value).map(|_| card));
                continue;
            }
            EditAction::Burn => &[],
            EditAction::Remake => &[ranked(value)],
            EditAction::Shift => &[ranked(value.saturating_add_unsigned(card.rank()))],
            EditAction::Dye => &[card.with_suit(edit.suit.unwrap_or(picked.suit()))],
            EditAction::Split if card.is_ace() => continue,
            EditAction::Split => {
                &[card.value() / 2, card.value().div_ceil(2)].map(|it| card.with_rank(it))
            }
        };
        if becomes != [card] {
            change.removed.push(card);
            change.added.extend(becomes);
        }
    }
    change
}
