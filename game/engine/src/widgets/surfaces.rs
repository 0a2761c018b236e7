//! What things are written on and stand in.

use crate::{CANVAS, Color, Point, Rect, Sprite, TextBox, Ui, palette::*};

/// A picture of the `ui` folder.
pub fn ui_picture(name: &str) -> Sprite {
    Sprite::named(&format!("ui/{name}"))
}

/// Draws a picture of the `ui` folder in the centre of `area`.
pub fn emblem<A>(ui: &mut Ui<A>, name: &str, area: Rect) {
    ui.sprite(ui_picture(name), area, 1);
}

/// Spreads a picture of the `ui` folder over `rect`, keeping corners of this width and height.
pub fn panel<A>(ui: &mut Ui<A>, name: &str, rect: Rect, (width, height): (i32, i32)) {
    ui.nine_slice(ui_picture(name), rect, Point::new(width, height));
}

/// Dark planks, to stand behind everything else.
pub fn planks<A>(ui: &mut Ui<A>) {
    ui.tile(ui_picture("wall"), CANVAS);
}

/// A raised slab with an ink edge.
pub fn raised_panel<A>(ui: &mut Ui<A>, rect: Rect, color: Color) {
    ui.fill_rounded(rect, INK);
    let mut face = rect.inset(1);
    ui.fill(face, color);
    ui.fill(face.top(1), SHEEN);
    ui.fill(face.cut_bottom(1), SHADOW);
}

/// A lacquered board with bronze corners. Returns the room inside.
pub fn board<A>(ui: &mut Ui<A>, rect: Rect) -> Rect {
    panel(ui, "board", rect, (12, 12));
    rect.inset(6)
}

/// Bamboo slips bound with two cords, to be written on in ink. Returns the room inside.
pub fn bamboo_panel<A>(ui: &mut Ui<A>, rect: Rect) -> Rect {
    panel(ui, "slips", rect, (8, 6));
    // The seams are faded, or they would look like strokes of the writing.
    ui.fill(rect.inset_by(3, 6), BAMBOO.with_opacity(150));
    rect.inset(7)
}

/// A paper scroll, to be written on in ink. Returns the room inside.
pub fn scroll<A>(ui: &mut Ui<A>, rect: Rect) -> Rect {
    panel(ui, "scroll", rect, (12, 12));
    rect.inset_by(17, 14)
}

/// A sunken field.
pub fn sunken_panel<A>(ui: &mut Ui<A>, rect: Rect) {
    panel(ui, "well", rect, (4, 4));
}

/// A place where something could stand.
pub fn slot<A>(ui: &mut Ui<A>, rect: Rect) {
    panel(ui, "slot", rect, (8, 8));
}

/// A red title board, with its words as large as it allows.
pub fn plaque<A>(ui: &mut Ui<A>, rect: Rect, title: impl Into<String>) {
    panel(ui, "plaque", rect, (8, 6));
    ui.text(TextBox::new(rect.inset_by(6, 2), title, GOLD).centered().enlarged(2).shadowed(INK));
}

/// A bar that is `share` full, from 0 to 1. Any share above 0 shows.
pub fn gauge<A>(ui: &mut Ui<A>, rect: Rect, share: f64, color: Color) {
    let mut filled = rect.left((f64::from(rect.width) * share.clamp(0.0, 1.0)).ceil() as i32);
    ui.fill(filled, color);
    ui.fill(filled.top(2), SHEEN);
    ui.fill(filled.cut_bottom(1), SHADOW);
}

/// Rings whatever is hovered or focused.
pub fn focus_ring<A>(ui: &mut Ui<A>, rect: Rect, is_highlighted: bool) {
    if is_highlighted {
        ui.outline(rect, GOLD);
        ui.outline(rect.inset(-1), PAPER);
    }
}
