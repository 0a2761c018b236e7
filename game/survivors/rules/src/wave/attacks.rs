//! Enemies' attacks: a wind-up, then volleys or a charge, then a rest.

use glam::Vec2;
use survivors_schema::{Attack, AttackPattern};

use crate::{
    Event, HostileShot, Run, STEP,
    field::{Act, GroundBlast, Harm, Role},
    geometry::{around, fan, is_within, turned},
};

/// The seconds until an enemy with no attack in reach looks again.
const PATIENCE: f32 = 0.1;

impl Run {
    /// Starts the next attack, in turn, that the foe's health and the player's distance allow.
    pub(super) fn choose_attack(&mut self, index: usize) {
        let (foe, player) = (&mut self.field.foes[index], self.player.at);
        let (ids, share) = (foe.row.attacks, foe.health / foe.max_health);
        let mut turns = (0..ids.len()).map(|offset| (foe.next_attack + offset) % ids.len());
        let chosen = turns.find_map(|turn| {
            let attack = self.rules.content().attacks.get(ids[turn])?;
            let is_in_phase = attack.health_to < share && share <= attack.health_from;
            (is_in_phase && is_within(foe.at, player, attack.range)).then_some((turn, attack))
        });
        let Some((turn, attack)) = chosen else {
            foe.act_left = PATIENCE;
            return;
        };
        (foe.act, foe.act_left, foe.next_attack) =
            (Act::WindingUp(attack), attack.wind_up, turn + 1);
        foe.lift = 0.0;
        self.events.push(Event::WoundUp { id: foe.id, at: foe.at, attack });
    }

    pub(super) fn continue_act(&mut self, index: usize) {
        let foe = &mut self.field.foes[index];
        match foe.act {
            Act::Charging(attack) => {
                foe.at += foe.facing * attack.speed * (1.0 - foe.frost.now()) * STEP;
                if foe.act_left == 0.0 {
                    (foe.act, foe.act_left) = (Act::Walking, attack.cooldown);
                }
            }
            _ if foe.act_left > 0.0 => {}
            Act::Blinking { to, rest, .. } => self.end_blink(index, to, rest),
            Act::WindingUp(attack) => self.release(index, attack, 0),
            Act::Firing { attack, volley } => self.release(index, attack, volley),
            Act::Walking => {}
        }
    }

    fn release(&mut self, index: usize, attack: &'static Attack, volley: u32) {
        let foe = &mut self.field.foes[index];
        let Attack { damage, charm, count, spread, size: radius, .. } = *attack;
        let (at, harm) = (foe.at, Harm { damage, charm, enemy: foe.row, foe: foe.id });
        self.events.push(Event::Attacked { id: foe.id, at, attack });
        (foe.act, foe.act_left) = if volley + 1 < attack.volleys {
            (Act::Firing { attack, volley: volley + 1 }, attack.gap)
        } else {
            (Act::Walking, attack.cooldown)
        };
        // The other patterns keep the heading of the wind-up, which is what makes them readable.
        if matches!(attack.pattern, AttackPattern::Aimed | AttackPattern::Fan) {
            foe.facing = (self.player.at - at).normalize_or(foe.facing);
        }
        let facing = foe.facing;
        let mut headings = Vec::new();
        match attack.pattern {
            AttackPattern::Aimed => {
                let stray = |_| turned(facing, self.dice.between(-0.5, 0.5) * spread);
                headings.extend((0..count).map(stray));
            }
            AttackPattern::Fan => headings.extend(fan(facing, spread, count)),
            AttackPattern::Ring => {
                let first = turned(facing, 180.0 / count as f32 * volley as f32);
                headings.extend(around(first, count));
            }
            AttackPattern::Spiral => {
                headings.extend(around(turned(facing, spread * volley as f32), count));
            }
            AttackPattern::Blasts => self.mark_ground(attack, harm),
            AttackPattern::Summon => self.summon(index, attack),
            AttackPattern::Charge => {
                (foe.act, foe.act_left) =
                    (Act::Charging(attack), attack.range / attack.speed.max(1.0));
            }
            AttackPattern::Explode => {
                (foe.health, foe.act) = (0.0, Act::Walking);
                if foe.role == Role::Crowd {
                    foe.role = Role::Spent;
                }
                self.field.blasts.push(GroundBlast { harm, at, radius, left: 0.0, seconds: 0.0 });
            }
        }
        self.shoot(attack, harm, at, headings);
    }

    fn shoot(&mut self, attack: &'static Attack, harm: Harm, at: Vec2, headings: Vec<Vec2>) {
        let most = self.rules.settings().most_shots as usize;
        for heading in
            headings.into_iter().take(most.saturating_sub(self.field.hostile_shots.len()))
        {
            let (id, velocity) = (self.field.new_id(), heading * attack.speed);
            let shot = HostileShot { id, attack, at, before: at, velocity, age: 0.0, harm };
            self.field.hostile_shots.push(shot);
        }
    }

    /// The first mark is under the player's feet.
    fn mark_ground(&mut self, attack: &Attack, harm: Harm) {
        let room = self.rules.settings().most_shots.saturating_sub(self.field.blasts.len() as u32);
        for mark in 0..attack.count.min(room) {
            let at = self.player.at + self.dice.within(if mark == 0 { 0.0 } else { attack.spread });
            let (radius, seconds) = (attack.size, attack.wind_up);
            self.field.blasts.push(GroundBlast { harm, at, radius, left: seconds, seconds });
        }
    }

    fn summon(&mut self, index: usize, attack: &Attack) {
        let enemies = self.rules.content().enemies;
        let Some(enemy) = attack.summons.and_then(|id| enemies.get(id)) else { return };
        let (at, radius) = (self.field.foes[index].at, self.field.foes[index].radius);
        for side in around(self.dice.heading(), attack.count.min(self.room_for(enemy))) {
            self.announce(enemy, Role::Crowd, at + side * (radius + 2.0 * enemy.size));
        }
    }
}
