//! What `cargo xtask play` tells the designer about the last save.

use super::{Fault, Warnings};
use crate::{
    GuestAction, Request,
    screens::{Words, paging::Pages, prelude::*},
};

const BADGE: Rect = Rect::new(250, 0, 140, 17);
/// Beside that badge, where it hides the least in every game.
const WARNING_BADGE: Rect = Rect::new(392, 0, 84, 17);
const NEWS: Rect = Rect::new(140, 19, 360, 0);
const WIDTH: i32 = 580;
const FAULTS_A_PAGE: usize = 4;
/// A line for the place and three for the cause and the advice.
const FAULT_HEIGHT: i32 = 4 * LINE + 2;
/// What the board, its heading, its buttons and the scroll take.
const TRIM: i32 = 92;

/// The heading of a list, and its advice.
type Titles = [String; 2];

pub fn fault_titles(words: Words<()>) -> Titles {
    [CommonKey::LiveFaults, CommonKey::LiveFaultsHelp].map(|key| words.get(key))
}

pub fn warning_titles(words: Words<()>) -> Titles {
    [CommonKey::LiveWarnings, CommonKey::LiveWarningsHelp].map(|key| words.get(key))
}

pub fn reloaded<A>(ui: &mut Ui<A>, words: Words<()>) {
    ui.start_layer();
    badge(ui, BADGE, words.get(CommonKey::LiveReloaded), JADE_LIGHT);
}

/// While the list is closed, a badge that opens it.
pub fn fault_count<A: GuestAction>(ui: &mut Ui<A>, words: Words<()>, count: usize) {
    ui.start_overlay(BADGE);
    badge(ui, BADGE, words.fill(CommonKey::LiveFaultCount, &[&count]), FLAME);
    let spot = HotSpot::new(BADGE, Request::ListFaults.into());
    controls::choice(ui, spot, words.get(CommonKey::LiveFaultsHelp));
}

/// A badge that opens the list, and under it any new warning, which takes no click or key.
pub fn warnings<A: GuestAction>(ui: &mut Ui<A>, words: Words<()>, warnings: &Warnings) {
    let Some(first) = warnings.all().first() else { return };
    let told = |warning: &Fault| warning.explanation(words.lang.of_diagnostics());
    ui.start_overlay(WARNING_BADGE);
    let label = words.fill(CommonKey::LiveWarningCount, &[&warnings.all().len()]);
    badge(ui, WARNING_BADGE, label, GOLD);
    let spot = HotSpot::new(WARNING_BADGE, Request::ListWarnings.into());
    controls::choice(ui, spot, format!("{}\n{}", first.place, told(first)));
    if let Some(news) = warnings.news() {
        let lines = text::height(&told(news), NEWS.width - 2 * GAP).min(4 * LINE);
        let card = Rect { height: LINE + lines + 2 * GAP, ..NEWS };
        ui.start_layer();
        widgets::raised_panel(ui, card, PAPER);
        let mut room = card.inset(GAP);
        ui.text(TextBox::new(room.cut_top(LINE), &news.place, SEAL).abridged());
        ui.text(TextBox::new(room, told(news), INK).abridged());
    }
}

fn badge<A>(ui: &mut Ui<A>, rect: Rect, label: String, color: Color) {
    widgets::raised_panel(ui, rect, color);
    ui.text(TextBox::new(rect, label, INK).centered().abridged());
}

pub fn list<A: GuestAction>(
    ui: &mut Ui<A>,
    words: Words<()>,
    [heading, advice]: Titles,
    faults: &[Fault],
    pages: &Pages<()>,
) {
    let rows = faults.len().min(FAULTS_A_PAGE) as i32;
    let mut page =
        Page::dialog(ui, WIDTH, rows * FAULT_HEIGHT + TRIM).headed(ui, heading).closable(ui, words);
    let pager = Pager { list: (), items: faults.len(), per_page: FAULTS_A_PAGE };
    let arrows = page.place(if faults.len() > FAULTS_A_PAGE { PAGER_WIDTH } else { 0 });
    let shown = pager.draw(ui, words, pages, arrows, |(), way| Request::TurnFaults(way).into());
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
