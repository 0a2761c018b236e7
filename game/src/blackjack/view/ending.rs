//! The end of a run, won or lost.

use sanguopai_blackjack::Phase;
use sanguopai_schema::sanguopai::UiKey;

use super::{Scene, layout::GAP, scenery};
use crate::{
    blackjack::{Action, words::number},
    engine::{
        Control, HotSpot, Rect, TextBox, Ui,
        palette::*,
        text::LINE,
        widgets::{self, BUTTON_HEIGHT},
    },
};

const HEADING: Rect = Rect::new(120, 44, 400, 66);
const RECORD: Rect = Rect::new(170, 150, 300, 150);
const HEADING_SCALE: i32 = 5;

pub fn draw(ui: &mut Ui<Action>, scene: Scene) {
    let Scene { words, view, .. } = scene;
    let enemy = words.pick(view.enemy().name);
    let (sky, heading, story, again) = if view.phase() == Phase::Victory {
        (scenery::DAWN, UiKey::Victory, words.fill(UiKey::VictoryStory, &[&enemy]), UiKey::NewRun)
    } else {
        let story = words.fill(UiKey::DefeatStory, &[&enemy, &number(view.morale())]);
        (scenery::NIGHT, UiKey::Defeat, story, UiKey::TryAgain)
    };
    scenery::draw(ui, &sky);
    let heading = TextBox::new(HEADING, words.get(heading), SEAL);
    ui.text(heading.centered().enlarged(HEADING_SCALE).shadowed(WOOD_DARK));

    let mut room = widgets::board(ui, RECORD);
    let row = room.cut_bottom(BUTTON_HEIGHT);
    room.cut_bottom(2 * GAP);
    record(ui, scene, room, story);
    let buttons = [
        (Action::ShowTitle, Control::Back, UiKey::Menu),
        (Action::NewRun, Control::Confirm, again),
    ];
    for (rect, (action, control, label)) in row.grid(buttons.len(), 1, 2 * GAP).zip(buttons) {
        widgets::button(ui, HotSpot::new(rect, action).on(control), words.get(label));
    }
}

fn record(ui: &mut Ui<Action>, scene: Scene, rect: Rect, story: String) {
    let Scene { words, view, session } = scene;
    let mut room = widgets::slips(ui, rect).inset_by(8, 2);
    let figures = [
        (UiKey::StagesCleared, format!("{} / {}", view.stages_cleared(), view.stage_count())),
        (UiKey::BestBlow, number(view.best_damage())),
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
