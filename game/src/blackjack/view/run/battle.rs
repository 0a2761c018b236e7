//! The centre of a battle: the target, the table, the buttons and the score.

use sanguopai_blackjack::{Command, Phase};
use sanguopai_schema::sanguopai::UiKey;

use super::{breakdown, layout, table};
use crate::{
    blackjack::{
        Action,
        view::{
            Scene,
            parts::{GAP, controls},
        },
    },
    engine::{Control, Rect, TextBox, Ui, palette::*, widgets},
};

pub fn draw(ui: &mut Ui<Action>, scene: Scene) {
    let score = breakdown::Score::of(scene);
    morale(ui, scene, layout::MORALE, score.pending());
    table::draw(ui, scene);
    if scene.view.phase() == Phase::Round {
        round_buttons(ui, scene);
    } else {
        continue_button(ui, scene, layout::BATTLE_BUTTONS);
    }
    breakdown::draw(ui, scene, layout::BREAKDOWN, &score);
}

/// Where Hit, Discard and Play stand.
pub fn button_places() -> [Rect; 3] {
    let mut places = layout::BATTLE_BUTTONS.grid(3, 1, GAP + 1);
    std::array::from_fn(|_| places.next().unwrap_or(layout::BATTLE_BUTTONS))
}

/// The part that `pending` damage would take is lit.
fn morale(ui: &mut Ui<Action>, scene: Scene, rect: Rect, pending: u64) {
    let (left, full) = (scene.view.morale(), scene.view.full_morale());
    let share = |morale: u64| morale as f64 / full as f64;
    ui.fill_rounded(rect, INK);
    ui.outline(rect, BRONZE);
    widgets::gauge(ui, rect.inset(2), share(left), SEAL);
    widgets::gauge(ui, rect.inset(2), share(left.saturating_sub(pending)), SEAL_DARK);
    let label = scene
        .words
        .fill(UiKey::MoraleLeft, &[&scene.words.number(left), &scene.words.number(full)]);
    ui.text(TextBox::new(rect, label, PAPER).centered().shadowed(INK));
    ui.note(rect, scene.words.get(UiKey::MoraleHelp));
}

fn round_buttons(ui: &mut Ui<Action>, scene: Scene) {
    let Scene { words, view, session, .. } = scene;
    let discard = Command::Discard(session.selection);
    let picked = (0..view.hand().len()).filter(|&place| session.selection.contains(place)).count();
    let discard_label = match picked {
        0 => words.get(UiKey::Discard),
        _ => words.fill(UiKey::DiscardSome, &[&picked]),
    };
    let default = match (picked, view.check(Command::Play)) {
        (1.., _) => discard,
        // A hasty Enter must not play a bust that a discard could mend.
        (0, _) if view.is_bust() && view.discards_left() > 0 => discard,
        (0, Ok(())) => Command::Play,
        (0, Err(_)) => Command::Hit,
    };
    let buttons = [
        (Command::Hit, 'H', words.get(UiKey::Hit), UiKey::HitHelp),
        (discard, 'D', discard_label, UiKey::DiscardHelp),
        (Command::Play, 'P', words.get(UiKey::Play), UiKey::PlayHelp),
    ];
    for (rect, (command, key, label, help)) in button_places().into_iter().zip(buttons) {
        let spot = scene.command(rect, command).on_key(key).with_tooltip(words.get(help));
        widgets::button(
            ui,
            if command == default { spot.on(Control::Confirm) } else { spot },
            label,
        );
    }
}

fn continue_button(ui: &mut Ui<Action>, scene: Scene, row: Rect) {
    let goes_on = scene.view.morale() > 0 && scene.view.hands_left() > 0;
    let label = if goes_on { UiKey::NextRound } else { UiKey::Proceed };
    let spot = scene.command(row, Command::Continue).on(Control::Confirm);
    controls::button(ui, scene.words, spot, label, UiKey::ContinueHelp);
}
