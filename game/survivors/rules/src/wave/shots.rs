//! The player's shots in flight.

use glam::Vec2;
use survivors_schema::Stat;

use super::{damage::Blow, steps_in};
use crate::{
    Event, Run, STEP, Shot, ShotKind,
    field::Body,
    geometry::{is_within, steered, turned},
};

/// A homing shot looks for the nearest demon once in this many steps.
const LOOK_EVERY: u32 = 4;
/// A shot whose speed has been taken away still gets somewhere.
const LEAST_SPEED: f32 = 10.0;

impl Run {
    /// Adds a shot of the weapon's that flies for `distance`, unless too many are in flight.
    pub(super) fn add_shot(
        &mut self,
        kind: ShotKind,
        at: Vec2,
        heading: Vec2,
        distance: f32,
    ) -> Option<&mut Shot> {
        if self.field.shots.len() >= self.rules.settings().most_shots as usize {
            return None;
        }
        let (id, speed) = (self.field.new_id(), self.stats[Stat::ShotSpeed].max(LEAST_SPEED));
        self.field.shots.push(Shot {
            id,
            kind,
            at,
            before: at,
            heading,
            radius: self.stats[Stat::Size],
            age: 0.0,
            life: distance / speed,
            speed,
            pierce_left: self.stats[Stat::Pierce] as u32,
            bounces_left: self.stats[Stat::Bounce] as u32,
            goal: None,
            damage: 0.0,
            struck: Vec::new(),
        });
        self.field.shots.last_mut()
    }

    /// A homing bullet flies farther, as its way is not straight.
    pub(crate) fn add_bullet(&mut self, at: Vec2, heading: Vec2, goal: Option<Vec2>) {
        let homes = self.stats[Stat::Homing] > 0.0;
        let detour = if homes { self.rules.settings().chain_range } else { 0.0 };
        let distance = self.stats[Stat::Range] + detour;
        if let Some(shot) = self.add_shot(ShotKind::Bullet, at, heading, distance) {
            shot.goal = goal;
        }
    }

    pub(super) fn move_shots(&mut self) {
        let mut shots = std::mem::take(&mut self.field.shots);
        let mut touched = Vec::new();
        shots.retain_mut(|shot| {
            shot.before = shot.at;
            shot.age += STEP;
            match shot.kind {
                ShotKind::Bullet => self.fly_bullet(shot, &mut touched),
                ShotKind::Lob | ShotKind::Flask => self.fly_lob(shot),
                ShotKind::Pool => self.pulse_pool(shot),
                ShotKind::Boomerang => self.fly_boomerang(shot, &mut touched),
                ShotKind::Orbit => self.circle(shot, &mut touched),
                ShotKind::Ring => self.spread_ring(shot),
                ShotKind::Conjured(kind) => self.move_conjured(kind, shot, &mut touched),
                ShotKind::Axe => {
                    shot.at += shot.heading * shot.speed * STEP;
                    self.cut_through(shot, Blow::Plain(shot.damage), &mut touched);
                    shot.age < shot.life
                }
            }
        });
        // Hits may have added shots meanwhile.
        shots.append(&mut self.field.shots);
        shots.truncate(self.rules.settings().most_shots as usize);
        self.field.shots = shots;
    }

    fn fly_bullet(&mut self, shot: &mut Shot, touched: &mut Vec<Body>) -> bool {
        if self.stats[Stat::Homing] > 0.0 {
            self.home(shot, self.stats[Stat::Homing]);
        }
        shot.at += shot.heading * shot.speed * STEP;
        self.find_touched(shot, touched);
        let along = |body: &Body| body.at.dot(shot.heading);
        touched.sort_by(|a, b| along(a).total_cmp(&along(b)));
        for body in touched.iter() {
            if !self.strike(body, Blow::weapon(1.0, shot.heading)) {
                continue;
            }
            if shot.pierce_left == 0 && shot.bounces_left == 0 {
                return false;
            }
            shot.remember(body.id);
            shot.goal = None;
            if shot.pierce_left == 0 {
                return self.bounce(shot);
            }
            shot.pierce_left -= 1;
        }
        shot.age < shot.life
    }

    pub(super) fn home(&self, shot: &mut Shot, degrees_a_second: f32) {
        if self.field.steps.wrapping_add(shot.id).is_multiple_of(LOOK_EVERY) {
            let victim = self.next_victim(shot.at, |id| shot.has_struck(id));
            let far_goal = shot
                .goal
                .filter(|&goal| !is_within(goal, shot.at, self.rules.settings().chain_range));
            shot.goal = victim.map(|body| body.at).or(far_goal);
        }
        if let Some(goal) = shot.goal {
            shot.heading = steered(shot.heading, goal - shot.at, degrees_a_second * STEP);
        }
    }

    fn bounce(&self, shot: &mut Shot) -> bool {
        let Some(next) = self.next_victim(shot.at, |id| shot.has_struck(id)) else { return false };
        shot.bounces_left -= 1;
        shot.heading = (next.at - shot.at).normalize_or(shot.heading);
        shot.life = shot.age + (self.rules.settings().chain_range + next.radius) / shot.speed;
        true
    }

    fn fly_lob(&mut self, shot: &mut Shot) -> bool {
        let overshoot = (shot.age - shot.life).max(0.0);
        shot.at += shot.heading * shot.speed * (STEP - overshoot);
        if shot.age < shot.life {
            return true;
        }
        if shot.kind == ShotKind::Flask {
            (shot.kind, shot.age, shot.life) = (ShotKind::Pool, 0.0, self.stats[Stat::Duration]);
            self.events.push(Event::Splashed { at: shot.at });
            return true;
        }
        self.events.push(Event::Blast { at: shot.at, radius: shot.radius, hostile: false });
        self.strike_around(shot.at, shot.radius, Blow::weapon(1.0, Vec2::ZERO));
        false
    }

    /// Each pulse deals the damage of the time until the next, or until the pool dries.
    fn pulse_pool(&mut self, shot: &Shot) -> bool {
        let pulse = steps_in(self.rules.settings().pulse_seconds).max(1);
        let (step, steps) = (steps_in(shot.age).saturating_sub(1), steps_in(shot.life));
        if step < steps && step.is_multiple_of(pulse) {
            let seconds = pulse.min(steps - step) as f32 * STEP;
            self.strike_around(shot.at, shot.radius, Blow::weapon(seconds, Vec2::ZERO));
        }
        step + 1 < steps
    }

    fn fly_boomerang(&mut self, shot: &mut Shot, touched: &mut Vec<Body>) -> bool {
        let is_returning = shot.age >= shot.life;
        if is_returning {
            if shot.goal.replace(self.player.at).is_none() {
                shot.struck.clear();
            }
            shot.heading = (self.player.at - shot.at).normalize_or(shot.heading);
        }
        // On the way back it gains the player's speed, so that it cannot be outrun.
        let stride = (shot.speed + if is_returning { self.stats[Stat::Speed] } else { 0.0 }) * STEP;
        let is_caught = is_returning && is_within(shot.at, self.player.at, stride);
        shot.at = if is_caught { self.player.at } else { shot.at + shot.heading * stride };
        self.cut_through(shot, Blow::weapon(1.0, shot.heading), touched);
        !is_caught
    }

    fn circle(&mut self, shot: &mut Shot, touched: &mut Vec<Body>) -> bool {
        shot.heading = turned(shot.heading, 360.0 * STEP / shot.life).normalize_or(Vec2::Y);
        let outward = -shot.heading.perp();
        shot.at = self.player.at + outward * self.stats[Stat::Range];
        self.cut_through(shot, Blow::weapon(1.0, outward), touched);
        shot.age < shot.life + STEP
    }

    /// A ring hits whatever it has reached, so nothing slips through by being inside it.
    fn spread_ring(&mut self, shot: &mut Shot) -> bool {
        if shot.age <= 0.0 {
            shot.at = self.player.at;
            return true;
        }
        shot.radius = shot.speed * shot.age.min(shot.life);
        let reached = self.field.grid.touching(shot.at, shot.radius + self.stats[Stat::Size]);
        for body in Vec::from_iter(reached.filter(|body| !shot.has_struck(body.id)).copied()) {
            shot.remember(body.id);
            self.strike(&body, Blow::weapon(1.0, body.at - shot.at));
        }
        shot.age < shot.life
    }

    /// Hits, once each, all that the shot has passed in this step.
    pub(super) fn cut_through(&mut self, shot: &mut Shot, blow: Blow, touched: &mut Vec<Body>) {
        self.find_touched(shot, touched);
        for body in touched.iter() {
            shot.remember(body.id);
            self.strike(body, blow);
        }
    }

    fn find_touched(&self, shot: &Shot, touched: &mut Vec<Body>) {
        touched.clear();
        let swept = self.field.grid.swept(shot.before, shot.at, shot.radius);
        swept.filter(|body| !shot.has_struck(body.id)).for_each(|&body| touched.push(body));
    }
}
