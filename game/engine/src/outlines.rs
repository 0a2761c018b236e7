//! Lines, borders and circles, in whole pixels. No pixel is covered twice, so they may be translucent.

use super::{Color, Point, Rect, Ui, ui::IN_VIEW};

impl<A> Ui<A> {
    pub fn line(&mut self, from: Point, to: Point, width: i32, color: Color) {
        let is_steep = (to.y - from.y).abs() > (to.x - from.x).abs();
        // From here on `x` runs along the longer side.
        let mut ends = [from, to].map(|end| if is_steep { Point::new(end.y, end.x) } else { end });
        ends.sort_by_key(|end| end.x);
        let [first, last] = ends;
        let slope = (last.y - first.y) as f32 / (last.x - first.x).max(1) as f32;
        let across = |x: i32| first.y + ((x - first.x) as f32 * slope).round() as i32;
        // Measured across the axis, a slanted line is wider.
        let width = (width as f32 * slope.hypot(1.0)).round() as i32;
        let (begin, end) = (first.x.max(IN_VIEW.x), last.x.min(IN_VIEW.right()));
        let mut start = begin;
        for x in begin..=end {
            if x == end || across(x + 1) != across(x) {
                let (side, length) = (across(x) - width / 2, x + 1 - start);
                let run = match is_steep {
                    true => Rect::new(side, start, width, length),
                    false => Rect::new(start, side, length, width),
                };
                self.fill(run, color);
                start = x + 1;
            }
        }
    }

    /// A band of this width just inside `rect`.
    pub fn border(&mut self, mut rect: Rect, width: i32, color: Color) {
        let ends = [rect.cut_top(width), rect.cut_bottom(width)];
        for side in ends.into_iter().chain([rect.cut_left(width), rect.cut_right(width)]) {
            self.fill(side, color);
        }
    }

    pub fn disc(&mut self, center: Point, radius: i32, color: Color) {
        self.ring(center, radius, radius, color);
    }

    /// A band of this width just inside the radius.
    pub fn ring(&mut self, center: Point, radius: i32, width: i32, color: Color) {
        if !Rect::new(center.x, center.y, 0, 0).inset(-radius).overlaps(IN_VIEW) {
            return;
        }
        for y in (center.y - radius).max(IN_VIEW.y)..(center.y + radius).min(IN_VIEW.bottom()) {
            let rise = (y - center.y) as f32 + 0.5;
            let half_chord = |radius: i32| {
                ((radius.max(0) as f32).powi(2) - rise * rise).max(0.0).sqrt().round() as i32
            };
            let (outer, inner) = (half_chord(radius), half_chord(radius - width));
            if inner == 0 {
                self.fill(Rect::new(center.x - outer, y, 2 * outer, 1), color);
            } else {
                self.fill(Rect::new(center.x - outer, y, outer - inner, 1), color);
                self.fill(Rect::new(center.x + inner, y, outer - inner, 1), color);
            }
        }
    }
}
