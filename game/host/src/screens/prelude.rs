//! What the views of every game draw with.

pub use game_engine::{
    CANVAS, Color, Control, HotSpot, Look, Point, Rect, Sprite, TextBox, UNTINTED, Ui,
    motion::{self, ease_in, ease_out, faded, pixels, span},
    palette::*,
    text::{self, LINE},
    widgets::{self, BUTTON_HEIGHT, ButtonStyle},
};

pub use super::{
    CommonKey, GAP, controls,
    page::{self, BUTTON_WIDTH, Page},
    paging::{PAGER_WIDTH, Pager},
    with_line,
};
