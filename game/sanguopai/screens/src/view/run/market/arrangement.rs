//! Where each ware stands. Cards are measured first, so that no skill is ever cut short.

use super::{
    card::{self, Shape},
    token,
};
use crate::view::{prelude::*, run::layout::STALLS};

const MOST_LOW: usize = 3;
const NARROWEST_UPRIGHT: i32 = 72;
const USUAL_UPRIGHT: i32 = 96;
const WIDEST_UPRIGHT: i32 = 128;
/// A card widens rather than show less of a portrait than this.
const COMFORTABLE_WINDOW: i32 = picture::LARGE_PORTRAIT - 2 * GAP;
const SMALLEST_SHARED_WINDOW: i32 = 56;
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
    let (words, wares, generals) = (scene.words, scene.wares(), scene.view.offers().count());
    let effects = Vec::from_iter(wares.iter().map(|it| words.effect(it.pictured)));
    let names = Vec::from_iter(wares[generals..].iter().map(|it| token::name(words, it.pictured)));
    let (upper, lower) = effects.split_at(generals);
    if let Some(page) = shelves((upper, lower), &names) {
        return vec![page];
    }
    let whole = list(&effects, 0, STALLS);
    if whole.len() == 1 {
        return whole;
    }
    // Generals are compared with each other, so they keep one page if they can.
    let above_pager = STALLS.top(STALLS.height - BUTTON_HEIGHT - GAP);
    match upright(upper, above_pager, picture::TILE) {
        Some(cards) if !upper.is_empty() && !lower.is_empty() => {
            [vec![numbered(cards)], list(lower, generals, above_pager)].concat()
        }
        _ => list(&effects, 0, above_pager),
    }
}

fn numbered(cards: impl IntoIterator<Item = (Rect, Shape)>) -> Vec<Placed> {
    (0..).zip(cards).map(|(ware, (rect, shape))| Placed { ware, rect, shape }).collect()
}

/// Generals stand on the upper shelf and goods on the lower, if they all fit. Goods shrink to
/// tokens when they are many, or when the generals need the room.
fn shelves((upper, lower): (&[String], &[String]), names: &[String]) -> Option<Vec<Placed>> {
    let share =
        |widest: i32, gap| widest.min((STALLS.width + gap) / lower.len().max(1) as i32 - gap);
    let shapes = [
        (Shape::Low, share(WIDEST_LOW, GAP), lower.len() <= MOST_LOW),
        (Shape::Token, share(token::WIDEST, 1), share(token::WIDEST, 1) >= token::NARROWEST),
    ];
    shapes.into_iter().filter(|it| it.2).find_map(|(shape, width, _)| {
        let said = if shape == Shape::Token { names } else { lower };
        let height = said.iter().map(|words| card::height(shape, width, words)).max().unwrap_or(0);
        let mut room = STALLS;
        let lower_row = room.cut_bottom(height);
        room.cut_bottom(2);
        let least = if shape == Shape::Low { picture::PORTRAIT } else { picture::TILE };
        let lower = lower_row.spread(lower.len(), width, 2 * GAP).map(|rect| (rect, shape));
        Some(numbered(upright(upper, room, least)?.into_iter().chain(lower)))
    })
}

/// Cards of one width if their portraits can then have the `least` height, or else each as wide as
/// its words need.
fn upright(effects: &[String], room: Rect, least: i32) -> Option<Vec<(Rect, Shape)>> {
    let count = effects.len().max(1) as i32;
    let bare = |width, effect: &String| card::height(Shape::Upright { window: 0 }, width, effect);
    let window = |widths: &[i32]| {
        let tallest =
            widths.iter().zip(effects).map(|(&width, it)| bare(width, it)).max().unwrap_or(0);
        ((room.height - tallest).min(picture::LARGE_PORTRAIT), tallest)
    };
    let share = (room.width + GAP) / count - GAP;
    let alike = |widest: i32| {
        Some(vec![widest.min(share); effects.len()]).filter(|_| share >= NARROWEST_UPRIGHT)
    };
    let fitted = || {
        let fits = |effect| {
            (NARROWEST_UPRIGHT..room.width)
                .step_by(2)
                .find(|&it| bare(it, effect) + least <= room.height)
        };
        let widths: Vec<i32> = effects.iter().map(fits).collect::<Option<_>>()?;
        let spare = room.width + GAP - widths.iter().map(|width| width + GAP).sum::<i32>();
        (spare >= 0).then(|| Vec::from_iter(widths.iter().map(|width| width + spare / count)))
    };
    let widths = alike(USUAL_UPRIGHT)
        .filter(|it| window(it).0 >= COMFORTABLE_WINDOW)
        .or_else(|| alike(WIDEST_UPRIGHT).filter(|it| window(it).0 >= least))
        .or_else(fitted)?;
    let ((window, tallest), cards) = (window(&widths), widths.iter().sum::<i32>());
    let gap = ((room.width - cards) / (count - 1).max(1)).min(2 * GAP);
    let mut row = room.centered(cards + gap * (count - 1), tallest + window);
    let card = |(width, effect)| {
        // One wordy card must not shrink every portrait to half its size.
        let own = (row.height - bare(width, effect)).min(picture::LARGE_PORTRAIT);
        let window = if window < SMALLEST_SHARED_WINDOW { own } else { window };
        (row.cut_left(width + gap).left(width), Shape::Upright { window })
    };
    Some(widths.into_iter().zip(effects).map(card).collect())
}

/// Rows of wide cards, on as many pages as they take. The first is the ware at `start`.
fn list(effects: &[String], start: usize, area: Rect) -> Vec<Vec<Placed>> {
    let width = (area.width - LIST_GAP) / LIST_COLUMNS as i32;
    let (mut pages, mut page, mut room) = (Vec::new(), Vec::new(), area);
    for (first, row) in (start..).step_by(LIST_COLUMNS).zip(effects.chunks(LIST_COLUMNS)) {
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
