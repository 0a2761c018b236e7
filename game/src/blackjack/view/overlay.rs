//! What floats over a screen without stopping play.

use sanguopai_schema::sanguopai::{Achievement, UiKey};

use crate::{
    blackjack::{
        Action, Subject,
        view::{Scene, parts::controls},
        words::Words,
    },
    engine::{
        Control, HotSpot, Rect, TextBox, Ui,
        palette::*,
        text::{self, LINE},
        widgets,
    },
};

const TROPHY_HEIGHT: i32 = 28;
/// For the screens that show no enemy.
const CORNER: Rect = Rect::new(510, 8, 122, 110);
const NOT_SAVED: Rect = Rect::new(280, 0, 80, 17);

/// Covers the enemy's portrait, the one place that no choice depends on.
pub fn toast(ui: &mut Ui<Action>, scene: Scene, achievement: &Achievement) {
    let words = scene.words;
    let portrait = ui.place_of(Action::inspect(Subject::Opponent(scene.stage())));
    let rect = portrait.unwrap_or(CORNER);
    ui.start_overlay(rect);
    widgets::panel(ui, "plaque", rect, (8, 6));
    let mut room = rect.inset(4);
    let heading = words.fill(UiKey::Achieved, &[&words.pick(achievement.name)]);
    let story = words.achievement(achievement);
    let height = |news: &str| text::height(&format!("{heading}\n{news}"), room.width);
    let is_cramped = height(&story) + LINE > room.height;
    let news = words.reward(achievement).filter(|_| is_cramped).unwrap_or(story.clone());
    let needs = height(&news);
    let top = room.cut_top((room.height - needs).clamp(LINE, TROPHY_HEIGHT + LINE));
    ui.sprite(widgets::kit("trophy"), top, (top.height / TROPHY_HEIGHT + 1).min(2));
    widgets::key_cap(ui, &mut top.top(LINE), Control::Shortcut('G'));
    let place = room.cut_top(text::height(&heading, room.width).min(room.height));
    ui.text(TextBox::new(place, &heading, GOLD).centered().abridged());
    if room.height >= LINE {
        ui.text(TextBox::new(room, news, PAPER).centered().abridged());
    }
    let spot = HotSpot::new(rect, Action::DismissToast).on_key('G');
    controls::choice(ui, spot, [heading, story, words.get(UiKey::ToastHelp)].join("\n"));
}

/// Stays for as long as saving fails.
pub fn not_saved(ui: &mut Ui<Action>, words: Words) {
    ui.start_overlay(NOT_SAVED);
    widgets::slab(ui, NOT_SAVED, FLAME);
    ui.text(TextBox::new(NOT_SAVED, words.get(UiKey::NotSaved), INK).centered());
    let spot = HotSpot::new(NOT_SAVED, Action::ExplainFailedWrite);
    controls::choice(ui, spot, words.get(UiKey::SaveTrouble));
}
