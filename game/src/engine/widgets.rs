//! Surfaces, buttons and tooltips, in the look that the games share.

use super::{
    Attention, CANVAS, Color, Control, HotSpot, Rect, Stencil, TextBox, Ui,
    palette::*,
    text::{self, LINE},
};

pub const BUTTON_HEIGHT: i32 = 21;
const KEY_CAP_HEIGHT: i32 = 13;
const PLANK_HEIGHT: i32 = 24;
const SLIP_WIDTH: i32 = 14;
const TOOLTIP_WIDTH: i32 = 190;
const TOOLTIP_PADDING: i32 = 5;

#[rustfmt::skip]
const RETURN_KEY: Stencil = Stencil(&[
    "......#",
    "......#",
    "..#...#",
    ".##...#",
    "#######",
    ".##....",
    "..#....",
]);

#[rustfmt::skip]
const ESCAPE_KEY: Stencil = Stencil(&[
    "###........",
    "#...###.###",
    "###.##..#..",
    "#.....#.#..",
    "###.###.###",
]);

/// Dark planks, to stand behind everything else.
pub fn planks<A>(ui: &mut Ui<A>) {
    ui.fill(CANVAS, WOOD_DARK);
    let planks = CANVAS.grid(1, (CANVAS.height / PLANK_HEIGHT) as usize, 0);
    for plank in planks {
        ui.fill(plank.top(1), INK);
        grain(ui, plank);
    }
}

/// Streaks whose places follow from their height alone, so that they stay still.
fn grain<A>(ui: &mut Ui<A>, area: Rect) {
    for y in (area.y + 2..area.bottom() - 1).step_by(3) {
        let scatter = y * y * 31 + y * 17 + area.x;
        let length = area.width / 6 + scatter % (area.width / 3).max(1);
        let left = scatter / 7 % (area.width - length).max(1);
        ui.fill(Rect::new(area.x + left, y, length, 1), GRAIN);
    }
}

/// A raised slab with an ink edge.
pub fn slab<A>(ui: &mut Ui<A>, rect: Rect, color: Color) {
    ui.fill_rounded(rect, INK);
    let mut face = rect.inset(1);
    ui.fill(face, color);
    ui.fill(face.top(1), SHEEN);
    ui.fill(face.cut_bottom(1), SHADOW);
}

/// A wooden board with bronze corners. Returns the room inside.
pub fn board<A>(ui: &mut Ui<A>, rect: Rect) -> Rect {
    slab(ui, rect, WOOD);
    grain(ui, rect.inset(2));
    ui.outline(rect.inset(1), WOOD_LIGHT);
    bronze_corners(ui, rect.inset(1));
    rect.inset(6)
}

pub fn bronze_corners<A>(ui: &mut Ui<A>, rect: Rect) {
    for (width, height) in [(7, 2), (2, 7)] {
        for x in [rect.x, rect.right() - width] {
            for y in [rect.y, rect.bottom() - height] {
                ui.fill(Rect::new(x, y, width, height), BRONZE);
            }
        }
    }
}

/// Bamboo slips bound with two cords, to be written on in ink. Returns the room inside.
pub fn slips<A>(ui: &mut Ui<A>, rect: Rect) -> Rect {
    ui.fill_rounded(rect, INK);
    let face = rect.inset(1);
    ui.fill(face, BAMBOO);
    for x in (face.x + SLIP_WIDTH..face.right()).step_by(SLIP_WIDTH as usize) {
        ui.fill(Rect { x, ..face.left(1) }, BAMBOO_DARK);
        for y in [face.y, face.bottom() - 5] {
            ui.fill(Rect::new(x, y, 1, 5), WOOD_LIGHT);
        }
    }
    for y in [face.y + 2, face.bottom() - 3] {
        ui.fill(Rect { y, ..face.top(1) }, WOOD_LIGHT);
    }
    rect.inset(7)
}

/// A sunken field.
pub fn well<A>(ui: &mut Ui<A>, rect: Rect) {
    ui.fill_rounded(rect, WOOD_DARK);
    ui.fill(rect.inset_by(1, 0).top(1), INK);
}

/// A bar that is `share` full, from 0 to 1. Any share above 0 shows.
pub fn gauge<A>(ui: &mut Ui<A>, rect: Rect, share: f64, color: Color) {
    let filled = rect.left((f64::from(rect.width) * share.clamp(0.0, 1.0)).ceil() as i32);
    ui.fill(filled, color);
    ui.fill(filled.top(2), SHEEN);
}

/// Rings whatever is hovered or focused.
pub fn halo<A>(ui: &mut Ui<A>, rect: Rect, attention: Attention) {
    if attention == Attention::Attended {
        ui.outline(rect, GOLD);
        ui.outline(rect.inset(-1), PAPER);
    }
}

/// Shows the key for `control` at the right end of `area`, and takes that room from it.
pub fn key_cap<A>(ui: &mut Ui<A>, area: &mut Rect, control: Control) {
    let width = if control == Control::Back { 15 } else { 11 };
    let cap = area.cut_right(width).centered(width, KEY_CAP_HEIGHT);
    area.cut_right(1);
    ui.fill_rounded(cap, SHADOW);
    match control {
        Control::Shortcut(key) => ui.text(TextBox::new(cap, key, BAMBOO).centered()),
        Control::Confirm => ui.stamp(RETURN_KEY, cap, 1, BAMBOO),
        Control::Back => ui.stamp(ESCAPE_KEY, cap, 1, BAMBOO),
        Control::Move(_) | Control::Next | Control::Previous | Control::Erase => {}
    }
}

/// A button that shows its keys. The default choice is seal red, and a refused one grey.
pub fn button<A: Copy + PartialEq>(ui: &mut Ui<A>, spot: HotSpot<A>, label: String) {
    let (face, ink) = match (&spot.refusal, spot.controls.contains(&Control::Confirm)) {
        (Some(_), _) => (ASH, MIST),
        (None, true) => (SEAL, PAPER),
        (None, false) => (WOOD_LIGHT, PAPER),
    };
    let rect = spot.rect;
    slab(ui, rect, face);
    let mut room = rect.inset_by(4, 1);
    for &control in &spot.controls {
        if control != Control::Erase && (control != Control::Confirm || !ui.has_key_focus()) {
            key_cap(ui, &mut room, control);
        }
    }
    ui.text(TextBox::new(room, label, ink).centered().shadowed(SHADOW));
    let attention = ui.spot(spot);
    halo(ui, rect, attention);
}

/// Says what a spot is, or why it is refused, below it in the top half and above it elsewhere.
pub(super) fn tooltip<A>(ui: &mut Ui<A>, spot: &HotSpot<A>) {
    let (words, ink) = match (&spot.refusal, &spot.tooltip) {
        (Some(refusal), _) => (refusal, FLAME),
        (None, Some(tooltip)) => (tooltip, PAPER),
        (None, None) => return,
    };
    let width = words.lines().map(text::width).max().unwrap_or(0).min(TOOLTIP_WIDTH);
    let height = text::height(words, width).clamp(LINE, CANVAS.height / 2);
    let mut rect = spot.rect.centered(width, height).inset(-TOOLTIP_PADDING);
    let is_high = spot.rect.center().y < CANVAS.center().y;
    rect.y = if is_high { spot.rect.bottom() + 3 } else { spot.rect.y - rect.height - 3 };
    rect.x = rect.x.clamp(0, CANVAS.width - rect.width);
    rect.y = rect.y.clamp(0, CANVAS.height - rect.height);
    ui.start_layer();
    ui.fill_rounded(rect, INK);
    ui.outline(rect.inset(1), BRONZE);
    ui.text(TextBox::new(rect.inset(TOOLTIP_PADDING), words, ink));
}
