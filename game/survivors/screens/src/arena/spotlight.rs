//! A boss's entrance and its death, for which the wave stands still.

use game_engine::motion::{Shake, ease_out, span};
use survivors_rules::{Event, Run, Vec2};
use survivors_schema::{Enemy, EnemyKind, Localized, Occasion};

use super::{Arena, colors::HOLY};

pub const SECONDS: f32 = 3.2;
/// The share of it in which the camera goes to the boss, and in which it comes back.
const PAN: f32 = 0.14;
/// How far through an entrance the boss lands, and how far through a death it bursts.
pub const LANDING: f32 = 0.28;
pub const BURSTING: f32 = 0.72;
/// A mini-boss goes the same way, while the fight goes on.
const LESSER_SECONDS: f32 = 1.8;

/// A boss or mini-boss as it comes or goes.
#[derive(Clone, Copy)]
pub struct Star {
    pub id: u32,
    pub enemy: &'static Enemy,
    pub at: Vec2,
    pub line: Option<Localized>,
}

pub struct Spotlight {
    pub star: Star,
    pub is_entrance: bool,
    /// From 0 to 1.
    pub progress: f32,
}

impl Spotlight {
    /// How far the camera has left the hero for the boss, from 0 to 1.
    pub fn focus(&self) -> f32 {
        ease_out(span(self.progress, 0.0, PAN)).min(ease_out(span(1.0 - self.progress, 0.0, PAN)))
    }
}

impl Arena {
    pub(super) fn add_drama(&mut self, event: Event, run: &Run) {
        match event {
            Event::Taunted { id, enemy } => self.speech.speak(run, id, enemy, Occasion::Fight),
            Event::BossEntered { id, enemy } if enemy.kind == EnemyKind::Boss => {
                let line = self.speech.next_line(run, enemy, Occasion::Entrance).or(enemy.taunt);
                let at = run.bosses().find(|foe| foe.id == id).map(|foe| foe.at);
                let star = at.map(|at| Star { id, enemy, at, line });
                self.spotlight =
                    star.map(|star| Spotlight { star, is_entrance: true, progress: 0.0 });
            }
            Event::BossEntered { id, enemy } => {
                self.speech.speak(run, id, enemy, Occasion::Entrance)
            }
            Event::Killed { id, at, enemy } if enemy.kind.is_boss() => {
                let line = self.speech.next_line(run, enemy, Occasion::Downfall);
                let star = Star { id, enemy, at, line };
                match enemy.kind == EnemyKind::Boss {
                    true => {
                        self.spotlight = Some(Spotlight { star, is_entrance: false, progress: 0.0 })
                    }
                    false => self.downfalls.start(star, LESSER_SECONDS),
                }
            }
            _ => {}
        }
    }

    pub(super) fn advance_spotlight(&mut self, seconds: f32) {
        let Some(Spotlight { star, is_entrance, progress }) = &mut self.spotlight else { return };
        let (before, at, is_entrance) = (*progress, star.at, *is_entrance);
        *progress += seconds / SECONDS;
        let (now, climax) = (*progress, if is_entrance { LANDING } else { BURSTING });
        if (before..now).contains(&climax) {
            self.shake = Shake::of(1.0);
            self.cues.play(if is_entrance { "blow_huge" } else { "survivors_purified" });
            [90.0, 200.0].into_iter().for_each(|radius| self.ripple(at, radius, HOLY));
        } else if !is_entrance && now < climax {
            self.cues.play_every(0.3, "survivors_blast");
        }
        self.spotlight.take_if(|_| now >= 1.0);
    }
}
