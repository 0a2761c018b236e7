//! The help for whatever is hovered or focused.

use super::panel;
use crate::{
    CANVAS, HotSpot, TextBox, Ui,
    palette::*,
    text::{self, LINE},
};

const TOOLTIP_WIDTH: i32 = 190;
const TOOLTIP_PADDING: i32 = 6;

/// Says what a spot is, or why it is refused, below it in the top half and above it elsewhere.
pub fn tooltip<A>(ui: &mut Ui<A>, spot: &HotSpot<A>) {
    let (words, ink) = match (&spot.refusal, &spot.tooltip) {
        (Some(refusal), _) => (refusal, FLAME),
        (None, Some(tooltip)) if !tooltip.is_empty() => (tooltip, PAPER),
        (None, _) => return,
    };
    let width = words.lines().map(text::width).max().unwrap_or(0).min(TOOLTIP_WIDTH);
    let height = text::height(words, width).clamp(LINE, CANVAS.height / 2);
    let mut rect = spot.rect.centered(width, height).inset(-TOOLTIP_PADDING);
    let is_high = spot.rect.center().y < CANVAS.center().y;
    rect.y = if is_high { spot.rect.bottom() + 3 } else { spot.rect.y - rect.height - 3 };
    rect.x = rect.x.clamp(0, CANVAS.width - rect.width);
    rect.y = rect.y.clamp(0, CANVAS.height - rect.height);
    ui.start_layer();
    ui.fill_rounded(rect.shifted(2, 2), SHADOW);
    panel(ui, "tooltip", rect, (4, 4));
    ui.text(TextBox::new(rect.inset(TOOLTIP_PADDING), words, ink));
}
