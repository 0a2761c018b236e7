use std::mem;

use serde::{Deserialize, Serialize};

use super::{Card, Pile, pile};

/// What an ace adds when it counts 11 instead of 1.
pub(crate) const SOFT_ACE: u32 = 10;

/// What some cards are worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Total {
    pub points: u32,
    /// An ace counts 11.
    pub is_soft: bool,
}

impl Total {
    /// Each ace counts 11 unless that passes `bust_line`.
    #[inline]
    pub fn of(cards: &[Card], bust_line: u32) -> Self {
        let (hard, aces) = cards.iter().fold((0, 0), |(hard, aces), card| {
            (hard + u32::from(card.value()), aces + u32::from(card.is_ace()))
        });
        Self::of_sum(hard, aces, bust_line)
    }

    /// `hard` counts each of the `aces` as 1.
    #[inline]
    pub fn of_sum(hard: u32, aces: u32, bust_line: u32) -> Self {
        let soft_aces = aces.min(bust_line.saturating_sub(hard) / SOFT_ACE);
        Self { points: hard + soft_aces * SOFT_ACE, is_soft: soft_aces > 0 }
    }
}

/// One side's cards. Skills change what a card counts as, but the card that was dealt goes back to the deck.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Hand {
    #[serde(with = "pile")]
    faces: Pile,
    #[serde(with = "pile")]
    dealt: Pile,
}

impl Hand {
    /// What the cards count as now.
    pub fn cards(&self) -> &[Card] {
        &self.faces
    }

    pub fn cards_mut(&mut self) -> &mut [Card] {
        &mut self.faces
    }

    pub fn dealt(&self) -> &[Card] {
        &self.dealt
    }

    pub fn dealt_mut(&mut self) -> &mut [Card] {
        &mut self.dealt
    }

    pub fn push(&mut self, card: Card) {
        self.faces.push(card);
        self.dealt.push(card);
    }

    pub fn replace(&mut self, place: usize, card: Card) {
        (self.faces[place], self.dealt[place]) = (card, card);
    }

    /// Gives the card as it counted, and as it was dealt.
    pub fn remove(&mut self, place: usize) -> (Card, Card) {
        (self.faces.remove(place), self.dealt.remove(place))
    }

    pub fn swap(&mut self, place: usize, other: &mut Self, other_place: usize) {
        mem::swap(&mut self.faces[place], &mut other.faces[other_place]);
        mem::swap(&mut self.dealt[place], &mut other.dealt[other_place]);
    }
}
