//! Triggers, boosts and actions.

use glam::Vec2;
use survivors_schema::{Action, Effect, EnemyKind, Formation, HasEffect, Stat, Trigger};

use super::{conjuring::Spell, count_down, steps_in};
use crate::{Boost, Conjured, Event, Foe, Run, ShotKind, Source, field::Owner};

impl Run {
    pub(super) fn run_effects(&mut self) {
        let count = self.field.boosts.len();
        self.field.boosts.retain_mut(|boost| {
            boost.seconds_left.iter_mut().for_each(count_down);
            boost.seconds_left != Some(0.0)
        });
        if self.field.boosts.len() < count {
            self.refresh_stats();
        }
        self.trigger(Trigger::Timer);
    }

    /// Sets off whatever is held that waits for this moment.
    pub(super) fn trigger(&mut self, trigger: Trigger) {
        self.trigger_at(trigger, self.player.at);
    }

    /// The same, for a moment that has a spot of its own.
    pub(super) fn trigger_at(&mut self, trigger: Trigger, at: Vec2) {
        let now = self.field.steps;
        for index in 0..self.holdings.len() {
            let held = &mut self.holdings[index];
            if held.effect.trigger != trigger || now < held.ready_at {
                continue;
            }
            let (source, effect, level) = (held.source, held.effect, held.level);
            // One revival is enough for one death.
            let is_too_late = trigger == Trigger::Death && self.player.health > 0;
            if is_too_late || effect.limit.is_some_and(|limit| held.uses >= limit) {
                continue;
            }
            // An action with a radius goes off once a step at most, which bounds a step's work.
            let least = u32::from(effect.action.is_some_and(Action::needs_radius));
            let next = now.saturating_add(effect.interval.map_or(least, steps_in));
            let goes_off = effect.chance.is_none_or(|chance| self.dice.chance(chance));
            if goes_off || trigger == Trigger::Timer {
                held.ready_at = next;
            }
            if goes_off {
                held.uses = held.uses.saturating_add(1);
                let Effect { action, radius, .. } = effect;
                self.events.push(Event::Triggered { source, action, radius });
                if effect.duration.is_some() {
                    self.boost(source, &effect);
                }
                self.act(&effect, level, at);
            }
        }
    }

    /// Sets off the effect of a pickup, a map object or a gamble.
    pub(super) fn grant(&mut self, source: Source) {
        let effect = source.effect();
        self.boost(source, &effect);
        self.act(&effect, 1, self.player.at);
    }

    /// A boost that is running starts its time again, and gains a stack if it can.
    fn boost(&mut self, source: Source, effect: &Effect) {
        if effect.changes().next().is_none() {
            return;
        }
        let seconds_left = effect.duration;
        match self.field.boosts.iter_mut().find(|boost| boost.source == source) {
            Some(boost) => {
                boost.seconds_left = seconds_left;
                if boost.stacks >= effect.stacks.unwrap_or(1) {
                    return;
                }
                boost.stacks += 1;
            }
            None => self.field.boosts.push(Boost { source, stacks: 1, seconds_left }),
        }
        self.refresh_stats();
    }

    fn act(&mut self, effect: &Effect, level: u32, at: Vec2) {
        let Some(action) = effect.action else { return };
        let amount = effect.amount.unwrap_or_default() * level as f32;
        let (points, radius) = (amount.round() as u32, effect.radius.unwrap_or_default());
        let (player, damage) = (&mut self.player, amount * self.stats[Stat::Damage]);
        let spell = Spell { at, damage, radius, count: effect.count.unwrap_or(1) };
        match action {
            Action::Heal => self.heal(points),
            Action::RestoreShield => {
                player.shield = (player.shield + amount).min(player.max_shield)
            }
            Action::TemporaryShield => {
                player.temporary_shield = player.temporary_shield.saturating_add(points);
            }
            Action::Cleanse => {
                player.charm = player.charm.saturating_sub(points);
                self.refresh_stats();
            }
            Action::Crystals => self.earn(points),
            Action::Invulnerable => player.safe_left = player.safe_left.max(amount),
            Action::RestoreDash => {
                player.dashes = (player.dashes + amount).min(self.stats[Stat::Dashes])
            }
            Action::Blast => self.burst(self.player.at, radius, damage),
            Action::Throw => self.throw_axe(damage, radius),
            Action::Repel => self.daze(radius, amount, |foe| &mut foe.fear_left),
            Action::Freeze => self.daze(radius, amount, |foe| &mut foe.stun_left),
            Action::Charm => self.add_charm(points),
            Action::Hurt => self.lose_health(points.min(self.player.health.saturating_sub(1))),
            Action::LoseCrystals => player.crystals = player.crystals.saturating_sub(points),
            Action::Ambush => self.ambush(points),
            Action::Burst => self.burst(at, radius, damage),
            Action::Shards => self.conjure(Conjured::Shard, spell),
            Action::Spirits => self.conjure(Conjured::Spirit, spell),
            Action::Smite => self.smite(spell),
            Action::Flames => self.conjure(Conjured::Flames, spell),
            Action::Mine => self.conjure(Conjured::Mine, spell),
            Action::Sentry => self.conjure(Conjured::Sentry, spell),
            Action::Blades => self.conjure(Conjured::Blade, spell),
            Action::Crescents => self.conjure(Conjured::Crescent, spell),
            Action::Pull => {
                self.events.push(Event::Pulled { at, radius });
                self.drive(at, radius, -amount);
            }
            Action::Shove => self.drive(self.player.at, radius, amount),
            Action::Dispel => self.dispel(radius, points),
        }
    }

    fn throw_axe(&mut self, damage: f32, distance: f32) {
        let (settings, at) = (self.rules.settings(), self.player.at);
        let heading = self.toward_nearest(distance);
        if let Some(axe) = self.add_shot(ShotKind::Axe, at, heading, 0.0) {
            (axe.damage, axe.radius) = (damage, settings.axe_size);
            (axe.speed, axe.life) = (settings.axe_speed, distance / settings.axe_speed);
        }
    }

    fn daze(&mut self, radius: f32, seconds: f32, timer: fn(&mut Foe) -> &mut f32) {
        let near = self.field.grid.touching(self.player.at, radius);
        for body in near.filter(|body| body.owner == Owner::Demon) {
            let left = timer(&mut self.field.foes[body.index as usize]);
            *left = left.max(seconds);
        }
    }

    fn ambush(&mut self, count: u32) {
        let enemies = self.field.spawns.iter().map(|&(_, enemy)| enemy);
        let fodder = Vec::from_iter(enemies.filter(|enemy| enemy.kind == EnemyKind::Fodder));
        if let Some(enemy) = self.dice.any(&fodder) {
            self.call_group(enemy, count, Formation::Ring);
        }
    }
}
