//! Altars, shrines, chests, portals and gambles.

use glam::Vec2;
use survivors_schema::{
    Action, Gamble, HasEffect, MapObject, Measure, ObjectKind, PickupKind, Stat, Trigger,
};

use crate::{
    Event, Fixture, Run, STEP, Source,
    geometry::{is_within, on_map},
};

impl Run {
    pub(crate) fn add_fixture(&mut self, row: &'static MapObject, at: Vec2) {
        let size = self.field.size;
        let at = on_map(at, row.size, size);
        let is_full = self.field.fixtures.len() >= self.rules.settings().most_pickups as usize;
        match row.kind {
            ObjectKind::Altar => self.push_fixture(row, at, None),
            _ if is_full => {}
            ObjectKind::Portal => {
                self.push_fixture(row, at, Some(size - at));
                self.push_fixture(row, size - at, Some(at));
            }
            ObjectKind::Shrine | ObjectKind::Chest | ObjectKind::Gamble => {
                self.push_fixture(row, at, None)
            }
        }
    }

    fn push_fixture(&mut self, row: &'static MapObject, at: Vec2, exit: Option<Vec2>) {
        let fixture = Fixture {
            id: self.field.new_id(),
            row,
            at,
            is_used: false,
            progress: 0.0,
            health: row.health,
            since_hit: f32::INFINITY,
            exit,
            is_occupied: is_within(at, self.player.at, row.size),
        };
        self.field.fixtures.push(fixture);
    }

    pub(super) fn use_objects(&mut self) {
        use ObjectKind::*;
        self.player.is_purifying = false;
        for index in 0..self.field.fixtures.len() {
            let fixture = &mut self.field.fixtures[index];
            let is_near = is_within(fixture.at, self.player.at, fixture.row.size);
            let has_stepped_on = is_near && !fixture.is_occupied;
            (fixture.is_occupied, fixture.since_hit) = (is_near, fixture.since_hit + STEP);
            let Fixture { row, at, health, exit, is_used, .. } = *fixture;
            match row.kind {
                _ if is_used => {}
                Altar => self.advance_altar(index, is_near),
                Shrine if is_near && self.is_needed(row) => {
                    self.events.push(Event::Used { at, object: row });
                    self.use_up(index);
                }
                Chest if health <= 0.0 => self.open_chest(index),
                Portal if has_stepped_on => self.teleport(row, exit.unwrap_or(at)),
                Gamble if has_stepped_on => self.gamble(index),
                Shrine | Chest | Portal | Gamble => {}
            }
        }
    }

    fn use_up(&mut self, index: usize) {
        self.field.fixtures[index].is_used = true;
        self.grant(Source::Object(self.field.fixtures[index].row));
    }

    /// A shrine that only restores waits until there is something to restore.
    fn is_needed(&self, shrine: &MapObject) -> bool {
        use Action::*;
        match shrine.action.filter(|_| shrine.effect().changes().next().is_none()) {
            Some(Heal) => self.player.health < self.player.max_health,
            Some(RestoreShield) => self.player.shield < self.player.max_shield,
            Some(Cleanse) => self.player.charm > 0,
            None
            | Some(
                TemporaryShield | Crystals | Invulnerable | RestoreDash | Blast | Throw | Repel
                | Freeze | Charm | Hurt | LoseCrystals | Ambush | Burst | Shards | Spirits | Smite
                | Flames | Mine | Sentry | Blades | Crescents | Pull | Shove | Dispel,
            ) => true,
        }
    }

    fn advance_altar(&mut self, index: usize, is_near: bool) {
        let settings = self.rules.settings();
        let pace = if is_near { 1.0 } else { -settings.purify_decay };
        let altar = &mut self.field.fixtures[index];
        altar.progress =
            (altar.progress + pace * STEP / self.stats[Stat::PurifyTime]).clamp(0.0, 1.0);
        self.player.is_purifying |= is_near;
        if altar.progress < 1.0 {
            return;
        }
        let (at, crystals) = (altar.at, self.stats[Stat::PurifyReward].round() as u32);
        self.earn(crystals);
        self.tally.add(Measure::Altars, 1);
        self.events.push(Event::Purified { at, crystals });
        self.use_up(index);
        for loot in &mut self.field.loot {
            loot.is_flying |= loot.row.kind == PickupKind::Crystal;
        }
        self.trigger(Trigger::Purify);
        if self.altars().all(|altar| altar.is_used) {
            self.earn(settings.all_altars_crystals);
            self.events.push(Event::AllPurified { crystals: settings.all_altars_crystals });
        }
    }

    fn open_chest(&mut self, index: usize) {
        let prize = self.draw_prize();
        let crystals = if prize.is_some() { 0 } else { self.rules.settings().empty_chest_crystals };
        self.earn(crystals);
        self.tally.add(Measure::Chests, 1);
        self.events.push(Event::ChestOpened { at: self.field.fixtures[index].at, prize, crystals });
        if let Some(prize) = prize {
            self.acquire(prize);
        }
        self.use_up(index);
    }

    fn teleport(&mut self, portal: &'static MapObject, to: Vec2) {
        self.events.push(Event::Teleported { from: self.player.at, to });
        (self.player.at, self.player.before) = (to, to);
        for fixture in &mut self.field.fixtures {
            fixture.is_occupied = is_within(fixture.at, to, fixture.row.size);
        }
        self.grant(Source::Object(portal));
    }

    fn gamble(&mut self, index: usize) {
        let luck = self.stats[Stat::Luck];
        let weight =
            |gamble: &Gamble| if gamble.good { gamble.weight * luck } else { gamble.weight };
        let gambles = self.rules.content().gambles.into_iter().map(|it| (it, weight(it)));
        if let Some(gamble) = self.dice.weighted(gambles) {
            self.tally.add(Measure::Gambles, 1);
            self.events.push(Event::Gambled { at: self.field.fixtures[index].at, gamble });
            self.grant(Source::Gamble(gamble));
        }
        self.use_up(index);
    }
}
