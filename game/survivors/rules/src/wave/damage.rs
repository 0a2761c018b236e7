//! Hits on enemies, and what spreads from them.

use glam::Vec2;
use survivors_schema::{EnemyKind, Measure, Stat, Trigger};

use super::count_down;
use crate::{
    Event, Run,
    field::{Act, Body, Owner},
};

#[derive(Clone, Copy, Debug)]
pub(super) enum Blow {
    /// A share of the weapon's attack, with its critical hits and enchantments.
    Weapon { share: f32, push: Vec2, chains: bool },
    /// This much damage, and nothing else.
    Plain(f32),
}

impl Blow {
    pub fn weapon(share: f32, push: Vec2) -> Self {
        Self::Weapon { share, push, chains: true }
    }
}

impl Run {
    /// Says whether there was anything left to hit.
    pub(super) fn strike(&mut self, body: &Body, blow: Blow) -> bool {
        if !self.field.is_alive(body) {
            return false;
        }
        match blow {
            Blow::Weapon { share, push, chains } => {
                self.strike_with_weapon(body, share, push, chains)
            }
            Blow::Plain(damage) => self.wound(body, damage, false),
        }
        true
    }

    fn strike_with_weapon(&mut self, body: &Body, share: f32, push: Vec2, chains: bool) {
        let critical = self.dice.chance(self.stats[Stat::Critical]);
        let boost = if critical { self.stats[Stat::CriticalDamage] } else { 1.0 };
        let damage = self.stats[Stat::Attack] * self.stats[Stat::Damage] * share * boost;
        self.wound(body, damage, critical);
        if body.is_demon() {
            self.afflict(body, damage, push);
            if critical {
                self.trigger_at(Trigger::CriticalHit, body.at);
            }
        }
        if self.stats[Stat::Explode] > 0.0 && self.may_spread() {
            self.explode(body, damage * self.stats[Stat::Explode]);
        }
        if chains && self.stats[Stat::Chain] > 0.0 && self.may_spread() {
            self.chain(body, share);
        }
    }

    /// Strikes all within a circle, and pushes them outward.
    pub(super) fn strike_around(&mut self, at: Vec2, radius: f32, mut blow: Blow) {
        for body in Vec::from_iter(self.field.grid.touching(at, radius).copied()) {
            if let Blow::Weapon { push, .. } = &mut blow {
                *push = body.at - at;
            }
            self.strike(&body, blow);
        }
    }

    pub(super) fn burn_foes(&mut self) {
        let pulse = self.rules.settings().pulse_seconds;
        for index in 0..self.field.foes.len() {
            let foe = &mut self.field.foes[index];
            if !foe.is_burning() || foe.health <= 0.0 {
                continue;
            }
            count_down(&mut foe.burn.left);
            count_down(&mut foe.burn_pulse_left);
            if foe.burn_pulse_left == 0.0 {
                foe.burn_pulse_left = pulse;
                let damage = foe.burn.strength * pulse;
                self.wound_foe(index, damage, false);
            }
        }
    }

    fn wound(&mut self, body: &Body, amount: f32, critical: bool) {
        let index = body.index as usize;
        if body.owner != Owner::Chest {
            self.wound_foe(index, amount, critical);
            let crystals = self.dice.round(self.field.foes[index].row.crystals_per_hit);
            self.drop_crystals(crystals, body.at, body.radius);
            return;
        }
        let chest = &mut self.field.fixtures[index];
        (chest.health, chest.since_hit) = (chest.health - amount, 0.0);
        self.events.push(Event::Hit { id: body.id, at: body.at, amount, critical });
    }

    fn wound_foe(&mut self, index: usize, damage: f32, critical: bool) {
        let foe = &mut self.field.foes[index];
        let is_elite = !matches!(foe.row.kind, EnemyKind::Fodder | EnemyKind::Obstacle);
        let amount = if is_elite { damage * self.stats[Stat::EliteDamage] } else { damage };
        if !foe.is_obstacle() {
            self.tally.add(Measure::Damage, amount.min(foe.health));
        }
        (foe.health, foe.since_hit) = (foe.health - amount, 0.0);
        self.events.push(Event::Hit { id: foe.id, at: foe.at, amount, critical });
    }

    fn afflict(&mut self, body: &Body, damage: f32, push: Vec2) {
        let (settings, stats) = (self.rules.settings(), &self.stats);
        let foe = &mut self.field.foes[body.index as usize];
        // A wind-up stands firm, so that its mark stays true.
        if !foe.row.steadfast && matches!(foe.act, Act::Walking) {
            foe.knock += push.normalize_or_zero() * stats[Stat::KnockBack];
        }
        if stats[Stat::Burn] > 0.0 {
            if !foe.is_burning() {
                foe.burn_pulse_left = settings.pulse_seconds;
            }
            foe.burn.renew(damage * stats[Stat::Burn], settings.burn_seconds);
        }
        if stats[Stat::Frost] > 0.0 {
            foe.frost.renew(stats[Stat::Frost], settings.frost_seconds);
        }
        if body.owner == Owner::Demon {
            if self.dice.chance(stats[Stat::Stun]) {
                foe.stun_left = foe.stun_left.max(settings.stun_seconds);
            }
            if foe.health < foe.max_health * stats[Stat::Execute] {
                foe.health = foe.health.min(0.0);
            }
        }
    }

    fn may_spread(&mut self) -> bool {
        let left = self.field.spreads_left.checked_sub(1);
        self.field.spreads_left = left.unwrap_or_default();
        left.is_some()
    }

    fn explode(&mut self, centre: &Body, damage: f32) {
        let (at, radius) = (centre.at, self.rules.settings().explosion_size);
        self.events.push(Event::Blast { at, radius, hostile: false });
        let others = self.field.grid.touching(at, radius).filter(|body| body.id != centre.id);
        for body in Vec::from_iter(others.copied()) {
            self.strike(&body, Blow::Plain(damage));
        }
    }

    fn chain(&mut self, first: &Body, mut share: f32) {
        let (mut from, mut struck) = (first.at, vec![first.id]);
        for _ in 0..self.stats[Stat::Chain] as u32 {
            let Some(next) = self.next_victim(from, |id| struck.contains(&id)) else { return };
            share *= self.rules.settings().chain_damage;
            self.events.push(Event::Lightning { from, to: next.at });
            self.strike(&next, Blow::Weapon { share, push: next.at - from, chains: false });
            struck.push(next.id);
            from = next.at;
        }
    }
}
