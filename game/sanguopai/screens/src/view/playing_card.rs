//! Playing cards, face up and face down.

use sanguopai_rules::{Card, Suit, View};

use crate::view::prelude::*;

pub const WIDTH: i32 = 44;
pub const HEIGHT: i32 = 60;
/// The size of a card that shows only its rank and suit.
pub const SMALL: (i32, i32) = (15, 25);
/// The edge that closes a small card on the right and below.
const RIM: i32 = 2;
/// An inscription's icon stands under the suit, where overlapping cards leave it in view.
const MARK: Rect = Rect::new(0, 25, picture::ICON, picture::ICON);

/// The sheet of cards that the player prefers, and the run that knows what is written on them.
#[derive(Clone, Copy)]
pub struct Faces<'a>(Sprite, View<'a>);

impl<'a> Faces<'a> {
    pub fn of(scene: Scene<'a>) -> Self {
        let has_four = scene.context.preferences.four_colour_suits;
        let sheet = if has_four { "cards/faces_four_colour" } else { "cards/faces" };
        Self(Sprite::named(sheet), scene.view)
    }

    fn face(self, card: Card) -> Sprite {
        let (ranks, suits) = (i32::from(Card::KING), Suit::ALL.len() as i32);
        self.0.cell(ranks, suits, card.suit() as i32 * ranks + i32::from(card.rank()) - 1)
    }

    /// `None` shows the back.
    pub fn tinted<A>(self, ui: &mut Ui<A>, rect: Rect, card: Option<Card>, tint: Color) {
        let sprite = card.map_or_else(|| Sprite::named("cards/back"), |card| self.face(card));
        let opacity = f32::from(tint.0[3]) / 255.0;
        ui.fill_rounded(rect.shifted(1, 3), faded(SHADOW, opacity));
        ui.stretch(sprite, rect, tint);
        if let Some(inscription) = card.and_then(|card| self.1.inscription_on(card)) {
            gild(ui, rect, opacity);
            // It narrows with a card that is being turned.
            let mark = MARK.left(MARK.width * rect.width / WIDTH).shifted(rect.x, rect.y);
            ui.fill_rounded(mark, faded(PLUM, opacity));
            ui.stretch(Pictured::Inscription(inscription).sprite(), mark, tint);
        }
    }

    /// The corner that bears the rank and suit.
    pub fn small<A>(self, ui: &mut Ui<A>, rect: Rect, card: Card) {
        ui.nine_slice(self.face(card), rect, Point::new(RIM, RIM));
        if self.1.inscription_on(card).is_some() {
            gild(ui, rect, 1.0);
        }
    }
}

/// Tells an inscribed card from afar.
fn gild<A>(ui: &mut Ui<A>, rect: Rect, opacity: f32) {
    ui.fill_rounded(rect, faded(GOLD, 0.16 * opacity));
    ui.outline(rect, faded(PLUM, opacity));
    ui.outline(rect.inset(-1), faded(GOLD, opacity));
}
