//! What `cargo xtask play` tells the designer about the last save.

use super::Fault;
use crate::{
    GuestAction, Request,
    screens::{Words, paging::Pages, prelude::*},
};

const BADGE: Rect = Rect::new(250, 0, 140, 17);
const WIDTH: i32 = 580;
const FAULTS_A_PAGE: usize = 4;
/// A line for the place and three for the cause and the advice.
const FAULT_HEIGHT: i32 = 4 * LINE + 2;
/// What the board, its heading, its buttons and the scroll take.
const TRIM: i32 = 92;

pub fn reloaded<A>(ui: &mut Ui<A>, words: Words<()>) {
    ui.start_layer();
    badge(ui, words.get(CommonKey::LiveReloaded), JADE_LIGHT);
}

/// While the list is closed, a badge that opens it.
pub fn fault_count<A: GuestAction>(ui: &mut Ui<A>, words: Words<()>, count: usize) {
    ui.start_overlay(BADGE);
    badge(ui, words.fill(CommonKey::LiveFaultCount, &[&count]), FLAME);
    let spot = HotSpot::new(BADGE, Request::ListFaults.into());
    controls::choice(ui, spot, words.get(CommonKey::LiveFaultsHelp));
}

fn badge<A>(ui: &mut Ui<A>, label: String, color: Color) {
    widgets::raised_panel(ui, BADGE, color);
    ui.text(TextBox::new(BADGE, label, INK).centered().abridged());
}

pub fn list<A: GuestAction>(ui: &mut Ui<A>, words: Words<()>, faults: &[Fault], pages: &Pages<()>) {
    let rows = faults.len().min(FAULTS_A_PAGE) as i32;
    let mut page = Page::dialog(ui, WIDTH, rows * FAULT_HEIGHT + TRIM)
        .headed(ui, words.get(CommonKey::LiveFaults))
        .closable(ui, words);
    let pager = Pager { list: (), items: faults.len(), per_page: FAULTS_A_PAGE };
    let arrows = page.place(if faults.len() > FAULTS_A_PAGE { PAGER_WIDTH } else { 0 });
    let shown = pager.draw(ui, words, pages, arrows, |(), way| Request::TurnFaults(way).into());
    let advice = words.get(CommonKey::LiveFaultsHelp);
    ui.text(TextBox::new(page.buttons.inset_by(GAP, 0), advice, BAMBOO).middle().abridged());
    let mut room = widgets::scroll(ui, page.body);
    for fault in &faults[shown] {
        let (mut rect, explanation) =
            (room.cut_top(FAULT_HEIGHT), fault.explanation(words.lang.of_diagnostics()));
        if text::width(&fault.place) > rect.width
            || text::height(&explanation, rect.width) > 3 * LINE
        {
            ui.note(rect, format!("{}\n{explanation}", fault.place));
        }
        ui.text(TextBox::new(rect.cut_top(LINE), &fault.place, SEAL).abridged());
        ui.text(TextBox::new(rect, explanation, INK).abridged());
    }
}
