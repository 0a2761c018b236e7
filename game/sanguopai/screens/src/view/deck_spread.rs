//! The whole deck, fanned out on a cloth a suit to a row, with a count of each rank under it.

use sanguopai_rules::Card;

use crate::view::{playing_card, prelude::*};

/// With more, a card would hide its neighbour's rank.
const LONGEST_ROW: usize = 24;
const ROW_STEP: i32 = 43;
const COUNTS_HEIGHT: i32 = 2 * LINE + 2;

pub struct SpreadCard {
    pub card: Card,
    /// Its place in [`View::deck`](sanguopai_rules::View::deck).
    pub place: usize,
    pub rect: Rect,
    /// The part that other cards leave in view.
    pub shown: Rect,
}

/// Draws the cloth, and returns the cards from back to front and the room for the counts.
pub fn lay_out(ui: &mut Ui<Action>, mut area: Rect, deck: &[Card]) -> (Vec<SpreadCard>, Rect) {
    let counts = area.cut_bottom(COUNTS_HEIGHT);
    area.cut_bottom(2);
    widgets::raised_panel(ui, area, JADE_DARK);
    let room = area.inset(2 * GAP);
    let mut cards = Vec::from_iter(deck.iter().copied().enumerate());
    cards.sort_by_key(|&(_, card)| (card.plain(), card));
    let suits = cards.chunk_by(|one, next| one.1.suit() == next.1.suit());
    let rows = Vec::from_iter(
        suits.flat_map(|suit| suit.chunks(suit.len().div_ceil(suit.len().div_ceil(LONGEST_ROW)))),
    );
    let gaps = rows.len().saturating_sub(1) as i32;
    let step = ((room.height - playing_card::HEIGHT) / gaps.max(1)).min(ROW_STEP);
    let first =
        room.centered(room.width, playing_card::HEIGHT + step * gaps).top(playing_card::HEIGHT);
    let mut spread = Vec::new();
    for (number, row) in (0..).zip(rows) {
        let rects = Vec::from_iter(first.shifted(0, number * step).spread(
            row.len(),
            playing_card::WIDTH,
            -GAP,
        ));
        for (at, (&(place, card), &rect)) in row.iter().zip(&rects).enumerate() {
            let width = rects.get(at + 1).map_or(rect.width, |next| next.x - rect.x);
            let shown = rect.left(width).top(if number < gaps { step } else { rect.height });
            spread.push(SpreadCard { card, place, rect, shown });
        }
    }
    (spread, counts)
}

/// How many `cards` there are of each rank, in colour where that differs from `before`.
pub fn counts(ui: &mut Ui<Action>, words: Words, area: Rect, cards: &[Card], before: &[Card]) {
    widgets::sunken_panel(ui, area);
    for (mut cell, sample) in area.inset(1).grid(Card::KING.into(), 1, 0).zip(Card::all()) {
        let count = |cards: &[Card]| cards.iter().filter(|it| it.rank() == sample.rank()).count();
        let ink = match (count(cards), count(before)) {
            (now, before) if now > before => JADE_LIGHT,
            (now, before) if now < before => FLAME,
            (0, _) => STONE,
            _ => PAPER,
        };
        ui.text(TextBox::new(cell.cut_top(LINE), sample.rank_name(), BRONZE).centered());
        ui.text(TextBox::new(cell, count(cards).to_string(), ink).centered());
    }
    ui.note(area, words.get(UiKey::RankCountsHelp));
}
