//! The adventure: the log over the choices and the line, beside the place and the hero.

mod choices;
mod hero;
mod scene;
mod situation;

use game_engine::Device;
use rpg_master::Master;
use rpg_rules::Adventure;

use super::{line, log};
use crate::window::view::prelude::*;

const STORY: Rect = Rect::new(2, 2, 426, 356);
const SIDE: Rect = Rect::new(430, 2, 208, 356);
pub const LOG: Rect = Rect::new(14, 13, 404 - log::BAR_ROOM, 216);

pub fn draw(ui: &mut Ui<Action>, game: &Rpg, master: &Master, adventure: &Adventure) {
    ui.sprite(art::named("backdrop"), CANVAS, 1);
    let mut room = widgets::board(ui, STORY).inset(2);
    let row = room.cut_bottom(BUTTON_HEIGHT);
    room.cut_top(LOG.bottom() + GAP - room.y);
    room.cut_bottom(2);
    choices::draw(ui, game, master, room);
    line::draw(ui, game, row, UiKey::LineHint);

    let mut side = widgets::board(ui, SIDE).inset(2);
    dialog_buttons(ui, game, side.cut_bottom(2 * BUTTON_HEIGHT + 1));
    scene::draw(ui, game, adventure, &mut side);
    side.cut_top(GAP);
    hero::draw(ui, game, adventure, &mut side);
    situation::draw(ui, game, adventure, side.inset_by(0, GAP));
    log::draw(ui, game.words, &game.log);
}

fn dialog_buttons(ui: &mut Ui<Action>, game: &Rpg, area: Rect) {
    // The letters are those that a gamepad's spare buttons stand for.
    let buttons = [
        (Dialog::Sheet, 'D', UiKey::Sheet, UiKey::SheetHelp),
        (Dialog::Pack, 'H', UiKey::Pack, UiKey::PackHelp),
        (Dialog::Journal, 'P', UiKey::Journal, UiKey::JournalHelp),
        (Dialog::Map, 'M', UiKey::Map, UiKey::MapHelp),
    ];
    for ((rect, (dialog, button, label, help)), key) in area.grid(2, 2, 1).zip(buttons).zip(1..) {
        let control = match ui.device() {
            Device::Keyboard => Control::Function(key),
            Device::Gamepad => Control::Shortcut(button),
        };
        let spot = HotSpot::new(rect, Action::Open(dialog)).on(control);
        controls::button(ui, game.words, spot, label, help);
    }
}
