//! What the games' title screens have in common.

use std::array;

use super::GAP;
use crate::{
    app::Choice,
    engine::{
        Control, HotSpot, Rect, TextBox, Ui,
        palette::*,
        widgets::{self, BUTTON_HEIGHT, Finish},
    },
};

const DEFAULT_HEIGHT: i32 = 33;

/// The large button at the top of a menu. It takes its place from `room`.
pub fn default_button<A: Choice>(
    ui: &mut Ui<A>,
    room: &mut Rect,
    action: A,
    label: String,
    help: String,
) {
    let spot = HotSpot::new(room.cut_top(DEFAULT_HEIGHT), action).on(Control::Confirm);
    let face = widgets::blank_button(ui, Finish::Red, spot.with_tooltip(help));
    widgets::key_cap(ui, &mut face.inset(2), Control::Confirm);
    ui.text(TextBox::new(face, label, PAPER).centered().enlarged(2).shadowed(SHADOW));
    room.cut_top(2 * GAP);
}

/// Places for buttons, two to a row, taken from the top of `room`.
pub fn pairs<const N: usize>(room: &mut Rect) -> [Rect; N] {
    let block = room.cut_top(N.div_ceil(2) as i32 * (BUTTON_HEIGHT + GAP));
    let first = block.top(BUTTON_HEIGHT).left((block.width - GAP) / 2);
    let (across, down) = (block.width - first.width, BUTTON_HEIGHT + GAP);
    array::from_fn(|n| first.shifted(n as i32 % 2 * across, n as i32 / 2 * down))
}
