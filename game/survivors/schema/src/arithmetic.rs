//! The arithmetic of stats, which the rules, the screens and the docs share.

use std::{
    array,
    ops::{Index, IndexMut},
};

use game_common::Choice;
use sheetbake_types::Table;

use super::{
    Change, Character, HasEffect, Operation, Pattern, Settings, Stat, StatProperties, StatRow,
    Unit, Weapon,
};

const COUNT: usize = Stat::ALL.len();

/// A value for every stat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stats([f32; COUNT]);

impl Stats {
    /// The columns of a character and a weapon, before any change.
    pub fn base(character: &Character, weapon: &Weapon, settings: &Settings) -> Self {
        Self::of(Some(character), weapon, settings)
    }

    fn of(character: Option<&Character>, weapon: &Weapon, settings: &Settings) -> Self {
        Self(array::from_fn(|index| Stat::ALL[index].base(character, weapon, settings)))
    }

    /// These stats after the changes, within the bounds of the sheet `stats`.
    #[must_use]
    pub fn changed(mut self, changes: &Changes, bounds: Table<StatRow>) -> Self {
        let base = self;
        for (value, sum) in self.0.iter_mut().zip(&changes.0) {
            *value = (*value + sum.added).max(0.0) * (1.0 + sum.gained) * sum.kept;
        }
        for row in bounds {
            let start = base[row.id];
            let least = row.least.map_or(0.0, |least| least.min(start));
            let most = row.most.map_or(f32::MAX, |most| most.max(start));
            self[row.id] = self[row.id].max(least).min(most);
        }
        for (&stat, sum) in Stat::ALL.iter().zip(&changes.0) {
            let StatProperties { playable: (least, most), unit, .. } = stat.properties();
            let value = sum.fixed.unwrap_or(self[stat]).max(least).min(most);
            // The nudge keeps 5 × 120% from rounding down to 5.
            self[stat] = if unit == Unit::Count { (value + 1e-3).floor() } else { value };
        }
        self
    }

    /// Damage a second if each projectile hits one enemy, with critical hits and repeats. What
    /// spreads to other enemies or burns on is left out.
    pub fn dps(&self, pattern: Pattern) -> f32 {
        use Pattern::*;
        let critical = 1.0 + self[Stat::Critical] * (self[Stat::CriticalDamage] - 1.0);
        let hits = match pattern {
            Boomerang => 2.0,
            Pool => self[Stat::Duration],
            Shot | Lightning | Lob | Arc | Beam | Orbit | Ring => 1.0,
        };
        let repeats = if pattern.uses(Stat::Echo) { 1.0 + self[Stat::Echo] } else { 1.0 };
        let volley = self[Stat::Attack] * self[Stat::Damage] * self[Stat::Projectiles];
        volley * critical * hits * repeats / self[Stat::Cooldown]
    }
}

impl Index<Stat> for Stats {
    type Output = f32;

    fn index(&self, stat: Stat) -> &f32 {
        &self.0[stat as usize]
    }
}

impl IndexMut<Stat> for Stats {
    fn index_mut(&mut self, stat: Stat) -> &mut f32 {
        &mut self.0[stat as usize]
    }
}

impl Weapon {
    /// The weapon's [`Stats::dps`] in nobody's hands.
    pub fn dps(&self, settings: &Settings) -> f32 {
        let mut changes = Changes::default();
        changes.add(self.effect().changes(), 1);
        Stats::of(None, self, settings).changed(&changes, Table::default()).dps(self.pattern)
    }
}

/// Changes to stats, summed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Changes([Sum; COUNT]);

#[derive(Clone, Copy, Debug, PartialEq)]
struct Sum {
    added: f32,
    gained: f32,
    kept: f32,
    fixed: Option<f32>,
}

impl Default for Changes {
    fn default() -> Self {
        Self([Sum { added: 0.0, gained: 0.0, kept: 1.0, fixed: None }; COUNT])
    }
}

impl Changes {
    /// Applies each change `times` times. Of two that fix a stat, the lower wins.
    pub fn add(&mut self, changes: impl IntoIterator<Item = Change>, times: u32) {
        for Change { stat, how, value } in changes.into_iter().filter(|_| times > 0) {
            let sum = &mut self.0[stat as usize];
            match how {
                Operation::Add => sum.added += value * times as f32,
                Operation::Percent if value >= 0.0 => sum.gained += value * times as f32,
                Operation::Percent => (0..times).for_each(|_| sum.kept *= (1.0 + value).max(0.0)),
                Operation::Fix => sum.fixed = Some(sum.fixed.map_or(value, |old| old.min(value))),
            }
        }
    }
}
