//! What the market's edits make of a deck.

use sanguopai_schema::{Edit, EditAction, Spread};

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
        edited(&reached(deck, picked, edit.spread), picked, edit)
    }
}

/// The cards of `deck` that change when the player picks one. None, if it is not there.
pub(crate) fn reached(deck: &[Card], picked: Card, spread: Spread) -> Vec<Card> {
    let is_reached = |card: &Card| match spread {
        Spread::Card => *card == picked,
        Spread::Rank => card.rank() == picked.rank(),
        Spread::Suit => card.suit() == picked.suit(),
    };
    let most = match spread {
        _ if !deck.contains(&picked) => 0,
        Spread::Card => 1,
        Spread::Rank | Spread::Suit => deck.len(),
    };
    deck.iter().copied().filter(is_reached).take(most).collect()
}

/// Leaves out the cards that would stay as they are. Every card keeps its inscription.
pub(crate) fn edited(cards: &[Card], picked: Card, edit: &Edit) -> DeckChange {
    let (value, mut change) = (edit.value.unwrap_or_default(), DeckChange::default());
    for &card in cards {
        let ranked = |rank: i8| card.with_rank(rank.max(0).unsigned_abs());
        let becomes = match edit.action {
            EditAction::Duplicate => {
                change.added.extend((0..value).map(|_| card));
                continue;
            }
            EditAction::Burn => Vec::new(),
            EditAction::Remake => vec![ranked(value)],
            EditAction::Shift => vec![ranked(value.saturating_add_unsigned(card.rank()))],
            EditAction::Dye => vec![card.with_suit(edit.suit.unwrap_or(picked.suit()))],
            EditAction::Split if card.is_ace() => continue,
            EditAction::Split => {
                [card.value() / 2, card.value().div_ceil(2)].map(|it| card.with_rank(it)).into()
            }
        };
        if becomes != [card] {
            change.removed.push(card);
            change.added.extend(becomes);
        }
    }
    change
}
