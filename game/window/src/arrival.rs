//! Tells the keys that were down as the window gained the focus from those pressed since.
//!
//! The system reports both as presses, and notan drops the mark that sets them apart.

use std::mem;

use notan::{app::Event, input::keyboard::KeyCode};

/// The keyboard's events from the gain of the focus to the next tick.
#[derive(Default)]
pub struct Arrival(Vec<Event>);

impl Arrival {
    pub fn is_of_keyboard(event: &Event) -> bool {
        matches!(event, Event::KeyDown { .. } | Event::KeyUp { .. } | Event::ReceivedCharacter(_))
    }

    pub fn note(&mut self, event: Event) {
        self.0.push(event);
    }

    /// The keys that are still down, and the events of those that were struck and let go.
    pub fn take(&mut self) -> (Vec<KeyCode>, Vec<Event>) {
        let (events, mut held, mut struck) = (mem::take(&mut self.0), Vec::new(), Vec::new());
        let mut is_held = false;
        for (at, event) in events.iter().enumerate() {
            match *event {
                Event::KeyDown { key } => {
                    is_held = !events[at..].contains(&Event::KeyUp { key });
                    held.extend(is_held.then_some(key));
                }
                // It goes with the key before it.
                Event::ReceivedCharacter(_) => {}
                _ => is_held = false,
            }
            struck.extend((!is_held).then(|| event.clone()));
        }
        (held, struck)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_that_stays_down_is_no_press_and_writes_nothing_but_a_quick_stroke_counts() {
        let (enter, key) = (KeyCode::Enter, KeyCode::KeyH);
        let stroke = [Event::KeyDown { key }, Event::ReceivedCharacter('h'), Event::KeyUp { key }];
        let held = [Event::KeyDown { key: enter }, Event::ReceivedCharacter('\r')];
        let mut arrival = Arrival([&held[..], &stroke].concat());
        assert_eq!(arrival.take(), (vec![enter], stroke.into()));
        assert_eq!(arrival.take(), (vec![], vec![]));
    }
}
