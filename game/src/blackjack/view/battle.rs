//! The centre of a battle: the target, the table, the buttons and the score.

use sanguopai_blackjack::{Command, Phase};
use sanguopai_schema::sanguopai::UiKey;

use super::{
    Scene, breakdown,
    layout::{CENTER, GAP},
    table,
};
use crate::{
    blackjack::{Action, words::number},
    engine::{
        Control, Rect, TextBox, Ui,
        palette::*,
        widgets::{self, BUTTON_HEIGHT},
    },
};

const MORALE_HEIGHT: i32 = 19;
const BREAKDOWN_HEIGHT: i32 = 70;

pub fn draw(ui: &mut Ui<Action>, scene: Scene) {
    let mut room = CENTER;
    let score = breakdown::Score::of(scene);
    morale(ui, scene, room.cut_top(MORALE_HEIGHT), score.pending());
    breakdown::draw(ui, scene, room.cut_bottom(BREAKDOWN_HEIGHT), &score);
    let buttons = room.cut_bottom(BUTTON_HEIGHT + GAP).top(BUTTON_HEIGHT);
    table::draw(ui, scene, room.inset_by(0, 2));
    if scene.view.phase() == Phase::Round {
        round_buttons(ui, scene, buttons);
    } else {
        continue_button(ui, scene, buttons);
    }
}

/// The part that `pending` damage would take is lit.
fn morale(ui: &mut Ui<Action>, scene: Scene, rect: Rect, pending: u64) {
    let (left, full) = (scene.view.morale(), scene.view.full_morale());
    let share = |morale: u64| morale as f64 / full as f64;
    ui.fill_rounded(rect, INK);
    ui.outline(rect, BRONZE);
    widgets::gauge(ui, rect.inset(2), share(left), SEAL);
    widgets::gauge(ui, rect.inset(2), share(left.saturating_sub(pending)), SEAL_DARK);
    let label = scene.words.fill(UiKey::MoraleLeft, &[&number(left), &number(full)]);
    ui.text(TextBox::new(rect, label, PAPER).centered().shadowed(INK));
    ui.note(rect, scene.words.get(UiKey::MoraleHelp));
}

fn round_buttons(ui: &mut Ui<Action>, scene: Scene, row: Rect) {
    let Scene { words, view, session } = scene;
    let discard = Command::Discard(session.selection);
    let picked = (0..view.hand().len()).filter(|&place| session.selection.contains(place)).count();
    let discard_label = match picked {
        0 => words.get(UiKey::Discard),
        _ => words.fill(UiKey::DiscardSome, &[&picked]),
    };
    let default = match (picked, view.check(Command::Play)) {
        (1.., _) => discard,
        (0, Ok(())) => Command::Play,
        (0, Err(_)) => Command::Hit,
    };
    let buttons = [
        (Command::Hit, 'H', words.get(UiKey::Hit)),
        (discard, 'D', discard_label),
        (Command::Play, 'P', words.get(UiKey::Play)),
    ];
    for (rect, (command, key, label)) in row.grid(buttons.len(), 1, GAP + 1).zip(buttons) {
        let spot = scene.command(rect, command).on_key(key);
        widgets::button(
            ui,
            if command == default { spot.on(Control::Confirm) } else { spot },
            label,
        );
    }
}

fn continue_button(ui: &mut Ui<Action>, scene: Scene, row: Rect) {
    let goes_on = scene.view.morale() > 0 && scene.view.hands_left() > 0;
    let label = scene.words.get(if goes_on { UiKey::NextRound } else { UiKey::Proceed });
    widgets::button(ui, scene.command(row, Command::Continue).on(Control::Confirm), label);
}
