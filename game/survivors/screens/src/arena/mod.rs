//! A wave as the player sees and hears it.
//!
//! [`Arena`] runs the rules' fixed steps and turns their events into things that pass: effects,
//! numbers, news and sounds. `view` draws those and the run, between its last two steps.

mod art;
mod camera;
mod colors;
mod cues;
mod effect;
mod news;
mod numbers;
mod react;
mod speech;
mod spotlight;
mod view;

#[cfg(test)]
mod tests;

use std::{collections::VecDeque, mem};

use game_engine::{
    SoundRequest, Steering,
    motion::{Effects, Shake},
    sound_named,
};
use game_host::preferences::Preferences;
use survivors_rules::{Event, Input, Phase, Run, STEP, Vec2};
use survivors_schema::EnemyKind;

use self::{
    art::Art,
    cues::Cues,
    effect::Effect,
    news::{Bulletin, Callout, Headline},
    numbers::Numbers,
    speech::Speech,
    spotlight::{Spotlight, Star},
};

/// How long the field stays on screen after the wave has ended.
const OUTRO_SECONDS: f32 = 2.2;
/// It stays until the controls have rested this long, so that no dash chooses anything on the next
/// screen. Only a stick that drifts is not waited for beyond the longest outro.
const RESTING_SECONDS: f32 = 0.6;
const LONGEST_OUTRO: f32 = 6.0;
const HURT_SECONDS: f32 = 0.5;
/// How long a beam, a swing or the trail of a dash is seen.
const STREAK_SECONDS: f32 = 0.22;
/// The last seconds of a wave, which tick.
const COUNTDOWN: f32 = 5.0;
const MOST_EFFECTS: usize = 300;

pub struct Arena {
    art: Art,
    input: Input,
    /// Time that has passed and is too short for a step.
    lag: f32,
    clock: f32,
    /// The seconds since the wave ended.
    outro: Option<f32>,
    /// The seconds since the player last dashed, and since they last moved.
    rested: [f32; 2],
    has_explained_charm: bool,
    effects: Effects<Effect>,
    /// The player's explosions, which are drawn under the crowd so that they hide no demon.
    blasts: Effects<Effect>,
    headline: Effects<Headline>,
    bulletins: Effects<Bulletin>,
    callouts: Effects<Callout>,
    numbers: Numbers,
    speech: Speech,
    spotlight: Option<Spotlight>,
    /// Those of mini-bosses.
    downfalls: Effects<Star>,
    /// What has happened and is not yet shown, since a spotlight comes first.
    unshown: VecDeque<Event>,
    shake: Shake,
    hurt_left: f32,
    music: Option<&'static str>,
    cues: Cues,
}

impl Arena {
    pub fn new(run: &Run) -> Self {
        Self {
            art: Art::default(),
            input: Input::default(),
            lag: 0.0,
            clock: run.seconds(),
            outro: None,
            rested: [0.0; 2],
            has_explained_charm: run.player().charm > 0,
            effects: Effects::at_most(MOST_EFFECTS),
            blasts: Effects::at_most(MOST_EFFECTS / 3),
            headline: Effects::at_most(1),
            bulletins: Effects::at_most(3),
            callouts: Effects::at_most(3),
            numbers: Numbers::default(),
            speech: Speech::default(),
            spotlight: None,
            downfalls: Effects::at_most(4),
            unshown: VecDeque::new(),
            shake: Shake::default(),
            hurt_left: 0.0,
            music: music(run),
            cues: Cues::default(),
        }
    }

    #[cfg(feature = "live-reload")]
    pub fn forget_pictures(&mut self) {
        self.art = Art::default();
    }

    /// A dash is kept until a step takes it, since a short frame may have none.
    pub fn steer(&mut self, steering: Steering) {
        self.input.direction = Vec2::from(steering.movement);
        self.input.dash |= steering.dash;
        let uses = [steering.dash, self.input.direction != Vec2::ZERO];
        for (rested, _) in self.rested.iter_mut().zip(uses).filter(|&(_, is_used)| is_used) {
            *rested = 0.0;
        }
    }

    pub fn advance(&mut self, run: &mut Run, seconds: f32, preferences: &Preferences) {
        self.age(seconds);
        if self.spotlight.is_some() {
            self.input.dash = false;
            self.advance_spotlight(seconds);
            self.show_events(run, preferences);
            return;
        }
        self.lag += seconds;
        while self.lag >= STEP && run.phase() == Phase::Wave && self.spotlight.is_none() {
            self.lag -= STEP;
            self.step(run, preferences);
        }
        if run.phase() != Phase::Wave {
            self.outro = Some(self.outro.map_or(0.0, |outro| outro + seconds));
        }
        self.music = music(run);
    }

    /// Shows what a prize or a gamble says, as if the hero had just come by it.
    #[cfg(feature = "live-reload")]
    pub fn announce(&mut self, source: survivors_rules::Source) {
        self.add_bulletin(match source {
            survivors_rules::Source::Gamble(gamble) => Bulletin::Gamble(gamble),
            prize => Bulletin::Prize(prize),
        });
    }

    /// Whether the wave has ended and its outro has played.
    pub fn is_over(&self) -> bool {
        let [since_dash, since_move] = self.rested;
        self.outro.is_some_and(|seconds| {
            seconds >= OUTRO_SECONDS
                && since_dash >= RESTING_SECONDS
                && (since_move >= RESTING_SECONDS || seconds >= LONGEST_OUTRO)
        })
    }

    /// Whether a boss is making its entrance or its exit.
    pub fn has_spotlight(&self) -> bool {
        self.spotlight.is_some()
    }

    pub fn take_sound(&mut self) -> SoundRequest {
        SoundRequest { music: self.music, cues: self.cues.take() }
    }

    fn step(&mut self, run: &mut Run, preferences: &Preferences) {
        let input = Input { dash: mem::take(&mut self.input.dash), ..self.input };
        let whole_seconds = |run: &Run| run.seconds_left().map(f32::ceil);
        let before = whole_seconds(run);
        self.unshown.extend(run.step(input));
        self.show_events(run, preferences);
        let now = whole_seconds(run);
        if now != before && now.is_some_and(|left| (1.0..=COUNTDOWN).contains(&left)) {
            self.cues.play("survivors_tick");
        }
        let hero = run.player();
        if hero.is_purifying {
            self.cues.play_every(0.5, "survivors_purifying");
        }
        if hero.dash_left > 0.0 && !preferences.reduced_motion {
            let afterimage = Effect::Afterimage { at: hero.before, heading: hero.facing };
            self.effects.start(afterimage, STREAK_SECONDS);
        }
    }

    fn show_events(&mut self, run: &Run, preferences: &Preferences) {
        while self.spotlight.is_none()
            && let Some(event) = self.unshown.pop_front()
        {
            self.add_sounds(event, run);
            self.add_visuals(event, run, preferences);
            self.add_words(event);
            self.add_drama(event, run);
        }
    }

    fn age(&mut self, seconds: f32) {
        self.clock += seconds;
        self.rested = self.rested.map(|rested| rested + seconds);
        self.hurt_left = (self.hurt_left - seconds).max(0.0);
        self.effects.advance(seconds);
        self.blasts.advance(seconds);
        self.headline.advance(seconds);
        self.bulletins.advance(seconds);
        self.callouts.advance(seconds);
        self.numbers.advance(seconds);
        self.downfalls.advance(seconds);
        self.shake.advance(seconds);
        self.cues.advance(seconds);
    }
}

fn music(run: &Run) -> Option<&'static str> {
    let has_boss = run.bosses().any(|foe| foe.row.kind == EnemyKind::Boss);
    match run.phase() {
        Phase::Wave if has_boss => Some("survivors_boss"),
        Phase::Wave => Some(sound_named(run.place().music)),
        _ => None,
    }
}
