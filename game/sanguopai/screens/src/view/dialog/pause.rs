//! The pause menu, the guide behind it, and the question before a run is abandoned.

use sanguopai_schema::describe::tier_lines;

use crate::view::prelude::*;

const WIDE_BUTTON: i32 = 130;
const MARK_WIDTH: i32 = 40;

pub fn draw(ui: &mut Ui<Action>, scene: Scene) {
    let Scene { words, view, session, .. } = scene;
    let Page { mut body, buttons } =
        Page::dialog(ui, 200, 246).headed(ui, words.get(CommonKey::Paused));
    let plate = body.cut_top(2 * LINE + 4 * GAP).top(2 * LINE + 2 * GAP);
    widgets::sunken_panel(ui, plate);
    let facts = words.fill(UiKey::RunFacts, &[&words.pick(view.tier().name), &session.run.seed()]);
    ui.text(TextBox::new(plate, facts, PAPER).centered());
    let mut help = tier_lines(words.content, view.tier(), words.lang);
    help.insert(0, words.pick(view.tier().description).into());
    ui.note(plate, help.join("\n"));
    let mut row = || body.cut_top(BUTTON_HEIGHT + 4).top(BUTTON_HEIGHT);
    let resume = HotSpot::new(row(), Action::Close).on_confirm_or_back();
    controls::button(ui, words, resume, UiKey::Resume, CommonKey::BackHelp);
    let guides = [
        (Dialog::HowToPlay, 'H', UiKey::HowToPlay, UiKey::HowToPlayHelp),
        (Dialog::Chronicle, 'M', UiKey::Chronicle, UiKey::ChronicleHelp),
    ];
    for (dialog, key, label, help) in guides {
        let spot = HotSpot::new(row(), Action::Open(dialog)).on_key(key);
        controls::button(ui, words, spot, label, help);
    }
    controls::options_button(ui, words, row());
    let leave = HotSpot::new(row(), Action::Show(Screen::Title)).on_key('T');
    controls::button(ui, words, leave, UiKey::ToTitle, UiKey::ToTitleHelp);
    controls::language_button(ui, words, row());
    controls::quit_button(ui, words, buttons, UiKey::QuitHelp);
}

pub fn how_to_play(ui: &mut Ui<Action>, Context { words, .. }: Context) {
    let mut page =
        Page::dialog(ui, 520, 324).headed(ui, words.get(UiKey::HowToPlay)).closable(ui, words);
    let restart = HotSpot::new(page.place(WIDE_BUTTON), Action::RestartLessons);
    controls::button(ui, words, restart, UiKey::RestartLessons, UiKey::RestartLessonsHelp);
    let limit = words.content.settings.first().map_or(0, |settings| settings.bust_line);
    let paragraphs = [
        ("flag", words.fill(UiKey::GuideBattle, &[&limit]), INK),
        ("discard", words.get(UiKey::GuideTrick), SEAL),
        ("boss", words.get(UiKey::GuideDamage), INK),
        ("coin", words.get(UiKey::GuideMarket), INK),
        ("hit", words.get(UiKey::GuideGrowth), INK),
        ("cursor", words.get(UiKey::GuideControls), WOOD),
    ];
    let room = widgets::scroll(ui, page.body);
    for (mut row, (mark, paragraph, ink)) in room.grid(1, paragraphs.len(), 0).zip(paragraphs) {
        ui.sprite(widgets::ui_picture(mark), row.cut_left(MARK_WIDTH), 2);
        ui.text(TextBox::new(row, paragraph, ink).middle());
    }
}

/// The default keeps the run.
pub fn abandon(ui: &mut Ui<Action>, scene: Scene) {
    let words = scene.words;
    let mut page = Page::dialog(ui, 400, 130)
        .headed(ui, words.get(UiKey::AbandonQuestion))
        .closable(ui, words);
    let story =
        words.fill(UiKey::AbandonStory, &[&(scene.stage() + 1), &scene.view.generals().len()]);
    let room = widgets::scroll(ui, page.body);
    ui.text(TextBox::new(room, story, INK).centered());
    let start = HotSpot::new(page.place(WIDE_BUTTON), Action::Start).on_key('A');
    controls::button(ui, words, start, UiKey::Abandon, UiKey::NewRunWarning);
}
