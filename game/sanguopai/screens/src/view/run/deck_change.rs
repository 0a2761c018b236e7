//! Shows the cards that leave the deck turning into those that join it.

use std::f32::consts::PI;

use game_engine::motion::particles::{Burst, EMBER, SPARK};

use super::layout::{DECK, STALLS};
use crate::view::{
    playing_card::{self, Faces},
    prelude::*,
};

/// The part of the effect in which the cards turn over.
const TURN: (f32, f32) = (0.25, 0.45);

/// In the market they have the stalls to themselves. In a battle they keep clear of both hands.
pub fn draw(ui: &mut Ui<Action>, scene: Scene, progress: f32) {
    let change = &scene.animation.deck_change;
    let turn = span(progress, TURN.0, TURN.1);
    let most = change.removed.len().max(change.added.len()) as i32;
    let width = (most * (playing_card::WIDTH + GAP) + 3 * GAP).min(STALLS.width);
    let mut band = STALLS.centered(width, playing_card::HEIGHT + 4 * GAP);
    if !scene.is_market() {
        band = Rect { x: STALLS.right() - width, y: DECK.y - GAP, ..band };
    }
    let opacity = 1.0 - span(progress, 0.88, 1.0);
    ui.start_layer();
    ui.fill_rounded(band, faded(JADE_DARK, opacity));
    ui.outline(band, faded(GOLD, opacity));
    let is_burning = change.added.is_empty();
    let cards = if is_burning || (turn < 0.5 && !change.removed.is_empty()) {
        &change.removed
    } else {
        &change.added
    };
    let is_still = scene.has_reduced_motion();
    let flat = if is_burning || is_still { 1.0 } else { (turn * PI).cos().abs() };
    let tint = if is_burning {
        faded(if turn > 0.0 { FLAME } else { UNTINTED }, 1.0 - span(progress, TURN.0, 0.8))
    } else {
        faded(UNTINTED, opacity)
    };
    for (rect, &card) in
        band.inset(2 * GAP).spread(cards.len(), playing_card::WIDTH, GAP).zip(cards)
    {
        let turned = rect.centered(pixels(rect.width, flat).max(2), rect.height);
        Faces::of(scene).tinted(ui, turned, Some(card), tint);
        if !is_still && turn > 0.0 {
            let (strip, count) = if is_burning { (EMBER, 16) } else { (SPARK, 6) };
            Burst { strip, count, reach: 44, fall: -20, scale: 2 }.draw(
                ui,
                rect.center(),
                span(progress, TURN.0, 0.9),
            );
        }
    }
}
