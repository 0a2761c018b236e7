//! The chance that a total beats an enemy, worked out from the enemy's own tactics.

use std::mem;

use sanguopai_schema::{MOST_CARDS, Temperament};

use crate::{
    Card, Opponent, View,
    cards::Total,
    enemy_hands::{ACES, HIGHEST_LINE, HIGHEST_VALUE, Hands, Position},
    tactics::Tactics,
};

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
    // Counted side by side in one word, which stays in a register.
    const BITS: usize = MOST_CARDS.ilog2() as usize + 1;
    const { assert!(BITS * HIGHEST_VALUE as usize <= u64::BITS as usize) };
    let counts: u64 = cards.map(|card| 1 << (BITS * usize::from(card.value() - 1))).sum();
    std::array::from_fn(|place| (counts >> (BITS * place)) as u8 % (1 << BITS))
}

/// A run's cards in thirteenths of the deck, spread evenly within the low cards and within the
/// middle ones, so that decks which play alike have one stance.
#[derive(Clone, Copy)]
pub(crate) struct RoughValues(Values);

impl RoughValues {
    pub fn of(cards: &[Card]) -> Self {
        Self(roughly(values_of(cards.iter().copied())))
    }
}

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
        stance.endings(self.bust_line(), &mut [Hands::none(), Hands::none()]).bust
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
            values: self.run.deck.values.0,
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
        let mut room = [Hands::none(), Hands::none()];
        let (mut endings, mut lower) = (self.endings(0, &mut room), 0.0);
        Vec::from_iter((0..highest + 1).map(|total| {
            if Tactics::reads_player(self.temperament, self.hard.into(), total) {
                endings = self.endings(total, &mut room);
                lower = endings.standing.iter().take(total as usize).sum();
            }
            let push = endings.standing.get(total as usize).copied().unwrap_or(0.0);
            let odds = Odds { win: endings.bust + lower, push };
            lower += push;
            odds
        }))
    }

    /// It works in `room`, and leaves that empty.
    fn endings(self, player_total: u32, room: &mut [Hands; 2]) -> Endings {
        let (line, mut endings) = (u32::from(self.bust_line), Endings::NONE);
        let start =
            Position { hard: self.hard.into(), aces: self.aces.into(), has_overreached: false };
        let cards = self.values.iter().copied().map(f64::from).sum::<f64>().max(1.0);
        let shares = self.values.map(|count| f64::from(count) / cards);
        let [mut hands, mut next] = room.each_mut();
        let moods = Tactics::moods(self.temperament, self.value);
        for mood in 0..moods {
            let threshold = self.threshold.into();
            let mut fresh = Tactics::in_mood(self.temperament, self.value, threshold, line, mood);
            match self.has_hole_card {
                true => hands.deal(start, line, &shares, 1.0 / f64::from(moods)),
                false => hands.add(start, 1.0 / f64::from(moods)),
            }
            while !hands.is_empty() {
                let known = self.next.get(fresh.drawn as usize).copied().filter(|&it| it > 0);
                // Once the number of draws tells nothing, one pass from the lowest hand up does the rest.
                let is_last_pass = known.is_none() && !fresh.is_counting_draws();
                while let Some((position, chance)) = hands.take_lowest() {
                    let total = Total::of_sum(position.hard, position.aces, line);
                    let mut tactics = fresh;
                    tactics.has_overreached = position.has_overreached;
                    if !tactics.draws(total, player_total) {
                        endings.add(total.points, line, chance);
                        continue;
                    }
                    let from = Position { has_overreached: tactics.has_overreached, ..position };
                    match known {
                        Some(value) => next.add(from.with(value, line), chance),
                        None if is_last_pass => hands.deal(from, line, &shares, chance),
                        None => next.deal(from, line, &shares, chance),
                    }
                }
                mem::swap(&mut hands, &mut next);
                fresh.drawn += 1;
            }
        }
        endings
    }
}

/// The chance of each total that the enemy stands on, and of a bust.
struct Endings {
    standing: [f64; HIGHEST_LINE as usize + 1],
    bust: f64,
}

impl Endings {
    const NONE: Self = Self { standing: [0.0; _], bust: 0.0 };

    fn add(&mut self, total: u32, line: u32, chance: f64) {
        *if total > line { &mut self.bust } else { &mut self.standing[total as usize] } += chance;
    }
}
