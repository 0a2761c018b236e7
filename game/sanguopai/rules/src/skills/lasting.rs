//! The effects that change the deck or the roster for the rest of the run.

use std::mem;

use rand::seq::IndexedRandom;
use sanguopai_schema::{Effect, MOST_CARDS};

use super::cards::{Places, Spot};
use crate::{Card, DeckChange, Event, Source, View, engine::Engine, state::count};

impl View<'_> {
    /// Whether a lasting `effect` would change any of these cards.
    pub(super) fn can_change_deck(
        self,
        effect: Effect,
        (spot, places): Places,
        value: f64,
    ) -> bool {
        let state = &self.run.state;
        let has_room = match effect == Effect::Burn {
            true => state.deck_cards().count() > self.fewest_cards(),
            false => effect != Effect::Duplicate || state.cards_in_play() < MOST_CARDS,
        };
        let suit = self.hand().first().map(|first| first.suit());
        let would_change = |card: &Card| match (effect, suit) {
            _ if card.is_burnt() => false,
            (Effect::Remake, _) => card.with_rank(value as u8) != *card,
            (Effect::Dye, suit) => suit.is_some_and(|suit| suit != card.suit()),
            (Effect::Inscribe, _) => {
                card.ink().is_none() && !self.rules().inscriptions().is_empty()
            }
            _ => true,
        };
        has_room && self.cards_at(spot)[places].iter().any(would_change)
    }
}

impl Engine<'_> {
    pub(super) fn remake_cards(&mut self, cards: Places, rank: f64) {
        self.change_for_good(cards, |card| card.with_rank(rank as u8));
    }

    pub(super) fn dye_cards(&mut self, cards: Places) {
        if let Some(suit) = self.view().hand().first().map(|first| first.suit()) {
            self.change_for_good(cards, |card| card.with_suit(suit));
        }
    }

    pub(super) fn inscribe_cards(&mut self, cards: Places) {
        let (rules, state) = (&self.run.rules, &mut self.run.state);
        let inscription = rules.inscriptions().choose(&mut state.rng).map(|it| it.id);
        if let Some(ink) = inscription.and_then(|id| self.ink_for(id)) {
            self.change_for_good(cards, |card| card.with_ink(card.ink().unwrap_or(ink)));
        }
    }

    /// Once the round is settled, a card in a hand still counts as what it was.
    fn change_for_good(&mut self, (spot, places): Places, change: impl Fn(Card) -> Card) {
        let mut changed = DeckChange::default();
        for card in &mut self.cards_mut(spot)[places.clone()] {
            let before = mem::replace(card, change(*card));
            if before != *card && !before.is_burnt() {
                changed.removed.push(before);
                changed.added.push(*card);
            }
        }
        if self.run.state.round.outcome.is_none() {
            self.change_faces((spot, places), change);
        }
        self.deck_changed(changed, None);
    }

    /// A card in a hand is only marked, and leaves the deck when it would return to it.
    pub(super) fn burn_cards(&mut self, (spot, places): Places) {
        let spare = self.run.state.deck_cards().count().saturating_sub(self.view().fewest_cards());
        let cards = self.cards_mut(spot)[places].iter_mut().filter(|card| !card.is_burnt());
        let removed =
            Vec::from_iter(cards.take(spare).map(|card| mem::replace(card, card.burnt())));
        count(&mut self.run.state.tally.cards_burnt, removed.len() as u32);
        self.deck_changed(DeckChange { removed, added: Vec::new() }, None);
    }

    /// The copies come into play with the next shuffle.
    pub(super) fn duplicate_cards(&mut self, (spot, places): Places) {
        let room = MOST_CARDS.saturating_sub(self.run.state.cards_in_play());
        let cards = self.view().cards_at(spot)[places].iter().filter(|card| !card.is_burnt());
        let added = Vec::from_iter(cards.copied().take(room));
        self.run.state.battle.deck.add_to_spent(&added);
        self.deck_changed(DeckChange { removed: Vec::new(), added }, None);
    }

    fn cards_mut(&mut self, spot: Spot) -> &mut [Card] {
        let state = &mut self.run.state;
        match spot.side() {
            Some(side) => state.round.hand_mut(side).dealt_mut(),
            None => &mut state.battle.deck.spent,
        }
    }

    /// They go once a trigger's skills have all fired, since until then skills know them by their places.
    pub(crate) fn dismiss_leavers(&mut self) {
        for source in mem::take(&mut self.leaving) {
            let state = &mut self.run.state;
            match state.roster.iter().position(|held| Source::General(held.id) == source) {
                Some(slot) => self.remove_general(slot),
                None => {
                    state.relics.retain(|held| Source::Relic(held.id) != source);
                    self.run.line_up_again();
                }
            }
            self.emit(|_| Event::Left { source });
        }
    }
}
