//! A battle up to the moment when the hand is played.

use std::mem;

use sanguopai_schema::Trigger;

use super::Engine;
use crate::{
    Card, Event, Opponent, Phase, Selection, Side,
    cards::Deck,
    damage::shifted,
    state::{Battle, Round, count},
};

pub(crate) const OPENING_CARDS: usize = 2;

impl Engine<'_> {
    pub fn start_battle(&mut self, top_cards: &[Card]) {
        self.enter(Phase::Round);
        self.run.refresh_passives();
        let Opponent { enemy, morale, .. } = self.view().opponent();
        let (settings, passive) = (self.run.rules.settings(), self.run.passive);
        let (cards, state) = (self.view().deck(), &mut self.run.state);
        state.enemy = enemy.id;
        state.round = Round { since: state.tally, ..Round::default() };
        state.battle = Battle {
            morale,
            hands_left: shifted(settings.hands.into(), passive.hands).max(1),
            discards_left: shifted(settings.discards.into(), passive.discards),
            deck: Deck::shuffled(cards, top_cards, &mut state.rng),
            since: state.tally,
            ..Battle::default()
        };
        state.usages_mut().for_each(|usage| (usage.battle, usage.round) = (0, 0));
        self.emit(|_| Event::BattleStarted { enemy: enemy.id });
        self.fire(Trigger::BattleStart);
        self.start_round();
    }

    pub fn start_round(&mut self) {
        let state = &mut self.run.state;
        let last = mem::replace(&mut state.round, Round { since: state.tally, ..Round::default() });
        state.battle.deck.add_to_spent(last.hand.dealt());
        state.battle.deck.add_to_spent(last.enemy_hand.dealt());
        state.phase = Phase::Round;
        count(&mut state.battle.rounds, 1);
        state.usages_mut().for_each(|usage| usage.round = 0);
        self.emit(|view| Event::RoundStarted { round: view.round() });
        for side in [Side::Player, Side::Enemy] {
            for _ in 0..OPENING_CARDS {
                self.deal(side);
            }
        }
        self.fire(Trigger::RoundStart);
    }

    /// Deals one card, unless every card is in a hand.
    pub fn deal(&mut self, side: Side) -> Option<Card> {
        let state = &mut self.run.state;
        if state.battle.deck.refill(&mut state.rng) {
            self.emit(|_| Event::Reshuffled);
        }
        let state = &mut self.run.state;
        let card = state.battle.deck.stock.pop()?;
        let hand = state.round.hand_mut(side);
        let place = hand.cards().len();
        hand.push(card);
        self.emit(|view| Event::CardDealt { side, card: view.card_at(side, place) });
        Some(card)
    }

    pub fn hit(&mut self) {
        count(&mut self.run.state.tally.hits, 1);
        let place = self.view().hand().len() as u8;
        self.run.state.round.last_hit = self.deal(Side::Player).map(|_| place);
        self.fire(Trigger::Hit);
        self.run.state.round.last_hit = None;
    }

    pub fn discard(&mut self, cards: Selection) {
        self.run.state.battle.discards_left -= 1;
        count(&mut self.run.state.tally.discards, 1);
        let first = self.run.state.battle.deck.spent.len();
        for place in (0..self.view().hand().len()).rev().filter(|&place| cards.contains(place)) {
            let card = self.remove_card(place);
            let tally = &mut self.run.state.tally;
            count(&mut tally.cards_discarded, 1);
            count(&mut tally.points_discarded, card.value().into());
        }
        self.run.state.battle.deck.begin_discard(first);
        self.fire(Trigger::Discard);
        self.run.state.battle.deck.end_discard();
    }

    pub fn remove_card(&mut self, place: usize) -> Card {
        let state = &mut self.run.state;
        let (card, dealt) = state.round.hand.remove(place);
        state.battle.deck.add_to_spent(&[dealt]);
        let moved = |hit: u8| hit - u8::from(usize::from(hit) > place);
        state.round.last_hit =
            state.round.last_hit.filter(|&it| usize::from(it) != place).map(moved);
        self.emit(|_| Event::CardDiscarded { place, card });
        card
    }

    pub fn reorder_deck(&mut self, from: usize, to: usize) {
        self.run.state.battle.deck.reorder(from, to);
        self.emit(|_| Event::DeckReordered);
    }
}
