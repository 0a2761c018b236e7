//! What the dead leave behind.

use glam::Vec2;
use survivors_schema::{MapObject, Measure, Pickup, Stat, Trigger};

use crate::{Event, Foe, Run, field::Role, geometry::around};

#[derive(Clone, Copy)]
enum Find {
    Pickup(&'static Pickup),
    Object(&'static MapObject),
}

impl Run {
    /// A death may set off effects that kill others. Those are removed in the next step.
    pub(super) fn remove_dead(&mut self) {
        let dead = Vec::from_iter(self.field.foes.iter().filter(|foe| foe.health <= 0.0).cloned());
        if dead.is_empty() {
            return;
        }
        let demons = dead.iter().filter(|foe| !foe.is_obstacle()).count();
        self.field.demons = self.field.demons.saturating_sub(demons);
        // With the player dead too, nothing that a kill sets off may bring them back.
        if self.player.health > 0 {
            dead.iter()
                .filter(|foe| foe.role != Role::Spent)
                .for_each(|foe| self.handle_death(foe));
        }
        // Both lists are in the same order.
        let mut ids = dead.iter().map(|foe| foe.id).peekable();
        self.field.foes.retain(|foe| ids.next_if_eq(&foe.id).is_none());
    }

    fn handle_death(&mut self, foe: &Foe) {
        let Foe { id, row, at, radius, .. } = *foe;
        self.events.push(Event::Killed { id, at, enemy: row });
        let mut crystals = row.crystals + self.rules.settings().drain_crystals * foe.drained as f32;
        if foe.is_obstacle() {
            self.tally.add(Measure::Obstacles, 1);
            self.roll_obstacle_drop(at);
        } else {
            crystals += self.stats[Stat::KillCrystals];
            self.count_kill(foe);
        }
        let crystals = self.dice.round(crystals);
        self.drop_crystals(crystals, at, 0.0);
        if self.dice.chance(row.chest * self.luck_for(row.chest)) {
            self.add_fixture(self.rules.chest, at);
        }
        let supplies = self.dice.round(row.supplies * self.luck_for(row.supplies));
        for side in around(Vec2::Y, supplies) {
            let pickups = self.rules.content().pickups.into_iter();
            if let Some(supply) = self.dice.weighted(pickups.map(|row| (row, row.supply_weight))) {
                self.add_loot(supply, supply.crystals, at + side * radius);
            }
        }
        self.split(foe);
        self.gain_experience(row.experience);
        self.trigger_at(if foe.is_obstacle() { Trigger::Break } else { Trigger::Kill }, at);
    }

    /// Luck changes the odds of what is uncertain, up to certainty.
    fn luck_for(&self, odds: f32) -> f32 {
        if odds < 1.0 { self.stats[Stat::Luck].min(1.0 / odds) } else { 1.0 }
    }

    fn count_kill(&mut self, foe: &Foe) {
        self.field.kills = self.field.kills.saturating_add(1);
        self.tally.add(Measure::Kills, 1);
        self.tally.add(Measure::BossKills, foe.row.kind.is_boss());
        match foe.role {
            Role::WaveBoss => self.field.is_boss_dead = true,
            Role::Quarry(quest) => self.field.hunted.push(quest),
            Role::Crowd | Role::Spent => {}
        }
    }

    fn split(&mut self, foe: &Foe) {
        let enemies = self.rules.content().enemies;
        let Some(enemy) = foe.row.splits_into.and_then(|id| enemies.get(id)) else { return };
        for side in around(foe.facing.perp(), foe.row.splits.min(self.room_for(enemy))) {
            let at = foe.at + side * foe.radius / 2.0;
            let id = self.add_foe(enemy, Role::Crowd, at);
            self.events.push(Event::Spawned { id, at, enemy });
        }
    }

    fn roll_obstacle_drop(&mut self, at: Vec2) {
        if !self.dice.chance(self.rules.settings().obstacle_drop_chance * self.stats[Stat::Luck]) {
            return;
        }
        let content = self.rules.content();
        let pickups = content.pickups.into_iter().map(|it| (Find::Pickup(it), it.obstacle_weight));
        let objects = content.objects.into_iter().map(|it| (Find::Object(it), it.obstacle_weight));
        match self.dice.weighted(pickups.chain(objects)) {
            Some(Find::Pickup(pickup)) => self.add_loot(pickup, pickup.crystals, at),
            Some(Find::Object(object)) => self.add_fixture(object, at),
            None => {}
        }
    }
}
