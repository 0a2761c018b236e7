//! What opens in front of a screen.

pub mod journal;
mod map;
mod menu;
mod pack;
mod sheet;
pub mod slots;
mod victory;

use game_engine::{Color, Highlight, HotSpot, Rect, Ui, palette::*, widgets};
use game_host::screens::page::{Page, SCREEN};
use rpg_schema::UiKey;

use crate::window::{Action, Dialog, Rpg};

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

/// A row of a list, which is ringed while the dialog is turned to it. Returns the room on it.
fn entry(ui: &mut Ui<Action>, spot: HotSpot<Action>, ground: Color, is_studied: bool) -> Rect {
    let rect = spot.rect;
    let highlight = ui.spot(spot);
    widgets::raised_panel(
        ui,
        rect,
        if highlight == Highlight::Highlighted { WOOD_LIGHT } else { ground },
    );
    if is_studied {
        ui.outline(rect, GOLD);
    }
    widgets::focus_ring(ui, rect, highlight);
    rect.inset_by(5, 0)
}
