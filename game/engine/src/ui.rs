//! What screens draw into.

use super::{
    CANVAS, Color, Device, Drag, HotSpot, Point, Rect, TextBox,
    frame::{Frame, Shape},
    palette::VEIL,
};

/// Nothing is drawn beyond this. It is larger than the canvas, because a shake moves the picture.
pub(super) const IN_VIEW: Rect = CANVAS.inset(-16);

/// Collects the shapes and hot spots of one frame.
pub struct Ui<A> {
    frame: Frame<A>,
    highlighted: Option<A>,
    has_key_focus: bool,
    pub(super) device: Device,
    /// The spot on which the mouse button is down.
    pub(super) pressed: Option<Rect>,
    pub(super) drag: Option<Drag<A>>,
}

impl<A: Copy + PartialEq> Ui<A> {
    pub(super) fn new(highlighted: Option<A>, has_key_focus: bool) -> Self {
        let frame = Frame { shapes: Vec::new(), spots: Vec::new(), layers: Vec::new() };
        let (device, pressed, drag) = Default::default();
        Self { frame, highlighted, has_key_focus, device, pressed, drag }
    }

    /// Adds a hot spot, and tells whether it is hovered or focused.
    pub fn spot(&mut self, spot: HotSpot<A>) -> bool {
        let is_highlighted = spot.action.is_some() && spot.action == self.highlighted;
        self.frame.spots.push(spot);
        is_highlighted
    }

    /// The spot that the mouse is carrying.
    pub fn drag(&self) -> Option<Drag<A>> {
        self.drag
    }

    /// Where the spot for `action` is, if it has been added.
    pub fn place_of(&self, action: A) -> Option<Rect> {
        self.frame.spots.iter().find(|spot| spot.action == Some(action)).map(|spot| spot.rect)
    }
}

impl<A> Ui<A> {
    pub(super) fn finish(self) -> Frame<A> {
        self.frame
    }

    pub(super) fn spots(&self) -> &[HotSpot<A>] {
        &self.frame.spots
    }

    /// Whether Confirm now goes to a focused spot instead of the default.
    pub fn has_key_focus(&self) -> bool {
        self.has_key_focus
    }

    /// The one that the player used last.
    pub fn device(&self) -> Device {
        self.device
    }

    /// What is drawn from here on may cover the text so far.
    pub fn start_layer(&mut self) {
        self.frame.layers.push(self.frame.shapes.len());
    }

    /// Darkens all that is drawn so far, and stops it from taking input.
    pub fn start_dialog(&mut self) {
        self.frame.spots.clear();
        self.start_layer();
        self.fill(CANVAS, VEIL);
    }

    /// Starts something that floats over `rect`, and leaves the rest of the screen working.
    pub fn start_overlay(&mut self, rect: Rect) {
        self.frame.spots.retain(|spot| !rect.contains(spot.rect.center()));
        self.start_layer();
    }

    /// Moves all that `draw` draws. Its spots stay, so that no click misses in a shake.
    pub fn displaced(&mut self, by: Point, draw: impl FnOnce(&mut Self)) {
        let first = self.frame.shapes.len();
        draw(self);
        if by == Point::new(0, 0) {
            return;
        }
        for shape in &mut self.frame.shapes[first..] {
            match shape {
                Shape::Quad { rect, .. } | Shape::Sprite { rect, .. } => {
                    *rect = rect.shifted(by.x, by.y);
                }
                Shape::Text(text) => text.rect = text.rect.shifted(by.x, by.y).kept_within(CANVAS),
            }
        }
    }

    pub fn note(&mut self, rect: Rect, tooltip: String) {
        self.frame.spots.push(HotSpot::note(rect, tooltip));
    }

    pub fn fill(&mut self, rect: Rect, color: Color) {
        if rect.width > 0 && rect.height > 0 && rect.overlaps(IN_VIEW) {
            self.frame.shapes.push(Shape::Quad { rect, color });
        }
    }

    /// Fills all but the four corner pixels.
    pub fn fill_rounded(&mut self, rect: Rect, color: Color) {
        self.fill(rect.inset_by(1, 0), color);
        self.sides(rect, color);
    }

    /// A line one pixel wide just inside `rect`, with rounded corners.
    pub fn outline(&mut self, rect: Rect, color: Color) {
        let top = rect.inset_by(1, 0).top(1);
        self.fill(top, color);
        self.fill(top.shifted(0, rect.height - 1), color);
        self.sides(rect, color);
    }

    fn sides(&mut self, rect: Rect, color: Color) {
        let left = rect.inset_by(0, 1).left(1);
        self.fill(left, color);
        self.fill(left.shifted(rect.width - 1, 0), color);
    }

    pub(super) fn push(&mut self, shape: Shape) {
        self.frame.shapes.push(shape);
    }

    pub fn text(&mut self, text: TextBox) {
        self.frame.shapes.push(Shape::Text(text));
    }
}
