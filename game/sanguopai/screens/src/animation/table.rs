//! The cards on show, and how far each has got. A movement's progress ends at 1.

use sanguopai_rules::{Card, Selection, Side, View};

const FLIGHT_SECONDS: f32 = 0.26;
const TURN_SECONDS: f32 = 0.2;
const SLIDE_SECONDS: f32 = 0.2;
const LIFT_SECONDS: f32 = 0.08;
const EXIT_SECONDS: f32 = 0.32;
/// A dealt card starts to turn when it has nearly landed.
const TURN_WHEN_DEALT: f32 = -0.5;

/// A place in a row of cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CardPlace {
    pub side: Side,
    pub place: usize,
    pub of: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct ShownCard {
    /// `None` is the back.
    card: Option<Card>,
    before_turn: Option<Card>,
    pub position: CardPlace,
    pub last_position: CardPlace,
    pub flight: f32,
    pub turn: f32,
    pub slide: f32,
    pub lift: f32,
    pub exit: f32,
}

impl ShownCard {
    /// What is uppermost now.
    pub fn face(&self) -> Option<Card> {
        if self.turn < 0.5 { self.before_turn } else { self.card }
    }
}

#[derive(Default)]
pub struct Table {
    /// The player's and the enemy's.
    rows: [Vec<ShownCard>; 2],
    pub leaving: Vec<ShownCard>,
    pub deck_size: usize,
}

impl Table {
    pub fn row(&self, side: Side) -> &[ShownCard] {
        &self.rows[side as usize]
    }

    /// The cards that can be read.
    pub fn faces(&self, side: Side) -> Vec<Card> {
        self.row(side).iter().filter_map(ShownCard::face).collect()
    }

    pub(super) fn deal(&mut self, side: Side, card: Option<Card>) {
        let place = self.row(side).len();
        let position = CardPlace { side, place, of: place + 1 };
        self.rows[side as usize].push(ShownCard {
            card,
            before_turn: None,
            position,
            last_position: position,
            flight: 0.0,
            turn: if card.is_some() { TURN_WHEN_DEALT } else { 1.0 },
            slide: 1.0,
            lift: 0.0,
            exit: 0.0,
        });
        self.deck_size = self.deck_size.saturating_sub(1);
        self.slide_into_place(side);
    }

    pub(super) fn turn(&mut self, side: Side, place: usize, card: Option<Card>) {
        if let Some(shown) = self.rows[side as usize].get_mut(place).filter(|it| it.card != card) {
            *shown = ShownCard { card, before_turn: shown.face(), turn: 0.0, ..*shown };
        }
    }

    pub(super) fn discard(&mut self, place: usize) {
        let hand = &mut self.rows[Side::Player as usize];
        if place < hand.len() {
            self.leaving.push(hand.remove(place));
            self.slide_into_place(Side::Player);
        }
    }

    pub(super) fn sweep(&mut self) {
        self.leaving.extend(self.rows.iter_mut().flat_map(|row| row.drain(..)));
    }

    /// Also turns a card that changed without an event, as when a skill peeks at it.
    pub(super) fn catch_up(&mut self, view: View<'_>) {
        let hand = Vec::from_iter(view.hand().iter().copied().map(Some));
        for (side, cards) in [(Side::Player, hand), (Side::Enemy, view.enemy_hand().collect())] {
            self.rows[side as usize].truncate(cards.len());
            for (place, card) in cards.into_iter().enumerate() {
                match place < self.row(side).len() {
                    true => self.turn(side, place, card),
                    false => self.deal(side, card),
                }
            }
            self.slide_into_place(side);
        }
        self.deck_size = view.deck_size();
    }

    fn slide_into_place(&mut self, side: Side) {
        let of = self.row(side).len();
        for (place, shown) in self.rows[side as usize].iter_mut().enumerate() {
            let position = CardPlace { side, place, of };
            if position != shown.position {
                // Several discards at once are one slide.
                let last_position =
                    if shown.slide > 0.0 { shown.position } else { shown.last_position };
                *shown = ShownCard { position, last_position, slide: 0.0, ..*shown };
            }
        }
    }

    pub(super) fn advance(&mut self, seconds: f32, picked: Selection) {
        let go = |progress: &mut f32, whole: f32| {
            *progress = (*progress + seconds / whole).min(1.0);
        };
        for shown in self.rows.iter_mut().flatten() {
            go(&mut shown.flight, FLIGHT_SECONDS);
            go(&mut shown.turn, TURN_SECONDS);
            go(&mut shown.slide, SLIDE_SECONDS);
            let step = seconds / LIFT_SECONDS;
            shown.lift = due_lift(shown, picked).clamp(shown.lift - step, shown.lift + step);
        }
        self.leaving.retain_mut(|shown| {
            go(&mut shown.exit, EXIT_SECONDS);
            shown.exit < 1.0
        });
    }

    pub(super) fn is_moving(&self, picked: Selection) -> bool {
        let moves = |it: &ShownCard| {
            it.flight.min(it.turn).min(it.slide) < 1.0 || it.lift != due_lift(it, picked)
        };
        !self.leaving.is_empty() || self.rows.iter().flatten().any(moves)
    }
}

fn due_lift(shown: &ShownCard, picked: Selection) -> f32 {
    f32::from(shown.position.side == Side::Player && picked.contains(shown.position.place))
}
