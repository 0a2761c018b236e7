use game_engine::motion::Shake;
use game_host::{preferences::Preferences, screens::prelude::*};
use survivors_rules::{Event, Run, Vec2};
use survivors_schema::{Action::*, Enemy, EnemyKind, Pattern, pictures::SHOT};

use crate::arena::{
    Arena, HURT_SECONDS, MOST_EFFECTS, STREAK_SECONDS,
    colors::{CHARM, CORRUPTION, DANGER, HOLY, ICE},
    effect::Effect,
};

/// The angle that one picture of a swing covers.
const SLASH_DEGREES: f32 = 130.0;
const SMITE_HEIGHT: f32 = 90.0;
/// The player's own blasts and swings let the demons under them show.
const SEE_THROUGH: Color = UNTINTED.with_opacity(130);

impl Arena {
    pub(in crate::arena) fn add_visuals(
        &mut self,
        event: Event,
        run: &Run,
        preferences: &Preferences,
    ) {
        let (hero, weapon) = (run.player().at, run.weapon());
        match event {
            Event::Swung { at, heading, radius, degrees } => {
                self.swing(run, at, heading, radius, degrees)
            }
            Event::Beam { from, to, radius } => {
                let figure = self.art.attack(run);
                let scale = radius / figure.head.max(1.0);
                self.effects.start(Effect::Ray { figure, from, to, scale }, STREAK_SECONDS);
            }
            Event::Lightning { from, to } => {
                let figure = match weapon.pattern {
                    Pattern::Lightning => self.art.attack(run),
                    _ => self.art.named(SHOT, "spark"),
                };
                self.effects.start(Effect::Ray { figure, from, to, scale: 1.0 }, STREAK_SECONDS);
            }
            Event::Blast { at, radius, hostile } => {
                let (figure, tint) =
                    (self.art.named(SHOT, "blast"), if hostile { FLAME } else { SEE_THROUGH });
                let scale = figure.scale_for(radius);
                let layer = if hostile { &mut self.effects } else { &mut self.blasts };
                layer.start(Effect::Strip { figure, at, scale, turn: 0.0, tint }, 0.32);
            }
            Event::Hit { at, amount, critical, .. } if self.camera(run).sees(at, 0) => {
                if preferences.damage_numbers {
                    self.numbers.add(at, amount, critical);
                }
                // A spark is only decoration, and must not push other effects out.
                if self.effects.len() < MOST_EFFECTS / 3 && !preferences.reduced_motion {
                    self.play("hit", at, 1.0, 0.16);
                }
            }
            Event::Smitten { at } => {
                let (figure, from) = (self.art.named(SHOT, "smite"), at - Vec2::Y * SMITE_HEIGHT);
                self.effects
                    .start(Effect::Ray { figure, from, to: at, scale: 1.0 }, STREAK_SECONDS);
                self.ripple(at, 14.0, HOLY);
            }
            Event::Pulled { at, radius } => {
                let figure = self.art.named(SHOT, "vortex");
                let (scale, tint) = (figure.scale_for(radius), SEE_THROUGH);
                self.effects.start(Effect::Strip { figure, at, scale, turn: 0.0, tint }, 0.4);
            }
            Event::Dispelled { at } => self.ripple(at, 10.0, HOLY),
            Event::Killed { at, enemy, .. } => self.show_death(at, enemy),
            Event::WaveEnded { .. } => {
                let camera = self.camera(run);
                let demons =
                    run.foes().iter().filter(|it| !it.is_obstacle() && camera.sees(it.at, 0));
                demons.for_each(|foe| self.play("poof", foe.at, 1.0, 0.5));
                self.ripple(hero, CANVAS.width as f32 / 2.0, HOLY);
            }
            Event::Spawned { at, enemy, .. } if enemy.kind == EnemyKind::MiniBoss => {
                self.shake = Shake::of(0.6);
                [40.0, 80.0].into_iter().for_each(|radius| self.ripple(at, radius, DANGER));
            }
            Event::Blinked { from, to } => {
                [from, to].into_iter().for_each(|at| self.ripple(at, 16.0, CORRUPTION));
            }
            Event::Dashed { from, heading } => {
                let (figure, turn) = (self.art.fx("dash"), heading.to_angle());
                let (scale, tint) = (1.0, UNTINTED);
                self.effects.start(Effect::Strip { figure, at: from, scale, turn, tint }, 0.3);
            }
            Event::Hurt { points } => {
                self.shake = Shake::of(0.3 + 0.15 * points as f32);
                self.hurt_left = HURT_SECONDS;
                self.ripple(hero, 30.0, DANGER);
            }
            Event::ShieldHit { .. } => {
                self.shake = Shake::of(0.2);
                self.ripple(hero, 30.0, ICE);
            }
            Event::Charmed { .. } => self.ripple(hero, 22.0, CHARM),
            Event::Drained { at, .. } => self.ripple(at, 30.0, CORRUPTION),
            Event::Healed { .. } => self.ripple(hero, 24.0, JADE_LIGHT),
            Event::LevelUp { .. } => self.play("level_up", hero, 2.0, 0.5),
            Event::Revived | Event::Evolved { .. } => self.play("purify", hero, 2.0, 0.7),
            Event::Triggered { action: Some(action), radius: Some(radius), .. } => match action {
                Freeze => self.ripple(hero, radius, ICE),
                Repel | Shove => self.ripple(hero, radius, HOLY),
                Heal | RestoreShield | TemporaryShield | Cleanse | Crystals | Invulnerable
                | RestoreDash | Blast | Throw | Charm | Hurt | LoseCrystals | Ambush | Burst
                | Shards | Spirits | Smite | Flames | Mine | Sentry | Blades | Crescents | Pull
                | Dispel => {}
            },
            Event::Purified { at, .. } => {
                self.play("purify", at, 2.0, 0.7);
                self.ripple(at, CANVAS.width as f32 / 2.0, HOLY);
            }
            Event::Used { at, .. } | Event::ChestOpened { at, .. } => {
                self.play("purify", at, 1.0, 0.5)
            }
            Event::Gambled { at, gamble } => {
                self.ripple(at, 60.0, if gamble.good { HOLY } else { CORRUPTION })
            }
            Event::Teleported { to, .. } => self.ripple(to, 90.0, ICE),
            _ => {}
        }
    }

    fn play(&mut self, name: &'static str, at: Vec2, scale: f32, seconds: f32) {
        let figure = self.art.fx(name);
        self.effects.start(Effect::Strip { figure, at, scale, turn: 0.0, tint: UNTINTED }, seconds);
    }

    pub(in crate::arena) fn ripple(&mut self, at: Vec2, radius: f32, color: Color) {
        self.effects.start(Effect::Ripple { at, radius, color }, 0.55);
    }

    fn show_death(&mut self, at: Vec2, enemy: &Enemy) {
        if enemy.kind.is_boss() {
            self.shake = Shake::of(0.5);
        } else {
            let (figure, tint) = (self.art.fx("poof"), SEE_THROUGH);
            self.effects.start(Effect::Strip { figure, at, scale: 1.0, turn: 0.0, tint }, 0.3);
        }
    }

    /// A wide swing is several pictures side by side.
    fn swing(&mut self, run: &Run, at: Vec2, heading: Vec2, radius: f32, degrees: f32) {
        let figure = self.art.attack(run);
        let (count, scale) = ((degrees / SLASH_DEGREES).round().max(1.0), figure.scale_for(radius));
        for part in 0..count as u32 {
            let aside = degrees * ((part as f32 + 0.5) / count - 0.5);
            let turn = heading.to_angle() + aside.to_radians();
            let slash = Effect::Strip { figure, at, scale, turn, tint: SEE_THROUGH };
            self.effects.start(slash, STREAK_SECONDS);
        }
    }
}
