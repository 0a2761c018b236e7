//! Pickups, and the crystals that the player earns.

use glam::Vec2;
use survivors_schema::{Measure, Pickup, PickupKind, Stat, Trigger};

use crate::{
    Event, Loot, Run, STEP, Source,
    geometry::{is_within, on_map},
};

impl Run {
    pub(crate) fn add_loot(&mut self, row: &'static Pickup, crystals: u32, at: Vec2) {
        // Crystals keep to the cap by merging. Other pickups may fill up to twice the cap.
        let is_full = self.field.loot.len() >= 2 * self.rules.settings().most_pickups as usize;
        if is_full && !matches!(row.kind, PickupKind::Token | PickupKind::Crystal) {
            return;
        }
        let (id, at) = (self.field.new_id(), on_map(at, 0.0, self.field.size));
        self.field.loot.push(Loot {
            id,
            row,
            at,
            before: at,
            crystals,
            age: 0.0,
            is_flying: false,
        });
    }

    /// On a crowded floor the value joins the nearest crystal, so that none is lost.
    pub(super) fn drop_crystals(&mut self, value: u32, at: Vec2, scatter: f32) {
        if value == 0 {
            return;
        }
        if self.field.loot.len() >= self.rules.settings().most_pickups as usize {
            let crystals =
                self.field.loot.iter_mut().filter(|it| it.row.kind == PickupKind::Crystal);
            let distance = |loot: &Loot| loot.at.distance_squared(at);
            if let Some(nearest) = crystals.min_by(|a, b| distance(a).total_cmp(&distance(b))) {
                nearest.crystals = nearest.crystals.saturating_add(value);
                nearest.row = self.rules.crystal(nearest.crystals);
                return;
            }
        }
        let at = at + self.dice.heading() * scatter;
        self.add_loot(self.rules.crystal(value), value, at);
    }

    pub(super) fn collect_loot(&mut self) {
        let (settings, player) = (self.rules.settings(), self.player.at);
        let range = self.stats[Stat::PickupRange] + settings.player_size;
        let stride = (settings.pickup_speed + self.stats[Stat::Speed]) * STEP;
        let has_arrived = |loot: &mut Loot| {
            (loot.before, loot.age) = (loot.at, loot.age + STEP);
            loot.is_flying |= is_within(loot.at, player, range);
            if loot.is_flying {
                loot.at = loot.at.move_towards(player, stride);
            }
            is_within(loot.at, player, settings.player_size)
        };
        for loot in Vec::from_iter(self.field.loot.extract_if(.., has_arrived)) {
            self.pick_up(loot);
        }
    }

    fn pick_up(&mut self, Loot { row, at, crystals, .. }: Loot) {
        let worth = crystals as f32 * self.stats[Stat::CrystalGain] + self.player.crystal_dust;
        let crystals = worth as u32;
        self.player.crystal_dust = worth.fract();
        self.earn(crystals);
        self.events.push(Event::Picked { at, pickup: row, crystals });
        self.grant(Source::Pickup(row));
        match row.kind {
            PickupKind::Crystal => self.trigger(Trigger::Collect),
            PickupKind::Token => self.field.tokens += 1,
            PickupKind::Treasure | PickupKind::Consumable | PickupKind::Junk => {}
        }
    }

    pub(super) fn earn(&mut self, crystals: u32) {
        self.player.crystals = self.player.crystals.saturating_add(crystals);
        self.tally.add(Measure::Crystals, crystals);
    }
}
