//! What opens in front of a screen.

pub mod journal;
mod map;
mod menu;
mod pack;
mod sheet;
pub mod slots;
mod victory;

use game_host::screens::page::SCREEN;

use crate::window::view::prelude::*;

pub fn heading(dialog: Dialog) -> UiKey {
    match dialog {
        Dialog::Menu => UiKey::Menu,
        Dialog::HowToPlay => UiKey::HowToPlay,
        Dialog::Sheet => UiKey::Sheet,
        Dialog::Pack => UiKey::Pack,
        Dialog::Journal => UiKey::Journal,
        Dialog::Map => UiKey::Map,
        Dialog::Save => UiKey::Save,
        Dialog::Load => UiKey::Load,
        Dialog::Overwrite(_) => UiKey::Overwrite,
        Dialog::Victory => UiKey::Victory,
    }
}

pub fn draw(ui: &mut Ui<Action>, game: &Rpg, dialog: Dialog) {
    let rect = match dialog {
        Dialog::Menu => SCREEN.centered(260, 128),
        Dialog::Overwrite(_) => SCREEN.centered(330, 116),
        Dialog::Victory => SCREEN.centered(400, 224),
        _ => SCREEN,
    };
    ui.start_dialog();
    let page = Page::at(ui, rect).headed(ui, game.words.get(heading(dialog)));
    match (dialog, game.adventure()) {
        (Dialog::Menu, _) => menu::draw(ui, game, page),
        (Dialog::HowToPlay, _) => menu::how_to_play(ui, game.words, page),
        (Dialog::Save, _) => slots::saving(ui, game, page),
        (Dialog::Load, _) => slots::loading(ui, game, page),
        (Dialog::Overwrite(index), _) => slots::overwrite(ui, game, page, index),
        (Dialog::Sheet, Some(adventure)) => sheet::draw(ui, game, adventure, page),
        (Dialog::Pack, Some(adventure)) => pack::draw(ui, game, adventure, page),
        (Dialog::Journal, Some(adventure)) => journal::draw(ui, game, adventure, page),
        (Dialog::Map, Some(adventure)) => map::draw(ui, game, adventure, page),
        (Dialog::Victory, Some(adventure)) => victory::draw(ui, game, adventure, page),
        (_, None) => _ = page.closable(ui, game.words),
    }
}

/// A row of a list, which is ringed while it is selected. Returns the room on it.
fn entry(ui: &mut Ui<Action>, spot: HotSpot<Action>, ground: Color, is_selected: bool) -> Rect {
    let rect = spot.rect;
    let is_highlighted = ui.spot(spot);
    art::choice_ground(ui, rect, ground, is_highlighted);
    if is_selected {
        ui.outline(rect, GOLD);
    }
    widgets::focus_ring(ui, rect, is_highlighted);
    rect.inset_by(5, 0)
}
