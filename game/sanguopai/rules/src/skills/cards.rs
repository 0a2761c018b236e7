//! The effects that touch cards for a round.

use std::ops::Range;

use sanguopai_schema::Target;

use super::Occasion;
use crate::{Card, Event, Side, View, damage::shifted, engine::Engine, state::Round};

/// Where the cards lie that a skill can touch.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Spot {
    Player,
    Enemy,
    /// The pile of spent cards, of which only those just discarded are in reach.
    Spent,
}

impl Spot {
    pub(super) fn side(self) -> Option<Side> {
        match self {
            Self::Player => Some(Side::Player),
            Self::Enemy => Some(Side::Enemy),
            Self::Spent => None,
        }
    }
}

/// Some cards that lie side by side. They may be none.
pub(super) type Places = (Spot, Range<usize>);

impl<'a> View<'a> {
    /// The cards as they are in the deck, whatever they count as this round.
    pub(super) fn cards_at(self, spot: Spot) -> &'a [Card] {
        let state = &self.run.state;
        match spot {
            Spot::Player => state.round.hand.dealt(),
            Spot::Enemy => state.round.enemy_hand.dealt(),
            Spot::Spent => &state.battle.deck.spent,
        }
    }

    #[expect(clippy::wildcard_enum_match_arm, reason = "no other target is a card")]
    pub(super) fn targeted_cards(self, target: Option<Target>, occasion: Occasion) -> Places {
        let one = |spot, place: Option<usize>| {
            let place = place.filter(|&place| place < self.cards_at(spot).len());
            (spot, place.map_or(0..0, |place| place..place + 1))
        };
        let Some(target) = target else { return one(Spot::Player, None) };
        let hand = self.hand();
        let rank = |&place: &usize| hand[place].rank();
        match target {
            Target::UpCard => one(Spot::Enemy, Some(Round::UP_CARD)),
            Target::HoleCard => one(Spot::Enemy, Some(Round::HOLE_CARD)),
            Target::Hand => (Spot::Player, 0..hand.len()),
            Target::HighestCard => one(Spot::Player, (0..hand.len()).max_by_key(rank)),
            Target::LowestCard => one(Spot::Player, (0..hand.len()).min_by_key(rank)),
            Target::LastCard => one(Spot::Player, hand.len().checked_sub(1)),
            Target::Discarded => (Spot::Spent, self.run.state.battle.deck.just_discarded()),
            Target::ThisCard => {
                occasion.card.map_or(one(Spot::Player, None), |(spot, at)| one(spot, Some(at)))
            }
            _ => one(Spot::Player, None),
        }
    }
}

/// The first of them, if they are the player's.
pub(super) fn own_card((spot, mut places): Places) -> Option<usize> {
    places.next().filter(|_| spot == Spot::Player)
}

impl Engine<'_> {
    pub(super) fn swap_card(&mut self, cards: Places) {
        let up_card =
            self.view().targeted_cards(Some(Target::UpCard), Occasion::default()).1.next();
        let (Some(place), Some(up_card)) = (own_card(cards), up_card) else { return };
        let round = &mut self.run.state.round;
        round.hand.swap(place, &mut round.enemy_hand, up_card);
        self.announce_card(Side::Player, place);
        self.announce_card(Side::Enemy, up_card);
    }

    pub(super) fn match_suits(&mut self, cards: Places) {
        if let Some(suit) = self.view().hand().first().map(|first| first.suit()) {
            self.change_faces(cards, |card| card.with_suit(suit));
        }
    }

    pub(super) fn remove_cards(&mut self, cards: Places) {
        if let Some(place) = own_card(cards) {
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

    /// Changes what cards in a hand count as.
    pub(super) fn change_faces(&mut self, (spot, places): Places, change: impl Fn(Card) -> Card) {
        let Some(side) = spot.side() else { return };
        for place in places {
            let card = &mut self.run.state.round.hand_mut(side).cards_mut()[place];
            *card = change(*card);
            self.announce_card(side, place);
        }
    }

    fn announce_card(&mut self, side: Side, place: usize) {
        self.emit(|view| Event::CardChanged { side, place, card: view.card_at(side, place) });
    }
}
