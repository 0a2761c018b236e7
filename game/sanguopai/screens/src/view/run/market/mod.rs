//! The centre of the market: generals on the upper shelf, and goods on the lower.

mod arrangement;
mod card;
mod token;

use self::{arrangement::Placed, card::Shape};
use super::layout::STALLS;
use crate::view::prelude::*;

const SIGN: (i32, i32) = (240, 44);

pub fn draw(ui: &mut Ui<Action>, scene: Scene) {
    let (wares, pages) = (scene.wares(), arrangement::pages(scene));
    let foot = { STALLS }.cut_bottom(BUTTON_HEIGHT).centered(PAGER_WIDTH, BUTTON_HEIGHT);
    let pager = Pager { list: Paged::Offers, items: pages.len(), per_page: 1 };
    let open = pages[scene.context.paged(ui, pager, foot)].concat();
    let mut shelves = Vec::from_iter(open.iter().filter(|it| it.shape != Shape::Wide));
    shelves.dedup_by_key(|it| it.rect.bottom());
    for Placed { rect, .. } in shelves {
        counter(ui, Rect::new(STALLS.x, rect.bottom() - card::PRICE, STALLS.width, card::PRICE));
    }
    if scene.view.offers().count() == 0 {
        let free = open.first().map_or(STALLS.height, |first| first.rect.y - STALLS.y);
        if free >= SIGN.1 {
            let room = widgets::scroll(ui, STALLS.top(free).centered(SIGN.0, SIGN.1));
            ui.text(TextBox::new(room, scene.words.get(UiKey::SoldOut), INK).centered());
        }
    }
    for (place, placed) in open.into_iter().enumerate() {
        match placed.shape {
            Shape::Token => token::draw(ui, scene, placed.rect, &wares[placed.ware], place),
            _ => card::draw(ui, scene, placed, &wares[placed.ware], place),
        }
    }
}

/// A plank over a cloth, on which a row of cards stands.
fn counter(ui: &mut Ui<Action>, mut rect: Rect) {
    widgets::raised_panel(ui, rect.cut_top(2 * GAP), WOOD_LIGHT);
    let mut cloth = rect.inset_by(2, 0);
    ui.fill(cloth.top(cloth.height - 2), SEAL_DARK);
    ui.fill(cloth.top(2), SHADOW);
    for tassel in cloth.cut_bottom(GAP).grid(cloth.width as usize / 2, 1, 1) {
        ui.fill(tassel, BRONZE);
    }
}
