//! The battle and its cards.

use super::View;
use crate::{
    Card, Side,
    cards::{Pile, Total, sorted},
    damage::shifted,
    state::Round,
};

impl<'a> View<'a> {
    /// The enemy's remaining morale.
    #[inline]
    pub fn morale(self) -> u64 {
        self.run.state.battle.morale
    }

    /// This round's number in the battle, from 1.
    pub fn round(self) -> u32 {
        self.run.state.battle.rounds
    }

    /// Hands left in this battle, counting one that is dealt but not yet played.
    #[inline]
    pub fn hands_left(self) -> u32 {
        self.run.state.battle.hands_left
    }

    /// Discards left in this battle.
    #[inline]
    pub fn discards_left(self) -> u32 {
        self.run.state.battle.discards_left
    }

    /// Hits left in this round.
    #[inline]
    pub fn hits_left(self) -> u32 {
        let state = &self.run.state;
        let taken = state.tally.hits.saturating_sub(state.round.since.hits);
        shifted(self.run.rules.settings().hits.into(), self.changes().hits).saturating_sub(taken)
    }

    /// The highest total at which the player does not bust.
    #[inline]
    pub fn bust_line(self) -> u32 {
        shifted(self.run.rules.settings().bust_line.into(), self.changes().bust_line)
    }

    /// The total at which the enemy stands, after skills and before its temperament.
    pub fn threshold(self) -> u32 {
        shifted(self.enemy().threshold.into(), self.changes().threshold).min(self.enemy_bust_line())
    }

    /// Whether a skill keeps the enemy from drawing this round.
    pub fn is_enemy_halted(self) -> bool {
        self.run.state.round.is_enemy_halted
    }

    /// The player's cards.
    #[inline]
    pub fn hand(self) -> &'a [Card] {
        self.run.state.round.hand.cards()
    }

    /// The total of the player's cards.
    #[inline]
    pub fn total(self) -> u32 {
        self.total_of(self.hand())
    }

    /// What `cards` would total in the player's hand, such as those that a discard would leave.
    #[inline]
    pub fn total_of(self, cards: &[Card]) -> u32 {
        Total::of(cards, self.bust_line()).points
    }

    /// Whether the player's hand is over the bust line.
    #[inline]
    pub fn is_bust(self) -> bool {
        self.hand().iter().map(|card| u32::from(card.value())).sum::<u32>() > self.bust_line()
    }

    /// The enemy's cards. One that lies face down is `None`.
    pub fn enemy_hand(self) -> impl ExactSizeIterator<Item = Option<Card>> + use<'a> {
        let round = &self.run.state.round;
        let is_shown = round.is_revealed || self.changes().is_hole_card_shown;
        let cards = round.enemy_hand.cards().iter().enumerate();
        cards.map(move |(place, &card)| (is_shown || place != Round::HOLE_CARD).then_some(card))
    }

    /// The total of the enemy's cards that can be seen.
    pub fn enemy_total(self) -> u32 {
        self.enemy_total_of(&self.enemy_hand().flatten().collect::<Pile>())
    }

    /// What `cards` would total in the enemy's hand, such as those that a screen has turned so far.
    pub fn enemy_total_of(self, cards: &[Card]) -> u32 {
        Total::of(cards, self.enemy_bust_line()).points
    }

    /// Whether the enemy's cards that can be seen are a bust.
    pub fn is_enemy_bust(self) -> bool {
        self.enemy_total() > self.enemy_bust_line()
    }

    /// Cards left before the deck is shuffled again.
    pub fn deck_size(self) -> usize {
        self.run.state.battle.deck.stock.len()
    }

    /// The top cards of the deck that skills show, the next one first.
    pub fn deck_top(self) -> impl ExactSizeIterator<Item = Card> + use<'a> {
        let shown = (self.changes().deck_shown as usize).max(self.movable_cards());
        self.run.state.battle.deck.stock.iter().rev().take(shown).copied()
    }

    /// How many of the deck's top cards the player may reorder.
    #[inline]
    pub fn movable_cards(self) -> usize {
        (self.changes().deck_movable as usize).min(self.deck_size())
    }

    /// The cards in the deck or face down, in their own order: what a card counter knows.
    pub fn unseen_cards(self) -> Vec<Card> {
        sorted(self.unseen())
    }

    /// The same in the order of the deck, which must not be given away.
    pub(crate) fn unseen(self) -> impl Iterator<Item = Card> + use<'a> {
        let (deck, enemy) = (&self.run.state.battle.deck, &self.run.state.round.enemy_hand);
        let face_down = self.enemy_hand().zip(enemy.dealt()).filter(|(seen, _)| seen.is_none());
        deck.stock.iter().chain(face_down.map(|(_, card)| card)).copied()
    }

    /// The highest total at which the enemy does not bust.
    pub fn enemy_bust_line(self) -> u32 {
        shifted(self.run.rules.settings().bust_line.into(), self.changes().enemy_bust_line)
    }

    /// Unlike [`enemy_total`](Self::enemy_total), a peek does not change it.
    pub(crate) fn enemy_face_up_total(self) -> u32 {
        let round = &self.run.state.round;
        let cards = round.enemy_hand.cards();
        let mut face_up = Pile::try_from(cards).unwrap_or_default();
        if !round.is_revealed && cards.len() > Round::HOLE_CARD {
            face_up.remove(Round::HOLE_CARD);
        }
        Total::of(&face_up, self.enemy_bust_line()).points
    }

    pub(crate) fn is_enemy_card_seen(self, place: usize) -> bool {
        self.card_at(Side::Enemy, place).is_some()
    }

    pub(crate) fn card_at(self, side: Side, place: usize) -> Option<Card> {
        match side {
            Side::Player => self.hand().get(place).copied(),
            Side::Enemy => self.enemy_hand().nth(place).flatten(),
        }
    }
}
