//! What flies, circles, spreads or lies in a pool.

use std::f32::consts::TAU;

use survivors_rules::{Shot, ShotKind};
use survivors_schema::pictures::SHOT;

use super::*;

const MOTES: u32 = 8;
const LOB_HEIGHT: f32 = 56.0;
/// Shots spin and flicker faster than demons walk.
const HASTE: f32 = 2.0;

impl Scene<'_> {
    pub(super) fn pools<A>(&self, ui: &mut Ui<A>) {
        let figure = self.art.attack(self.run);
        for pool in self.run.shots().iter().filter(|shot| shot.kind == ShotKind::Pool) {
            let scale = figure.scale_for(pool.radius) * ease_out(pool.age / 0.2);
            let tint = faded(UNTINTED, 0.8 * span(pool.life - pool.age, 0.0, 0.3));
            let look = Look { scale, tint, ..Look::PLAIN };
            self.put(ui, figure.looping(self.clock_of(pool.id)), pool.at, look);
        }
    }

    pub(super) fn shots<A>(&self, ui: &mut Ui<A>) {
        let weapon = self.run.weapon();
        let own = self.art.attack(self.run);
        let axe = self.art.of(SHOT, self.run.rules().settings().axe_picture);
        for shot in self.run.shots().iter().filter(|shot| shot.age >= 0.0) {
            let center = self.place(shot.before, shot.at);
            let frame = |figure: Figure| figure.looping(HASTE * self.clock_of(shot.id));
            let filling =
                |figure: Figure| Look { scale: covering(figure, shot.radius), ..Look::PLAIN };
            match shot.kind {
                ShotKind::Bullet => {
                    let (scale, turn) =
                        ((shot.radius / weapon.size).max(1.0), shot.heading.to_angle());
                    ui.put(frame(own), center, Look { scale, turn, ..Look::PLAIN });
                }
                ShotKind::Lob => self.lob(ui, shot, own),
                ShotKind::Flask => self.lob(ui, shot, self.art.named(SHOT, "flask")),
                ShotKind::Orbit => {
                    ui.line(self.hero_place(), center, 1, GOLD.with_opacity(70));
                    ui.put(frame(own), center, filling(own));
                }
                ShotKind::Boomerang => ui.put(frame(own), center, filling(own)),
                ShotKind::Axe => ui.put(frame(axe), center, filling(axe)),
                ShotKind::Ring => self.ring(ui, shot, own),
                ShotKind::Conjured(kind) => self.conjured_in_the_air(ui, shot, kind),
                ShotKind::Pool => {}
            }
        }
    }

    /// The weapon's picture rides on the ring, as motes.
    fn ring<A>(&self, ui: &mut Ui<A>, shot: &Shot, figure: Figure) {
        let (center, progress) = (self.place(shot.before, shot.at), shot.age / shot.life.max(STEP));
        let strength = 1.0 - 0.8 * span(progress, 0.6, 1.0);
        ui.ring(center, shot.radius as i32, 8, faded(GOLD, 0.25 * strength));
        ui.ring(center, shot.radius as i32, 2, faded(HOLY, strength));
        let look =
            Look { scale: figure.scale_for(8.0), tint: faded(UNTINTED, strength), ..Look::PLAIN };
        for mote in 0..MOTES {
            let way = Vec2::from_angle(TAU * mote as f32 / MOTES as f32) * shot.radius;
            ui.put(figure.at(0.0), self.place(shot.before + way, shot.at + way), look);
        }
    }

    /// The rules move it along the ground; here it is lifted into an arc over its shadow.
    fn lob<A>(&self, ui: &mut Ui<A>, shot: &Shot, figure: Figure) {
        let age = shot.age - STEP * (1.0 - self.blend);
        let (way, ground) =
            ((age / shot.life.max(STEP)).clamp(0.0, 1.0), self.place(shot.before, shot.at));
        let height = LOB_HEIGHT.min(120.0 * shot.life);
        let whole_flight = (shot.at - shot.before) / STEP * shot.life;
        let course = whole_flight - Vec2::Y * height * (4.0 - 8.0 * way);
        let turn = if shot.kind == ShotKind::Lob { course.to_angle() } else { 0.0 };
        ui.disc(ground, 3, ICE.with_opacity(60));
        let center = above(ground, height * 4.0 * way * (1.0 - way));
        ui.put(figure.looping(HASTE * shot.age), center, Look { turn, ..Look::PLAIN });
    }

    pub(super) fn hostile_shots<A>(&self, ui: &mut Ui<A>) {
        for shot in self.run.hostile_shots().iter().filter(|shot| self.camera.sees(shot.at, 64)) {
            let picture = shot.attack.picture.map_or("hostile_orb", |cell| cell.as_str());
            let (figure, center) =
                (self.art.named(SHOT, picture), self.place(shot.before, shot.at));
            let mut look = Look { scale: covering(figure, shot.attack.size), ..Look::PLAIN };
            // A dart points where it flies, but a note or a skull stays upright.
            if figure.half_width > 1.3 * figure.head.max(figure.foot) {
                look.turn = shot.velocity.to_angle();
            }
            let clock = self.clock_of(shot.id);
            rim(ui, figure.silhouette().looping(clock), center, Look { tint: HOLY, ..look });
            ui.put(figure.looping(clock), center, look);
        }
    }
}

/// The scale at which a picture is no smaller than what it hits.
fn covering(figure: Figure, radius: f32) -> f32 {
    (radius / figure.half_width.max(1.0)).max(1.0)
}
