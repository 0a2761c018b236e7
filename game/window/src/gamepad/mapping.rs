//! Buttons and the left stick to controls.

use std::{
    mem,
    time::{Duration, Instant},
};

use game_engine::{Control, Steering, input::Direction};
use gilrs::{Axis, Button};

const FIRST_REPEAT: Duration = Duration::from_millis(380);
const NEXT_REPEAT: Duration = Duration::from_millis(110);
/// The stick points beyond the first tilt and lets go below the second, so a tremor is one move.
const PUSHED: f32 = 0.6;
const LET_GO: f32 = 0.35;
/// A worn stick rests up to the first tilt, and may not get beyond the second.
const DEAD_ZONE: f32 = 0.2;
const FULL_TILT: f32 = 0.9;

#[derive(Clone, Copy, Debug)]
pub enum PadEvent {
    Pressed(Button),
    Released(Button),
    Tilted(Axis, f32),
    Unplugged,
}

#[derive(Default)]
pub struct Pad {
    /// To the right, and up.
    stick: (f32, f32),
    pointing: Option<Direction>,
    /// What repeats, and when next.
    held: Option<(Control, Instant)>,
    d_pad: Vec<Direction>,
    has_dashed: bool,
}

impl Pad {
    pub fn follow(&mut self, event: PadEvent, now: Instant) -> Option<Control> {
        match event {
            PadEvent::Pressed(button) => {
                let control = control(button)?;
                match control {
                    Control::Move(way) => self.d_pad.push(way),
                    Control::Confirm | Control::Next | Control::Previous => self.has_dashed = true,
                    _ => {}
                }
                return Some(self.press(control, now));
            }
            PadEvent::Released(button) => {
                let control = control(button)?;
                self.d_pad.retain(|&way| Control::Move(way) != control);
                self.release(control);
            }
            PadEvent::Tilted(Axis::LeftStickX, x) => return self.tilt((x, self.stick.1), now),
            PadEvent::Tilted(Axis::LeftStickY, y) => return self.tilt((self.stick.0, y), now),
            PadEvent::Tilted(..) => {}
            PadEvent::Unplugged => *self = Self::default(),
        }
        None
    }

    pub fn take_steering(&mut self) -> Steering {
        let (right, up) = self.stick;
        let tilt = right.hypot(up).max(DEAD_ZONE);
        let gain = ((tilt - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE)).min(1.0) / tilt;
        let (movement, dash) = ([right * gain, -up * gain], mem::take(&mut self.has_dashed));
        Steering::towards(self.d_pad.iter().copied()).with(Steering { movement, dash })
    }

    pub fn repeat(&mut self, now: Instant) -> Option<Control> {
        let (control, due) = self.held.as_mut().filter(|(_, due)| now >= *due)?;
        *due = now + NEXT_REPEAT;
        Some(*control)
    }

    fn press(&mut self, control: Control, now: Instant) -> Control {
        self.held = control.repeats().then_some((control, now + FIRST_REPEAT));
        control
    }

    fn release(&mut self, control: Control) {
        self.held.take_if(|(held, _)| *held == control);
    }

    fn tilt(&mut self, (x, y): (f32, f32), now: Instant) -> Option<Control> {
        self.stick = (x, y);
        let tilts = [
            (Direction::Right, x),
            (Direction::Left, -x),
            (Direction::Up, y),
            (Direction::Down, -y),
        ];
        if tilts.iter().any(|&(way, tilt)| Some(way) == self.pointing && tilt > LET_GO) {
            return None;
        }
        if let Some(way) = self.pointing.take() {
            self.release(Control::Move(way));
        }
        let furthest = tilts.into_iter().max_by(|a, b| a.1.total_cmp(&b.1));
        self.pointing = furthest.filter(|&(_, tilt)| tilt > PUSHED).map(|(way, _)| way);
        Some(self.press(Control::Move(self.pointing?), now))
    }
}

fn control(button: Button) -> Option<Control> {
    Some(match button {
        Button::South => Control::Confirm,
        // Where there is nothing to leave, Back opens the menu.
        Button::East | Button::Start => Control::Back,
        Button::West => Control::Shortcut('H'),
        Button::North => Control::Shortcut('D'),
        Button::RightTrigger2 => Control::Shortcut('P'),
        Button::Select => Control::Shortcut('M'),
        Button::LeftTrigger => Control::Previous,
        Button::RightTrigger => Control::Next,
        Button::DPadUp => Control::Move(Direction::Up),
        Button::DPadDown => Control::Move(Direction::Down),
        Button::DPadLeft => Control::Move(Direction::Left),
        Button::DPadRight => Control::Move(Direction::Right),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::{PadEvent::*, *};

    /// How often a pad acts in the second after these events.
    fn acts_in_a_second(events: &[PadEvent]) -> usize {
        let (mut pad, start) = (Pad::default(), Instant::now());
        let at_once = events.iter().filter_map(|&event| pad.follow(event, start)).count();
        let ticks = (0..100).map(|tick| start + Duration::from_millis(10 * tick));
        at_once + ticks.filter_map(|now| pad.repeat(now)).count()
    }

    #[test]
    fn only_moves_repeat_and_only_while_held() {
        let (left, push) = (Button::DPadLeft, Tilted(Axis::LeftStickX, 1.0));
        for held in [Pressed(left), Pressed(Button::RightTrigger), push] {
            assert_eq!(acts_in_a_second(&[held]), 7);
            assert_eq!(acts_in_a_second(&[held, Unplugged]), 1);
        }
        assert_eq!(acts_in_a_second(&[Pressed(left), Released(left)]), 1);
        assert_eq!(acts_in_a_second(&[push, Tilted(Axis::LeftStickX, 0.0)]), 1);
        assert_eq!(acts_in_a_second(&[Pressed(Button::South)]), 1);
        assert_eq!(acts_in_a_second(&[Pressed(Button::Mode), Tilted(Axis::RightStickX, 1.0)]), 0);
    }

    #[test]
    fn the_stick_steers_smoothly_beyond_its_dead_zone_and_the_d_pad_at_full_speed() {
        let mut pad = Pad::default();
        let mut after = |event| {
            pad.follow(event, Instant::now());
            let Steering { movement, dash } = pad.take_steering();
            (movement.map(|share| (share * 100.0).round() as i32), dash)
        };
        assert_eq!(after(Tilted(Axis::LeftStickY, 0.15)), ([0, 0], false));
        assert_eq!(after(Tilted(Axis::LeftStickY, 0.55)), ([0, -50], false));
        assert_eq!(after(Tilted(Axis::LeftStickY, 1.0)), ([0, -100], false));
        assert_eq!(after(Tilted(Axis::LeftStickX, 1.0)), ([71, -71], false));
        assert_eq!(after(Unplugged), ([0, 0], false));
        assert_eq!(after(Pressed(Button::DPadLeft)), ([-100, 0], false));
        assert_eq!(after(Pressed(Button::RightTrigger)), ([-100, 0], true));
        assert_eq!(after(Released(Button::DPadLeft)), ([0, 0], false));
        assert_eq!(after(Pressed(Button::South)), ([0, 0], true));
    }

    #[test]
    fn a_trembling_or_slanted_stick_moves_once() {
        let (mut pad, x, y) = (Pad::default(), Axis::LeftStickX, Axis::LeftStickY);
        let tilts =
            [(y, 0.3), (y, 0.7), (y, 0.5), (y, 0.7), (x, 0.7), (x, 0.0), (y, 0.0), (x, -0.9)];
        let moves = tilts.map(|(axis, tilt)| pad.follow(Tilted(axis, tilt), Instant::now()));
        let moves = Vec::from_iter(moves.into_iter().flatten());
        assert_eq!(moves, [Direction::Up, Direction::Left].map(Control::Move));
    }
}
