//! Where each ware stands. Cards are measured first, so that no skill is ever cut short.

use super::card::{self, Shape};
use crate::view::{prelude::*, run::layout::STALLS};

const MOST_UPRIGHT: usize = 5;
const MOST_LOW: usize = 3;
const WIDEST_UPRIGHT: i32 = 96;
const WIDEST_LOW: i32 = 180;
const LIST_COLUMNS: usize = 2;
const LIST_GAP: i32 = 2;

#[derive(Clone, Copy)]
pub struct Placed {
    /// Its position in [`Scene::wares`].
    pub ware: usize,
    pub rect: Rect,
    pub shape: Shape,
}

pub fn pages(scene: Scene) -> Vec<Vec<Placed>> {
    let effects = Vec::from_iter(scene.wares().iter().map(|it| scene.words.effect(it.pictured)));
    match shelves(&effects, scene.view.offers().count()) {
        Some(page) => vec![page],
        None => {
            let whole = list(&effects, STALLS);
            let above_pager = STALLS.top(STALLS.height - BUTTON_HEIGHT - GAP);
            if whole.len() > 1 { list(&effects, above_pager) } else { whole }
        }
    }
}

/// Generals stand on the upper shelf and goods on the lower, if they all fit.
fn shelves(effects: &[String], generals: usize) -> Option<Vec<Placed>> {
    let (upper, lower) = effects.split_at(generals);
    if upper.len() > MOST_UPRIGHT || lower.len() > MOST_LOW {
        return None;
    }
    let measure = |effects: &[String], shape, widest: i32| {
        let width = widest.min((STALLS.width + GAP) / effects.len().max(1) as i32 - GAP);
        let heights = effects.iter().map(|effect| card::height(shape, width, effect));
        (width, heights.max().unwrap_or(0))
    };
    let (upper_width, bare) = measure(upper, Shape::Upright { window: 0 }, WIDEST_UPRIGHT);
    let (lower_width, lower_height) = measure(lower, Shape::Low, WIDEST_LOW);
    let mut room = STALLS;
    let lower_row = room.cut_bottom(lower_height);
    room.cut_bottom(2);
    let window = (room.height - bare).min(picture::LARGE_PORTRAIT);
    if window < picture::PORTRAIT {
        return None;
    }
    let upper_row = room.centered(room.width, bare + window);
    let upright = Shape::Upright { window };
    let upper = upper_row.spread(upper.len(), upper_width, 2 * GAP).map(|rect| (rect, upright));
    let lower = lower_row.spread(lower.len(), lower_width, 2 * GAP).map(|rect| (rect, Shape::Low));
    let placed = |(ware, (rect, shape))| Placed { ware, rect, shape };
    Some(upper.chain(lower).enumerate().map(placed).collect())
}

/// Rows of wide cards, on as many pages as they take.
fn list(effects: &[String], area: Rect) -> Vec<Vec<Placed>> {
    let width = (area.width - LIST_GAP) / LIST_COLUMNS as i32;
    let (mut pages, mut page, mut room) = (Vec::new(), Vec::new(), area);
    for (first, row) in (0..).step_by(LIST_COLUMNS).zip(effects.chunks(LIST_COLUMNS)) {
        let heights = row.iter().map(|effect| card::height(Shape::Wide, width, effect));
        let height = heights.max().unwrap_or(0).min(area.height);
        if height > room.height {
            pages.push(std::mem::take(&mut page));
            room = area;
        }
        let cells = room.cut_top(height + LIST_GAP).top(height).spread(row.len(), width, LIST_GAP);
        let placed = |(ware, rect)| Placed { ware, rect, shape: Shape::Wide };
        page.extend((first..).zip(cells).map(placed));
    }
    pages.push(page);
    pages
}
