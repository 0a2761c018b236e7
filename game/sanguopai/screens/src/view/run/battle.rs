//! The centre of a battle: the target, the table, the buttons and the score.

use super::{breakdown, layout, table};
use crate::{lessons::knows_odds, view::prelude::*};

pub fn draw(ui: &mut Ui<Action>, scene: Scene) {
    morale(ui, scene, layout::MORALE);
    table::draw(ui, scene);
    if scene.is_choosing() {
        round_buttons(ui, scene);
    } else if scene.animation.is_deciding() {
        // Skip stands where Continue will, so that a hasty Enter or click only shows the result.
        let spot = skip(scene, layout::BATTLE_BUTTONS);
        widgets::button_in(ui, ButtonStyle::Wood, spot, scene.words.get(UiKey::Skip));
    } else {
        continue_button(ui, scene, layout::BATTLE_BUTTONS);
    }
    breakdown::draw(ui, scene, layout::BREAKDOWN);
}

fn skip(scene: Scene, rect: Rect) -> HotSpot<Action> {
    let help = scene.words.get(UiKey::SkipHelp);
    HotSpot::new(rect, Action::Skip).on(Control::Confirm).with_tooltip(help)
}

/// Where Hit, Discard and Play stand.
pub fn button_places() -> [Rect; 3] {
    let mut places = layout::BATTLE_BUTTONS.grid(3, 1, GAP + 1);
    std::array::from_fn(|_| places.next().unwrap_or(layout::BATTLE_BUTTONS))
}

/// What was just lost trails behind, and what the hand would take is lit.
fn morale(ui: &mut Ui<Action>, scene: Scene, rect: Rect) {
    let Scene { words, animation, .. } = scene;
    let (left, full, trough) = (animation.morale.value(), scene.view.full_morale(), rect.inset(3));
    let bar = |morale: u64| {
        let share = (morale as f64 / full.max(1) as f64).min(1.0);
        trough.left((f64::from(trough.width) * share).ceil() as i32)
    };
    widgets::panel(ui, "gauge", rect, (4, 4));
    if animation.trail.value() > left {
        widgets::panel(ui, "gauge_trail", bar(animation.trail.value()), (2, 3));
    }
    widgets::panel(ui, "gauge_fill", bar(left), (2, 3));
    let mut at_stake = bar(left);
    at_stake.cut_left(bar(left.saturating_sub(animation.score.pending())).width);
    let glow = if scene.has_reduced_motion() { 0.0 } else { (scene.context.clock * 3.0).sin() };
    ui.fill(at_stake, faded(GOLD, 0.25 + 0.08 * glow));
    let label = words.fill(UiKey::MoraleLeft, &[&words.number(left), &words.number(full)]);
    ui.fill_rounded(trough.centered(text::width(&label) + 8, trough.height), SHADOW);
    ui.text(TextBox::new(rect, label, PAPER).centered().shadowed(INK));
    ui.note(rect, words.get(UiKey::MoraleHelp));
}

fn round_buttons(ui: &mut Ui<Action>, scene: Scene) {
    let Scene { words, view, session, .. } = scene;
    let discard = Command::Discard(session.selection);
    let picked = (0..view.hand().len()).filter(|&place| session.selection.contains(place)).count();
    let discard_label = match picked {
        0 => words.get(UiKey::Discard),
        _ => words.fill(UiKey::DiscardSome, &[&picked]),
    };
    // An Enter that is meant for the enemy's banner must not play cards that nobody has seen.
    let is_entrance = scene.animation.is_introducing();
    if is_entrance {
        ui.spot(skip(scene, layout::MIDFIELD));
    }
    let default = match (picked, view.check(Command::Play)) {
        (1.., _) => discard,
        // A hasty Enter must not play a bust that a discard could mend.
        (0, _) if view.is_bust() && view.discards_left() > 0 => discard,
        (0, Ok(())) => Command::Play,
        (0, Err(_)) => Command::Hit,
    };
    let chances = scene.animation.chances.filter(|_| knows_odds(view, scene.context.profile));
    let label = |plain, with_odds, chance: Option<f64>| {
        chance.map_or(words.get(plain), |it| words.fill(with_odds, &[&words.chance(it)]))
    };
    let hit_label = label(UiKey::Hit, UiKey::HitOdds, chances.and_then(|it| it.to_bust));
    let play_label = label(UiKey::Play, UiKey::PlayOdds, chances.and_then(|it| it.to_win));
    let buttons = [
        (Command::Hit, 'H', hit_label, UiKey::HitHelp),
        (discard, 'D', discard_label, UiKey::DiscardHelp),
        (Command::Play, 'P', play_label, UiKey::PlayHelp),
    ];
    for (rect, (command, key, label, help)) in button_places().into_iter().zip(buttons) {
        let spot = scene.command(rect, command).on_key(key).with_tooltip(words.get(help));
        let is_default = command == default && !is_entrance;
        widgets::button(ui, if is_default { spot.on(Control::Confirm) } else { spot }, label);
    }
}

fn continue_button(ui: &mut Ui<Action>, scene: Scene, row: Rect) {
    let goes_on = scene.view.morale() > 0 && scene.view.hands_left() > 0;
    let label = if goes_on { UiKey::NextRound } else { UiKey::Proceed };
    let spot = scene.command(row, Command::Continue).on(Control::Confirm);
    controls::button(ui, scene.words, spot, label, UiKey::ContinueHelp);
}
