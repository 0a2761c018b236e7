//! The market's edits and inscriptions.

use std::rc::Rc;

use sanguopai_schema::{HasSkill, Inscription};
use sheetbake_types::Id;

use super::Engine;
use crate::{
    Card, DeckChange, Event, Refusal,
    cards::{Deck, Ink, remove_one},
    run::WholeDeck,
    state::count,
};

impl Engine<'_> {
    pub(super) fn buy_edit(&mut self, place: usize, card: Card) -> Result<(), Refusal> {
        let offer = self.view().edit_offers().nth(place).ok_or(Refusal::NoSuchPlace)?;
        let change = self.view().change_by(offer.item, card)?;
        let burnt = change.removed.len().saturating_sub(change.added.len());
        count(&mut self.run.state.tally.cards_burnt, burnt as u32);
        self.run.state.market.edits.retain(|&id| id != offer.item.id);
        self.change_deck(change, offer.price);
        Ok(())
    }

    pub(super) fn buy_inscription(&mut self, place: usize, card: Card) -> Result<(), Refusal> {
        let offer = self.view().inscription_offers().nth(place).ok_or(Refusal::NoSuchPlace)?;
        let removed = self.view().cards_to_inscribe(offer.item, card)?;
        let ink = self.ink_for(offer.item.id).ok_or(Refusal::DeckUnchanged)?;
        let added = removed.iter().map(|card| card.with_ink(ink)).collect();
        self.run.state.market.inscriptions.retain(|&id| id != offer.item.id);
        self.change_deck(DeckChange { removed, added }, offer.price);
        Ok(())
    }

    /// The first use of an inscription brings its skill into force.
    pub fn ink_for(&mut self, inscription: Id<Inscription>) -> Option<Ink> {
        let known = self.run.state.build.inks.len();
        let ink = self.run.state.build.ink_for(inscription)?;
        if self.run.state.build.inks.len() > known {
            self.run.line_up_for(self.run.rules.content().inscriptions.get(inscription)?.skill());
        }
        Some(ink)
    }

    /// The last round's cards are gathered up first.
    fn change_deck(&mut self, change: DeckChange, price: u64) {
        let (mut cards, state) = (self.view().deck(), &mut self.run.state);
        change.removed.iter().for_each(|&card| _ = remove_one(&mut cards, card));
        cards.extend(&change.added);
        state.battle.deck = Deck::of(cards);
        (state.round.hand, state.round.enemy_hand, state.round.outcome) = Default::default();
        state.money -= price;
        self.deck_changed(change, Some(price));
    }

    /// Follows every change to the run's cards.
    pub fn deck_changed(&mut self, change: DeckChange, price: Option<u64>) {
        self.run.deck = Rc::new(WholeDeck::of(&self.run.state));
        self.emit(|_| Event::DeckChanged { change: Box::new(change), price });
    }
}
