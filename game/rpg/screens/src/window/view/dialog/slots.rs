//! The list of saves, for writing and for loading.

use game_host::{
    screens::{date, slots},
    storage::{Slot, SlotId},
};

use crate::{
    saves::{SLOTS, SavedGame},
    window::view::prelude::*,
    words::SessionWords,
};

const CARD_HEIGHT: i32 = 44;

pub fn load_button(ui: &mut Ui<Action>, game: &Rpg, rect: Rect) {
    let is_empty = game.session.saves().slots.is_empty();
    let spot = HotSpot::new(rect, Action::Open(Dialog::Load)).on_key('R');
    let spot = spot.refused(is_empty.then(|| game.words.get(UiKey::NothingToLoad)));
    controls::button(ui, game.words, spot, UiKey::Load, UiKey::LoadHelp);
}

pub fn story_of(words: Words, saved: &SavedGame) -> String {
    format!("{}\n{}", text::printable(&words.saved_game(saved)), date::local(saved.saved_at))
}

pub fn loading(ui: &mut Ui<Action>, game: &Rpg, page: Page) {
    let words = game.words;
    list(ui, game, page, |rect, id, slot| {
        let refusal = match slot {
            Slot::Filled(_) => None,
            Slot::Empty => Some(words.get(UiKey::SlotEmpty)),
            Slot::Unusable(notice) => Some(words.trouble(notice)),
        };
        HotSpot::new(rect, Action::Load(id)).self_explanatory().refused(refusal)
    });
}

pub fn saving(ui: &mut Ui<Action>, game: &Rpg, page: Page) {
    list(ui, game, page, |rect, id, slot| match (id, slot) {
        (SlotId::Auto, _) => HotSpot::note(rect, game.words.get(UiKey::AutosaveHelp)),
        (SlotId::Manual(index), Slot::Filled(_)) => {
            HotSpot::new(rect, Action::Open(Dialog::Overwrite(index))).self_explanatory()
        }
        (SlotId::Manual(index), Slot::Empty) => {
            HotSpot::new(rect, Action::Save(index)).self_explanatory()
        }
        (SlotId::Manual(index), Slot::Unusable(notice)) => {
            HotSpot::new(rect, Action::Save(index)).with_tooltip(game.words.trouble(notice))
        }
    });
}

/// Its default is to change nothing.
pub fn overwrite(ui: &mut Ui<Action>, game: &Rpg, page: Page, index: usize) {
    let (words, id) = (game.words, SlotId::Manual(index));
    if let Some(saved) = game.session.saves().get(id) {
        filled(ui, game, page.body.centered(page.body.width, CARD_HEIGHT), id, saved);
    }
    let replace = (Action::Save(index), UiKey::Overwrite, UiKey::OverwriteHelp);
    page.asking(ui, words, replace, (UiKey::Keep, UiKey::KeepHelp));
}

fn list(
    ui: &mut Ui<Action>,
    game: &Rpg,
    page: Page,
    spot: impl Fn(Rect, SlotId, &Slot<SavedGame>) -> HotSpot<Action>,
) {
    let (words, saves, mut room) = (game.words, game.session.saves(), page.body);
    let auto = room.cut_top(CARD_HEIGHT + GAP).centered(room.width / 2, CARD_HEIGHT);
    let manual = room.grid(2, 1, 2).flat_map(|column| column.grid(1, SLOTS / 2, 2));
    for (rect, (id, slot)) in [auto].into_iter().chain(manual).zip(saves.slots.all()) {
        let label = |state| words.labelled(&words.slot_name(id), &words.get(state));
        match slot {
            Slot::Filled(saved) => filled(ui, game, rect, id, saved),
            Slot::Empty => slots::vacant(ui, rect, label(UiKey::SlotEmpty), STONE),
            Slot::Unusable(_) => slots::vacant(ui, rect, label(UiKey::SlotUnusable), FLAME),
        }

        let spot = match id {
            SlotId::Auto => spot(rect, id, slot).on_key('A'),
            SlotId::Manual(9) => spot(rect, id, slot).on_key('0'),
            SlotId::Manual(index) => spot(rect, id, slot).on_digit_for(index),
        };
        slots::choice(ui, spot, saves.latest().is_some_and(|(latest, _)| latest == id));
    }
    page.closable(ui, words);
}

fn filled(ui: &mut Ui<Action>, game: &Rpg, rect: Rect, id: SlotId, saved: &SavedGame) {
    let words = game.words;
    slots::filled(ui, rect, id);
    let mut room = rect.centered(rect.width - 2 * GAP, 3 * LINE);
    let frame = room.cut_left(art::FACE + 3 * GAP).left(art::FACE + 4);
    if let Some(adventure) = game.session.preview(id) {
        art::framed_face(ui, art::hero(adventure.sheet().race), frame, 1);
    }
    let heading = room.cut_top(LINE);
    ui.text(TextBox::new(heading, words.slot_name(id), GOLD));
    ui.text(TextBox::new(heading, date::local(saved.saved_at), MIST).flush_right());
    ui.text(TextBox::new(room, text::printable(&words.saved_game(saved)), PAPER).abridged());
}
