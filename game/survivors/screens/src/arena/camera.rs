//! Which part of the map is on the canvas.

use game_engine::{CANVAS, Point, Rect};
use survivors_rules::Vec2;

/// How much of the wall shows at the map's edge: enough to keep the hero from under the HUD.
const OVERSHOOT: Point = Point::new(128, 72);

#[derive(Clone, Copy)]
pub struct Camera {
    /// The map's pixel at the canvas's top left corner.
    pub origin: Point,
}

impl Camera {
    /// It moves by the same whole pixels as the hero, who would otherwise tremble.
    pub fn following(hero: Vec2, map: Vec2) -> Self {
        let (hero, map) = (pixel(hero), pixel(map));
        let view = Rect::new(hero.x, hero.y, 0, 0).centered(CANVAS.width, CANVAS.height);
        let view =
            view.kept_within(Rect::new(0, 0, map.x, map.y).inset_by(-OVERSHOOT.x, -OVERSHOOT.y));
        Self { origin: Point::new(view.x, view.y) }
    }

    pub fn shaken(self, by: Point) -> Self {
        Self { origin: Point::new(self.origin.x + by.x, self.origin.y + by.y) }
    }

    pub fn show(self, at: Vec2) -> Point {
        let at = pixel(at);
        Point::new(at.x - self.origin.x, at.y - self.origin.y)
    }

    /// Whether anything within `reach` of `at` may be on the canvas.
    pub fn sees(self, at: Vec2, reach: i32) -> bool {
        CANVAS.inset(-reach).contains(self.show(at))
    }
}

fn pixel(at: Vec2) -> Point {
    Point::new(at.x.round() as i32, at.y.round() as i32)
}

/// A rectangle of this size around a point.
pub fn around(center: Point, width: i32, height: i32) -> Rect {
    Rect::new(center.x - width / 2, center.y - height / 2, width, height)
}

/// A point this far above another.
pub fn above(point: Point, by: f32) -> Point {
    Point::new(point.x, point.y - by.round() as i32)
}
