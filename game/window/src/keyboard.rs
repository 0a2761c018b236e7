//! Keys to controls.

use std::mem;

use game_engine::{Control, Edit, Input, Scroll, Steering, input::Direction};
use notan::input::keyboard::KeyCode;

#[derive(Default)]
pub struct Keyboard {
    held: Vec<KeyCode>,
    has_dashed: bool,
    /// Whether the last key was pressed for a typed line. The key that opens one was not.
    is_typing: bool,
}

impl Keyboard {
    pub fn holds(&self, key: KeyCode) -> bool {
        self.held.contains(&key)
    }

    /// While a line takes typing, the keys that write or edit it choose nothing.
    pub fn input(&mut self, key: KeyCode, is_typing: bool) -> Option<Input> {
        // A digit may choose, and a held one must not go on choosing.
        let is_held_digit =
            self.holds(key) && key_character(key).is_some_and(|it| it.is_ascii_digit());
        self.is_typing = is_typing && !is_held_digit;
        let control = self.press(key);
        let edit = match key {
            KeyCode::PageUp => return Some(Input::Scroll(Scroll::Pages(-1))),
            KeyCode::PageDown => return Some(Input::Scroll(Scroll::Pages(1))),
            _ if !is_typing => return control.map(Input::Press),
            KeyCode::Backspace => Edit::EraseBefore,
            KeyCode::Delete => Edit::EraseAfter,
            KeyCode::ArrowLeft => Edit::Left,
            KeyCode::ArrowRight => Edit::Right,
            KeyCode::ArrowUp => Edit::Earlier,
            KeyCode::ArrowDown => Edit::Later,
            KeyCode::Home => Edit::Home,
            KeyCode::End => Edit::End,
            KeyCode::Space => return None,
            _ => return control.filter(|it| !matches!(it, Control::Shortcut(_))).map(Input::Press),
        };
        Some(Input::Type(edit))
    }

    /// The character that the last key wrote.
    pub fn character(&self, character: char) -> Option<Input> {
        use KeyCode::*;
        // Ctrl and Alt together are AltGr, which does write.
        let has_ctrl = self.holds_any(&[ControlLeft, ControlRight]) && !self.holds(AltRight);
        let is_command = has_ctrl || self.holds_any(&[SuperLeft, SuperRight]);
        let is_written = self.is_typing && !is_command && !character.is_control();
        is_written.then_some(Input::Type(Edit::Insert(character)))
    }

    fn holds_any(&self, keys: &[KeyCode]) -> bool {
        keys.iter().any(|&key| self.holds(key))
    }

    fn press(&mut self, key: KeyCode) -> Option<Control> {
        let is_repeat = self.holds(key);
        if !is_repeat {
            self.held.push(key);
            self.has_dashed |=
                matches!(key, KeyCode::Space | KeyCode::ShiftLeft | KeyCode::ShiftRight);
        }
        self.control(key).filter(|control| control.repeats() || !is_repeat)
    }

    /// A key that was pressed in another window. It steers, and does nothing else until it is let go.
    pub fn find_held(&mut self, key: KeyCode) {
        if !self.holds(key) {
            self.held.push(key);
        }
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
        if self.holds_any(&[AltLeft, AltRight, ControlLeft, ControlRight, SuperLeft, SuperRight]) {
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
            Tab if self.holds_any(&[ShiftLeft, ShiftRight]) => Control::Previous,
            Tab => Control::Next,
            F1 => Control::Function(1),
            F2 => Control::Function(2),
            F3 => Control::Function(3),
            F4 => Control::Function(4),
            _ => Control::Shortcut(key_character(key)?),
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
fn key_character(key: KeyCode) -> Option<char> {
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
    fn a_key_that_is_found_held_neither_acts_as_it_repeats_nor_dashes() {
        let mut keyboard = Keyboard::default();
        keyboard.find_held(KeyCode::Space);
        assert_eq!((keyboard.press(KeyCode::Space), keyboard.take_steering().dash), (None, false));
        keyboard.release(KeyCode::Space);
        assert_eq!(keyboard.press(KeyCode::Space), Some(Control::Confirm));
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
    fn letters_and_space_write_while_typing_but_not_the_key_that_began_it_or_a_command() {
        let mut keyboard = Keyboard::default();
        let mut strike = |key, character, is_typing| {
            [keyboard.input(key, is_typing), keyboard.character(character)]
        };
        let (press, write) =
            (|it| Some(Input::Press(it)), |it| Some(Input::Type(Edit::Insert(it))));
        assert_eq!(strike(KeyCode::KeyN, 'n', false), [press(Control::Shortcut('N')), None]);
        assert_eq!(strike(KeyCode::KeyG, 'g', true), [None, write('g')]);
        assert_eq!(strike(KeyCode::Space, ' ', true), [None, write(' ')]);
        assert_eq!(strike(KeyCode::Enter, '\r', true), [press(Control::Confirm), None]);
        assert_eq!(strike(KeyCode::Digit1, '1', true), [None, write('1')]);
        assert_eq!(strike(KeyCode::Digit1, '1', true), [None, None], "while it is held");
        strike(KeyCode::ControlLeft, '\0', true);
        assert_eq!(strike(KeyCode::KeyV, 'v', true), [None, None]);
    }

    #[test]
    fn only_letters_and_digits_are_shortcuts() {
        let keys = [KeyCode::Digit3, KeyCode::Numpad3, KeyCode::NumpadAdd, KeyCode::F1];
        assert_eq!(keys.map(key_character), [Some('3'), Some('3'), None, None]);
    }
}
