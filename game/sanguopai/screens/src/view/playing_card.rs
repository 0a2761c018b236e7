//! Playing cards, face up and face down.

use sanguopai_rules::{Card, Suit};

use crate::view::prelude::*;

pub const WIDTH: i32 = 44;
pub const HEIGHT: i32 = 60;
/// The size of a card that shows only its rank and suit.
pub const SMALL: (i32, i32) = (15, 25);
/// The edge that closes a small card on the right and below.
const RIM: i32 = 2;

/// The sheet of cards that the player prefers.
#[derive(Clone, Copy)]
pub struct Faces(Sprite);

impl Faces {
    pub fn of(context: Context) -> Self {
        let has_four = context.preferences.four_colour_suits;
        Self(Sprite::named(if has_four { "cards/faces_four_colour" } else { "cards/faces" }))
    }

    fn face(self, card: Card) -> Sprite {
        let (ranks, suits) = (i32::from(Card::KING), Suit::ALL.len() as i32);
        self.0.cell(ranks, suits, card.suit() as i32 * ranks + i32::from(card.rank()) - 1)
    }

    pub fn draw<A>(self, ui: &mut Ui<A>, rect: Rect, card: Card) {
        self.tinted(ui, rect, Some(card), UNTINTED);
    }

    /// `None` shows the back.
    pub fn tinted<A>(self, ui: &mut Ui<A>, rect: Rect, card: Option<Card>, tint: Color) {
        let sprite = card.map_or_else(|| Sprite::named("cards/back"), |card| self.face(card));
        ui.fill_rounded(rect.shifted(1, 3), faded(SHADOW, f32::from(tint.0[3]) / 255.0));
        ui.stretch(sprite, rect, tint);
    }

    /// The corner that bears the rank and suit.
    pub fn small<A>(self, ui: &mut Ui<A>, rect: Rect, card: Card) {
        ui.nine_slice(self.face(card), rect, Point::new(RIM, RIM));
    }
}
