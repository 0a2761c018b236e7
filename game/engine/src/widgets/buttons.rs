//! Buttons, and the keys that they show.

use super::{emblem, panel};
use crate::{Control, Device, HotSpot, Rect, TextBox, Ui, palette::*, text::LINE};

pub const BUTTON_HEIGHT: i32 = 21;
/// The edge under a button's face.
const BUTTON_LIP: i32 = 3;
const KEY_CAP_HEIGHT: i32 = 13;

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
pub enum ButtonStyle {
    Wood,
    Red,
    Jade,
}

/// A button that shows its keys. The default choice is seal red, and a refused one grey.
pub fn button<A: Copy + PartialEq>(ui: &mut Ui<A>, spot: HotSpot<A>, label: String) {
    let is_default = spot.controls.contains(&Control::Confirm);
    button_in(ui, if is_default { ButtonStyle::Red } else { ButtonStyle::Wood }, spot, label);
}

pub fn button_in<A: Copy + PartialEq>(
    ui: &mut Ui<A>,
    style: ButtonStyle,
    spot: HotSpot<A>,
    label: String,
) {
    let ink = if spot.refusal.is_some() { MIST } else { PAPER };
    let controls = spot.controls.clone();
    let mut room = blank_button(ui, style, spot);
    for control in controls {
        if control != Control::Erase && (control != Control::Confirm || !ui.has_key_focus()) {
            key_cap(ui, &mut room, control);
        }
    }
    ui.text(TextBox::new(room, label, ink).centered().shadowed(SHADOW));
}

/// A button with nothing on it yet. Returns its face.
pub fn blank_button<A: Copy + PartialEq>(
    ui: &mut Ui<A>,
    style: ButtonStyle,
    spot: HotSpot<A>,
) -> Rect {
    let material = match style {
        _ if spot.refusal.is_some() => "grey",
        ButtonStyle::Wood => "wood",
        ButtonStyle::Red => "red",
        ButtonStyle::Jade => "jade",
    };
    let rect = spot.rect;
    let is_highlighted = ui.spot(spot);
    let state = if is_highlighted { "_hover" } else { "" };
    panel(ui, &format!("button_{material}{state}"), rect, (4, 6));
    if is_highlighted {
        ui.outline(rect.inset(-1), PAPER);
    }
    let is_pressed = is_highlighted && ui.pressed == Some(rect);
    if is_pressed {
        ui.fill(rect.inset(1), SHADOW);
    }
    rect.inset_by(4, 0).top(rect.height - BUTTON_LIP).shifted(0, is_pressed.into())
}
