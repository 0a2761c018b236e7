//! What the rules, the checks and the screens need to know of each stat.

use super::{Character, Pattern, Settings, Stat, Weapon};

/// What a stat's number means to a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Plain,
    /// A whole number.
    Count,
    Share,
    Seconds,
    PerMinute,
    Degrees,
}

/// Which way a player wants a stat to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Better {
    More,
    Less,
    /// It depends on the weapon.
    Either,
}

#[derive(Clone, Copy)]
pub struct StatProperties {
    pub unit: Unit,
    pub better: Better,
    /// Whether the stat is the weapon's, and not the character's.
    pub is_weapons: bool,
    /// The values with which a step stays finite and short, whatever the sheets say.
    pub(crate) playable: (f32, f32),
    pub(crate) is_used_by: fn(Pattern) -> bool,
}

impl StatProperties {
    fn better(self, better: Better) -> Self {
        Self { better, ..self }
    }

    fn only(self, is_used_by: fn(Pattern) -> bool) -> Self {
        Self { is_used_by, ..self }
    }
}

impl Stat {
    pub fn properties(self) -> StatProperties {
        use Pattern::{Arc, Beam, Boomerang, Lightning, Lob, Orbit, Pool, Ring, Shot};
        use Stat::*;
        use Unit::*;
        const ANY: (f32, f32) = (0.0, 1e6);
        let character = |unit, playable| StatProperties {
            unit,
            playable,
            better: Better::More,
            is_weapons: false,
            is_used_by: |_| true,
        };
        let weapon =
            |unit, playable| StatProperties { is_weapons: true, ..character(unit, playable) };
        match self {
            Health => character(Count, (1.0, 99.0)),
            Shield => character(Plain, (0.0, 99.0)),
            Dashes | Enchantments => character(Count, (0.0, 99.0)),
            Regeneration | ShieldRecovery => character(PerMinute, ANY),
            Speed | DashDistance => character(Plain, (0.0, 2000.0)),
            DashCooldown | PurifyTime => character(Seconds, (0.02, 600.0)).better(Better::Less),
            HealthInvulnerability | ShieldInvulnerability => character(Seconds, ANY),
            Damage | CrystalGain | ExperienceGain | Luck => character(Share, ANY),
            PickupRange | PurifyReward | KillCrystals => character(Plain, ANY),
            Discount => character(Share, (0.0, 1.0)),

            Attack => weapon(Plain, ANY),
            Cooldown => weapon(Seconds, (0.02, 600.0)).better(Better::Less),
            Range | KnockBack => weapon(Plain, (0.0, 2000.0)),
            Size => weapon(Plain, (1.0, 400.0)).only(|it| !matches!(it, Lightning | Arc)),
            Critical | Frost | Stun | Execute => weapon(Share, (0.0, 1.0)),
            CriticalDamage | Burn | Explode | EliteDamage => weapon(Share, ANY),
            Projectiles => weapon(Count, (1.0, 32.0)),
            Spread => weapon(Degrees, (0.0, 360.0))
                .better(Better::Either)
                .only(|it| matches!(it, Shot | Arc | Boomerang | Beam)),
            ShotSpeed => weapon(Plain, (0.0, 2000.0))
                .only(|it| matches!(it, Shot | Lob | Boomerang | Ring | Pool)),
            Pierce => weapon(Count, (0.0, 99.0)).only(|it| it == Shot),
            Bounce => weapon(Count, (0.0, 20.0)).only(|it| it == Shot),
            Homing => weapon(Degrees, ANY).only(|it| it == Shot),
            Chain => weapon(Count, (0.0, 20.0)),
            Duration => weapon(Seconds, (0.0, 60.0)).only(|it| it == Pool),
            Echo => weapon(Share, (0.0, 1.0)).only(|it| it != Orbit),
        }
    }

    /// Its value before any change. With no character, it is that of the weapon alone.
    pub(crate) fn base(
        self,
        character: Option<&Character>,
        weapon: &Weapon,
        settings: &Settings,
    ) -> f32 {
        use Stat::*;
        let of_character = |read: fn(&Character) -> f32| character.map_or(0.0, read);
        match self {
            Health => of_character(|it| it.health as f32),
            Regeneration => of_character(|it| it.regeneration),
            Shield => of_character(|it| it.shield),
            ShieldRecovery => of_character(|it| it.shield_recovery),
            Dashes => of_character(|it| it.dashes as f32),
            DashDistance => of_character(|it| it.dash_distance),
            DashCooldown => of_character(|it| it.dash_cooldown),
            Speed => of_character(|it| it.speed),
            PickupRange => of_character(|it| it.pickup_range),
            PurifyTime => of_character(|it| it.purify_time),
            PurifyReward => of_character(|it| it.purify_reward),
            HealthInvulnerability => of_character(|it| it.health_invulnerability),
            ShieldInvulnerability => of_character(|it| it.shield_invulnerability),
            Damage => character.map_or(1.0, |it| it.damage),
            Enchantments => settings.enchantments as f32,
            CriticalDamage => settings.critical_damage,
            Attack => weapon.attack,
            Cooldown => weapon.cooldown,
            Range => weapon.range,
            Size => weapon.size,
            Critical => weapon.critical,
            Projectiles => weapon.projectiles as f32,
            Spread => weapon.spread,
            ShotSpeed => weapon.shot_speed,
            Pierce => weapon.pierce as f32,
            Homing => weapon.homing,
            Chain => weapon.chain as f32,
            KnockBack => weapon.knock_back,
            Duration => weapon.duration,
            CrystalGain | ExperienceGain | Luck | EliteDamage => 1.0,
            KillCrystals | Discount | Bounce | Burn | Frost | Stun | Explode | Echo | Execute => {
                0.0
            }
        }
    }
}
