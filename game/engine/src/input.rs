//! Input as screens see it, whichever device it came from.

use super::{Edit, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    PointAt(Point),
    PointerLeft,
    Click(Point),
    /// The mouse button came up again.
    MouseUp,
    Press(Control),
    /// Only while the game takes typing.
    Type(Edit),
    Scroll(Scroll),
}

/// Downwards, or upwards if it is negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scroll {
    Lines(i32),
    Pages(i32),
}

/// What a key means. A gamepad needs only the first three to reach everything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    /// Takes the focused choice, or else the screen's default.
    Confirm,
    Back,
    Move(Direction),
    /// Focuses the next choice, in drawing order.
    Next,
    Previous,
    /// Rubs out what was last typed.
    Erase,
    /// A capital letter or a digit.
    Shortcut(char),
    /// F1 to F4: the shortcuts of a screen that takes typing.
    Function(u8),
}

impl Control {
    /// Only what moves the focus repeats while held: a held Confirm must not spend every hand.
    pub fn repeats(self) -> bool {
        matches!(self, Self::Move(_) | Self::Next | Self::Previous)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

/// What hints should name. The mouse goes with the keyboard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Gamepad,
}

/// The controls of a game that runs in real time.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Steering {
    /// To the right, and down. It is never longer than 1.
    pub movement: [f32; 2],
    /// Whether dash was pressed since the last frame.
    pub dash: bool,
}

impl Steering {
    /// Opposite directions cancel, and a diagonal is no faster than a straight line.
    pub fn towards(held: impl Iterator<Item = Direction>) -> Self {
        let held = Vec::from_iter(held);
        let along = |back, on| f32::from(held.contains(&on)) - f32::from(held.contains(&back));
        let movement =
            [along(Direction::Left, Direction::Right), along(Direction::Up, Direction::Down)];
        Self::default().with(Self { movement, dash: false })
    }

    /// Two devices at once.
    pub fn with(self, other: Self) -> Self {
        let [x, y] = [0, 1].map(|axis| self.movement[axis] + other.movement[axis]);
        let excess = x.hypot(y).max(1.0);
        Self { movement: [x / excess, y / excess], dash: self.dash || other.dash }
    }
}
