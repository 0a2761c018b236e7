//! Health, shield, Charm and levels.

use survivors_schema::{Measure, Stat, Trigger};

use super::count_down;
use crate::{Event, Run, STEP, field::Harm};

const MINUTE: f32 = 60.0;
/// Bounds the work of one kill, however much experience it gives.
const MOST_LEVELS_AT_ONCE: u32 = 100;

impl Run {
    pub(super) fn recover(&mut self) {
        let (player, stats) = (&mut self.player, &self.stats);
        count_down(&mut player.safe_left);
        let shield = player.shield + stats[Stat::ShieldRecovery] * STEP / MINUTE;
        player.shield = shield.min(player.max_shield);
        player.dashes = (player.dashes + STEP / stats[Stat::DashCooldown]).min(stats[Stat::Dashes]);
        let regained = player.regeneration + stats[Stat::Regeneration] * STEP / MINUTE;
        player.regeneration =
            if player.health < player.max_health { regained.fract() } else { 0.0 };
        self.heal(regained as u32);
    }

    pub(super) fn heal(&mut self, points: u32) {
        let points = points.min(self.player.max_health - self.player.health);
        if points > 0 {
            self.player.health += points;
            self.events.push(Event::Healed { points });
        }
    }

    /// Says whether it landed. Temporary shield goes first, then whole points of shield, then health.
    pub(super) fn harm_player(&mut self, harm: Harm) -> bool {
        let player = &mut self.player;
        let is_safe = player.safe_left > 0.0 || player.dash_left > 0.0 || player.health == 0;
        if is_safe || (harm.damage == 0 && harm.charm == 0) {
            return false;
        }
        let temporary = harm.damage.min(player.temporary_shield);
        let lasting = (harm.damage - temporary).min(player.shield as u32);
        let blocked = temporary + lasting;
        let lost = (harm.damage - blocked).min(player.health);
        player.temporary_shield -= temporary;
        player.shield -= lasting as f32;

        if blocked > 0 {
            self.tally.add(Measure::ShieldLost, blocked);
            self.events.push(Event::ShieldHit { points: blocked });
        }
        self.lose_health(lost);
        self.add_charm(harm.charm + u32::from(lost > 0 && harm.enemy.charms));
        if harm.damage > 0 {
            self.field.last_attacker = Some(harm.enemy);
            if harm.enemy.drains {
                self.drain_level(harm.foe);
            }
        }
        self.react_to_hit(blocked, lost);
        // After the triggers, so that what lengthens invulnerability on a hit lengthens this one.
        let safety =
            if lost > 0 { Stat::HealthInvulnerability } else { Stat::ShieldInvulnerability };
        self.player.safe_left = self.player.safe_left.max(self.stats[safety]);
        true
    }

    fn react_to_hit(&mut self, blocked: u32, lost: u32) {
        if self.player.health == 0 {
            self.trigger(Trigger::Death);
            if self.player.health == 0 {
                return;
            }
            self.events.push(Event::Revived);
        }
        let triggers = [
            (Trigger::ShieldHit, blocked),
            (Trigger::HealthHit, lost),
            (Trigger::Hit, blocked + lost),
        ];
        for (trigger, _) in triggers.into_iter().filter(|&(_, points)| points > 0) {
            self.trigger(trigger);
        }
    }

    pub(super) fn lose_health(&mut self, points: u32) {
        if points > 0 {
            self.player.health -= points;
            self.field.has_lost_health = true;
            self.tally.add(Measure::HealthLost, points);
            self.events.push(Event::Hurt { points });
        }
    }

    pub(super) fn add_charm(&mut self, stacks: u32) {
        if stacks > 0 {
            self.player.charm = self.player.charm.saturating_add(stacks);
            self.events.push(Event::Charmed { stacks });
            self.refresh_stats();
        }
    }

    /// The first level cannot be taken.
    fn drain_level(&mut self, id: u32) {
        let index = self.field.foes.iter().position(|foe| foe.id == id && foe.health > 0.0);
        let Some(index) = index.filter(|_| self.player.level > 1) else { return };
        self.player.level -= 1;
        let foe = &mut self.field.foes[index];
        foe.drained += 1;
        self.events.push(Event::Drained { id, at: foe.at });
        let share = foe.health / foe.max_health;
        self.set_foe_stats(index, share);
    }

    pub(super) fn gain_experience(&mut self, points: f32) {
        let settings = self.rules.settings();
        let mut points = points * self.stats[Stat::ExperienceGain];
        for _ in 0..MOST_LEVELS_AT_ONCE {
            let player = &mut self.player;
            let later_levels = (player.level - 1) as f32;
            let needed =
                settings.level_experience + settings.level_experience_growth * later_levels;
            let held = player.experience * needed + points;
            // The margin keeps ten tenths from falling short of a whole.
            if held < needed * (1.0 - 1e-5) {
                player.experience = held / needed;
                return;
            }
            points = (held - needed).max(0.0);
            (player.level, player.experience) = (player.level.saturating_add(1), 0.0);
            self.events.push(Event::LevelUp { level: player.level });
            self.earn(settings.level_crystals);
            self.trigger(Trigger::LevelUp);
        }
    }
}
