//! What a card or relic is worth, judged by its numbers alone, so that a new row needs no code.
//!
//! Worth is a logarithm: 0.1 is as good as about 10% more damage.

use game_common::Choice;
use survivors_rules::{Run, Source};
use survivors_schema::{Action, Changes, Effect, HasEffect, Stat, Stats, Trigger};

/// The worth of one more hit that can be taken in each wave.
const SPARE_HIT: f32 = 0.1;
/// Four make up the hits that can be taken, eight the damage a second, and spread counts for nothing.
const STATS_WITHOUT_TERM: usize = 13;

/// Of taking the relic, or one more level of the card.
pub fn of(run: &Run, source: Source) -> f32 {
    let effect = source.effect();
    let changes = match effect.changes_are_permanent() {
        true => strength(run, &run.stats_with(source)) - strength(run, run.stats()),
        false => uptime(run, &effect) * of_changes(run, &effect),
    };
    changes + of_action(run, &effect) + toward_evolving(run, source)
}

/// Each step toward an evolution has its share of what that is worth.
fn toward_evolving(run: &Run, source: Source) -> f32 {
    let (Source::Card(card), Some(growth)) = (source, run.growth()) else { return 0.0 };
    let steps = run.growth_with(card).map_or(0, |after| after.done.saturating_sub(growth.done));
    steps as f32 * of(run, Source::Evolution(growth.evolution)).max(0.0)
        / growth.evolution.levels as f32
}

/// Of the effect's changes, while they are in force.
pub fn of_changes(run: &Run, effect: &Effect) -> f32 {
    let mut changes = Changes::default();
    changes.add(effect.changes(), effect.stacks.unwrap_or(1).div_ceil(2));
    let changed = run.stats().changed(&changes, run.rules().content().stats);
    strength(run, &changed) - strength(run, run.stats())
}

fn strength(run: &Run, stats: &Stats) -> f32 {
    use Stat::*;
    let pattern = run.weapon().pattern;
    let hits =
        stats[Health] + stats[Shield] * 0.8 + (stats[Regeneration] + stats[ShieldRecovery]) * 0.5;
    // Money is worth less as the shops run out.
    let shops_left = run.wave_count().saturating_sub(run.wave_number().saturating_add(1));
    let thrift = if run.is_endless() { 0.5 } else { shops_left as f32 / run.wave_count() as f32 };
    // Each is a weight, and what is added to the stat before its logarithm is taken. The length
    // keeps a new stat from compiling until it is counted.
    let terms: [_; Stat::ALL.len() - STATS_WITHOUT_TERM] = [
        (Speed, 1.0, 1.0),
        (Dashes, 0.25, 1.0),
        (DashDistance, 0.08, 1.0),
        (DashCooldown, -0.2, 0.1),
        (HealthInvulnerability, 0.15, 0.1),
        (ShieldInvulnerability, 0.05, 0.1),
        (Range, 0.4, 1.0),
        (Size, 0.4, 8.0),
        (ShotSpeed, 0.1, 1.0),
        (Pierce, 0.45, 1.0),
        (Bounce, 0.45, 1.0),
        (Chain, 0.5, 1.0),
        (Homing, 0.05, 90.0),
        (KnockBack, 0.08, 10.0),
        (Burn, 0.6, 0.5),
        (Frost, 0.5, 1.0),
        (Stun, 0.8, 1.0),
        (Explode, 0.8, 0.5),
        (Execute, 1.0, 1.0),
        (EliteDamage, 0.4, 0.01),
        (Enchantments, 0.4 * thrift, 1.0),
        (PickupRange, 0.25 * thrift, 1.0),
        (PurifyTime, -0.15, 0.1),
        (PurifyReward, 0.25 * thrift, 1.0),
        (CrystalGain, thrift, 0.01),
        (KillCrystals, 0.7 * thrift, 0.5),
        (ExperienceGain, 0.1 * thrift, 0.01),
        (Luck, 0.2 * thrift, 0.01),
        (Discount, 1.2 * thrift, 1.0),
    ];
    let terms = terms.into_iter().filter(|&(stat, ..)| pattern.uses(stat));
    let rest: f32 = terms.map(|(stat, weight, start)| weight * (stats[stat] + start).ln()).sum();
    stats.dps(pattern).max(0.01).ln() + 1.1 * hits.ln() + rest
}

/// The share of a wave for which passing changes hold.
fn uptime(run: &Run, effect: &Effect) -> f32 {
    use Trigger::*;
    match effect.trigger {
        WhileMoving => 0.85,
        AtFullHealth | WhileShielded => 0.5,
        AtLastHealth | WhileStill | WhilePurifying => 0.12,
        Always | WaveStart | Timer | Kill | CriticalHit | Hit | HealthHit | ShieldHit | Dash
        | Purify | LevelUp | Collect | Break | Death | Attack => {
            (times_a_minute(run, effect) * effect.duration.unwrap_or(0.0) / 60.0).min(1.0)
        }
    }
}

fn times_a_minute(run: &Run, effect: &Effect) -> f32 {
    use Trigger::*;
    let moments = match effect.trigger {
        Kill | Collect => 150.0,
        CriticalHit => 40.0,
        Timer => 600.0,
        Attack => 45.0 / run.stats()[Stat::Cooldown],
        Dash | LevelUp => 5.0,
        Hit | Break => 3.0,
        HealthHit | ShieldHit | Purify => 2.0,
        WaveStart | Death | Always | AtLastHealth | AtFullHealth | WhileShielded | WhileStill
        | WhileMoving | WhilePurifying => 1.0,
    };
    let most = effect.interval.map_or(f32::MAX, |seconds| 60.0 / seconds);
    let times = (moments * effect.chance.unwrap_or(1.0)).min(most);
    effect.limit.map_or(times, |limit| times.min(limit as f32))
}

fn of_action(run: &Run, effect: &Effect) -> f32 {
    let Some(action) = effect.action else { return 0.0 };
    let damage_a_minute = run.dps().max(1.0) * 60.0;
    let (settings, count) = (run.rules().settings(), effect.count.unwrap_or(1) as f32);
    let hitting = |demons: f32| demons * run.stats()[Stat::Damage] / damage_a_minute;
    let each = match action {
        Action::Heal | Action::RestoreShield | Action::TemporaryShield => SPARE_HIT,
        Action::Hurt => -SPARE_HIT,
        Action::Cleanse => run.difficulty().charm_attack * 2.0,
        Action::Charm => -run.difficulty().charm_attack * 2.0,
        Action::Crystals => 0.002,
        Action::LoseCrystals => -0.002,
        Action::Invulnerable => 0.02,
        Action::RestoreDash | Action::Repel | Action::Freeze => 0.012,
        Action::Blast | Action::Throw => hitting(3.0),
        Action::Burst | Action::Mine => hitting(2.0),
        Action::Shards | Action::Spirits | Action::Smite => hitting(0.6 * count),
        Action::Crescents => hitting(1.5 * count),
        Action::Blades => hitting(0.5 * count * settings.blade_seconds),
        Action::Flames => hitting(0.6 * settings.flames_seconds),
        Action::Sentry => hitting(0.7 * settings.sentry_seconds / settings.pulse_seconds),
        Action::Pull => 0.0001,
        Action::Shove => 0.0002,
        Action::Dispel => 0.001,
        Action::Ambush => -0.005,
    };
    (each * effect.amount.unwrap_or(1.0) * times_a_minute(run, effect)).clamp(-0.5, 0.5)
}
