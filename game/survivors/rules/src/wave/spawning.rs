//! Calls enemies, marks where they will come, and lets them in.

use glam::Vec2;
use sheetbake_types::Id;
use survivors_schema::{Difficulty, Enemy, EnemyKind, Formation, Quest, Spawn};

use super::{count_down, steps_in};
use crate::{
    Event, Foe, Run,
    field::{Act, Ailment, Arrival, Role},
    geometry::{around, is_within, on_map},
};

/// How many sides are tried for one with room on the map.
const SIDES: u32 = 8;
/// A drainer grows no larger than this many times its size.
const MOST_GROWTH: f32 = 3.0;

impl Run {
    pub(crate) fn spawns(&self) -> Vec<(&'static Spawn, &'static Enemy)> {
        let content = self.rules.content();
        let applies = |spawn: &&Spawn| {
            spawn.wave == self.stage.wave.id
                && spawn.difficulty.is_none_or(|id| self.is_at_least(id))
        };
        let spawns = content.spawns.into_iter().filter(applies);
        spawns.filter_map(|spawn| Some((spawn, content.enemies.get(spawn.enemy)?))).collect()
    }

    /// Whether the run is on this difficulty or a harder one.
    pub(crate) fn is_at_least(&self, difficulty: Id<Difficulty>) -> bool {
        let rank = |row: &Difficulty| (row.order, row.id);
        let least = self.rules.content().difficulties.get(difficulty);
        least.is_some_and(|least| rank(self.stage.difficulty) >= rank(least))
    }

    pub(super) fn call_enemies(&mut self) {
        let now = self.field.steps - 1;
        let crowding = self.stage.difficulty.enemy_count * self.quest_factor(|it| it.more_enemies);
        let crowding = crowding * self.stage.pressure.count;
        for index in 0..self.field.spawns.len() {
            let (spawn, enemy) = self.field.spawns[index];
            if is_due(spawn, now) {
                let factor = if enemy.kind.is_boss() { 1.0 } else { crowding };
                let count = self.dice.round(spawn.count as f32 * factor);
                self.call_group(enemy, count, spawn.formation);
            }
        }
        let boss_time = steps_in(self.rules.settings().boss_delay);
        if now >= boss_time && !self.field.has_called_boss {
            self.field.has_called_boss = true;
            self.call_required(self.stage.wave.boss, 1, Role::WaveBoss);
        }
        if now == boss_time {
            for quest in self.field.quests.clone() {
                self.call_required(quest.enemy, quest.enemies, Role::Quarry(quest));
            }
        }
        self.let_arrivals_in();
        self.let_one_taunt();
    }

    pub(super) fn call_group(&mut self, enemy: &'static Enemy, count: u32, formation: Formation) {
        let count = count.min(self.room_for(enemy));
        let (side, near) = (self.dice.heading(), self.rules.settings().spawn_near);
        let pack = self.spot_on(side);
        for side in around(side, count) {
            let at = match formation {
                Formation::Scattered => self.any_spot(),
                Formation::Ring => self.spot_at(side, near),
                Formation::Pack => {
                    let at = pack + self.dice.within(enemy.size * (2.0 * count as f32).sqrt());
                    let offset = at - self.player.at;
                    self.spot_at(offset.normalize_or(side), offset.length().max(near))
                }
            };
            self.announce(enemy, Role::Crowd, at);
        }
    }

    /// How many more of an enemy the cap allows. Bosses may fill up to twice the cap.
    pub(super) fn room_for(&self, enemy: &Enemy) -> u32 {
        let most = self.rules.settings().most_enemies * if enemy.kind.is_boss() { 2 } else { 1 };
        most.saturating_sub(self.field.demons as u32)
    }

    /// Marks the ground where an enemy will come.
    pub(super) fn announce(&mut self, row: &'static Enemy, role: Role, at: Vec2) {
        let (at, seconds) =
            (on_map(at, row.size, self.field.size), self.rules.settings().spawn_warning);
        self.field.arrivals.push(Arrival { row, role, at, left: seconds, seconds });
        self.field.demons += 1;
    }

    pub(crate) fn add_foe(&mut self, row: &'static Enemy, role: Role, at: Vec2) -> u32 {
        let (id, at) = (self.field.new_id(), on_map(at, row.size, self.field.size));
        let first_attack = row.attacks.first().and_then(|&id| self.rules.content().attacks.get(id));
        self.field.foes.push(Foe {
            id,
            row,
            at,
            before: at,
            facing: (self.player.at - at).normalize_or(Vec2::X),
            radius: 0.0,
            health: 0.0,
            max_health: 0.0,
            since_hit: f32::INFINITY,
            taunt_left: if row.kind.is_boss() { self.rules.settings().taunt_seconds } else { 0.0 },
            drained: 0,
            lift: 0.0,
            role,
            speed: 0.0,
            side: if self.dice.chance(0.5) { 1.0 } else { -1.0 },
            beat: self.dice.fraction(),
            knock: Vec2::ZERO,
            burn: Ailment::default(),
            burn_pulse_left: 0.0,
            frost: Ailment::default(),
            stun_left: 0.0,
            fear_left: 0.0,
            act: Act::Walking,
            // So that a group does not attack as one.
            act_left: first_attack.map_or(0.0, |attack| attack.cooldown * self.dice.fraction()),
            next_attack: 0,
        });
        self.set_foe_stats(self.field.foes.len() - 1, 1.0);
        self.field.demons += usize::from(row.kind != EnemyKind::Obstacle);
        id
    }

    /// Works out a foe's figures from its row, and leaves it this share of its health.
    pub(crate) fn set_foe_stats(&mut self, index: usize, share: f32) {
        let (settings, difficulty) = (self.rules.settings(), self.stage.difficulty);
        let toughness = difficulty.enemy_health * self.quest_factor(|it| it.tougher_enemies);
        let pace = difficulty.enemy_speed * self.quest_factor(|it| it.faster_enemies);
        let (foe, pressure) = (&mut self.field.foes[index], self.stage.pressure);
        let toughness = match foe.row.kind {
            EnemyKind::Fodder | EnemyKind::Elite => toughness * pressure.health,
            EnemyKind::MiniBoss | EnemyKind::Boss => toughness * pressure.boss_health,
            EnemyKind::Obstacle => 1.0,
        };
        let drained = foe.drained as f32;
        foe.max_health = foe.row.health * toughness * (1.0 + settings.drain_health * drained);
        foe.health = foe.max_health * share;
        foe.radius = foe.row.size * (1.0 + settings.drain_size * drained).min(MOST_GROWTH);
        foe.speed = foe.row.speed * pace * pressure.speed;
    }

    fn quest_factor(&self, share: fn(&Quest) -> f32) -> f32 {
        1.0 + self.field.quests.iter().map(|quest| share(quest)).sum::<f32>()
    }

    /// Calls enemies that the wave cannot do without, whatever the cap.
    fn call_required(&mut self, enemy: Option<Id<Enemy>>, count: u32, role: Role) {
        let Some(enemy) = enemy.and_then(|id| self.rules.content().enemies.get(id)) else { return };
        for _ in 0..count {
            let at = self.any_spot();
            self.announce(enemy, role, at);
        }
    }

    /// Nothing appears on top of the player: it waits until they have moved off.
    fn let_arrivals_in(&mut self) {
        let (player, room) = (self.player.at, 4.0 * self.rules.settings().player_size);
        self.field.arrivals.iter_mut().for_each(|arrival| count_down(&mut arrival.left));
        let is_due =
            |it: &mut Arrival| it.left == 0.0 && !is_within(it.at, player, it.row.size + room);
        for Arrival { row, role, at, .. } in
            Vec::from_iter(self.field.arrivals.extract_if(.., is_due))
        {
            let id = self.add_foe(row, role, at);
            self.field.demons = self.field.demons.saturating_sub(1);
            self.events.push(Event::Spawned { id, at, enemy: row });
            if row.kind.is_boss() {
                self.events.push(Event::BossEntered { id, enemy: row });
            }
        }
    }

    /// Only a demon that is near speaks, so that the bubble is on the screen.
    fn let_one_taunt(&mut self) {
        count_down(&mut self.field.taunt_left);
        if self.field.taunt_left > 0.0 {
            return;
        }
        let (settings, player) = (self.rules.settings(), self.player.at);
        self.field.taunt_left = settings.taunt_interval;
        let can_speak =
            |foe: &&mut Foe| !foe.is_obstacle() && is_within(foe.at, player, settings.spawn_near);
        let mut speakers = Vec::from_iter(self.field.foes.iter_mut().filter(can_speak));
        if let Some(position) = self.dice.position(speakers.len()) {
            let speaker = &mut speakers[position];
            speaker.taunt_left = settings.taunt_seconds;
            self.events.push(Event::Taunted { id: speaker.id, enemy: speaker.row });
        }
    }

    fn any_spot(&mut self) -> Vec2 {
        let side = self.dice.heading();
        self.spot_on(side)
    }

    fn spot_on(&mut self, side: Vec2) -> Vec2 {
        let settings = self.rules.settings();
        let distance = self.dice.between(settings.spawn_near, settings.spawn_far);
        self.spot_at(side, distance)
    }

    /// A spot at this distance from the player, on this side or on the next that the map has room on.
    fn spot_at(&self, side: Vec2, distance: f32) -> Vec2 {
        let (player, size) = (self.player.at, self.field.size);
        let mut spots = around(side, SIDES).map(|side| player + side * distance);
        let inward = || player + (size / 2.0 - player).normalize_or(Vec2::X) * distance;
        spots.find(|&at| on_map(at, 0.0, size) == at).unwrap_or_else(inward)
    }
}

/// Worked out from the time alone, so that a changed row takes effect in the middle of a wave.
fn is_due(spawn: &Spawn, now: u32) -> bool {
    let Some(since) = now.checked_sub(steps_in(spawn.from)) else { return false };
    let is_on_beat = since.is_multiple_of(spawn.every.map_or(0, steps_in));
    is_on_beat && spawn.until.is_none_or(|until| now <= steps_in(until))
}
