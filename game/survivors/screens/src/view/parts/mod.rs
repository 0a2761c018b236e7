//! What several screens are made of.

pub mod art;
pub mod figures;
pub mod held;

use crate::view::prelude::*;

/// A heading with a rule under it, taken from the top of `room`.
pub fn caption(ui: &mut Ui<Action>, room: &mut Rect, words: impl Into<String>) {
    let mut strip = room.cut_top(LINE + 3);
    ui.text(TextBox::new(strip.cut_top(LINE), words, GOLD).abridged());
    ui.fill(strip.top(1), BRONZE_DARK);
}

/// A dark field, since the grain of a board would pass for minus signs. Returns the room inside.
pub fn field(ui: &mut Ui<Action>, rect: Rect) -> Rect {
    widgets::sunken_panel(ui, rect);
    rect.inset_by(5, 3)
}

/// As much of `words` as `room` holds, taken from its top. A tooltip must hold the whole.
pub fn passage(ui: &mut Ui<Action>, room: &mut Rect, words: &str, ink: Color) {
    if room.height >= LINE && !words.is_empty() {
        let height = text::height(words, room.width).min(room.height);
        ui.text(TextBox::new(room.cut_top(height), words, ink).abridged());
    }
}

/// Draws a list's arrows in `rect` if it needs them, and gives the rows of the open page.
pub fn page_of<'a, T>(
    ui: &mut Ui<Action>,
    game: &Survivors,
    (list, rows): (List, &'a [T]),
    per_page: usize,
    rect: Rect,
) -> &'a [T] {
    let pager = Pager { list, items: rows.len(), per_page: per_page.max(1) };
    let shown = pager.draw(ui, game.words, &game.pages, rect, Action::TurnPage);
    &rows[shown]
}
