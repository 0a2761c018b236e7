//! The cloth on which both hands lie.

use sanguopai_blackjack::{Command, Outcome, Phase};
use sanguopai_schema::sanguopai::UiKey;

use super::layout::TABLE;
use crate::{
    blackjack::{
        Action, Dialog,
        lessons::{Lesson, total_without},
        view::{
            Scene,
            parts::{controls, playing_card},
        },
    },
    engine::{
        Color, Control, HotSpot, Rect, TextBox, Ui,
        palette::*,
        text::{self, LINE},
        widgets,
    },
};

/// The room beside the hands, for the totals on the left and the deck on the right.
const MARGIN_WIDTH: i32 = 60;
const CARD_GAP: i32 = 4;
/// How far a picked card rises.
const LIFT: i32 = 5;
const MOST_DECK_CARDS_SHOWN: usize = 6;
const RIM: i32 = 5;

/// Where the cards of the player's hand rest.
pub fn hand_places(cards: usize) -> impl Iterator<Item = Rect> {
    let row = TABLE.inset(RIM).cut_bottom(playing_card::HEIGHT + 1).top(playing_card::HEIGHT);
    row.inset_by(MARGIN_WIDTH, 0).spread(cards, playing_card::WIDTH, CARD_GAP)
}

pub fn draw(ui: &mut Ui<Action>, scene: Scene) {
    let rect = TABLE;
    widgets::slab(ui, rect, JADE_DARK);
    ui.outline(rect.inset(2), JADE);
    widgets::bronze_corners(ui, rect.inset(1));
    let mut room = rect.inset(RIM);
    let mut theirs = room.cut_top(playing_card::HEIGHT);
    let mut ours = room.cut_bottom(playing_card::HEIGHT + 1).top(playing_card::HEIGHT);
    totals(ui, scene, theirs.cut_left(MARGIN_WIDTH), ours.cut_left(MARGIN_WIDTH));
    deck(ui, scene, theirs.cut_right(MARGIN_WIDTH));
    let beside_ours = ours.cut_right(MARGIN_WIDTH);
    enemy_hand(ui, scene, theirs);
    hand(ui, scene);
    if scene.view.phase() == Phase::Round {
        deck_top(ui, scene, beside_ours);
        // That lesson's arrows stand where the hint would.
        if Lesson::due(scene.view, scene.context.profile) != Some(Lesson::Trim) {
            let (hint, color) = hint(scene);
            ui.text(TextBox::new(room.top(room.height - LIFT + 1), hint, color).centered());
        }
    } else {
        verdict(ui, scene, room);
    }
}

fn totals(ui: &mut Ui<Action>, scene: Scene, theirs: Rect, ours: Rect) {
    let Scene { words, view, .. } = scene;
    let ink = |is_bust| if is_bust { FLAME } else { PAPER };
    let enemy_total = match view.enemy_hand().all(|card| card.is_some()) {
        true => view.enemy_total().to_string(),
        false => words.fill(UiKey::HiddenTotal, &[&view.enemy_total()]),
    };
    total(ui, theirs, words.get(UiKey::EnemyTotal), enemy_total, ink(view.is_enemy_bust()));
    total(ui, ours, words.get(UiKey::YourTotal), view.total().to_string(), ink(view.is_bust()));
    ui.note(theirs, words.fill(UiKey::EnemyTotalHelp, &[&view.enemy_bust_line()]));
    ui.note(ours, words.fill(UiKey::YourTotalHelp, &[&view.bust_line()]));
}

fn total(ui: &mut Ui<Action>, area: Rect, label: String, points: String, ink: Color) {
    let mut plaque = area.centered(MARGIN_WIDTH - 6, 3 * LINE + 6);
    ui.fill_rounded(plaque, SHADOW);
    ui.text(TextBox::new(plaque.cut_top(LINE + 4), label, MIST).centered());
    ui.text(TextBox::new(plaque, points, ink).centered().enlarged(2));
}

fn enemy_hand(ui: &mut Ui<Action>, scene: Scene, row: Rect) {
    let cards = scene.view.enemy_hand();
    for (rect, card) in row.spread(cards.len(), playing_card::WIDTH, CARD_GAP).zip(cards) {
        match card {
            Some(card) => playing_card::face(ui, rect, card),
            None => playing_card::back(ui, rect),
        }
    }
}

fn hand(ui: &mut Ui<Action>, scene: Scene) {
    let cards = scene.view.hand();
    let places = hand_places(cards.len());
    for (place, (resting, &card)) in places.zip(cards).enumerate() {
        let is_picked = scene.session.selection.contains(place);
        let rect = resting.shifted(0, if is_picked { -LIFT } else { 0 });
        playing_card::face(ui, rect, card);
        if is_picked {
            ui.fill(rect, GRAIN);
            ui.outline(rect, FLAME);
            ui.outline(rect.inset(1), FLAME);
        }
        if scene.view.phase() == Phase::Round {
            pickable(ui, scene, resting, rect, place);
        }
    }
}

/// The spot stays where the card rests, so that a second click puts a lifted card back.
fn pickable(ui: &mut Ui<Action>, scene: Scene, rect: Rect, drawn: Rect, place: usize) {
    let refusal = scene.refusal(Command::Discard([place].into_iter().collect()));
    let is_picked = scene.session.selection.contains(place);
    let spot = HotSpot::new(rect, Action::ToggleCard(place)).on_digit_for(place);
    let spot = spot.refused(refusal.filter(|_| !is_picked));
    let key = spot.shortcut().filter(|_| spot.refusal.is_none());
    let attention = ui.spot(spot.with_tooltip(scene.words.get(UiKey::CardHelp)));
    widgets::halo(ui, drawn, attention);
    if let Some(key) = key {
        let mut tab = Rect::new(rect.x, rect.bottom() - 7, 11, LINE);
        ui.fill_rounded(tab, WOOD);
        widgets::key_cap(ui, &mut tab, Control::Shortcut(key));
    }
}

fn deck(ui: &mut Ui<Action>, scene: Scene, area: Rect) {
    let top = area.centered(playing_card::WIDTH, playing_card::HEIGHT);
    for depth in [4, 2, 0] {
        playing_card::back(ui, top.shifted(depth, 0));
    }
    let label = top.centered(playing_card::WIDTH - 20, 23);
    ui.fill_rounded(label, INK);
    ui.text(TextBox::new(label, scene.view.deck_size().to_string(), BAMBOO).centered());
    let size = scene.words.fill(UiKey::Deck, &[&scene.view.deck_size()]);
    let tooltip = format!("{size}\n{}", scene.words.get(UiKey::DeckHelp));
    controls::choice(ui, HotSpot::new(top, Action::Open(Dialog::Deck)), tooltip);
}

/// The cards of the deck that a skill shows, and may let the player reorder.
fn deck_top(ui: &mut Ui<Action>, scene: Scene, area: Rect) {
    let (width, height) = playing_card::SMALL;
    let cells = area.grid(MOST_DECK_CARDS_SHOWN / 2, 2, 1).map(|cell| cell.centered(width, height));
    for (from, (rect, card)) in cells.zip(scene.view.deck_top()).enumerate() {
        playing_card::small(ui, rect, card);
        peeked_card(ui, scene, rect, from);
    }
}

/// Lets a card that is shown from the deck be put on top, if a skill allows it.
pub fn peeked_card(ui: &mut Ui<Action>, scene: Scene, rect: Rect, from: usize) {
    let to_top = scene.command(rect, Command::ReorderDeck { from, to: 0 });
    if to_top.refusal.is_none() {
        controls::choice(ui, to_top, scene.words.get(UiKey::DeckReorderHelp));
    } else {
        ui.note(rect, scene.words.get(UiKey::DeckOrderHelp));
    }
}

fn hint(scene: Scene) -> (String, Color) {
    let Scene { words, view, session, .. } = scene;
    if !session.selection.is_empty() {
        return (words.fill(UiKey::HintKept, &[&total_without(view, session.selection)]), GOLD);
    }
    match (view.is_bust(), view.discards_left()) {
        (true, 0) => (words.fill(UiKey::HintDoomed, &[&view.bust_line()]), FLAME),
        (true, _) => (words.fill(UiKey::HintOver, &[&view.bust_line()]), FLAME),
        (false, 0) => (words.get(UiKey::NoDiscardsLeft), JADE_LIGHT),
        (false, _) => (words.get(UiKey::HintChoose), JADE_LIGHT),
    }
}

/// The round's outcome, stamped like a seal between the hands.
fn verdict(ui: &mut Ui<Action>, scene: Scene, area: Rect) {
    let (key, color) = match scene.view.result().map(|result| result.outcome) {
        _ if scene.view.morale() == 0 => (UiKey::OutcomeRouted, SEAL),
        Some(Outcome::Win) | None => (UiKey::OutcomeWin, SEAL),
        Some(Outcome::Push) => (UiKey::OutcomePush, WOOD_LIGHT),
        Some(Outcome::Lose) => (UiKey::OutcomeLose, ASH),
        Some(Outcome::Bust) => (UiKey::OutcomeBust, ASH),
    };
    let label = scene.words.get(key);
    let seal = area.centered((2 * text::width(&label) + 28).min(area.width), 2 * LINE + 4);
    // The ranks of the player's cards stay in view.
    let seal = seal.shifted(0, area.bottom() - seal.bottom());
    widgets::slab(ui, seal, color);
    ui.outline(seal.inset(2), GOLD);
    ui.text(TextBox::new(seal, label, PAPER).centered().enlarged(2).shadowed(INK));
}
