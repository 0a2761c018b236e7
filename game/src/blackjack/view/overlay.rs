//! What floats over a screen without stopping play.

use sanguopai_schema::sanguopai::{Achievement, UiKey};

use crate::{
    blackjack::{
        Action,
        view::{Scene, parts::controls, run::lesson::notice_place},
        words::Words,
    },
    engine::{Control, HotSpot, Rect, TextBox, Ui, palette::*, text::LINE, widgets},
};

const TOAST_WIDTH: i32 = 253;
const TROPHY_WIDTH: i32 = 32;
const NOT_SAVED: Rect = Rect::new(280, 0, 80, 17);

pub fn toast(ui: &mut Ui<Action>, scene: Scene, achievement: &Achievement) {
    let words = scene.words;
    let (rect, story) = (notice_place(scene, TOAST_WIDTH), words.achievement(achievement));
    ui.start_overlay(rect);
    widgets::panel(ui, "plaque", rect, (8, 6));
    let mut room = rect.inset_by(6, 5);
    ui.sprite(widgets::kit("trophy"), room.cut_left(TROPHY_WIDTH).shifted(-2, 0), 2);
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
