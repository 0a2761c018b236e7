//! Input as screens see it, whichever device it came from.

use super::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    PointAt(Point),
    PointerLeft,
    Click(Point),
    Press(Control),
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
