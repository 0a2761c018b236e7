//! Draws the eye to a place.

use game_engine::{Rect, Ui, widgets};

use crate::{Action, view::Context};

/// An arrow that nods above `target`.
pub fn draw(ui: &mut Ui<Action>, context: Context, target: Rect) {
    let is_up = !context.preferences.reduced_motion && context.clock.fract() < 0.5;
    let place = target.top(0).shifted(0, -5 - i32::from(is_up));
    widgets::emblem(ui, "pointer_down", place);
}
