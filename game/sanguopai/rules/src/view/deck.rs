//! The run's whole deck, and what the market's edits would make of it.

use sanguopai_schema::{Edit, FEWEST_CARDS, Inscription, MOST_CARDS};
use sheetbake_types::Id;

use super::View;
use crate::{
    Card, DeckChange, Refusal,
    cards::{Ink, reached},
};

impl View<'_> {
    /// Every card of the run, wherever it lies now, in their own order.
    pub fn deck(self) -> Vec<Card> {
        self.run.deck.sorted.clone()
    }

    /// What is written on a card of this run.
    pub fn inscription_on(self, card: Card) -> Option<&'static Inscription> {
        self.rules().content().inscriptions.get(self.inscription_id(card)?)
    }

    pub(crate) fn is_inscribed(self, card: Card) -> bool {
        self.inscription_id(card).is_some()
    }

    fn inscription_id(self, card: Card) -> Option<Id<Inscription>> {
        let Ink(place) = card.ink()?;
        self.run.state.build.inks.get(usize::from(place))?.id
    }

    /// No edit or skill leaves the deck smaller than this.
    pub fn fewest_cards(self) -> usize {
        FEWEST_CARDS.max(self.rules().settings().fewest_cards.into())
    }

    /// What `edit` would do if the player picked this card of the [`deck`](Self::deck).
    pub fn change_by(self, edit: &Edit, picked: Card) -> Result<DeckChange, Refusal> {
        let deck = &self.run.deck.sorted;
        let change = DeckChange::by(edit, picked, deck);
        let size = deck.len() + change.added.len() - change.removed.len();
        match size {
            _ if !deck.contains(&picked) => Err(Refusal::NoSuchPlace),
            _ if change == DeckChange::default() => Err(Refusal::DeckUnchanged),
            _ if size > MOST_CARDS => Err(Refusal::DeckTooLarge),
            _ if size < self.fewest_cards().min(deck.len()) => Err(Refusal::DeckTooSmall),
            _ => Ok(change),
        }
    }

    /// The cards that would get `inscription` if the player picked this one. It replaces any other.
    pub fn cards_to_inscribe(
        self,
        inscription: &Inscription,
        picked: Card,
    ) -> Result<Vec<Card>, Refusal> {
        let mut cards = Vec::from_iter(reached(&self.run.deck.sorted, picked, inscription.spread));
        if cards.is_empty() {
            return Err(Refusal::NoSuchPlace);
        }
        cards.retain(|&card| self.inscription_id(card) != Some(inscription.id));
        if cards.is_empty() { Err(Refusal::DeckUnchanged) } else { Ok(cards) }
    }
}
