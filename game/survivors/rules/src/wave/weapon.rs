//! The weapon's attacks.

use glam::Vec2;
use survivors_schema::{Pattern, Stat, Trigger};

use super::{count_down, damage::Blow};
use crate::{
    Event, Run, STEP, ShotKind,
    field::Body,
    geometry::{around, fan, turned},
};

impl Run {
    /// A weapon with nothing in range holds its fire.
    pub(super) fn fire_weapon(&mut self) {
        if let Some(left) = &mut self.field.echo_left {
            count_down(left);
            if *left == 0.0 {
                self.field.echo_left = None;
                self.attack();
            }
        }
        // The remainder carries over, so that the rate of fire is not rounded to whole steps.
        self.field.reload_left -= STEP;
        if self.field.reload_left > 0.0 {
            return;
        }
        if !self.attack() {
            self.field.reload_left = STEP;
            return;
        }
        let cooldown = self.stats[Stat::Cooldown];
        self.field.reload_left += cooldown;
        if self.stage.weapon.pattern.uses(Stat::Echo) && self.dice.chance(self.stats[Stat::Echo]) {
            self.field.echo_left = Some(self.rules.settings().volley_gap.min(cooldown / 2.0));
        }
    }

    fn attack(&mut self) -> bool {
        let (weapon, at) = (self.stage.weapon, self.player.at);
        let (range, count) = (self.stats[Stat::Range], self.stats[Stat::Projectiles] as u32);
        let targets = self.targets(weapon.aim, range, count);
        let heading = match targets.first() {
            _ if weapon.pattern == Pattern::Orbit => Vec2::X,
            Some(target) => (target.at - at).normalize_or(self.player.facing),
            None => return false,
        };
        self.events.push(Event::Fired { weapon, heading });
        match weapon.pattern {
            Pattern::Shot => {
                for (heading, target) in
                    self.volley(heading).into_iter().zip(targets.iter().cycle())
                {
                    self.add_bullet(at, heading, Some(target.at));
                }
            }
            Pattern::Lightning => {
                for target in targets.iter().cycle().take(count as usize) {
                    self.events.push(Event::Lightning { from: at, to: target.at });
                    self.strike(target, Blow::weapon(1.0, target.at - at));
                }
            }
            Pattern::Lob => self.lob(ShotKind::Lob, &targets, count),
            Pattern::Pool => self.lob(ShotKind::Flask, &targets, count),
            Pattern::Arc => around(heading, count).for_each(|heading| self.swing(heading)),
            Pattern::Beam => {
                self.volley(heading).into_iter().for_each(|heading| self.beam(heading))
            }
            Pattern::Boomerang => {
                for heading in self.volley(heading) {
                    self.add_shot(ShotKind::Boomerang, at, heading, range);
                }
            }
            Pattern::Orbit => self.start_orbit(count),
            Pattern::Ring => self.ring(count),
        }
        self.trigger_at(Trigger::Attack, targets.first().map_or(at, |target| target.at));
        true
    }

    fn volley(&mut self, heading: Vec2) -> Vec<Vec2> {
        let (spread, count) = (self.stats[Stat::Spread], self.stats[Stat::Projectiles] as u32);
        if count == 1 {
            return vec![turned(heading, self.dice.between(-0.5, 0.5) * spread)];
        }
        let least = self.rules.settings().least_spread * (count - 1) as f32;
        fan(heading, spread.max(least), count).collect()
    }

    /// With fewer targets than projectiles, the rest land around them.
    fn lob(&mut self, kind: ShotKind, targets: &[Body], count: u32) {
        for (index, target) in targets.iter().cycle().take(count as usize).enumerate() {
            let scatter = if index < targets.len() { 0.0 } else { self.stats[Stat::Size] };
            let offset = target.at + self.dice.within(scatter) - self.player.at;
            self.add_shot(kind, self.player.at, offset.normalize_or(Vec2::X), offset.length());
        }
    }

    fn swing(&mut self, heading: Vec2) {
        let (at, radius, degrees) =
            (self.player.at, self.stats[Stat::Range], self.stats[Stat::Spread]);
        self.events.push(Event::Swung { at, heading, radius, degrees });
        let edge = turned(Vec2::X, degrees / 2.0).x;
        let is_in_arc = |body: &&Body| {
            let offset = body.at - at;
            offset.dot(heading) + body.radius >= edge * offset.length()
        };
        for body in Vec::from_iter(self.field.grid.touching(at, radius).filter(is_in_arc).copied())
        {
            self.strike(&body, Blow::weapon(1.0, body.at - at));
        }
    }

    fn beam(&mut self, heading: Vec2) {
        let (from, radius) = (self.player.at, self.stats[Stat::Size]);
        let to = from + heading * self.stats[Stat::Range];
        self.events.push(Event::Beam { from, to, radius });
        for body in Vec::from_iter(self.field.grid.swept(from, to, radius).copied()) {
            self.strike(&body, Blow::weapon(1.0, heading));
        }
    }

    /// Each attack is one turn, which takes over from the last.
    fn start_orbit(&mut self, count: u32) {
        self.field.shots.retain(|shot| shot.kind != ShotKind::Orbit);
        let (range, cooldown) = (self.stats[Stat::Range], self.stats[Stat::Cooldown]);
        for side in around(Vec2::X, count) {
            let at = self.player.at + side * range;
            if let Some(shot) = self.add_shot(ShotKind::Orbit, at, side.perp(), 0.0) {
                shot.life = cooldown;
            }
        }
    }

    fn ring(&mut self, count: u32) {
        let (range, gap) = (self.stats[Stat::Range], self.rules.settings().volley_gap);
        for index in 0..count {
            if let Some(shot) = self.add_shot(ShotKind::Ring, self.player.at, Vec2::X, range) {
                (shot.age, shot.radius) = (-gap * index as f32, 0.0);
            }
        }
    }
}
