//! The three steps to a new run.

mod characters;
mod places;
mod weapons;

use super::parts;
use crate::{action::Pick, picks::Chosen, view::prelude::*};

/// What each step draws with.
struct Picker<'a> {
    game: &'a Survivors,
    chosen: Chosen,
    /// What is left of the row of buttons.
    foot: Rect,
}

pub fn draw(ui: &mut Ui<Action>, game: &Survivors) {
    let words = game.words;
    let start =
        if game.has_unfinished_run() { Action::Open(Dialog::StartOver) } else { Action::Start };
    let (heading, back, next) = match game.screen {
        Screen::Places => (UiKey::ChoosePlace, Screen::Title, Action::Show(Screen::Characters)),
        Screen::Characters => {
            (UiKey::ChooseCharacter, Screen::Places, Action::Show(Screen::Weapons))
        }
        _ => (UiKey::ChooseWeapon, Screen::Characters, start),
    };
    let mut page = Page::screen(ui, art::named("title")).headed(ui, words.get(heading));
    let Some(chosen) = game.picks.settle(game.access()) else {
        page.leavable(ui, words, Action::Show(Screen::Title));
        return;
    };
    let back = HotSpot::new(page.place(BUTTON_WIDTH), Action::Show(back)).on(Control::Back);
    let onward = HotSpot::new(page.buttons.cut_right(BUTTON_WIDTH), next).on(Control::Confirm);
    let mut picker = Picker { game, chosen, foot: page.buttons };
    match game.screen {
        Screen::Places => picker.places(ui, page.body),
        Screen::Characters => picker.characters(ui, page.body),
        _ => picker.weapons(ui, page.body),
    }
    let mut so_far = words.pair(words.pick(chosen.place.name), words.pick(chosen.difficulty.name));
    if game.screen != Screen::Places {
        so_far = words.pair(so_far, words.pick(chosen.character.name));
    }
    ui.text(TextBox::new(picker.foot, so_far, BAMBOO).centered().abridged());
    controls::button(ui, words, back, CommonKey::Back, CommonKey::BackHelp);
    match game.screen {
        Screen::Weapons => controls::button(ui, words, onward, UiKey::Start, UiKey::StartHelp),
        _ => controls::button(ui, words, onward, UiKey::Next, UiKey::NextHelp),
    }
}

impl Picker<'_> {
    /// The rows of the open page, each with its place in `area`.
    fn lay_out<T: Copy>(
        &mut self,
        ui: &mut Ui<Action>,
        (list, rows): (List, &[T]),
        per_page: usize,
        area: Rect,
    ) -> Vec<(Rect, T)> {
        let arrows = self.foot.cut_left(if rows.len() > per_page { PAGER_WIDTH + GAP } else { 0 });
        let shown = parts::page_of(ui, self.game, (list, rows), per_page, arrows.left(PAGER_WIDTH));
        area.grid(rows.len().min(per_page), 1, 2 * GAP).zip(shown.iter().copied()).collect()
    }

    fn how_to_unlock(&self, pick: Pick) -> Option<String> {
        self.game.access().lock(pick).map(|unlock| self.game.words.how_to_unlock(unlock))
    }

    /// A card that can be picked. Returns the room on it, above what it says of its lock.
    fn card(
        &self,
        ui: &mut Ui<Action>,
        rect: Rect,
        pick: Pick,
        tooltip: String,
        lock: Option<String>,
    ) -> Rect {
        let mut room = rect.inset_by(7, 5);
        if self.chosen.is(pick) {
            widgets::raised_panel(ui, rect, JADE_DARK);
            widgets::panel(ui, "frame_legendary", rect, (10, 10));
        } else {
            widgets::sunken_panel(ui, rect);
            ui.outline(rect, if lock.is_some() { WOOD } else { WOOD_LIGHT });
        }
        if let Some(how) = &lock {
            let height = text::height(how, room.width - art::MARK - GAP).min(3 * LINE);
            let mut strip = room.cut_bottom(height);
            ui.sprite(art::mark("lock"), strip.cut_left(art::MARK + GAP).left(art::MARK), 1);
            ui.text(TextBox::new(strip, how, FLAME).abridged());
        }
        controls::choice(ui, HotSpot::new(rect, Action::Pick(pick)).refused(lock), tooltip);
        room
    }

    /// A card's name, with a tick if it is the one picked.
    fn name(&self, ui: &mut Ui<Action>, room: &mut Rect, pick: Pick, name: &str) {
        let mut strip = room.cut_top(LINE + 2);
        let is_chosen = self.chosen.is(pick);
        if is_chosen {
            widgets::emblem(ui, "tick", strip.cut_right(LINE));
        }
        let ink = if is_chosen { GOLD } else { PAPER };
        ui.text(TextBox::new(strip, name, ink).middle().shadowed(INK).abridged());
    }
}
