//! The title screen, which is also the menu.

use sanguopai_schema::sanguopai::UiKey;

use super::{playing_card, scenery};
use crate::{
    blackjack::{Action, words::Words},
    engine::{
        Control, HotSpot, Rect, TextBox, Ui,
        palette::*,
        text::LINE,
        widgets::{self, BUTTON_HEIGHT},
    },
};

const NAME: Rect = Rect::new(120, 44, 400, 72);
const TAGLINE: Rect = Rect::new(120, 134, 400, 26);
const MENU: Rect = Rect::new(245, 206, 150, 120);
const SHOWPIECE: Rect = Rect::new(70, 236, 84, playing_card::HEIGHT);
const FOOTER: Rect = Rect::new(0, 340, 640, LINE);
const NAME_SCALE: i32 = 6;

pub fn draw(ui: &mut Ui<Action>, words: Words, can_resume: bool) {
    scenery::draw(ui, &scenery::DUSK);
    let name = TextBox::new(NAME, words.get(UiKey::GameTitle), PAPER);
    ui.text(name.centered().enlarged(NAME_SCALE).shadowed(INK));
    let tagline = TextBox::new(TAGLINE, words.get(UiKey::Tagline), WOOD_DARK);
    ui.text(tagline.centered().enlarged(2));
    playing_card::showpiece(ui, SHOWPIECE);
    menu(ui, words, can_resume);
    ui.text(TextBox::new(FOOTER, words.get(UiKey::Controls), MIST).centered());
}

fn menu(ui: &mut Ui<Action>, words: Words, can_resume: bool) {
    let mut column = MENU;
    let mut next =
        |action| HotSpot::new(column.cut_top(BUTTON_HEIGHT + 6).top(BUTTON_HEIGHT), action);
    let new_run = if can_resume {
        let resume = next(Action::Resume).on(Control::Confirm).on(Control::Back);
        widgets::button(ui, resume, words.get(UiKey::Resume));
        next(Action::NewRun).on_key('N').with_tooltip(words.get(UiKey::NewRunWarning))
    } else {
        next(Action::NewRun).on(Control::Confirm)
    };
    widgets::button(ui, new_run, words.get(UiKey::NewRun));
    let other_language = words.in_next_language().get(UiKey::LanguageName);
    widgets::button(ui, next(Action::SwitchLanguage).on_key('L'), other_language);
    widgets::button(ui, next(Action::Quit).on_key('Q'), words.get(UiKey::Quit));
}
