//! Demons, obstacles and map objects, drawn from back to front.

use survivors_rules::{Fixture, Foe};
use survivors_schema::{
    EnemyKind, ObjectKind,
    pictures::{ENEMY, OBJECT},
};

use super::*;

const FLASH_SECONDS: f32 = 0.12;
const HOP_HEIGHT: f32 = 14.0;
/// Half of the largest sprite, grown.
const REACH: i32 = 96;

enum Standing<'a> {
    Foe(&'a Foe),
    Object(&'a Fixture),
}

impl Scene<'_> {
    pub(super) fn standing<A>(&self, ui: &mut Ui<A>) {
        let is_cleared = self.is_cleared();
        let foes = self.run.foes().iter().filter(|foe| foe.is_obstacle() || !is_cleared);
        let foes = foes.filter(|foe| !foe.row.kind.is_boss());
        let foes = foes.filter(|foe| self.camera.sees(foe.at, REACH)).map(|foe| {
            let figure = self.art.of(ENEMY, foe.row.picture);
            (Standing::Foe(foe), figure, self.place(foe.before, foe.at), growth(foe))
        });
        let objects = self.run.objects().iter().map(|object| {
            let used = object.row.used_picture.filter(|_| object.is_used);
            let figure = self.art.of(OBJECT, used.unwrap_or(object.row.picture));
            (Standing::Object(object), figure, self.camera.show(object.at), 1.0)
        });
        let mut all = Vec::from_iter(foes.chain(objects));
        all.sort_by_key(|(_, figure, center, scale)| center.y + (figure.foot * scale) as i32);
        for &(_, figure, center, scale) in &all {
            self.shadow(ui, figure, center, scale);
        }
        for (thing, figure, center, _) in &all {
            match thing {
                Standing::Foe(foe) => self.foe(ui, foe, *figure, *center),
                Standing::Object(object) => self.object(ui, object, *figure, *center),
            }
        }
        for (thing, figure, center, scale) in &all {
            if let Standing::Foe(foe) = thing {
                self.marks(ui, foe, above(*center, figure.head * scale + 4.0));
            }
        }
    }

    /// They are drawn over the crowd and the player's attacks, since they are what must be read.
    pub(super) fn bosses<A>(&self, ui: &mut Ui<A>) {
        let is_cleared = self.is_cleared();
        let star = self.spotlight.map(|spotlight| spotlight.star.id);
        for foe in self.run.bosses().filter(|foe| !is_cleared && Some(foe.id) != star) {
            let figure = self.art.of(ENEMY, foe.row.picture);
            let (center, scale) = (self.place(foe.before, foe.at), growth(foe));
            self.shadow(ui, figure, center, scale);
            self.foe(ui, foe, figure, center);
            self.marks(ui, foe, above(center, figure.head * scale + 4.0));
        }
    }

    fn foe<A>(&self, ui: &mut Ui<A>, foe: &Foe, figure: Figure, center: Point) {
        let wind_up = foe.wind_up().map(|(_, progress)| progress);
        let is_still = foe.is_stunned() || self.run.phase() == Phase::Lost;
        let clock = if is_still { 0.0 } else { self.clock_of(foe.id) };
        let shape = figure.silhouette().looping(clock);
        // A boss is hit all the time, and would be nothing but a white shape.
        let brightest = if foe.row.kind.is_boss() { 0.3 } else { 0.85 };
        let look = Look {
            scale: growth(foe),
            is_flipped: foe.facing.x < 0.0 && !foe.is_obstacle(),
            flash: brightest * self.flash(foe.since_hit),
            ..Look::PLAIN
        };
        let center = above(center, HOP_HEIGHT * foe.lift);
        if let Some(glow) = wind_up.or(foe.is_charging().then_some(1.0)) {
            let tint = faded(DANGER, 0.5 + 0.5 * glow);
            rim(ui, shape, center, Look { tint, flash: 0.0, ..look });
        }
        ui.put(figure.looping(clock), center, look);
        if let Some(tint) = wind_up.map(|glow| faded(DANGER, 0.5 * glow)).or_else(|| ailment(foe)) {
            ui.put(shape, center, Look { tint, ..look });
        }
    }

    fn object<A>(&self, ui: &mut Ui<A>, object: &Fixture, figure: Figure, center: Point) {
        let look = Look { flash: 0.85 * self.flash(object.since_hit), ..Look::PLAIN };
        ui.put(figure.looping(self.clock_of(object.id)), center, look);
        if object.row.kind == ObjectKind::Chest && object.health < object.row.health {
            let share = object.health / object.row.health;
            health_bar(ui, above(center, figure.head + 4.0), share, GOLD);
        }
    }

    /// What is shown over a head, where no neighbour covers it.
    fn marks<A>(&self, ui: &mut Ui<A>, foe: &Foe, top: Point) {
        let is_notable = foe.row.kind == EnemyKind::MiniBoss || foe.is_quarry();
        if is_notable || foe.row.kind == EnemyKind::Elite && foe.health < foe.max_health {
            health_bar(ui, top, foe.health / foe.max_health, DANGER);
        }
        if foe.is_quarry() {
            ui.put(self.art.hud("skull"), above(top, 9.0), Look { tint: GOLD, ..Look::PLAIN });
        }
        if foe.is_stunned() {
            let turn = if self.has_reduced_motion { 0.0 } else { 6.0 * self.clock };
            for star in [0.0, 2.1, 4.2] {
                let way = Vec2::from_angle(star + turn);
                let at = Point::new(top.x + (7.0 * way.x) as i32, top.y + (2.5 * way.y) as i32);
                ui.fill(around(at, 2, 2), HOLY);
            }
        } else if foe.is_burning() && !self.has_reduced_motion {
            let rise = (2.0 * self.clock_of(foe.id)).fract();
            let at = Point::new(top.x + (foe.id % 7) as i32 - 3, top.y + 8 - (10.0 * rise) as i32);
            ui.fill(around(at, 2, 2), if rise < 0.5 { HOLY } else { FLAME });
        }
    }

    fn flash(&self, since_hit: f32) -> f32 {
        let is_shown = !self.has_reduced_motion && self.run.phase() == Phase::Wave;
        if is_shown { (1.0 - since_hit / FLASH_SECONDS).max(0.0) } else { 0.0 }
    }
}

/// More than 1 once it has drained a level.
fn growth(foe: &Foe) -> f32 {
    foe.radius / foe.row.size
}

fn ailment(foe: &Foe) -> Option<Color> {
    let states = [(foe.is_chilled(), ICE), (foe.is_burning(), EMBER), (foe.is_fleeing(), CHARM)];
    states.into_iter().find(|(holds, _)| *holds).map(|(_, tint)| faded(tint, 0.4))
}

fn health_bar<A>(ui: &mut Ui<A>, center: Point, share: f32, color: Color) {
    let bar = around(center, 22, 4);
    ui.fill(bar, INK);
    widgets::gauge(ui, bar.inset(1), share.into(), color);
}
