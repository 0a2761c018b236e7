//! The schemes and relics that the player holds.

use super::layout::SCHEMES;
use crate::view::prelude::*;

const SCHEME_KEYS: [char; 4] = ['Z', 'X', 'C', 'V'];
const FEWEST_SCHEME_PLACES: usize = 2;
const NARROWEST_NAMED_SCHEME: i32 = 70;
const RELIC_CELL: i32 = picture::ICON + 2;
const RELICS_IN_A_ROW: usize = 7;
const MOST_RELIC_ROWS: usize = 5;

pub fn schemes(ui: &mut Ui<Action>, scene: Scene) {
    let words = scene.words;
    let held = Vec::from_iter(scene.view.schemes());
    let most = (SCHEMES.width / (RELIC_CELL + 2 * GAP)) as usize;
    let slots = scene.view.scheme_slots().min(most).max(held.len());
    let cells = SCHEMES.grid(slots.max(FEWEST_SCHEME_PLACES), 1, GAP);
    for (place, rect) in cells.take(slots).enumerate() {
        let has_words = rect.width >= NARROWEST_NAMED_SCHEME;
        let Some(&scheme) = held.get(place) else {
            let label = has_words.then(|| words.get(UiKey::EmptyScheme));
            vacancy(ui, rect, label, words.get(UiKey::SchemeHelp));
            continue;
        };
        let is_usable = scene.view.check(Command::UseScheme(place)).is_ok();
        let pictured = Pictured::Scheme(scheme);
        let key = SCHEME_KEYS.get(place).map(|&key| Control::Shortcut(key));
        let mut spot = HotSpot::new(rect, Action::inspect(Subject::HeldScheme(place)));
        spot.controls.extend(key);
        let style = if is_usable { ButtonStyle::Jade } else { ButtonStyle::Wood };
        let mut room = widgets::blank_button(ui, style, spot.with_tooltip(words.tooltip(pictured)));
        picture::icon(ui, room.cut_left(picture::ICON), pictured);
        if has_words {
            if let Some(key) = key {
                widgets::key_cap(ui, &mut room, key);
            }
            let name = TextBox::new(room, words.pick(scheme.name), PAPER);
            ui.text(name.centered().shadowed(SHADOW).abridged());
        }
    }
}

/// Takes as many rows as the relics need from the bottom of `column`.
pub fn relics(ui: &mut Ui<Action>, scene: Scene, column: &mut Rect) {
    let words = scene.words;
    let held = Vec::from_iter(scene.view.relics());
    let rows = held.len().div_ceil(RELICS_IN_A_ROW).clamp(1, MOST_RELIC_ROWS);
    let tray = column.cut_bottom(rows as i32 * RELIC_CELL + 2);
    column.cut_bottom(2);
    if held.is_empty() {
        return vacancy(ui, tray, Some(words.get(UiKey::Relics)), words.get(UiKey::RelicHelp));
    }
    widgets::raised_panel(ui, tray, WOOD);
    let cells = tray.inset(1).grid(held.len().div_ceil(rows).max(RELICS_IN_A_ROW), rows, 0);
    for (cell, relic) in cells.zip(held) {
        let rect = cell.centered(picture::ICON, picture::ICON);
        picture::icon(ui, rect, Pictured::Relic(relic));
        let spot = HotSpot::new(rect, Action::inspect(Subject::Relic(relic.id)));
        controls::choice(ui, spot, words.tooltip(Pictured::Relic(relic)));
    }
}

fn vacancy(ui: &mut Ui<Action>, rect: Rect, label: Option<String>, help: String) {
    widgets::slot(ui, rect);
    ui.text(TextBox::new(rect, label.unwrap_or_default(), ASH).centered());
    ui.note(rect, help);
}
