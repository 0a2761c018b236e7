//! Buttons and pagers, with their words.

use std::ops::Range;

use sanguopai_schema::sanguopai::UiKey;

use crate::{
    blackjack::{Action, Paged, Towards, view::Context, words::Words},
    engine::{HotSpot, Rect, TextBox, Ui, palette::*, widgets},
};

pub const PAGER_WIDTH: i32 = 84;
const ARROW_WIDTH: i32 = 22;

pub fn button(ui: &mut Ui<Action>, words: Words, spot: HotSpot<Action>, label: UiKey, help: UiKey) {
    widgets::button(ui, spot.with_tooltip(words.get(help)), words.get(label));
}

/// Makes what is already drawn in the spot's place answer to input.
pub fn choice(ui: &mut Ui<Action>, spot: HotSpot<Action>, tooltip: String) {
    let rect = spot.rect;
    let attention = ui.spot(spot.with_tooltip(tooltip));
    widgets::halo(ui, rect, attention);
}

/// An arrow that nods above `target`.
pub fn pointer(ui: &mut Ui<Action>, context: Context, target: Rect) {
    let is_up = !context.preferences.reduced_motion && context.clock.fract() < 0.5;
    let place = target.top(0).shifted(0, -5 - i32::from(is_up));
    widgets::emblem(ui, "pointer_down", place);
}

/// A list that is shown a page at a time.
#[derive(Clone, Copy)]
pub struct Pager {
    pub list: Paged,
    pub items: usize,
    pub per_page: usize,
}

impl Pager {
    /// Draws the arrows if there is more than one page, and returns the items of the open one.
    pub fn draw(self, ui: &mut Ui<Action>, context: Context, mut rect: Rect) -> Range<usize> {
        let (words, pages) = (context.words, self.items.div_ceil(self.per_page));
        let page = context.menus.page(self.list, pages);
        if pages > 1 {
            let arrows = [
                (rect.cut_left(ARROW_WIDTH), Towards::Left, "◀"),
                (rect.cut_right(ARROW_WIDTH), Towards::Right, "▶"),
            ];
            for (place, towards, arrow) in arrows {
                let spot = HotSpot::new(place, Action::TurnPage(self.list, towards));
                widgets::button(ui, spot.with_tooltip(words.get(UiKey::PageHelp)), arrow.into());
            }
            let number = words.fill(UiKey::PageNumber, &[&(page + 1), &pages]);
            widgets::well(ui, rect.inset(1));
            ui.text(TextBox::new(rect, number, BAMBOO).centered());
        }
        page * self.per_page..self.items.min((page + 1) * self.per_page)
    }
}
