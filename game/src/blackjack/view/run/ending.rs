//! The end of a run, won or lost.

use sanguopai_blackjack::{Command, Phase};
use sanguopai_schema::sanguopai::UiKey;

use crate::{
    blackjack::{
        Action, Screen,
        view::{
            Scene,
            parts::{GAP, controls, scenery},
        },
    },
    engine::{
        Control, HotSpot, Rect, TextBox, Ui,
        palette::*,
        text::LINE,
        widgets::{self, BUTTON_HEIGHT},
    },
};

const HEADING: Rect = Rect::new(120, 62, 400, 66);
const RECORD: Rect = Rect::new(160, 140, 320, 168);
const HEADING_SCALE: i32 = 5;

pub fn draw(ui: &mut Ui<Action>, scene: Scene) {
    let Scene { words, view, .. } = scene;
    let enemy = words.pick(view.enemy().name);
    let (sky, heading, story, onward) = if view.phase() == Phase::Victory {
        (
            scenery::DAWN,
            UiKey::Victory,
            words.fill(UiKey::VictoryStory, &[&enemy]),
            (Action::Rule(Command::GoEndless), UiKey::GoEndless, UiKey::GoEndlessHelp),
        )
    } else {
        let story = words.fill(UiKey::DefeatStory, &[&enemy, &words.number(view.morale())]);
        (
            scenery::NIGHT,
            UiKey::Defeat,
            story,
            (Action::TryAgain, UiKey::TryAgain, UiKey::TryAgainHelp),
        )
    };
    scenery::draw(ui, &sky);
    let heading = TextBox::new(HEADING, words.get(heading), SEAL);
    ui.text(heading.centered().enlarged(HEADING_SCALE).shadowed(WOOD_DARK));

    let mut room = widgets::board(ui, RECORD);
    let row = room.cut_bottom(BUTTON_HEIGHT);
    room.cut_bottom(2 * GAP);
    record(ui, scene, room, story);
    let buttons = [
        (Control::Back, (Action::Show(Screen::Title), UiKey::ToTitle, UiKey::ToTitleHelp)),
        (Control::Confirm, onward),
    ];
    for (rect, (control, (action, label, help))) in row.grid(buttons.len(), 1, 2 * GAP).zip(buttons)
    {
        controls::button(ui, words, HotSpot::new(rect, action).on(control), label, help);
    }
}

fn record(ui: &mut Ui<Action>, scene: Scene, rect: Rect, story: String) {
    let Scene { words, view, session, .. } = scene;
    let mut room = widgets::slips(ui, rect).inset_by(8, 2);
    let stages = match view.is_endless() {
        true => view.stages_cleared().to_string(),
        false => format!("{} / {}", view.stages_cleared(), view.stage_count()),
    };
    let figures = [
        (UiKey::Tier, words.pick(view.tier().name).into()),
        (UiKey::StagesCleared, stages),
        (UiKey::BestBlow, words.number(view.best_damage())),
        (UiKey::Purse, words.money(view.money())),
        (UiKey::Seed, session.run.seed().to_string()),
    ];
    for (label, figure) in figures.into_iter().rev() {
        let line = room.cut_bottom(LINE + 1);
        ui.text(TextBox::new(line, words.get(label), WOOD).middle());
        ui.text(TextBox::new(line, figure, INK).middle().flush_right());
    }
    ui.text(TextBox::new(room, story, SEAL_DARK).centered());
}
