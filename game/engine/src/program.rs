//! What a window runs. Unlike a [`Game`] it has no type of action, so one game can follow another.

use super::{Device, Flow, Game, Input, Shape, Shell, SoundRequest, Steering};

pub trait Program {
    fn handle(&mut self, input: Input) -> Flow;

    fn tick(&mut self, seconds: f32, steering: Steering, device: Device) -> Tick;

    fn takes_typing(&self) -> bool;

    fn shapes(&self) -> Vec<Shape>;

    fn device_settings(&self) -> DeviceSettings;

    fn toggle_fullscreen(&mut self);

    fn window_title(&self) -> String;
}

/// The options that the window and the speakers follow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DeviceSettings {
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
        self.device = device;
        // Also asked before the step, so that the last frame of a movement is drawn.
        let was_moving = self.game.is_moving();
        self.advance(seconds, steering);
        let is_real_time = self.game.is_real_time();
        let has_moved = was_moving || is_real_time || self.game.is_moving();
        Tick { sound: self.game.take_sound(), has_moved, is_real_time }
    }

    fn takes_typing(&self) -> bool {
        self.game.takes_typing()
    }

    fn shapes(&self) -> Vec<Shape> {
        self.frame().shapes
    }

    fn device_settings(&self) -> DeviceSettings {
        self.game.device_settings()
    }

    fn toggle_fullscreen(&mut self) {
        self.game.toggle_fullscreen();
    }

    fn window_title(&self) -> String {
        self.game.window_title()
    }
}
