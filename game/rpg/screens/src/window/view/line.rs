//! The line to type on, and the ways in which a numbered choice is taken.

use game_engine::Device;

use crate::window::view::prelude::*;

const MENU_WIDTH: i32 = 66;
const PADDING: i32 = 5;

/// The field, with the menu's button to its right. `hint` stands in it while it is empty.
pub fn draw(ui: &mut Ui<Action>, game: &Rpg, mut row: Rect, hint: UiKey) {
    let words = game.words;
    let menu = HotSpot::new(row.cut_right(MENU_WIDTH), Action::Open(Dialog::Menu));
    row.cut_right(GAP);
    widgets::sunken_panel(ui, row);
    ui.outline(row, BRONZE_DARK);
    let mut field = row.inset_by(PADDING, 0);
    let mut spot = HotSpot::new(row, Action::Send);
    if !confirms_first_choice(ui, game) {
        spot = spot.on(Control::Confirm);
        widgets::key_cap(ui, &mut field, Control::Confirm);
    }
    controls::choice(ui, spot, words.get(UiKey::LineHelp));
    game.line.draw(ui, field, PAPER, GOLD);
    if game.line.text().is_empty() {
        field.cut_left(GAP);
        let hint = if ui.device() == Device::Gamepad { UiKey::LineHintPad } else { hint };
        ui.text(TextBox::new(field, words.get(hint), STONE).middle());
    }
    controls::button(ui, words, menu.on(Control::Back), UiKey::Menu, UiKey::MenuHelp);
}

/// A digit takes its choice at once, unless it is part of something being typed.
pub fn choice_spot(ui: &Ui<Action>, game: &Rpg, rect: Rect, index: usize) -> HotSpot<Action> {
    let mut spot = HotSpot::new(rect, Action::Choose(index));
    if game.line.text().is_empty() {
        spot = spot.on_digit_for(index);
    }
    if index == 0 && confirms_first_choice(ui, game) { spot.on(Control::Confirm) } else { spot }
}

/// Shows at the left of `area` what takes the choice, and takes that room from it.
pub fn choice_cap(ui: &mut Ui<Action>, area: &mut Rect, spot: &HotSpot<Action>, index: usize) {
    let mut cap = area.cut_left(16).left(13);
    if spot.controls.contains(&Control::Confirm) && !ui.has_key_focus() {
        return widgets::key_cap(ui, &mut cap, Control::Confirm);
    }
    ui.text(TextBox::new(cap, (index + 1).to_string(), GOLD).centered().shadowed(INK));
}

/// A gamepad cannot type, so its default is the first choice.
fn confirms_first_choice(ui: &Ui<Action>, game: &Rpg) -> bool {
    ui.device() == Device::Gamepad && !game.session.is_waiting() && !game.choices.is_empty()
}
