//! Gamepads, which may come and go while the game runs.

mod mapping;

use std::{
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::Instant,
};

use game_engine::{Control, Steering};
use gilrs::{EventType, GilrsBuilder};

pub use self::mapping::{Pad, PadEvent};

/// Every gamepad acts as one.
pub struct Gamepads {
    events: Receiver<PadEvent>,
    pad: Pad,
}

impl Gamepads {
    /// Finding the devices takes long enough to delay the first frame, so a thread does it.
    pub fn start() -> Self {
        let (sender, events) = mpsc::channel();
        thread::spawn(move || listen(&sender));
        Self { events, pad: Pad::default() }
    }

    /// What has been pressed, or has repeated, since the last call.
    pub fn take_controls(&mut self, now: Instant) -> Vec<Control> {
        let pressed = self.events.try_iter().filter_map(|event| self.pad.follow(event, now));
        let mut controls = Vec::from_iter(pressed);
        controls.extend(self.pad.repeat(now));
        controls
    }

    pub fn take_steering(&mut self) -> Steering {
        self.pad.take_steering()
    }
}

fn listen(events: &Sender<PadEvent>) {
    // A system without gamepad support is played without one.
    let Ok(mut gilrs) = GilrsBuilder::new().with_force_feedback(false).build() else { return };
    loop {
        let event = match gilrs.next_event_blocking(None).map(|it| it.event) {
            Some(EventType::ButtonPressed(button, _)) => PadEvent::Pressed(button),
            Some(EventType::ButtonReleased(button, _)) => PadEvent::Released(button),
            Some(EventType::AxisChanged(axis, tilt, _)) => PadEvent::Tilted(axis, tilt),
            Some(EventType::Disconnected) => PadEvent::Unplugged,
            _ => continue,
        };
        if events.send(event).is_err() {
            return;
        }
    }
}
