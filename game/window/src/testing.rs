//! A gamepad for the player of the games' tests.

use std::{fmt::Debug, time::Instant};

use game_engine::{Game, testing::Player};
pub use gilrs::{Axis, Button};

use crate::gamepad::Pad;
pub use crate::gamepad::PadEvent;

pub trait WithGamepad<G: Game> {
    /// Sends what a fresh gamepad makes of these events.
    fn use_pad(&mut self, events: [PadEvent; 2]);

    fn tap(&mut self, button: Button) {
        self.use_pad([PadEvent::Pressed(button), PadEvent::Released(button)]);
    }

    /// Steps to an action with a shoulder button, and confirms it.
    fn step_to(&mut self, shoulder: Button, action: G::Action);

    fn shoulder_to(&mut self, action: G::Action) {
        self.step_to(Button::RightTrigger, action);
    }
}

impl<G: Game<Action: Debug>> WithGamepad<G> for Player<G> {
    fn use_pad(&mut self, events: [PadEvent; 2]) {
        let mut pad = Pad::default();
        for control in events.into_iter().filter_map(|event| pad.follow(event, Instant::now())) {
            self.press(control);
        }
    }

    fn step_to(&mut self, shoulder: Button, action: G::Action) {
        let arrived = (0..self.spots().len()).any(|_| {
            self.tap(shoulder);
            self.focused() == Some(action)
        });
        assert!(arrived, "{shoulder:?} never reaches {action:?}");
        self.tap(Button::South);
    }
}
