//! The arithmetic of stats, which the rules, the screens and the docs share.

use std::ops::{Index, IndexMut};

use game_common::Choice;
use sheetbake_types::Table;

use super::{Change, Character, HasEffect, Operation, Pattern, Settings, Stat, StatRow, Weapon};

const COUNT: usize = Stat::ALL.len();

/// What a stat's number means to a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Plain,
    Share,
    Seconds,
    PerMinute,
    Degrees,
}

impl Stat {
    pub fn unit(self) -> Unit {
        use Stat::*;
        match self {
            Damage | CrystalGain | ExperienceGain | Luck | Discount | Critical | CriticalDamage
            | Burn | Frost | Stun | Explode | Echo | Execute | EliteDamage => Unit::Share,
            DashCooldown
            | PurifyTime
            | HealthInvulnerability
            | ShieldInvulnerability
            | Cooldown
            | Duration => Unit::Seconds,
            Regeneration | ShieldRecovery => Unit::PerMinute,
            Spread | Homing => Unit::Degrees,
            _ => Unit::Plain,
        }
    }

    /// Whether the stat is the weapon's, and not the character's.
    pub fn is_weapons(self) -> bool {
        self >= Self::Attack
    }

    fn is_whole(self) -> bool {
        use Stat::*;
        matches!(self, Health | Dashes | Enchantments | Projectiles | Pierce | Bounce | Chain)
    }

    /// The values with which a step stays finite and short, whatever the sheets say.
    fn playable(self) -> (f32, f32) {
        use Stat::*;
        match self {
            Health => (1.0, 99.0),
            Shield | Dashes | Pierce | Enchantments => (0.0, 99.0),
            Projectiles => (1.0, 32.0),
            Bounce | Chain => (0.0, 20.0),
            Cooldown | DashCooldown | PurifyTime => (0.02, 600.0),
            Critical | Stun | Echo | Execute | Discount | Frost => (0.0, 1.0),
            Speed | ShotSpeed | DashDistance | KnockBack | Range => (0.0, 2000.0),
            Size => (1.0, 400.0),
            Spread => (0.0, 360.0),
            Duration => (0.0, 60.0),
            _ => (0.0, 1e6),
        }
    }
}

/// A value for every stat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stats([f32; COUNT]);

impl Stats {
    /// The columns of a character and a weapon, before any change.
    pub fn base(character: &Character, weapon: &Weapon, settings: &Settings) -> Self {
        let mut stats = Self::of_weapon(weapon, settings);
        stats.set([
            (Stat::Health, character.health as f32),
            (Stat::Regeneration, character.regeneration),
            (Stat::Shield, character.shield),
            (Stat::ShieldRecovery, character.shield_recovery),
            (Stat::Dashes, character.dashes as f32),
            (Stat::DashDistance, character.dash_distance),
            (Stat::DashCooldown, character.dash_cooldown),
            (Stat::Damage, character.damage),
            (Stat::Speed, character.speed),
            (Stat::PickupRange, character.pickup_range),
            (Stat::PurifyTime, character.purify_time),
            (Stat::PurifyReward, character.purify_reward),
            (Stat::HealthInvulnerability, character.health_invulnerability),
            (Stat::ShieldInvulnerability, character.shield_invulnerability),
        ]);
        stats
    }

    fn of_weapon(weapon: &Weapon, settings: &Settings) -> Self {
        let mut stats = Self([0.0; COUNT]);
        let multipliers =
            [Stat::Damage, Stat::CrystalGain, Stat::ExperienceGain, Stat::Luck, Stat::EliteDamage];
        stats.set(multipliers.map(|stat| (stat, 1.0)));
        stats.set([
            (Stat::Enchantments, settings.enchantments as f32),
            (Stat::CriticalDamage, settings.critical_damage),
            (Stat::Attack, weapon.attack),
            (Stat::Cooldown, weapon.cooldown),
            (Stat::Range, weapon.range),
            (Stat::Size, weapon.size),
            (Stat::Critical, weapon.critical),
            (Stat::Projectiles, weapon.projectiles as f32),
            (Stat::Spread, weapon.spread),
            (Stat::ShotSpeed, weapon.shot_speed),
            (Stat::Pierce, weapon.pierce as f32),
            (Stat::Homing, weapon.homing),
            (Stat::Chain, weapon.chain as f32),
            (Stat::KnockBack, weapon.knock_back),
            (Stat::Duration, weapon.duration),
        ]);
        stats
    }

    fn set(&mut self, values: impl IntoIterator<Item = (Stat, f32)>) {
        for (stat, value) in values {
            self[stat] = value;
        }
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
            let (least, most) = stat.playable();
            let value = sum.fixed.unwrap_or(self[stat]).max(least).min(most);
            // The nudge keeps 5 × 120% from rounding down to 5.
            self[stat] = if stat.is_whole() { (value + 1e-3).floor() } else { value };
        }
        self
    }

    /// Damage a second if each projectile hits one enemy, with critical hits and repeats. What
    /// spreads to other enemies or burns on is left out.
    pub fn dps(&self, pattern: Pattern) -> f32 {
        let critical = 1.0 + self[Stat::Critical] * (self[Stat::CriticalDamage] - 1.0);
        let hits = match pattern {
            Pattern::Boomerang => 2.0,
            Pattern::Pool => self[Stat::Duration],
            _ => 1.0,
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
        Stats::of_weapon(self, settings).changed(&changes, Table::default()).dps(self.pattern)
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
