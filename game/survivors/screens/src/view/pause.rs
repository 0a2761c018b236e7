//! The pause with the whole build, the guide, and the question before a run is given up.

use survivors_rules::Run;
use survivors_schema::Stat;

use super::{
    parts::{caption, field, figures, held},
    slots,
};
use crate::view::prelude::*;

const MENU_WIDTH: i32 = 124;
const BUILD_WIDTH: i32 = 150;
const COLUMN_GAP: i32 = 4;
const PAY_WIDTH: i32 = 40;

pub fn draw(ui: &mut Ui<Action>, game: &Survivors, run: &Run) {
    let words = game.words;
    let Page { mut body, buttons } =
        Page::dialog(ui, 628, 340).headed(ui, words.get(CommonKey::Paused));
    body.height = buttons.bottom() - body.y;
    menu(ui, game, body.cut_left(MENU_WIDTH + COLUMN_GAP).left(MENU_WIDTH), run);
    let mut build = field(ui, body.cut_left(BUILD_WIDTH + COLUMN_GAP).left(BUILD_WIDTH));
    held::hero(ui, words, &mut build, run);
    held::enchantments(ui, words, &mut build, run);
    held::in_full(ui, game, build, run);

    if game.screen == Screen::Wave {
        quests(ui, words, &mut body, run);
    }
    let stats = run.stats();
    let (of_weapon, of_character): (Vec<Stat>, _) = figures::relevant(stats, run.weapon().pattern)
        .partition(|stat| stat.properties().is_weapons);
    let columns =
        [(words.pick(run.character().name), of_character), (words.weapon_name(run), of_weapon)];
    for (rect, (name, listed)) in body.grid(2, 1, COLUMN_GAP).zip(columns) {
        let mut room = field(ui, rect);
        caption(ui, &mut room, name);
        if listed.iter().any(|stat| stat.properties().is_weapons) {
            ui.note(room.top(LINE), words.get(UiKey::DpsHelp));
            figures::row(ui, &mut room, &words.get(UiKey::Dps), words.dps(run.dps()), GOLD);
        }
        for stat in listed {
            figures::stat(ui, words, &mut room, stats, stat);
        }
    }
}

/// Each with its goal, how it stands and its pay, taken from the bottom of `body`.
fn quests(ui: &mut Ui<Action>, words: Words, body: &mut Rect, run: &Run) {
    let count = run.quests().count() as i32;
    if count == 0 {
        return;
    }
    let mut room = field(ui, body.cut_bottom((count + 1) * LINE + 3 * GAP));
    body.cut_bottom(COLUMN_GAP);
    caption(ui, &mut room, words.get(UiKey::Quests));
    for progress in run.quests() {
        let (mut line, (state, ink)) = (room.cut_top(LINE), words.quest_state(progress));
        let (name, terms) =
            (words.pick(progress.quest.name), words.wording().quest(progress.quest));
        ui.note(line, format!("{name}\n{}", terms.join("\n")));
        art::counter(ui, line.cut_right(PAY_WIDTH), "crystal", format!("+{}", progress.pay), GOLD);
        if !state.is_empty() {
            ui.text(TextBox::new(line.cut_right(text::width(&state) + GAP), state, ink));
        }
        ui.text(TextBox::new(line, words.labelled(name, &words.series(terms)), PAPER).abridged());
    }
}

fn menu(ui: &mut Ui<Action>, game: &Survivors, mut room: Rect, run: &Run) {
    let words = game.words;
    let plate = room.cut_top(5 * LINE + 3 * GAP).top(5 * LINE + GAP);
    widgets::sunken_panel(ui, plate);
    let mut facts = plate.inset(GAP);
    let crystals = words.number(run.player().crystals.into());
    art::counter(ui, facts.cut_bottom(LINE), "crystal", crystals, GOLD);
    let stage = words.pair(words.pick(run.difficulty().name), words.wave(run.wave_number()));
    let stage = format!("{}\n{stage}", words.pick(run.place().name));
    ui.text(TextBox::new(facts, stage, PAPER).centered().abridged());
    let mut story = vec![words.setting(run)];
    story.extend(words.wording().difficulty(run.difficulty()));
    ui.note(plate, story.join("\n"));

    let quit = room.cut_bottom(BUTTON_HEIGHT);
    let mut next = || room.cut_top(BUTTON_HEIGHT + 4).top(BUTTON_HEIGHT);
    let resume = HotSpot::new(next(), Action::Close).on_confirm_or_back();
    controls::button(ui, words, resume, UiKey::Resume, UiKey::ContinueHelp);
    let guide = HotSpot::new(next(), Action::Open(Dialog::HowToPlay)).on_key('H');
    controls::button(ui, words, guide, UiKey::HowToPlay, UiKey::HowToPlayHelp);
    slots::load_button(ui, game, next());
    controls::options_button(ui, words, next());
    controls::language_button(ui, words, next());
    let title = HotSpot::new(next(), Action::Show(Screen::Title)).on_key('T');
    controls::button(ui, words, title, UiKey::ToTitle, UiKey::LeaveHelp);
    let abandon = HotSpot::new(next(), Action::Open(Dialog::Abandon)).on_key('X');
    controls::button(ui, words, abandon, UiKey::Abandon, UiKey::AbandonHelp);
    controls::quit_button(ui, words, quit, CommonKey::QuitHelp);
}

pub fn how_to_play(ui: &mut Ui<Action>, words: Words) {
    let page = Page::dialog(ui, 580, 340).headed(ui, words.get(UiKey::HowToPlay));
    let paragraphs = [
        ("dash", UiKey::GuideMove),
        ("clock", UiKey::GuideWaves),
        ("altar", UiKey::GuideAltars),
        ("shield", UiKey::GuideShield),
        ("charm", UiKey::GuideCharm),
        ("crystal", UiKey::GuideShop),
        ("level", UiKey::GuideEvolving),
    ];
    page.guide(ui, words, &paragraphs.map(|(mark, key)| (art::mark(mark), key)));
}

pub fn abandon(ui: &mut Ui<Action>, words: Words, run: &Run) {
    let story = words.fill(UiKey::AbandonStory, &[&run.wave_number()]);
    give_up(ui, words, story, (Action::Abandon, UiKey::Abandon, UiKey::AbandonHelp));
}

pub fn start_over(ui: &mut Ui<Action>, words: Words) {
    let agree = (Action::Start, UiKey::Start, UiKey::StartHelp);
    give_up(ui, words, words.get(UiKey::StartHelp), agree);
}

fn give_up(ui: &mut Ui<Action>, words: Words, story: String, agree: (Action, UiKey, UiKey)) {
    let room = question(ui, words, words.get(UiKey::Abandon), agree);
    let room = field(ui, room);
    ui.text(TextBox::new(room, story, PAPER).centered());
}

/// Returns the room for its story.
pub fn question(
    ui: &mut Ui<Action>,
    words: Words,
    heading: String,
    agree: (Action, UiKey, UiKey),
) -> Rect {
    let page = Page::dialog(ui, 300, 116).headed(ui, heading);
    page.asking(ui, words, agree, (UiKey::Cancel, UiKey::CancelHelp)).body
}
