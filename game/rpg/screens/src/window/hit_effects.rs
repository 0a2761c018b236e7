//! The flash and the rising figure of each wound and cure.

use rpg_rules::{Event, Fighter};

const SECONDS: f32 = 0.7;
/// Seconds between one hit effect of a turn and the next.
const STAGGER: f32 = 0.2;
/// A long round must not keep the screen busy.
const MOST: usize = 8;

#[derive(Clone, Copy)]
pub struct HitEffect {
    /// The foe's place in its group, or none for the hero.
    pub foe: Option<usize>,
    /// In hit points.
    pub change: i64,
    /// Below 0 while it waits its turn, and 1 when it is over.
    pub progress: f32,
}

#[derive(Default)]
pub struct HitEffects(Vec<HitEffect>);

impl HitEffects {
    pub fn start(&mut self, events: &[Event]) {
        let changes = events.iter().filter_map(|event| match *event {
            Event::Hurt { who, amount: amount @ 1.., .. } => Some((who, -i64::from(amount))),
            Event::Healed { who, amount: amount @ 1.., .. } => Some((who, amount.into())),
            _ => None,
        });
        let hit_effect = |(order, (who, change))| HitEffect {
            foe: if let Fighter::Foe(tag) = who { Some(tag.index) } else { None },
            change,
            progress: -(order as f32) * STAGGER / SECONDS,
        };
        self.0 = changes.take(MOST).enumerate().map(hit_effect).collect();
    }

    pub fn advance(&mut self, seconds: f32) {
        self.0.iter_mut().for_each(|hit_effect| hit_effect.progress += seconds / SECONDS);
        self.0.retain(|hit_effect| hit_effect.progress < 1.0);
    }

    pub fn is_moving(&self) -> bool {
        !self.0.is_empty()
    }

    /// The latest that has begun on this fighter.
    pub fn on(&self, foe: Option<usize>) -> Option<HitEffect> {
        self.0.iter().rfind(|it| it.foe == foe && it.progress >= 0.0).copied()
    }
}
