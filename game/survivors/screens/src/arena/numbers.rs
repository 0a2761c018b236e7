//! Damage numbers, merged and capped so that they never bury the field.

use game_host::screens::prelude::*;
use survivors_rules::Vec2;

use super::{
    art::Art,
    camera::{Camera, above, around},
    colors::WHITE,
};

pub const MOST: usize = 28;
/// Places that only criticals may take.
const RESERVED: usize = 6;
const SECONDS: f32 = 0.65;
/// A hit this soon after another, and this near it, is added to its number.
const MERGE_SECONDS: f32 = 0.35;
const MERGE_DISTANCE: f32 = 18.0;
const RISE: f32 = 14.0;
/// The cells of `fx/digits`, whose outlines overlap by a pixel.
const SHEET: &str = "0123456789!";
const CELL: Rect = Rect::new(0, 0, 6, 8);

struct Number {
    at: Vec2,
    amount: f32,
    is_critical: bool,
    age: f32,
}

#[derive(Default)]
pub struct Numbers(Vec<Number>);

impl Numbers {
    pub fn add(&mut self, at: Vec2, amount: f32, is_critical: bool) {
        let room = if is_critical { MOST } else { MOST - RESERVED };
        let is_close =
            |it: &&mut Number| it.age < MERGE_SECONDS && it.at.distance(at) < MERGE_DISTANCE;
        if let Some(number) = self.0.iter_mut().find(is_close) {
            number.amount += amount;
            number.is_critical |= is_critical;
        } else if self.0.len() < room {
            self.0.push(Number { at, amount, is_critical, age: 0.0 });
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.0.iter_mut().for_each(|number| number.age += seconds);
        self.0.retain(|number| number.age < SECONDS);
    }

    pub fn draw<A>(&self, ui: &mut Ui<A>, art: &Art, camera: Camera) {
        let sheet = art.fx("digits").strip;
        let (criticals, plain): (Vec<_>, Vec<_>) = self.0.iter().partition(|it| it.is_critical);
        for number in plain.into_iter().chain(criticals) {
            let progress = number.age / SECONDS;
            let (mark, scale, ink) =
                if number.is_critical { ("!", 2, GOLD) } else { ("", 1, WHITE) };
            let figure = format!("{:.0}{mark}", number.amount.max(1.0));
            let center = above(camera.show(number.at), 10.0 + RISE * ease_out(progress));
            let step = (CELL.width - 1) * scale;
            let mut room = around(center, figure.len() as i32 * step, CELL.height * scale);
            for cell in figure.chars().filter_map(|digit| SHEET.find(digit)) {
                let digit = sheet.part(CELL.shifted(cell as i32 * CELL.width, 0));
                let place = room.cut_left(step).left(CELL.width * scale);
                ui.stretch(digit, place, faded(ink, 1.0 - span(progress, 0.75, 1.0)));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quick_hits_in_one_place_add_up_and_later_ones_do_not() {
        let mut numbers = Numbers::default();
        numbers.add(Vec2::new(0.0, 0.0), 4.0, false);
        numbers.add(Vec2::new(5.0, 0.0), 8.0, true);
        numbers.advance(MERGE_SECONDS);
        numbers.add(Vec2::new(0.0, 0.0), 3.0, false);
        let shown = Vec::from_iter(numbers.0.iter().map(|it| (it.amount, it.is_critical)));
        assert_eq!(shown, [(12.0, true), (3.0, false)]);
    }

    #[test]
    fn a_flood_of_hits_leaves_room_for_criticals_and_no_more() {
        let mut numbers = Numbers::default();
        (0..500).for_each(|n| numbers.add(Vec2::new(n as f32 * 40.0, 0.0), 1.0, n >= 400));
        assert_eq!(numbers.0.len(), MOST);
        assert_eq!(numbers.0.iter().filter(|it| it.is_critical).count(), RESERVED);
    }
}
