//! What a window runs. Unlike a [`Game`] it has no type of action, so one game can follow another.

use super::{Device, Flow, Game, Input, Shape, Shell, SoundRequest, Steering};

pub trait Program {
    fn handle(&mut self, input: Input) -> Flow;

    fn tick(&mut self, seconds: f32, steering: Steering, device: Device) -> Tick;

    fn shapes(&self) -> Vec<Shape>;

    fn window_state(&self) -> WindowState;

    fn toggle_fullscreen(&mut self);
}

/// What the window, the keyboard and the speakers follow.
pub struct WindowState {
    pub title: String,
    /// Whether letters go to a typed line. They are no shortcuts meanwhile.
    pub takes_typing: bool,
    /// From 0 to 1, as the options show it.
    pub music_volume: f32,
    pub sound_volume: f32,
    pub is_fullscreen: bool,
}

/// What came of letting time pass.
pub struct Tick {
    pub sound: SoundRequest,
    pub has_moved: bool,
    pub is_real_time: bool,
}

impl<G: Game> Program for Shell<G> {
    fn handle(&mut self, input: Input) -> Flow {
        self.handle(input)
    }

    fn tick(&mut self, seconds: f32, steering: Steering, device: Device) -> Tick {
        (self.steering, self.device) = (steering, device);
        // Also asked before the step, so that the last frame of a movement is drawn.
        let was_moving = self.game.is_moving();
        self.advance(seconds);
        let is_real_time = self.game.is_real_time();
        let has_moved = was_moving || is_real_time || self.game.is_moving();
        Tick { sound: self.game.take_sound(), has_moved, is_real_time }
    }

    fn shapes(&self) -> Vec<Shape> {
        self.frame().shapes
    }

    fn window_state(&self) -> WindowState {
        self.game.window_state()
    }

    fn toggle_fullscreen(&mut self) {
        self.game.toggle_fullscreen();
    }
}
