//! What every game shares: a pixel canvas, text, input and widgets.
//!
//! A [`Game`] draws into a [`Ui`], which yields a [`Frame`] of plain data, and is told which of
//! the frame's actions the player chose. It knows no window and no game.

pub mod assets;
pub mod atlas;
mod drag;
mod focus;
pub mod frame;
mod geometry;
pub mod input;
mod look;
pub mod mesh;
pub mod motion;
pub mod offscreen;
mod outlines;
pub mod overflow;
pub mod palette;
mod program;
mod shell;
mod sound;
mod sprite;
pub mod text;
mod typing;
mod ui;
pub mod viewport;
pub mod widgets;

#[cfg(any(test, feature = "testing"))]
pub mod testing;

pub use drag::Drag;
pub use frame::{HotSpot, Shape};
pub use geometry::{CANVAS, Point, Rect};
pub use input::{Control, Device, Input, Scroll, Steering};
pub use look::Look;
pub use palette::Color;
pub use program::{Program, Tick, WindowState};
pub use shell::{Flow, Game, Gesture, Shell};
pub use sound::{SoundRequest, sound_named};
pub use sprite::{Sprite, UNTINTED};
pub use text::TextBox;
pub use typing::{Edit, TypedLine};
pub use ui::Ui;
