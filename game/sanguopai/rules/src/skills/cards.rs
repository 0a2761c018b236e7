//! The effects that touch cards.

use std::ops::Range;

use sanguopai_schema::Target;

use crate::{Card, Event, Side, View, damage::shifted, engine::Engine, state::Round};

impl View<'_> {
    /// The hand that a target names, and the places in it. They may be none.
    pub(super) fn targeted_cards(self, target: Option<Target>) -> (Side, Range<usize>) {
        use Target::*;
        let (hand, enemy_cards) = (self.hand(), self.enemy_hand().len());
        let one = |place: Option<usize>| place.map_or(0..0, |place| place..place + 1);
        let enemys = |place| (Side::Enemy, one((place < enemy_cards).then_some(place)));
        let rank = |&place: &usize| hand[place].rank();
        let places = match target {
            Some(UpCard) => return enemys(Round::UP_CARD),
            Some(HoleCard) => return enemys(Round::HOLE_CARD),
            Some(Hand) => 0..hand.len(),
            Some(HighestCard) => one((0..hand.len()).max_by_key(rank)),
            Some(LowestCard) => one((0..hand.len()).min_by_key(rank)),
            Some(LastCard) => one(hand.len().checked_sub(1)),
            None
            | Some(
                Damage | Base | Morale | Money | Spoils | Schemes | Hands | Discards | Hits
                | BustLine | EnemyBustLine | Threshold | Price | RerollPrice | Rarity | Slots
                | SchemeSlots | Offers | Win | Push | Lose | Deck | EnemyHand | Left | Right
                | Leftmost | Rightmost,
            ) => 0..0,
        };
        (Side::Player, places)
    }
}

impl Engine<'_> {
    fn targeted_own_card(&self, target: Option<Target>) -> Option<usize> {
        let (side, mut places) = self.view().targeted_cards(target);
        places.next().filter(|_| side == Side::Player)
    }

    pub(super) fn swap_card(&mut self, target: Option<Target>) {
        let up_card = self.view().targeted_cards(Some(Target::UpCard)).1.next();
        let (Some(place), Some(up_card)) = (self.targeted_own_card(target), up_card) else {
            return;
        };
        let round = &mut self.run.state.round;
        round.hand.swap(place, &mut round.enemy_hand, up_card);
        self.announce_card(Side::Player, place);
        self.announce_card(Side::Enemy, up_card);
    }

    pub(super) fn transform_cards(&mut self, target: Option<Target>, rank: f64) {
        self.change_cards(target, |card| Card::new(rank as u8, card.suit()));
    }

    pub(super) fn match_suits(&mut self, target: Option<Target>) {
        let suit = self.view().hand().first().map(|first| first.suit());
        self.change_cards(target, |card| Card::new(card.rank(), suit?));
    }

    pub(super) fn remove_cards(&mut self, target: Option<Target>) {
        if let Some(place) = self.targeted_own_card(target) {
            self.remove_card(place);
        }
    }

    pub(super) fn draw_cards(&mut self, target: Option<Target>, cards: f64) {
        let side = if target == Some(Target::EnemyHand) { Side::Enemy } else { Side::Player };
        for _ in 0..shifted(0, cards) {
            if self.deal(side).is_none() {
                break;
            }
        }
    }

    fn change_cards(&mut self, target: Option<Target>, change: impl Fn(Card) -> Option<Card>) {
        let (side, places) = self.view().targeted_cards(target);
        for place in places {
            let card = &mut self.run.state.round.hand_mut(side).cards_mut()[place];
            *card = change(*card).unwrap_or(*card);
            self.announce_card(side, place);
        }
    }

    fn announce_card(&mut self, side: Side, place: usize) {
        self.emit(|view| Event::CardChanged { side, place, card: view.card_at(side, place) });
    }
}
