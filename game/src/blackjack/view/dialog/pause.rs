//! The pause menu, the guide behind it, and the question before a run is abandoned.

use sanguopai_schema::sanguopai::{UiKey, describe::tier_lines};

use crate::{
    blackjack::{
        Action, Dialog, Screen,
        view::{
            Context, Scene,
            menu::title::language_button,
            parts::{GAP, controls, page},
        },
    },
    engine::{
        Control, HotSpot, TextBox, Ui,
        palette::*,
        text::LINE,
        widgets::{self, BUTTON_HEIGHT},
    },
};

const WIDE_BUTTON: i32 = 130;
const MARK_WIDTH: i32 = 40;

pub fn draw(ui: &mut Ui<Action>, scene: Scene) {
    let Scene { words, view, session, .. } = scene;
    let page::Page { mut body, buttons } =
        page::Page::dialog(ui, 200, 246).headed(ui, words.get(UiKey::Paused));
    let plate = body.cut_top(2 * LINE + 4 * GAP).top(2 * LINE + 2 * GAP);
    widgets::well(ui, plate);
    let facts = words.fill(UiKey::RunFacts, &[&words.pick(view.tier().name), &session.run.seed()]);
    ui.text(TextBox::new(plate, facts, PAPER).centered());
    let mut help = tier_lines(words.content, view.tier(), words.lang);
    help.insert(0, words.pick(view.tier().description).into());
    ui.note(plate, help.join("\n"));
    let mut next =
        |action| HotSpot::new(body.cut_top(BUTTON_HEIGHT + 4).top(BUTTON_HEIGHT), action);
    let resume = next(Action::Close).on(Control::Confirm).on(Control::Back);
    controls::button(ui, words, resume, UiKey::Resume, UiKey::BackHelp);
    let choices = [
        (Action::Open(Dialog::HowToPlay), 'H', UiKey::HowToPlay, UiKey::HowToPlayHelp),
        (Action::Open(Dialog::Chronicle), 'M', UiKey::Chronicle, UiKey::ChronicleHelp),
        (Action::Open(Dialog::Options), 'O', UiKey::Options, UiKey::OptionsHelp),
        (Action::Show(Screen::Title), 'T', UiKey::ToTitle, UiKey::ToTitleHelp),
    ];
    for (action, key, label, help) in choices {
        controls::button(ui, words, next(action).on_key(key), label, help);
    }
    language_button(ui, words, next(Action::SwitchLanguage));
    let quit = HotSpot::new(buttons, Action::Quit).on_key('Q');
    controls::button(ui, words, quit, UiKey::Quit, UiKey::QuitHelp);
}

pub fn how_to_play(ui: &mut Ui<Action>, Context { words, .. }: Context) {
    let mut page = page::Page::dialog(ui, 500, 300)
        .headed(ui, words.get(UiKey::HowToPlay))
        .closable(ui, words);
    let restart = HotSpot::new(page.place(WIDE_BUTTON), Action::RestartLessons);
    controls::button(ui, words, restart, UiKey::RestartLessons, UiKey::RestartLessonsHelp);
    let limit = words.content.settings.first().map_or(0, |settings| settings.bust_line);
    let paragraphs = [
        ("flag", words.fill(UiKey::GuideBattle, &[&limit]), INK),
        ("discard", words.get(UiKey::GuideTrick), SEAL),
        ("boss", words.get(UiKey::GuideDamage), INK),
        ("coin", words.get(UiKey::GuideMarket), INK),
        ("cursor", words.get(UiKey::GuideControls), WOOD),
    ];
    let room = widgets::scroll(ui, page.body);
    for (mut row, (mark, paragraph, ink)) in room.grid(1, paragraphs.len(), 0).zip(paragraphs) {
        ui.sprite(widgets::kit(mark), row.cut_left(MARK_WIDTH), 2);
        ui.text(TextBox::new(row, paragraph, ink).middle());
    }
}

/// The default keeps the run.
pub fn abandon(ui: &mut Ui<Action>, scene: Scene) {
    let words = scene.words;
    let mut page = page::Page::dialog(ui, 400, 130)
        .headed(ui, words.get(UiKey::AbandonQuestion))
        .closable(ui, words);
    let story =
        words.fill(UiKey::AbandonStory, &[&(scene.stage() + 1), &scene.view.generals().len()]);
    let room = widgets::scroll(ui, page.body);
    ui.text(TextBox::new(room, story, INK).centered());
    let start = HotSpot::new(page.place(WIDE_BUTTON), Action::Start).on_key('A');
    controls::button(ui, words, start, UiKey::Abandon, UiKey::NewRunWarning);
}
