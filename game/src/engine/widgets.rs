//! Surfaces, buttons and tooltips, in the look that the games share.

use super::{
    Attention, CANVAS, Color, Control, Device, HotSpot, Point, Rect, Sprite, TextBox, Ui,
    palette::*,
    text::{self, LINE},
};

pub const BUTTON_HEIGHT: i32 = 21;
/// The edge under a button's face.
const BUTTON_LIP: i32 = 3;
const KEY_CAP_HEIGHT: i32 = 13;
const TOOLTIP_WIDTH: i32 = 190;
const TOOLTIP_PADDING: i32 = 6;

/// A picture of the `ui` folder.
pub fn kit(name: &str) -> Sprite {
    Sprite::named(&format!("ui/{name}"))
}

/// Draws a picture of the `ui` folder in the centre of `area`.
pub fn emblem<A>(ui: &mut Ui<A>, name: &str, area: Rect) {
    ui.sprite(kit(name), area, 1);
}

/// Spreads a picture of the `ui` folder over `rect`, keeping corners of this width and height.
pub fn panel<A>(ui: &mut Ui<A>, name: &str, rect: Rect, (width, height): (i32, i32)) {
    ui.nine_slice(kit(name), rect, Point::new(width, height));
}

/// Dark planks, to stand behind everything else.
pub fn planks<A>(ui: &mut Ui<A>) {
    ui.tile(kit("wall"), CANVAS);
}

/// A raised slab with an ink edge.
pub fn slab<A>(ui: &mut Ui<A>, rect: Rect, color: Color) {
    ui.fill_rounded(rect, INK);
    let mut face = rect.inset(1);
    ui.fill(face, color);
    ui.fill(face.top(1), SHEEN);
    ui.fill(face.cut_bottom(1), SHADOW);
}

/// A lacquered board with bronze corners. Returns the room inside.
pub fn board<A>(ui: &mut Ui<A>, rect: Rect) -> Rect {
    panel(ui, "board", rect, (12, 12));
    rect.inset(6)
}

/// Bamboo slips bound with two cords, to be written on in ink. Returns the room inside.
pub fn slips<A>(ui: &mut Ui<A>, rect: Rect) -> Rect {
    panel(ui, "slips", rect, (8, 6));
    // Seams at full strength would pass for strokes of the writing.
    ui.fill(rect.inset_by(3, 6), BAMBOO.with_opacity(150));
    rect.inset(7)
}

/// A paper scroll, to be written on in ink. Returns the room inside.
pub fn scroll<A>(ui: &mut Ui<A>, rect: Rect) -> Rect {
    panel(ui, "scroll", rect, (12, 12));
    rect.inset_by(17, 14)
}

/// A sunken field.
pub fn well<A>(ui: &mut Ui<A>, rect: Rect) {
    panel(ui, "well", rect, (4, 4));
}

/// A place where something could stand.
pub fn slot<A>(ui: &mut Ui<A>, rect: Rect) {
    panel(ui, "slot", rect, (8, 8));
}

/// A red title board, with its words as large as it allows.
pub fn plaque<A>(ui: &mut Ui<A>, rect: Rect, title: impl Into<String>) {
    panel(ui, "plaque", rect, (8, 6));
    ui.text(TextBox::new(rect.inset_by(6, 2), title, GOLD).centered().enlarged(2).shadowed(INK));
}

/// A bar that is `share` full, from 0 to 1. Any share above 0 shows.
pub fn gauge<A>(ui: &mut Ui<A>, rect: Rect, share: f64, color: Color) {
    let mut filled = rect.left((f64::from(rect.width) * share.clamp(0.0, 1.0)).ceil() as i32);
    ui.fill(filled, color);
    ui.fill(filled.top(2), SHEEN);
    ui.fill(filled.cut_bottom(1), SHADOW);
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
    if ui.device() == Device::Gamepad {
        return pad_button(ui, area, control);
    }
    let width = if matches!(control, Control::Back | Control::Function(_)) { 15 } else { 11 };
    let cap = area.cut_right(width).centered(width, KEY_CAP_HEIGHT);
    area.cut_right(1);
    panel(ui, "key_cap", cap, (3, 3));
    match control {
        Control::Shortcut(key) => ui.text(TextBox::new(cap.top(LINE - 1), key, BAMBOO).centered()),
        Control::Function(number) => {
            ui.text(TextBox::new(cap.top(LINE - 1), format!("F{number}"), BAMBOO).centered());
        }
        Control::Confirm => emblem(ui, "key_enter", cap),
        Control::Back => emblem(ui, "key_escape", cap),
        _ => {}
    }
}

/// Shows nothing for a key that no button stands for.
fn pad_button<A>(ui: &mut Ui<A>, area: &mut Rect, control: Control) {
    let (legend, color) = match control {
        Control::Confirm => ('A', JADE),
        Control::Back => ('B', SEAL),
        Control::Shortcut('H') => ('X', INDIGO),
        Control::Shortcut('D') => ('Y', BRONZE),
        _ => return,
    };
    let cap = area.cut_right(12).centered(12, KEY_CAP_HEIGHT);
    ui.disc(cap.center(), 7, INK);
    ui.disc(cap.center(), 6, color);
    ui.text(TextBox::new(cap.top(LINE - 1), legend, PAPER).centered());
}

/// What a button is made of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Finish {
    Wood,
    Red,
    Jade,
}

/// A button that shows its keys. The default choice is seal red, and a refused one grey.
pub fn button<A: Copy + PartialEq>(ui: &mut Ui<A>, spot: HotSpot<A>, label: String) {
    let finish = if spot.controls.contains(&Control::Confirm) { Finish::Red } else { Finish::Wood };
    button_in(ui, finish, spot, label);
}

pub fn button_in<A: Copy + PartialEq>(
    ui: &mut Ui<A>,
    finish: Finish,
    spot: HotSpot<A>,
    label: String,
) {
    let ink = if spot.refusal.is_some() { MIST } else { PAPER };
    let controls = spot.controls.clone();
    let mut room = blank_button(ui, finish, spot);
    for control in controls {
        if control != Control::Erase && (control != Control::Confirm || !ui.has_key_focus()) {
            key_cap(ui, &mut room, control);
        }
    }
    ui.text(TextBox::new(room, label, ink).centered().shadowed(SHADOW));
}

/// A button with nothing on it yet. Returns its face.
pub fn blank_button<A: Copy + PartialEq>(ui: &mut Ui<A>, finish: Finish, spot: HotSpot<A>) -> Rect {
    let material = match finish {
        _ if spot.refusal.is_some() => "grey",
        Finish::Wood => "wood",
        Finish::Red => "red",
        Finish::Jade => "jade",
    };
    let rect = spot.rect;
    let is_attended = ui.spot(spot) == Attention::Attended;
    let state = if is_attended { "_hover" } else { "" };
    panel(ui, &format!("button_{material}{state}"), rect, (4, 6));
    if is_attended {
        ui.outline(rect.inset(-1), PAPER);
    }
    let is_pressed = is_attended && ui.pressed == Some(rect);
    if is_pressed {
        ui.fill(rect.inset(1), SHADOW);
    }
    rect.inset_by(4, 0).top(rect.height - BUTTON_LIP).shifted(0, is_pressed.into())
}

/// Says what a spot is, or why it is refused, below it in the top half and above it elsewhere.
pub(super) fn tooltip<A>(ui: &mut Ui<A>, spot: &HotSpot<A>) {
    let (words, ink) = match (&spot.refusal, &spot.tooltip) {
        (Some(refusal), _) => (refusal, FLAME),
        (None, Some(tooltip)) if !tooltip.is_empty() => (tooltip, PAPER),
        (None, _) => return,
    };
    let width = words.lines().map(text::width).max().unwrap_or(0).min(TOOLTIP_WIDTH);
    let height = text::height(words, width).clamp(LINE, CANVAS.height / 2);
    let mut rect = spot.rect.centered(width, height).inset(-TOOLTIP_PADDING);
    let is_high = spot.rect.center().y < CANVAS.center().y;
    rect.y = if is_high { spot.rect.bottom() + 3 } else { spot.rect.y - rect.height - 3 };
    rect.x = rect.x.clamp(0, CANVAS.width - rect.width);
    rect.y = rect.y.clamp(0, CANVAS.height - rect.height);
    ui.start_layer();
    ui.fill_rounded(rect.shifted(2, 2), SHADOW);
    panel(ui, "tooltip", rect, (4, 4));
    ui.text(TextBox::new(rect.inset(TOOLTIP_PADDING), words, ink));
}
