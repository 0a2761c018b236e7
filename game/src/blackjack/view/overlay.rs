//! What floats over a screen without stopping play.

use sanguopai_schema::sanguopai::{Achievement, UiKey};

use crate::{
    blackjack::{Action, view::parts::controls, words::Words},
    engine::{Control, HotSpot, Rect, TextBox, Ui, palette::*, text::LINE, widgets},
};

/// Over the last two of five generals.
const TOAST: Rect = Rect::new(384, 3, 253, 74);
const TOAST_PADDING: i32 = 4;
const NOT_SAVED: Rect = Rect::new(280, 0, 80, 17);

pub fn toast(ui: &mut Ui<Action>, words: Words, achievement: &Achievement) {
    let (rect, story) = (TOAST, words.achievement(achievement));
    ui.start_overlay(rect);
    widgets::slab(ui, rect, SEAL_DARK);
    ui.outline(rect.inset(1), GOLD);
    let mut room = rect.inset_by(2 * TOAST_PADDING, TOAST_PADDING);
    let mut top = room.cut_top(LINE);
    widgets::key_cap(ui, &mut top, Control::Shortcut('G'));
    let heading = words.fill(UiKey::Achieved, &[&words.pick(achievement.name)]);
    ui.text(TextBox::new(top, heading, GOLD).abridged());
    ui.text(TextBox::new(room, story, PAPER).middle().abridged());
    let spot = HotSpot::new(rect, Action::DismissToast).on_key('G');
    controls::choice(ui, spot, words.get(UiKey::ToastHelp));
}

/// Stays for as long as saving fails.
pub fn not_saved(ui: &mut Ui<Action>, words: Words) {
    ui.start_overlay(NOT_SAVED);
    widgets::slab(ui, NOT_SAVED, FLAME);
    ui.text(TextBox::new(NOT_SAVED, words.get(UiKey::NotSaved), INK).centered());
    let spot = HotSpot::new(NOT_SAVED, Action::ExplainFailedWrite);
    controls::choice(ui, spot, words.get(UiKey::SaveTrouble));
}
