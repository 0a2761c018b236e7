//! Arrows at the screen's edge, toward what is worth walking to.

use survivors_schema::PickupKind;

use super::*;

/// The track on which pointers run, below the HUD's top rows.
const TRACK: Rect = Rect::new(24, 66, CANVAS.width - 48, CANVAS.height - 90);

/// From the middle of a badge to the tip of its arrow.
const REACH: i32 = 22;

impl Scene<'_> {
    /// They keep clear of what is `covered`.
    pub(super) fn pointers<A>(&self, ui: &mut Ui<A>, covered: &[Rect]) {
        let hero = self.run.player().at;
        let tokens = self.run.pickups().iter().filter(|loot| loot.row.kind == PickupKind::Token);
        let nearest = tokens.min_by(|a, b| a.at.distance(hero).total_cmp(&b.at.distance(hero)));
        if let Some(token) = nearest {
            self.pointer(ui, covered, token.at, "token", GOLD);
        }
        for altar in self.run.altars().filter(|altar| !altar.is_used) {
            self.pointer(ui, covered, altar.at, "altar", CHARM);
        }
        for foe in self.run.foes().iter().filter(|foe| foe.row.kind.is_boss() || foe.is_quarry()) {
            self.pointer(ui, covered, foe.at, "skull", if foe.is_quarry() { GOLD } else { DANGER });
        }
    }

    fn pointer<A>(
        &self,
        ui: &mut Ui<A>,
        covered: &[Rect],
        target: Vec2,
        icon: &'static str,
        color: Color,
    ) {
        if self.camera.sees(target, 0) {
            return;
        }
        let vector = |point: Point| Vec2::new(point.x as f32, point.y as f32);
        let point = |at: Vec2| Point::new(at.x.round() as i32, at.y.round() as i32);
        let hero = vector(self.hero_place());
        let way = (vector(self.camera.show(target)) - hero).normalize_or(Vec2::X);
        let [first, last] =
            [Point::new(TRACK.x, TRACK.y), Point::new(TRACK.right(), TRACK.bottom())].map(vector);
        let edges = Vec2::select(way.cmplt(Vec2::ZERO), first, last);
        let badge = (hero + way * ((edges - hero) / way).abs().min_element()).clamp(first, last);
        let badge = vector(lifted_clear(point(badge), covered));
        ui.disc(point(badge), 10, INK.with_opacity(200));
        ui.ring(point(badge), 10, 1, color);
        ui.put(self.art.hud(icon), point(badge), Look::PLAIN);
        chevron(ui, point(badge + way * (18.0 + 2.0 * self.pulse(1.5))), way, color);
    }
}

/// `covered` runs from the bottom up, so that a badge climbs over a whole list.
fn lifted_clear(badge: Point, covered: &[Rect]) -> Point {
    covered.iter().fold(badge, |at, &rect| match around(at, 2 * REACH, 2 * REACH).overlaps(rect) {
        true => Point::new(at.x, rect.y - REACH),
        false => at,
    })
}

#[test]
fn a_pointer_climbs_over_a_list_of_quests_and_stays_put_beside_it() {
    let quests = [342, 326, 310].map(|y| Rect::new(500, y, 136, 15));
    assert_eq!(lifted_clear(Point::new(616, 336), &quests), Point::new(616, 288));
    assert_eq!(lifted_clear(Point::new(478, 336), &quests), Point::new(478, 336));
}
