//! One drawn screen, as plain data.

use super::{Color, Control, Rect, Sprite, TextBox, drag::Dropping, look::Pose};

/// Shapes from back to front, and the places that answer to input.
#[derive(Debug)]
pub struct Frame<A> {
    pub shapes: Vec<Shape>,
    pub spots: Vec<HotSpot<A>>,
    /// Where in `shapes` each dialog and the tooltip start.
    pub layers: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Quad { rect: Rect, color: Color },
    Sprite { sprite: Sprite, rect: Rect, tint: Color, pose: Pose },
    Text(TextBox),
}

/// A place that can be pointed at or focused.
#[derive(Clone, Debug)]
pub struct HotSpot<A> {
    pub rect: Rect,
    /// What choosing it does, and what tells it from the other spots between frames.
    /// A spot without one only shows its tooltip.
    pub action: Option<A>,
    /// The controls that choose it without focus. The default choice has [`Control::Confirm`].
    pub controls: Vec<Control>,
    pub tooltip: Option<String>,
    /// Why it cannot be chosen now.
    pub refusal: Option<String>,
    /// For a spot that can be dragged. A click chooses it only when the button comes up.
    pub dropping: Option<Dropping<A>>,
}

impl<A> HotSpot<A> {
    pub fn new(rect: Rect, action: A) -> Self {
        Self { action: Some(action), tooltip: None, ..Self::note(rect, String::new()) }
    }

    /// A spot that only explains what is drawn under it.
    pub fn note(rect: Rect, tooltip: String) -> Self {
        let (action, controls, refusal, dropping) = Default::default();
        Self { rect, action, controls, tooltip: Some(tooltip), refusal, dropping }
    }

    pub fn on(mut self, control: Control) -> Self {
        self.controls.push(control);
        self
    }

    /// Makes it the default choice, and the one that Back takes.
    pub fn on_confirm_or_back(self) -> Self {
        self.on(Control::Confirm).on(Control::Back)
    }

    pub fn on_key(self, key: char) -> Self {
        self.on(Control::Shortcut(key))
    }

    /// Gives the first nine of a row the keys 1 to 9.
    pub fn on_digit_for(self, position: usize) -> Self {
        match ('1'..='9').nth(position) {
            Some(digit) => self.on_key(digit),
            None => self,
        }
    }

    pub fn with_tooltip(self, tooltip: String) -> Self {
        Self { tooltip: Some(tooltip), ..self }
    }

    /// For a spot whose label says enough, so that a tooltip would only cover the screen.
    pub fn self_explanatory(self) -> Self {
        self.with_tooltip(String::new())
    }

    /// Lets the mouse carry it to any other spot that can be dragged.
    pub fn draggable(self, dropping: Dropping<A>) -> Self {
        Self { dropping: Some(dropping), ..self }
    }

    pub fn refused(self, refusal: Option<String>) -> Self {
        Self { refusal, ..self }
    }
}
