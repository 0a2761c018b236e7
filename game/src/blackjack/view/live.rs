//! What `cargo xtask play` tells the designer about the last save.

use sanguopai_schema::sanguopai::UiKey;

use super::parts::{
    GAP,
    controls::{self, PAGER_WIDTH, Pager},
    page::Page,
};
use crate::{
    blackjack::{
        Action, Blackjack, Dialog, Paged,
        live::{self, Fault},
        words::Words,
    },
    engine::{
        Color, HotSpot, Rect, TextBox, Ui,
        palette::*,
        text::{self, LINE},
        widgets,
    },
};

const BADGE: Rect = Rect::new(250, 0, 140, 17);
const WIDTH: i32 = 580;
const FAULTS_A_PAGE: usize = 4;
/// A line for the place and three for the cause and the advice.
const FAULT_HEIGHT: i32 = 4 * LINE + 2;
/// What the board, its heading, its buttons and the scroll take.
const TRIM: i32 = 92;

pub fn reloaded(ui: &mut Ui<Action>, words: Words) {
    ui.start_layer();
    badge(ui, words.get(UiKey::LiveReloaded), JADE_LIGHT);
}

/// The list, or while it is closed a badge that opens it.
pub fn faults(ui: &mut Ui<Action>, game: &Blackjack, faults: &[Fault]) {
    let words = game.words;
    match game.dialogs.last() {
        _ if !game.notices.is_empty() => {}
        Some(Dialog::Faults) => list(ui, game, faults),
        _ => {
            ui.start_overlay(BADGE);
            badge(ui, words.fill(UiKey::LiveFaultCount, &[&faults.len()]), FLAME);
            let spot = HotSpot::new(BADGE, Action::Open(Dialog::Faults));
            controls::choice(ui, spot, words.get(UiKey::LiveFaultsHelp));
        }
    }
}

fn badge(ui: &mut Ui<Action>, label: String, color: Color) {
    widgets::slab(ui, BADGE, color);
    ui.text(TextBox::new(BADGE, label, INK).centered().abridged());
}

fn list(ui: &mut Ui<Action>, game: &Blackjack, faults: &[Fault]) {
    let (words, rows) = (game.words, faults.len().min(FAULTS_A_PAGE) as i32);
    let mut page = Page::dialog(ui, WIDTH, rows * FAULT_HEIGHT + TRIM)
        .headed(ui, words.get(UiKey::LiveFaults))
        .closable(ui, words);
    let pager = Pager { list: Paged::Faults, items: faults.len(), per_page: FAULTS_A_PAGE };
    let arrows = page.place(if faults.len() > FAULTS_A_PAGE { PAGER_WIDTH } else { 0 });
    let shown = pager.draw(ui, super::context(game), arrows);
    let advice = words.get(UiKey::LiveFaultsHelp);
    ui.text(TextBox::new(page.buttons.inset_by(GAP, 0), advice, BAMBOO).middle().abridged());
    let mut room = widgets::scroll(ui, page.body);
    for fault in &faults[shown] {
        let (mut rect, story) =
            (room.cut_top(FAULT_HEIGHT), fault.story(live::language(words.lang)));
        if text::width(&fault.place) > rect.width || text::height(&story, rect.width) > 3 * LINE {
            ui.note(rect, format!("{}\n{story}", fault.place));
        }
        ui.text(TextBox::new(rect.cut_top(LINE), &fault.place, SEAL).abridged());
        ui.text(TextBox::new(rect, story, INK).abridged());
    }
}
