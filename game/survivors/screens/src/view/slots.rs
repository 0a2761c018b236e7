//! The list of saves, for writing and for loading.

use game_host::{
    screens::{page::SCREEN, slots},
    storage::{Slot, SlotId},
};

use super::pause;
use crate::{
    saves::{MANUAL_SLOTS, SavedRun},
    view::prelude::*,
};

const COLUMNS: usize = 3;
const SPRITE: i32 = 34;

pub fn load_button(ui: &mut Ui<Action>, game: &Survivors, rect: Rect) {
    let refusal = game.saves.runs.is_empty().then(|| game.words.get(UiKey::NoSaves));
    let spot = HotSpot::new(rect, Action::Open(Dialog::Load)).on_key('R').refused(refusal);
    controls::button(ui, game.words, spot, UiKey::Load, UiKey::LoadHelp);
}

pub fn loading(ui: &mut Ui<Action>, game: &Survivors) {
    let words = game.words;
    list(ui, game, UiKey::Load, |rect, id, slot| {
        let spot = HotSpot::new(rect, Action::Load(id)).with_tooltip(story(words, slot));
        spot.refused((!matches!(slot, Slot::Filled(_))).then(|| story(words, slot)))
    });
}

pub fn saving(ui: &mut Ui<Action>, game: &Survivors) {
    let words = game.words;
    let foot = list(ui, game, UiKey::Save, |rect, id, slot| {
        let SlotId::Manual(index) = id else {
            return HotSpot::note(rect, words.get(UiKey::AutosaveHelp));
        };
        let action = match slot {
            Slot::Filled(_) => Action::Open(Dialog::Overwrite(index)),
            Slot::Empty | Slot::Unusable(_) => Action::Save(index),
        };
        let held = (*slot != Slot::Empty).then(|| story(words, slot));
        HotSpot::new(rect, action).with_tooltip(with_line(words.get(UiKey::SlotSaveHelp), held))
    });
    if let Some(index) = game.written {
        let news = words.fill(UiKey::SlotWritten, &[&(index + 1)]);
        ui.text(TextBox::new(foot, news, JADE_LIGHT).middle());
    }
}

pub fn overwrite(ui: &mut Ui<Action>, game: &Survivors, index: usize) {
    let (words, id) = (game.words, SlotId::Manual(index));
    let heading = words.fill(UiKey::OverwriteQuestion, &[&(index + 1)]);
    let agree = (Action::Save(index), UiKey::Overwrite, UiKey::OverwriteHelp);
    let room = pause::question(ui, words, heading, agree);
    if let Some(saved) = game.saves.runs.get(id) {
        filled(ui, words, room.centered(220, 3 * LINE + 2), id, saved);
    }
}

/// Returns what is free of the row of buttons.
fn list(
    ui: &mut Ui<Action>,
    game: &Survivors,
    heading: UiKey,
    spot: impl Fn(Rect, SlotId, &Slot<SavedRun>) -> HotSpot<Action>,
) -> Rect {
    let words = game.words;
    ui.start_dialog();
    let page = Page::at(ui, SCREEN).headed(ui, words.get(heading));
    let cells = page.body.grid(COLUMNS, (MANUAL_SLOTS + 1).div_ceil(COLUMNS), 1);
    for (rect, (id, slot)) in cells.zip(game.saves.runs.all()) {
        match slot {
            Slot::Filled(saved) => filled(ui, words, rect, id, saved),
            Slot::Empty => vacant(ui, words, rect, id, (UiKey::SlotEmpty, ASH)),
            Slot::Unusable(_) => vacant(ui, words, rect, id, (UiKey::SlotUnusable, FLAME)),
        }

        let spot = match id {
            SlotId::Auto => spot(rect, id, slot).on_key('0'),
            SlotId::Manual(index) => spot(rect, id, slot).on_digit_for(index),
        };
        slots::choice(ui, spot, game.saves.latest().is_some_and(|(latest, _)| latest == id));
    }
    page.closable(ui, words).buttons
}

fn story(words: Words, slot: &Slot<SavedRun>) -> String {
    match slot {
        Slot::Filled(saved) => words.saved_in_full(saved),
        Slot::Empty => words.get(UiKey::SlotEmptyHelp),
        Slot::Unusable(notice) => words.trouble(notice),
    }
}

fn filled(ui: &mut Ui<Action>, words: Words, rect: Rect, id: SlotId, saved: &SavedRun) {
    slots::filled(ui, rect, id);
    let mut room = rect.centered(rect.width - 2, 3 * LINE);
    let stage = room.cut_left(SPRITE);
    if let Some(character) = words.content.characters.get(saved.run.character) {
        ui.sprite(art::of(art::CHARACTER, character.picture).frame(0), stage, 1);
    }
    let mut lines = [(); 3].map(|()| room.cut_top(LINE));
    number(ui, words, &mut lines[0], id);
    for ((line, text), ink) in lines.into_iter().zip(words.saved(saved)).zip([GOLD, PAPER, MIST]) {
        ui.text(TextBox::new(line, text, ink).abridged());
    }
}

fn vacant(ui: &mut Ui<Action>, words: Words, rect: Rect, id: SlotId, (label, ink): (UiKey, Color)) {
    slots::vacant(ui, rect, words.get(label), ink);
    number(ui, words, &mut rect.inset(1).top(LINE), id);
}

/// Takes its room from the right of `line`.
fn number(ui: &mut Ui<Action>, words: Words, line: &mut Rect, id: SlotId) {
    let label = match id {
        SlotId::Auto => words.get(UiKey::Autosave),
        SlotId::Manual(index) => (index + 1).to_string(),
    };
    ui.text(TextBox::new(line.cut_right(text::width(&label) + GAP), label, BAMBOO_DARK));
}
