//! The hands that an enemy may come to hold, with the chance of each.

use std::mem;

use crate::{Card, cards::SOFT_ACE};

/// Enemies that may draw further are treated as if they stopped here.
pub const HIGHEST_LINE: u32 = 63;
/// More aces than this never count 11 at once under any line worth playing to.
pub const ACES: u32 = 2;
pub const HIGHEST_VALUE: u8 = 10;

const TOTALS: usize = HIGHEST_LINE as usize + HIGHEST_VALUE as usize + 1;
/// Hands of one hard total differ in their aces, and in what the tactics remember.
const KINDS: usize = 2 * (ACES as usize + 1);

/// The enemy's hand, and what its tactics remember.
#[derive(Clone, Copy)]
pub struct Position {
    pub hard: u32,
    pub aces: u32,
    pub has_overreached: bool,
}

impl Position {
    /// It counts only an ace that could be 11, so that hands which play alike are one.
    #[inline]
    pub fn with(self, value: u8, line: u32) -> Self {
        let hard = self.hard + u32::from(value);
        let is_soft =
            value == Card::ACE && self.aces < ACES && hard + SOFT_ACE * (self.aces + 1) <= line;
        Self { hard, aces: self.aces + u32::from(is_soft), ..self }
    }

    /// No card lowers it.
    fn kind(self) -> usize {
        (u32::from(self.has_overreached) * (ACES + 1) + self.aces) as usize
    }
}

pub struct Hands {
    chances: [[f64; TOTALS]; KINDS],
    /// For each kind, a bit for each hard total that it may have.
    held: [u128; KINDS],
    /// All kinds before this one are empty.
    first: usize,
}

impl Hands {
    pub fn none() -> Self {
        Self { chances: [[0.0; _]; _], held: [0; _], first: KINDS }
    }

    pub fn is_empty(&self) -> bool {
        self.first == KINDS
    }

    #[inline]
    pub fn add(&mut self, position: Position, chance: f64) {
        let kind = position.kind();
        self.chances[kind][position.hard as usize] += chance;
        self.held[kind] |= 1 << position.hard;
        self.first = self.first.min(kind);
    }

    /// Adds what follows from one more card, of each value by its share.
    #[inline]
    pub fn deal(
        &mut self,
        from: Position,
        line: u32,
        shares: &[f64; HIGHEST_VALUE as usize],
        chance: f64,
    ) {
        let [ace, others @ ..] = shares;
        self.add(from.with(Card::ACE, line), chance * ace);
        let (kind, lowest) = (from.kind(), from.hard as usize + 2);
        for (sum, share) in self.chances[kind][lowest..][..others.len()].iter_mut().zip(others) {
            *sum += chance * share;
        }
        self.held[kind] |= ((1 << others.len()) - 1) << lowest;
        self.first = self.first.min(kind);
    }

    /// Takes a hand that none of the others can become.
    #[inline]
    pub fn take_lowest(&mut self) -> Option<(Position, f64)> {
        while *self.held.get(self.first)? == 0 {
            self.first += 1;
        }
        let (held, kind) = (&mut self.held[self.first], self.first as u32);
        let hard = held.trailing_zeros();
        *held &= *held - 1;
        let chance = mem::take(&mut self.chances[self.first][hard as usize]);
        Some((Position { hard, aces: kind % (ACES + 1), has_overreached: kind > ACES }, chance))
    }
}
