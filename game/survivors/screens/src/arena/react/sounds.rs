use game_engine::sound_named;
use survivors_rules::{Event, Run};
use survivors_schema::{AttackPattern, EnemyKind, PickupKind};

use crate::arena::Arena;

/// Common enemies attack so often that the warning would otherwise sound without a break.
const WARNING_GAP: f32 = 0.8;

impl Arena {
    pub(in crate::arena) fn add_sounds(&mut self, event: Event, run: &Run) {
        let is_near = |at| self.camera(run).sees(at, 64);
        let sound = match event {
            Event::WaveStarted => "survivors_wave_start",
            Event::WaveEnded { .. } => "survivors_wave_end",
            Event::Died => "survivors_bad_luck",
            Event::Fired { weapon, .. } => sound_named(weapon.sound),
            Event::Blast { at, .. } if is_near(at) => "survivors_blast",
            Event::Smitten { .. } => "survivors_zap",
            Event::Evolved { .. } => "achievement",
            Event::Splashed { .. } => "survivors_splash",
            Event::Hit { critical: true, .. } => "survivors_critical",
            Event::Hit { .. } => "survivors_hit",
            Event::Killed { enemy, .. } => match enemy.kind {
                EnemyKind::Obstacle => "survivors_break",
                EnemyKind::MiniBoss | EnemyKind::Boss => "survivors_boss_dies",
                EnemyKind::Fodder | EnemyKind::Elite => "survivors_kill",
            },
            Event::BossEntered { .. } => "survivors_boss_enters",
            Event::WoundUp { at, attack, .. } if is_near(at) && is_sudden(attack.pattern) => {
                return self.cues.play_every(WARNING_GAP, "survivors_warning");
            }
            Event::Attacked { at, attack, .. } if is_near(at) && attack.pattern.shoots() => {
                "survivors_enemy_shot"
            }
            Event::Dashed { .. } => "survivors_dash",
            Event::Hurt { .. } => "survivors_hurt",
            Event::ShieldHit { .. } => "survivors_shield_hit",
            Event::Charmed { .. } => "survivors_charm",
            Event::Drained { .. } => "survivors_drain",
            Event::Healed { .. } => "survivors_heal",
            Event::LevelUp { .. } => "survivors_level",
            Event::Picked { pickup, .. } if pickup.kind == PickupKind::Crystal => {
                "survivors_crystal"
            }
            Event::Picked { .. } | Event::Used { .. } => "survivors_pickup",
            Event::Purified { .. } => "survivors_purified",
            Event::ChestOpened { .. } => "survivors_chest",
            Event::Gambled { gamble, .. } if !gamble.good => "survivors_bad_luck",
            Event::Gambled { .. } | Event::AllPurified { .. } | Event::Revived => {
                "survivors_good_luck"
            }
            Event::Teleported { .. } => "survivors_portal",
            _ => return,
        };
        self.cues.play(sound);
    }
}

fn is_sudden(pattern: AttackPattern) -> bool {
    matches!(pattern, AttackPattern::Charge | AttackPattern::Blasts | AttackPattern::Explode)
}
