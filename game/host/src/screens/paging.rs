//! Lists that are shown a page at a time. `L` names a game's lists.

use std::{collections::BTreeMap, ops::Range};

use super::{Words, prelude::*};
use crate::GuestAction;

pub const PAGER_WIDTH: i32 = 84;
const ARROW_WIDTH: i32 = 22;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Towards {
    Left,
    Right,
}

/// How far each list has been turned.
pub struct Pages<L>(BTreeMap<L, isize>);

impl<L> Default for Pages<L> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<L: Ord> Pages<L> {
    pub fn turn(&mut self, list: L, towards: Towards) {
        *self.0.entry(list).or_default() += if towards == Towards::Left { -1 } else { 1 };
    }

    pub fn turn_to_first(&mut self, list: L) {
        self.0.remove(&list);
    }

    /// The open page, from 0. Turning past either end goes round.
    pub fn open(&self, list: L, pages: usize) -> usize {
        self.0.get(&list).map_or(0, |turns| turns.rem_euclid(pages.max(1) as isize) as usize)
    }
}

#[derive(Clone, Copy)]
pub struct Pager<L> {
    pub list: L,
    pub items: usize,
    pub per_page: usize,
}

impl<L: Copy + Ord> Pager<L> {
    /// Draws the arrows if there is more than one page, and returns the items of the open one.
    pub fn draw<A: GuestAction, C>(
        self,
        ui: &mut Ui<A>,
        words: Words<C>,
        turned: &Pages<L>,
        mut rect: Rect,
        turn: fn(L, Towards) -> A,
    ) -> Range<usize> {
        let pages = self.items.div_ceil(self.per_page);
        let page = turned.open(self.list, pages);
        if pages > 1 {
            let arrows = [
                (rect.cut_left(ARROW_WIDTH), Towards::Left, "◀"),
                (rect.cut_right(ARROW_WIDTH), Towards::Right, "▶"),
            ];
            for (place, towards, arrow) in arrows {
                let spot = HotSpot::new(place, turn(self.list, towards));
                let help = words.get(CommonKey::PageHelp);
                widgets::button(ui, spot.with_tooltip(help), arrow.into());
            }
            let number = words.fill(CommonKey::PageNumber, &[&(page + 1), &pages]);
            widgets::sunken_panel(ui, rect.inset(1));
            ui.text(TextBox::new(rect, number, BAMBOO).centered());
        }
        page * self.per_page..self.items.min((page + 1) * self.per_page)
    }
}
