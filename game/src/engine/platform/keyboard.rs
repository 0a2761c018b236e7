//! Keys to controls.

use std::mem;

use notan::input::keyboard::KeyCode;

use crate::engine::{Control, Steering, input::Direction};

#[derive(Default)]
pub struct Keyboard {
    held: Vec<KeyCode>,
    has_dashed: bool,
}

impl Keyboard {
    pub fn holds(&self, key: KeyCode) -> bool {
        self.held.contains(&key)
    }

    pub fn press(&mut self, key: KeyCode) -> Option<Control> {
        let is_repeat = self.holds(key);
        if !is_repeat {
            self.held.push(key);
            self.has_dashed |=
                matches!(key, KeyCode::Space | KeyCode::ShiftLeft | KeyCode::ShiftRight);
        }
        self.control(key).filter(|control| control.repeats() || !is_repeat)
    }

    pub fn release(&mut self, key: KeyCode) {
        self.held.retain(|&held| held != key);
    }

    pub fn take_steering(&mut self) -> Steering {
        let held = Steering::towards(self.held.iter().filter_map(|&key| direction(key)));
        Steering { dash: mem::take(&mut self.has_dashed), ..held }
    }

    fn control(&self, key: KeyCode) -> Option<Control> {
        use KeyCode::*;
        let holds = |keys: &[KeyCode]| keys.iter().any(|&key| self.holds(key));
        if holds(&[AltLeft, AltRight, ControlLeft, ControlRight, SuperLeft, SuperRight]) {
            return None;
        }
        Some(match key {
            Enter | NumpadEnter | Space => Control::Confirm,
            Backspace | Delete => Control::Erase,
            Escape => Control::Back,
            ArrowUp => Control::Move(Direction::Up),
            ArrowDown => Control::Move(Direction::Down),
            ArrowLeft => Control::Move(Direction::Left),
            ArrowRight => Control::Move(Direction::Right),
            Tab if holds(&[ShiftLeft, ShiftRight]) => Control::Previous,
            Tab => Control::Next,
            _ => Control::Shortcut(legend(key)?),
        })
    }
}

/// Codes name places, so these four keep their shape under any layout.
fn direction(key: KeyCode) -> Option<Direction> {
    Some(match key {
        KeyCode::ArrowUp | KeyCode::KeyW => Direction::Up,
        KeyCode::ArrowLeft | KeyCode::KeyA => Direction::Left,
        KeyCode::ArrowDown | KeyCode::KeyS => Direction::Down,
        KeyCode::ArrowRight | KeyCode::KeyD => Direction::Right,
        _ => return None,
    })
}

/// The letter or digit of `KeyA`, `Digit1` or `Numpad1`. Codes, unlike typed characters, still
/// arrive while a Chinese input method is on.
fn legend(key: KeyCode) -> Option<char> {
    let name = format!("{key:?}");
    ["Key", "Digit", "Numpad"].iter().find_map(|kind| name.strip_prefix(kind)?.parse().ok())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_held_key_acts_once_unless_it_moves_the_focus() {
        let mut keyboard = Keyboard::default();
        assert_eq!(keyboard.press(KeyCode::KeyH), Some(Control::Shortcut('H')));
        assert_eq!(keyboard.press(KeyCode::KeyH), None);
        keyboard.release(KeyCode::KeyH);
        assert!(keyboard.press(KeyCode::KeyH).is_some());
        assert!(keyboard.press(KeyCode::Tab).and(keyboard.press(KeyCode::Tab)).is_some());
    }

    #[test]
    fn held_keys_steer_at_one_speed_and_a_held_dash_counts_once() {
        let (mut keyboard, slant) = (Keyboard::default(), 0.5_f32.sqrt());
        let mut after = |key| {
            keyboard.press(key);
            keyboard.take_steering()
        };
        assert_eq!(after(KeyCode::KeyD).movement, [1.0, 0.0]);
        assert_eq!(after(KeyCode::ArrowRight).movement, [1.0, 0.0]);
        let [x, y] = after(KeyCode::KeyW).movement;
        assert!((x - slant).abs() < 1e-6 && (y + slant).abs() < 1e-6);
        assert_eq!(after(KeyCode::ArrowLeft).movement, [0.0, -1.0]);
        let dashes =
            [KeyCode::Space, KeyCode::Space, KeyCode::ShiftLeft].map(|key| after(key).dash);
        assert_eq!(dashes, [true, false, true]);
        keyboard.release(KeyCode::KeyW);
        assert_eq!(keyboard.take_steering(), Steering::default());
    }

    #[test]
    fn only_letters_and_digits_are_shortcuts() {
        let keys = [KeyCode::Digit3, KeyCode::Numpad3, KeyCode::NumpadAdd, KeyCode::F1];
        assert_eq!(keys.map(legend), [Some('3'), Some('3'), None, None]);
    }
}
