//! When the loop wakes, and whether it then draws.
//!
//! Nothing but the window can wake notan's loop, and a gamepad must. So the loop always ticks, and
//! rests by sleeping through ticks and drawing nothing.

use std::{
    thread,
    time::{Duration, Instant},
};

use notan::app::{App, AppFlow, Graphics, Plugin, assets::Assets};

/// Just under a sixtieth of a second, so that vsync sets the pace where there is any.
const TICK: Duration = Duration::from_millis(16);
/// In real time vsync sets the pace on faster displays too. Without vsync, this does.
const REAL_TIME_TICK: Duration = Duration::from_millis(6);
const BACKGROUND_TICK: Duration = Duration::from_millis(100);
/// A window without the focus keeps redrawing for this long after the pointer crosses it.
const REDRAW_AFTER_INPUT: Duration = Duration::from_secs(1);
/// notan does not tell when a window is uncovered, so a still one is drawn now and then.
const REFRESH: Duration = Duration::from_secs(1);
/// A stall must not swallow an animation.
const LONGEST_STEP: Duration = Duration::from_millis(120);

pub struct Pace {
    ticked_at: Instant,
    input_at: Instant,
    drawn_at: Instant,
    step: Duration,
    is_stale: bool,
    pub is_real_time: bool,
}

impl Pace {
    pub fn new(now: Instant) -> Self {
        let (step, is_stale) = (Duration::ZERO, true);
        Self { ticked_at: now, input_at: now, drawn_at: now, step, is_stale, is_real_time: false }
    }

    /// The player did something.
    pub fn note_input(&mut self) {
        self.input_at = self.ticked_at;
        self.redraw();
    }

    pub fn redraw(&mut self) {
        self.is_stale = true;
    }

    /// The time since the tick before.
    pub fn seconds(&self) -> f32 {
        self.step.as_secs_f32()
    }

    fn next_tick(&self, has_focus: bool) -> Instant {
        let is_watched = has_focus || self.ticked_at < self.input_at + REDRAW_AFTER_INPUT;
        self.ticked_at
            + match (self.is_real_time, is_watched) {
                (true, true) => REAL_TIME_TICK,
                (false, false) => BACKGROUND_TICK,
                _ => TICK,
            }
    }

    fn tick(&mut self, now: Instant) {
        (self.step, self.ticked_at) = ((now - self.ticked_at).min(LONGEST_STEP), now);
    }

    fn takes_frame(&mut self) -> bool {
        let draws = self.is_stale || self.ticked_at >= self.drawn_at + REFRESH;
        if draws {
            (self.is_stale, self.drawn_at) = (false, self.ticked_at);
        }
        draws
    }
}

type PluginResult = Result<AppFlow, String>;

impl Plugin for Pace {
    fn pre_frame(&mut self, app: &mut App, _: &mut Assets, _: &mut Graphics) -> PluginResult {
        let due = self.next_tick(app.window().is_focused());
        thread::sleep(due.saturating_duration_since(Instant::now()));
        self.tick(Instant::now());
        app.window().request_frame();
        Ok(AppFlow::Next)
    }

    fn draw(&mut self, _: &mut App, _: &mut Assets, _: &mut Graphics) -> PluginResult {
        Ok(if self.takes_frame() { AppFlow::Next } else { AppFlow::SkipFrame })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn frames_in_ten_seconds(has_focus: bool, each_tick: fn(&mut Pace)) -> usize {
        let start = Instant::now();
        let (mut pace, mut frames) = (Pace::new(start), 0);
        while pace.next_tick(has_focus) <= start + Duration::from_secs(10) {
            pace.tick(pace.next_tick(has_focus));
            each_tick(&mut pace);
            frames += usize::from(pace.takes_frame());
        }
        frames
    }

    #[test]
    fn frames_are_capped_and_are_few_at_rest_or_in_the_background() {
        assert_eq!(frames_in_ten_seconds(true, Pace::redraw), 625);
        assert_eq!(frames_in_ten_seconds(true, |_| {}), 10);
        assert_eq!(frames_in_ten_seconds(false, Pace::redraw), 63 + 89);
        assert_eq!(frames_in_ten_seconds(false, Pace::note_input), 625);
    }

    #[test]
    fn real_time_keeps_up_with_a_fast_display_and_goes_on_in_the_background() {
        let run = |pace: &mut Pace| (pace.is_real_time, pace.is_stale) = (true, true);
        assert!(frames_in_ten_seconds(true, run) > 1440);
        assert!(frames_in_ten_seconds(false, run) > 600);
    }
}
