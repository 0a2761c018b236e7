//! A list of saves. Each game lays out the cells and says what a save holds.

use super::prelude::*;
use crate::{GuestAction, storage::SlotId};

/// The ground of a cell that holds a save.
pub fn filled<A>(ui: &mut Ui<A>, rect: Rect, id: SlotId) {
    widgets::raised_panel(ui, rect, if id == SlotId::Auto { JADE_DARK } else { WOOD });
}

/// A cell that is empty, or whose file cannot be used.
pub fn vacant<A>(ui: &mut Ui<A>, rect: Rect, label: String, ink: Color) {
    widgets::sunken_panel(ui, rect);
    ui.outline(rect, WOOD);
    ui.text(TextBox::new(rect, label, ink).centered());
}

/// Makes a drawn cell answer to input, and rings the save that Continue would take.
pub fn choice<A: GuestAction>(ui: &mut Ui<A>, spot: HotSpot<A>, is_latest: bool) {
    let rect = spot.rect;
    if is_latest {
        ui.outline(rect, JADE_LIGHT);
    }
    let is_highlighted = ui.spot(spot);
    widgets::focus_ring(ui, rect, is_highlighted);
}
