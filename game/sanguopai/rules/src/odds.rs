//! The chance that a total beats an enemy, worked out from the enemy's own tactics.

use std::mem;

use sanguopai_schema::Temperament;

use crate::{Card, Opponent, View, cards::Total, tactics::Tactics};

/// Enemies that may draw further are treated as if they stopped here.
const HIGHEST_LINE: u32 = 63;
/// More aces than this never count 11 at once under any line worth playing to.
const ACES: u32 = 2;
const HIGHEST_VALUE: u8 = 10;

type Values = [u8; HIGHEST_VALUE as usize];

/// How a hand fares against the enemy. The rest is a loss.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Odds {
    pub win: f64,
    pub push: f64,
}

/// All that the player can see of how the enemy will draw. It makes a good key for a cache.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stance {
    temperament: Temperament,
    value: u8,
    threshold: u8,
    bust_line: u8,
    hard: u8,
    aces: u8,
    has_hole_card: bool,
    /// The values of the next cards of the deck, or 0 where they are not known.
    next: [u8; 2],
    /// How many cards of each value, from 1, there are among those that unknown cards are drawn from.
    values: Values,
}

fn values_of(cards: impl Iterator<Item = Card>) -> Values {
    let mut values = Values::default();
    cards.for_each(|card| values[usize::from(card.value() - 1)] += 1);
    values
}

/// In thirteenths of the deck, spread evenly within the low cards and within the middle ones, so
/// that decks which play alike have one stance.
fn roughly(values: Values) -> Values {
    let size = values.iter().copied().map(u32::from).sum::<u32>().max(1);
    let mut rough = Values::default();
    for alike in [0..1, 1..5, 5..9, 9..10] {
        let cards: u32 = values[alike.clone()].iter().copied().map(u32::from).sum();
        let thirteenths = (26 * cards + size) / (2 * size);
        let each = thirteenths as usize * 4 / alike.len();
        rough[alike].fill(each as u8);
    }
    rough
}

impl View<'_> {
    /// How a hand of this total would fare if it were played now, by the cards not yet seen.
    /// Skills that answer the play are left out.
    pub fn odds_of(self, total: u32) -> Odds {
        if total > self.bust_line() {
            return Odds::default();
        }
        let stance =
            Stance { values: values_of(self.cards_to_come().into_iter()), ..self.stance() };
        let odds = stance.facing(&Vec::from_iter(self.deck_top())).odds(total.min(HIGHEST_LINE));
        odds.last().copied().unwrap_or_default()
    }

    /// The chance that the next card takes the hand over the bust line.
    pub fn chance_to_bust(self) -> f64 {
        let cards = self.deck_top().next().map_or_else(|| self.cards_to_come(), |next| vec![next]);
        let busts =
            |card: &&Card| self.total_of(&[self.hand(), &[**card]].concat()) > self.bust_line();
        cards.iter().filter(busts).count() as f64 / cards.len().max(1) as f64
    }

    /// How often `opponent` would bust against a hand on the bust line, if these were the run's cards.
    pub fn bust_chance_of(self, opponent: Opponent, deck: &[Card]) -> f64 {
        let stance = Stance {
            temperament: opponent.temperament.id,
            value: opponent.temperament.value,
            threshold: self.threshold_of(opponent).min(HIGHEST_LINE) as u8,
            hard: 0,
            aces: 0,
            has_hole_card: true,
            values: values_of(deck.iter().copied()),
            ..self.stance()
        };
        stance.endings(self.bust_line()).last().copied().unwrap_or_default()
    }

    /// With the stock used up, the spent cards come next.
    fn cards_to_come(self) -> Vec<Card> {
        let spent = &self.run.state.battle.deck.spent;
        if self.deck_size() == 0 && !spent.is_empty() {
            spent.to_vec()
        } else {
            self.unseen_cards()
        }
    }

    /// How many cards of each value, from 1, there are among the [`unseen_cards`](Self::unseen_cards).
    pub fn unseen_values(self) -> Values {
        values_of(self.unseen())
    }

    pub(crate) fn stance(self) -> Stance {
        let hole =
            self.run.state.round.hole_rank.and_then(|rank| Card::new(rank, crate::Suit::Spades));
        let known = || self.enemy_hand().map(|card| card.or(hole));
        let (temperament, seen) = (self.temperament(), || known().flatten());
        let small = |number: u32| number.min(HIGHEST_LINE) as u8;
        let (temperament, value, threshold) = match self.is_enemy_halted() {
            true => (Temperament::Steady, 0, 0),
            false => (temperament.id, temperament.value, self.threshold()),
        };
        Stance {
            temperament,
            value,
            threshold: small(threshold),
            bust_line: small(self.enemy_bust_line()),
            hard: small(seen().map(|card| u32::from(card.value())).sum()),
            aces: seen().filter(|card| card.is_ace()).count().min(ACES as usize) as u8,
            has_hole_card: known().any(|card| card.is_none()),
            next: [0; 2],
            values: roughly(values_of(self.run.state.deck_cards())),
        }
    }
}

/// The enemy's hand, and what its tactics remember.
#[derive(Clone, Copy)]
struct Position {
    hard: u32,
    aces: u32,
    has_overreached: bool,
}

impl Position {
    fn index(self) -> usize {
        ((self.hard * (ACES + 1) + self.aces) * 2) as usize + usize::from(self.has_overreached)
    }
}

/// The positions after some number of draws, each once, with their chances.
struct Layer {
    positions: Vec<Position>,
    chances: Vec<f64>,
}

impl Layer {
    fn new(highest: u32) -> Self {
        let size = Position { hard: highest + 1, aces: 0, has_overreached: false }.index();
        Self { positions: Vec::with_capacity(64), chances: vec![0.0; size] }
    }

    fn add(&mut self, position: Position, chance: f64) {
        let sum = &mut self.chances[position.index()];
        if *sum == 0.0 {
            self.positions.push(position);
        }
        *sum += chance;
    }

    /// Adds what follows from one more card: of this value, or if it is 0 of any by its share.
    fn deal(&mut self, from: Position, known: u8, shares: &[f64], chance: f64) {
        for value in if known == 0 { 1..=HIGHEST_VALUE } else { known..=known } {
            let share = if known == 0 { shares[usize::from(value - 1)] } else { 1.0 };
            if share == 0.0 {
                continue;
            }
            let aces = (from.aces + u32::from(value == Card::ACE)).min(ACES);
            self.add(Position { hard: from.hard + u32::from(value), aces, ..from }, chance * share);
        }
    }
}

impl Stance {
    /// The same, when the deck is known to start with `cards`.
    pub fn facing(self, cards: &[Card]) -> Self {
        Self { next: [0, 1].map(|place| cards.get(place).map_or(0, |card| card.value())), ..self }
    }

    /// The odds of each total from 0 to `highest`, with unknown cards drawn as from a deck much like the run's.
    pub fn odds(self, highest: u32) -> Vec<Odds> {
        let reads_player = Tactics::reads_player(self.temperament);
        let mut endings = self.endings(0);
        let odds_of = |total: u32| {
            if reads_player {
                endings = self.endings(total);
            }
            let (bust, standing) = endings.split_last().unwrap_or((&0.0, &[]));
            let lower: f64 = standing.iter().take(total as usize).sum();
            Odds { win: bust + lower, push: standing.get(total as usize).copied().unwrap_or(0.0) }
        };
        (0..=highest).map(odds_of).collect()
    }

    /// The chance of each final total, and last that of a bust.
    fn endings(self, player_total: u32) -> Vec<f64> {
        let (line, hard) = (u32::from(self.bust_line), u32::from(self.hard));
        let mut endings = vec![0.0; line as usize + 2];
        let highest = line.max(hard) + u32::from(HIGHEST_VALUE);
        let (mut layer, mut next) = (Layer::new(highest), Layer::new(highest));
        let start = Position { hard, aces: self.aces.into(), has_overreached: false };
        let cards = self.values.iter().copied().map(f64::from).sum::<f64>().max(1.0);
        let shares = &self.values.map(|count| f64::from(count) / cards);
        let moods = Tactics::moods(self.temperament, self.value);
        for mood in 0..moods {
            let threshold = self.threshold.into();
            let mut fresh = Tactics::in_mood(self.temperament, self.value, threshold, line, mood);
            match self.has_hole_card {
                true => layer.deal(start, 0, shares, 1.0 / f64::from(moods)),
                false => layer.add(start, 1.0 / f64::from(moods)),
            }
            while !layer.positions.is_empty() {
                let known = self.next.get(fresh.drawn as usize).copied().unwrap_or(0);
                for position in layer.positions.drain(..) {
                    let chance = mem::take(&mut layer.chances[position.index()]);
                    let total = Total::of_sum(position.hard, position.aces, line);
                    let mut tactics = fresh;
                    tactics.has_overreached = position.has_overreached;
                    if tactics.draws(total, player_total) {
                        let has_overreached = tactics.has_overreached;
                        next.deal(Position { has_overreached, ..position }, known, shares, chance);
                    } else {
                        endings[total.points.min(line + 1) as usize] += chance;
                    }
                }
                mem::swap(&mut layer, &mut next);
                fresh.drawn += 1;
            }
        }
        endings
    }
}
