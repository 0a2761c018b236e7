//! The end of a run, won or lost.

use sanguopai_rules::Phase;

use crate::view::{
    picture::{FRAMED, TILE},
    prelude::*,
};

const HEADING: Rect = Rect::new(120, 12, 400, 62);
const RECORD: Rect = Rect::new(170, 80, 300, 164);
const ARMY: Rect = Rect::new(4, 288, 632, TILE + 2 * EDGE);
const BUTTONS: Rect = Rect::new(190, 329, 260, BUTTON_HEIGHT + 4);
const HEADING_SCALE: i32 = 5;
/// More than this would hide each other's faces.
const LONGEST_RANK: usize = 26;

pub fn draw(ui: &mut Ui<Action>, scene: Scene) {
    let Scene { words, view, .. } = scene;
    let enemy = words.pick(view.enemy().name);
    let (picture, heading, story, onward) = if view.phase() == Phase::Victory {
        let onward = (Action::Rule(Command::GoEndless), UiKey::GoEndless, UiKey::GoEndlessHelp);
        ("victory", (UiKey::Victory, GOLD), words.fill(UiKey::VictoryStory, &[&enemy]), onward)
    } else {
        let story = words.fill(UiKey::DefeatStory, &[&enemy, &words.number(view.morale())]);
        let onward = (Action::TryAgain, UiKey::TryAgain, UiKey::TryAgainHelp);
        ("defeat", (UiKey::Defeat, SEAL), story, onward)
    };
    scenery::backdrop(ui, picture);
    scenery::embers(ui, scene.context);
    let heading = TextBox::new(HEADING, words.get(heading.0), heading.1);
    ui.text(heading.centered().enlarged(HEADING_SCALE).shadowed(INK));
    record(ui, scene, story);
    army(ui, scene);
    let buttons = [
        (Control::Back, (Action::Show(Screen::Title), UiKey::ToTitle, UiKey::ToTitleHelp)),
        (Control::Confirm, onward),
    ];
    let places = BUTTONS.grid(buttons.len(), 1, 2 * GAP);
    for (rect, (control, (action, label, help))) in places.zip(buttons) {
        controls::button(ui, words, HotSpot::new(rect, action).on(control), label, help);
    }
}

fn record(ui: &mut Ui<Action>, scene: Scene, story: String) {
    let Scene { words, view, session, .. } = scene;
    let mut room = widgets::scroll(ui, RECORD).inset_by(GAP, 0);
    let mut top = room.cut_top(FRAMED);
    picture::framed(ui, top.cut_left(FRAMED), Pictured::Enemy(view.enemy(), words.content));
    top.cut_left(2 * GAP);
    ui.text(TextBox::new(top, story, SEAL_DARK).middle());
    let stages = match view.is_endless() {
        true => view.stages_cleared().to_string(),
        false => format!("{} / {}", view.stages_cleared(), view.stage_count()),
    };
    let lord = view.lord().map(|lord| (UiKey::Lord, words.pick(lord.name).into()));
    let figures = [
        (UiKey::Tier, words.pick(view.tier().name).into()),
        (UiKey::StagesCleared, stages),
        (UiKey::BestBlow, words.number(view.best_damage())),
        (UiKey::Purse, words.money(view.money())),
        (UiKey::Seed, session.run.seed().to_string()),
    ];
    for (row, (label, figure)) in figures.into_iter().rev().chain(lord).enumerate() {
        let line = room.cut_bottom(LINE + 1);
        if row % 2 == 0 {
            ui.fill(line, BAMBOO);
        }
        let line = line.inset_by(GAP, 0);
        ui.text(TextBox::new(line, words.get(label), WOOD_LIGHT).middle());
        ui.text(TextBox::new(line, figure, INK).middle().flush_right());
    }
}

/// The generals who were there at the end, in ranks from the front.
fn army(ui: &mut Ui<Action>, scene: Scene) {
    let generals = Vec::from_iter(scene.view.generals().take(2 * LONGEST_RANK));
    let ranks = generals.len().div_ceil(LONGEST_RANK).max(1);
    for (depth, rank) in (0..).zip(generals.chunks(generals.len().div_ceil(ranks).max(1))) {
        let row = ARMY.shifted(0, -depth * (ARMY.height + 2));
        for (rect, &general) in row.spread(rank.len(), ARMY.height, 2).zip(rank) {
            picture::framed(ui, rect, Pictured::General(general));
            ui.note(rect, scene.words.tooltip(Pictured::General(general)));
        }
    }
}
