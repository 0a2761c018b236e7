//! What the player has besides generals: schemes, formations, relics, a lord and the deck.

use sanguopai_rules::Source;

use super::{
    formations,
    layout::{ARMY, SCHEMES},
    table::DECK_KEY,
};
use crate::view::{
    prelude::*,
    skill_summary::{self, SkillSummary},
};

const SCHEME_KEYS: [char; 4] = ['Z', 'X', 'C', 'V'];
const FEWEST_SCHEME_PLACES: usize = 2;
const NARROWEST_NAMED_SCHEME: i32 = 70;
const RELIC_CELL: i32 = picture::ICON + 2;
const RELICS_IN_A_ROW: usize = 7;
const MOST_RELIC_ROWS: usize = 4;
const ARMY_KEY: char = 'A';
const LORD_WIDTH: i32 = 24;
const DECK_WIDTH: i32 = 54;
const DECK_BACK: (i32, i32) = (10, 13);
/// The room of a tooltip.
const HELP_WIDTH: i32 = 190;
const HELP_HEIGHT: i32 = CANVAS.height / 2;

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
        // A long name has more need of the room than the key has.
        let name = words.pick(scheme.name);
        let needs = picture::ICON + if has_words { text::width(name) } else { 0 };
        if let Some(key) = key.filter(|_| needs + LINE <= room.width) {
            widgets::key_cap(ui, &mut room, key);
        }
        if has_words {
            picture::icon(ui, room.cut_left(picture::ICON), pictured);
            ui.text(TextBox::new(room, name, PAPER).centered().shadowed(SHADOW).abridged());
        } else {
            picture::icon(ui, room.centered(picture::ICON, room.height), pictured);
        }
    }
}

/// The formations and the relics. Takes as many rows as they need from the bottom of `column`.
pub fn tray(ui: &mut Ui<Action>, scene: Scene, column: &mut Rect) {
    let Scene { words, view, .. } = scene;
    let formations = view.trained_formations().map(|it| {
        let id = it.formation.id;
        (Pictured::Formation(it), Subject::Trained(id), Source::Formation(id))
    });
    let relics =
        view.relics().map(|it| (Pictured::Relic(it), Subject::Relic(it.id), Source::Relic(it.id)));
    let held = Vec::from_iter(formations.chain(relics));
    let rows = held.len().div_ceil(RELICS_IN_A_ROW).clamp(1, MOST_RELIC_ROWS);
    let tray = column.cut_bottom(rows as i32 * RELIC_CELL + 2);
    column.cut_bottom(2);
    if held.is_empty() {
        return vacancy(ui, tray, Some(words.get(UiKey::Relics)), words.get(UiKey::RelicHelp));
    }
    widgets::raised_panel(ui, tray, WOOD);
    let cells = tray.inset(1).grid(held.len().div_ceil(rows).max(RELICS_IN_A_ROW), rows, 0);
    for (cell, (pictured, subject, source)) in cells.zip(held) {
        let rect = cell.centered(picture::ICON, picture::ICON);
        if let Pictured::Formation(training) = pictured {
            let is_made = !scene.is_market() && formations::made(scene).contains(&training);
            ui.fill_rounded(rect.inset(-1), if is_made { GOLD } else { INDIGO });
        }
        picture::icon(ui, rect, pictured);
        let help = with_line(words.tooltip(pictured), scene.counts(source));
        controls::choice(ui, HotSpot::new(rect, Action::inspect(subject)), help);
    }
}

/// The buttons for the lord and, while it is not on the table, the deck.
pub fn army_and_deck(ui: &mut Ui<Action>, scene: Scene) {
    let (Scene { words, view, .. }, mut room) = (scene, ARMY);
    if scene.is_market() {
        let spot =
            HotSpot::new(room.cut_right(DECK_WIDTH), Action::Open(Dialog::Deck)).on_key(DECK_KEY);
        let size = view.deck().len();
        let help =
            words.labelled(&words.get(UiKey::DeckTitle), &words.fill(UiKey::DeckSize, &[&size]));
        let mut face = widgets::blank_button(ui, ButtonStyle::Wood, spot.with_tooltip(help));
        widgets::key_cap(ui, &mut face, Control::Shortcut(DECK_KEY));
        let back = face.cut_left(DECK_BACK.0).centered(DECK_BACK.0, DECK_BACK.1);
        ui.fill_rounded(back, SEAL);
        ui.outline(back, GOLD);
        ui.text(TextBox::new(face, size.to_string(), PAPER).centered().shadowed(SHADOW));
        room.cut_right(GAP);
    }
    let tier = words.labelled(words.pick(view.tier().name), &scene.tier_now());
    let lord = view.lord().map(|lord| words.labelled(words.pick(lord.name), &scene.lord_now(lord)));
    let help = Vec::from_iter(lord.into_iter().chain([tier])).join("\n");
    let help = if text::height(&help, HELP_WIDTH) <= HELP_HEIGHT {
        help
    } else {
        words.get(UiKey::ArmyHelp)
    };
    let spot = HotSpot::new(room, Action::Open(Dialog::Army)).on_key(ARMY_KEY);
    let mut face = widgets::blank_button(ui, ButtonStyle::Wood, spot.with_tooltip(help));
    widgets::key_cap(ui, &mut face, Control::Shortcut(ARMY_KEY));
    let head = face.cut_left(LORD_WIDTH).shifted(-1, 1);
    match view.lord() {
        Some(lord) => picture::face(ui, head, Pictured::Lord(lord, words.content), 1),
        None => widgets::emblem(ui, "flag", head),
    }
    if !scene.is_market() {
        if let Some(count) = scene.count_of_lord() {
            let tablet = SkillSummary::plain(words.number(count), TEAL);
            let place = face.cut_left(tablet.width().min(face.width));
            tablet.draw(ui, place.centered(place.width, skill_summary::HEIGHT));
        }
        let name = TextBox::new(face, words.pick(view.tier().name), PAPER);
        ui.text(name.centered().shadowed(SHADOW).abridged());
    }
}

fn vacancy(ui: &mut Ui<Action>, rect: Rect, label: Option<String>, help: String) {
    widgets::slot(ui, rect);
    ui.text(TextBox::new(rect, label.unwrap_or_default(), ASH).centered());
    ui.note(rect, help);
}
