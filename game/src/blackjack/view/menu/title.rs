//! The title screen.

use sanguopai_schema::sanguopai::UiKey;

use crate::{
    blackjack::{
        Action, Dialog, Screen,
        view::{
            Context, Scene,
            parts::{controls, playing_card, scenery},
        },
        words::Words,
    },
    engine::{Control, HotSpot, Rect, TextBox, Ui, palette::*, text::LINE, widgets::BUTTON_HEIGHT},
};

const NAME: Rect = Rect::new(120, 34, 400, 72);
const TAGLINE: Rect = Rect::new(120, 134, 400, 26);
const MENU: Rect = Rect::new(245, 163, 150, 175);
const SHOWPIECE: Rect = Rect::new(70, 236, 84, playing_card::HEIGHT);
const FOOTER: Rect = Rect::new(0, 340, 640, LINE);
const NAME_SCALE: i32 = 6;

pub fn draw(ui: &mut Ui<Action>, context: Context, run: Option<Scene>) {
    let words = context.words;
    scenery::draw(ui, &scenery::DUSK);
    let name = TextBox::new(NAME, words.get(UiKey::GameTitle), PAPER);
    ui.text(name.centered().enlarged(NAME_SCALE).shadowed(INK));
    let tagline = TextBox::new(TAGLINE, words.get(UiKey::Tagline), WOOD_DARK);
    ui.text(tagline.centered().enlarged(2));
    playing_card::showpiece(ui, SHOWPIECE);
    menu(ui, words, run.is_some_and(|scene| scene.session.can_resume()));
    ui.text(TextBox::new(FOOTER, words.get(UiKey::Controls), MIST).centered());
}

fn menu(ui: &mut Ui<Action>, words: Words, can_resume: bool) {
    let mut column = MENU;
    let mut next =
        |action| HotSpot::new(column.cut_top(BUTTON_HEIGHT + 4).top(BUTTON_HEIGHT), action);
    let screens = [
        (Screen::Run, 'R', UiKey::Resume, UiKey::ResumeHelp),
        (Screen::NewRun, 'N', UiKey::NewRun, UiKey::NewRunHelp),
        (Screen::Collection, 'C', UiKey::Collection, UiKey::CollectionHelp),
        (Screen::History, 'H', UiKey::PastRuns, UiKey::PastRunsHelp),
    ];
    let screens = screens.into_iter().skip(usize::from(!can_resume));
    for (place, (screen, key, label, help)) in screens.enumerate() {
        let control = if place == 0 { Control::Confirm } else { Control::Shortcut(key) };
        controls::button(ui, words, next(Action::Show(screen)).on(control), label, help);
    }
    let options = next(Action::Open(Dialog::Options)).on_key('O');
    controls::button(ui, words, options, UiKey::Options, UiKey::OptionsHelp);
    language_button(ui, words, next(Action::SwitchLanguage));
    controls::button(ui, words, next(Action::Quit).on_key('Q'), UiKey::Quit, UiKey::QuitHelp);
}

/// It speaks the language that it leads to.
pub fn language_button(ui: &mut Ui<Action>, words: Words, spot: HotSpot<Action>) {
    let other = words.in_next_language();
    controls::button(ui, other, spot.on_key('L'), UiKey::LanguageName, UiKey::LanguageHelp);
}
