//! The actions that put something on the field or move what is there, and how those things behave.

use std::f32::consts::TAU;

use glam::Vec2;
use survivors_schema::Aim;

use super::{damage::Blow, steps_in};
use crate::{
    Conjured, Event, Run, STEP, Shot, ShotKind,
    field::{Act, Body},
    geometry::{around, fan, is_within, turned},
};

/// The radius of a shard or a spirit.
const SMALL: f32 = 4.0;
/// The degrees a second by which a spirit turns.
const SPIRIT_HOMING: f32 = 540.0;
/// The degrees between crescents.
const CRESCENT_GAP: f32 = 25.0;
/// The seconds in which a blade goes round.
const BLADE_TURN: f32 = 1.2;
/// A mine cannot go off until it has been seen.
const ARMING_SECONDS: f32 = 0.3;

/// An action's figures, and the spot at which it happens.
#[derive(Clone, Copy)]
pub(super) struct Spell {
    pub at: Vec2,
    pub damage: f32,
    pub radius: f32,
    pub count: u32,
}

impl Run {
    pub(super) fn conjure(&mut self, kind: Conjured, spell: Spell) {
        let (settings, Spell { mut at, damage, radius, count }) = (self.rules.settings(), spell);
        let flying = |size, speed| (size, speed, radius / speed);
        let (size, speed, life) = match kind {
            Conjured::Shard => flying(SMALL, settings.axe_speed),
            Conjured::Spirit => flying(SMALL, settings.spirit_speed),
            Conjured::Crescent => flying(settings.crescent_size, settings.axe_speed),
            Conjured::Blade => {
                (settings.axe_size, radius * TAU / BLADE_TURN, settings.blade_seconds)
            }
            Conjured::Flames => (radius, 0.0, settings.flames_seconds),
            Conjured::Mine => (radius, 0.0, settings.mine_seconds),
            Conjured::Sentry => (radius, 0.0, settings.sentry_seconds),
        };
        let headings = if kind == Conjured::Crescent {
            at = self.player.at;
            let width = CRESCENT_GAP * count.saturating_sub(1) as f32;
            Vec::from_iter(fan(self.toward_nearest(radius), width, count))
        } else {
            Vec::from_iter(around(self.dice.heading(), count))
        };
        for heading in headings {
            let at =
                if kind == Conjured::Blade { self.player.at - heading.perp() * radius } else { at };
            if let Some(shot) = self.add_shot(ShotKind::Conjured(kind), at, heading, 0.0) {
                (shot.damage, shot.radius, shot.speed, shot.life) = (damage, size, speed, life);
            }
        }
    }

    /// From the player, who otherwise aims straight ahead.
    pub(super) fn toward_nearest(&mut self, range: f32) -> Vec2 {
        let (at, facing) = (self.player.at, self.player.facing);
        let target = self.targets(Aim::Nearest, range, 1).pop();
        target.map_or(facing, |target| (target.at - at).normalize_or(facing))
    }

    pub(super) fn burst(&mut self, at: Vec2, radius: f32, damage: f32) {
        self.events.push(Event::Blast { at, radius, hostile: false });
        self.strike_around(at, radius, Blow::Plain(damage));
    }

    pub(super) fn smite(&mut self, Spell { at, damage, radius, count }: Spell) {
        let demons = Vec::from_iter(self.demons_near(at, radius).map(|&body| (body, 1.0)));
        for body in self.dice.several(demons, count) {
            self.events.push(Event::Smitten { at: body.at });
            self.strike(&body, Blow::Plain(damage));
        }
    }

    /// Moves demons away from a point, or toward it and no farther if `pixels` is negative.
    pub(super) fn drive(&mut self, from: Vec2, radius: f32, pixels: f32) {
        for body in Vec::from_iter(self.demons_near(from, radius).copied()) {
            let (foe, offset) = (&mut self.field.foes[body.index as usize], body.at - from);
            if !foe.row.steadfast && matches!(foe.act, Act::Walking) {
                foe.knock += offset.normalize_or_zero() * pixels.max(-offset.length());
            }
        }
    }

    pub(super) fn dispel(&mut self, radius: f32, count: u32) {
        let player = self.player.at;
        let shots = self.field.hostile_shots.iter();
        let mut near = Vec::from_iter(shots.filter(|it| is_within(it.at, player, radius)).copied());
        near.sort_by(|a, b| a.at.distance(player).total_cmp(&b.at.distance(player)));
        near.truncate(count as usize);
        self.events.extend(near.iter().map(|shot| Event::Dispelled { at: shot.at }));
        self.field.hostile_shots.retain(|shot| near.iter().all(|it| it.id != shot.id));
    }

    /// Says whether it lasts beyond this step.
    #[inline(never)]
    pub(super) fn move_conjured(
        &mut self,
        kind: Conjured,
        shot: &mut Shot,
        touched: &mut Vec<Body>,
    ) -> bool {
        let (settings, blow) = (self.rules.settings(), Blow::Plain(shot.damage));
        let step = steps_in(shot.age).saturating_sub(1);
        let is_on_pulse = step.is_multiple_of(steps_in(settings.pulse_seconds).max(1));
        match kind {
            Conjured::Shard | Conjured::Crescent => {
                shot.at += shot.heading * shot.speed * STEP;
                self.cut_through(shot, blow, touched);
            }
            Conjured::Spirit => {
                self.home(shot, SPIRIT_HOMING);
                shot.at += shot.heading * shot.speed * STEP;
                if let Some(body) = self.nearest_demon(shot.at, shot.radius) {
                    self.strike(&body, blow);
                    return false;
                }
            }
            Conjured::Blade => {
                if step.is_multiple_of(steps_in(BLADE_TURN / 2.0)) {
                    shot.struck.clear();
                }
                shot.heading =
                    turned(shot.heading, 360.0 * STEP / BLADE_TURN).normalize_or(Vec2::Y);
                shot.at = self.player.at - shot.heading.perp() * shot.speed * BLADE_TURN / TAU;
                self.cut_through(shot, blow, touched);
            }
            Conjured::Flames if is_on_pulse => {
                let seconds = settings.pulse_seconds.min(shot.life - step as f32 * STEP);
                self.strike_around(shot.at, shot.radius, Blow::Plain(shot.damage * seconds));
            }
            Conjured::Mine
                if shot.age >= ARMING_SECONDS
                    && self.nearest_demon(shot.at, settings.axe_size).is_some() =>
            {
                self.burst(shot.at, shot.radius, shot.damage);
                return false;
            }
            Conjured::Sentry if is_on_pulse => self.fire_sentry(shot),
            Conjured::Flames | Conjured::Mine | Conjured::Sentry => {}
        }
        step + 1 < steps_in(shot.life)
    }

    fn fire_sentry(&mut self, sentry: &mut Shot) {
        let Some(target) = self.nearest_demon(sentry.at, sentry.radius) else { return };
        sentry.heading = (target.at - sentry.at).normalize_or(sentry.heading);
        let (kind, speed) = (ShotKind::Conjured(Conjured::Shard), self.rules.settings().axe_speed);
        if let Some(shot) = self.add_shot(kind, sentry.at, sentry.heading, 0.0) {
            (shot.damage, shot.radius) = (sentry.damage, SMALL);
            (shot.speed, shot.life) = (speed, sentry.radius / speed);
        }
    }

    fn demons_near(&self, at: Vec2, radius: f32) -> impl Iterator<Item = &Body> {
        self.field.grid.touching(at, radius).filter(|it| it.is_demon() && self.field.is_alive(it))
    }

    fn nearest_demon(&self, at: Vec2, radius: f32) -> Option<Body> {
        let distance = |body: &Body| body.at.distance_squared(at);
        self.demons_near(at, radius).min_by(|a, b| distance(a).total_cmp(&distance(b))).copied()
    }
}
