//! After a win, some of the place's waves come round again and again, harder each time.

use survivors_schema::{Settings, Wave};

use crate::{Phase, Run, setup::Stage};

/// These keep a step finite, however far a run gets.
const MOST_HEALTH: f32 = 1e9;
const MOST_SPEED: f32 = 3.0;

/// What a wave multiplies its enemies by.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pressure {
    pub health: f32,
    pub boss_health: f32,
    pub count: f32,
    pub speed: f32,
}

impl Pressure {
    /// That of a wave, after this many more of endless play.
    pub fn new(settings: &Settings, wave: &Wave, beyond: u32) -> Self {
        let beyond = beyond as f32;
        let boss_health = libm::powf(1.0 + settings.endless_health, beyond).min(MOST_HEALTH);
        Self {
            health: wave.enemy_health * boss_health,
            boss_health,
            count: 1.0 + settings.endless_count * beyond,
            speed: (1.0 + settings.endless_speed * beyond).min(MOST_SPEED),
        }
    }
}

impl Run {
    /// Whether it has gone on after its win. It can then only be lost.
    pub fn is_endless(&self) -> bool {
        self.stage.is_endless
    }

    pub fn can_go_on(&self) -> bool {
        self.endless_stage().is_some()
    }

    /// Takes a run that is won into the first shop of endless play, and says whether it could.
    pub fn go_on(&mut self) -> bool {
        let Some(stage) = self.endless_stage() else { return false };
        self.stage = stage;
        self.open_shop();
        true
    }

    fn endless_stage(&self) -> Option<Stage> {
        let stage = Stage::find(&self.rules, self.stage.ids(), self.stage.number, true).ok();
        stage.filter(|stage| self.phase == Phase::Won && stage.next_wave.is_some())
    }
}
