//! The field between the armies: the totals, the deck, and a hint or the verdict.

use std::cmp::Ordering;

use sanguopai_rules::{Card, Outcome, Side};

use super::{
    cards, formations,
    layout::{DECK, HAND, MIDFIELD, TABLE},
};
use crate::{
    animation::{Effect, Verdict},
    lessons::Lesson,
    view::{
        playing_card::{self, Faces},
        prelude::*,
    },
};

pub const DECK_KEY: char = 'O';
const TOTAL_WIDTH: i32 = 56;
const MOST_DECK_CARDS_SHOWN: usize = 6;

pub fn draw(ui: &mut Ui<Action>, scene: Scene) {
    // The banner of an entrance has the field to itself.
    if scene.animation.effects.progress(&Effect::Entrance) >= 1.0 {
        totals(ui, scene);
    }
    deck(ui, scene);
    if scene.is_choosing() {
        // That lesson's arrows stand where the hint would.
        let is_taught = Lesson::due(scene.view, scene.context.profile) == Some(Lesson::Trim);
        if scene.animation.has_caught_up() && !is_taught {
            hint(ui, scene);
        }
        deck_top(ui, scene, Rect { x: HAND.right() + 2, width: TOTAL_WIDTH, ..HAND });
    }
    cards::draw(ui, scene);
    if let Some(shown) = scene.animation.verdict {
        verdict(ui, scene, shown);
        // The player's total stays in view, however many formations there are.
        let mut foot = { TABLE }.cut_bottom(2 * LINE - 4);
        foot.cut_left(HAND.x - TABLE.x);
        formations::ribbons(ui, scene, foot.left(HAND.width));
    }
}

/// Each counts only the cards that have been turned so far.
fn totals(ui: &mut Ui<Action>, scene: Scene) {
    let Scene { words, view, animation, .. } = scene;
    let faces = animation.table.faces(Side::Enemy);
    let theirs = view.enemy_total_of(&faces);
    let figure = match faces.len() == animation.table.row(Side::Enemy).len() {
        true => theirs.to_string(),
        false => words.fill(UiKey::HiddenTotal, &[&theirs]),
    };
    let (bust_line, label) = (view.enemy_bust_line(), words.get(UiKey::EnemyTotal));
    let rect = total(ui, Side::Enemy, label, figure, ink(theirs, bust_line));
    ui.note(rect, words.fill(UiKey::EnemyTotalHelp, &[&bust_line]));
    let ours = view.total_of(&animation.table.faces(Side::Player));
    let (bust_line, label) = (view.bust_line(), words.get(UiKey::YourTotal));
    let rect = total(ui, Side::Player, label, ours.to_string(), ink(ours, bust_line));
    ui.note(rect, words.fill(UiKey::YourTotalHelp, &[&bust_line]));
}

fn ink(points: u32, bust_line: u32) -> Color {
    match points.cmp(&bust_line) {
        Ordering::Less => PAPER,
        Ordering::Equal => GOLD,
        Ordering::Greater => FLAME,
    }
}

fn total(ui: &mut Ui<Action>, side: Side, label: String, points: String, ink: Color) -> Rect {
    let beside = Rect { x: TABLE.x + 1, width: TOTAL_WIDTH, ..cards::row(side) };
    let rect = beside.centered(TOTAL_WIDTH, 3 * LINE + 7);
    widgets::panel(ui, "tooltip", rect, (4, 4));
    let mut room = rect.inset(3);
    ui.text(TextBox::new(room.cut_top(LINE + 1), label, MIST).centered());
    ui.text(TextBox::new(room.inset_by(-2, 0), points, ink).centered().enlarged(2));
    rect
}

fn deck(ui: &mut Ui<Action>, scene: Scene) {
    let (words, size) = (scene.words, scene.animation.table.deck_size);
    for depth in [4, 2, 0] {
        Faces::of(scene).tinted(ui, DECK.shifted(depth, 0), None, UNTINTED);
    }
    let label = { DECK }.cut_bottom(LINE + 3).centered(24, LINE + 1);
    ui.fill_rounded(label, INK);
    ui.text(TextBox::new(label, size.to_string(), BAMBOO).centered());
    let tooltip = format!("{}\n{}", words.fill(UiKey::Deck, &[&size]), words.get(UiKey::DeckHelp));
    widgets::key_cap(ui, &mut DECK.inset(2).top(LINE), Control::Shortcut(DECK_KEY));
    controls::choice(ui, HotSpot::new(DECK, Action::Open(Dialog::Deck)).on_key(DECK_KEY), tooltip);
}

/// The cards of the deck that a skill shows, and may let the player reorder.
fn deck_top(ui: &mut Ui<Action>, scene: Scene, area: Rect) {
    let (width, height) = playing_card::SMALL;
    let cells = area.grid(MOST_DECK_CARDS_SHOWN / 2, 2, 1).map(|cell| cell.centered(width, height));
    for (from, (rect, card)) in cells.zip(scene.view.deck_top()).enumerate() {
        Faces::of(scene).small(ui, rect, card);
        peeked_card(ui, scene, rect, (from, card));
    }
}

/// Lets a card that is shown from the deck be put on top, if a skill allows it.
pub fn peeked_card(ui: &mut Ui<Action>, scene: Scene, rect: Rect, (from, card): (usize, Card)) {
    let to_top = scene.command(rect, Command::ReorderDeck { from, to: 0 });
    let written = scene.view.inscription_on(card).map(|row| scene.inscribed(row));
    let help = |key| with_line(scene.words.get(key), written.clone());
    if to_top.refusal.is_none() {
        controls::choice(ui, to_top, help(UiKey::DeckReorderHelp));
    } else {
        ui.note(rect, help(UiKey::DeckOrderHelp));
    }
}

fn hint(ui: &mut Ui<Action>, scene: Scene) {
    let Scene { words, view, .. } = scene;
    let (hint, ink) = match (view.is_bust(), view.discards_left()) {
        _ if let Some(kept) = cards::kept_total(scene) => (kept, GOLD),
        (true, 0) => (words.fill(UiKey::HintDoomed, &[&view.bust_line()]), FLAME),
        (true, _) => (words.fill(UiKey::HintOver, &[&view.bust_line()]), FLAME),
        _ if !formations::made(scene).is_empty() => {
            return formations::ribbons(ui, scene, MIDFIELD.shifted(0, -1));
        }
        (false, 0) => (words.get(UiKey::NoDiscardsLeft), BAMBOO),
        // A seasoned player would rather see the field.
        (false, _) if view.stages_cleared() > 0 => return,
        // The hint is to hit.
        (false, _) if view.hits_left() == 0 => return,
        (false, _) => (words.get(UiKey::HintChoose), BAMBOO),
    };
    let band = MIDFIELD.centered((text::width(&hint) + 12).min(MIDFIELD.width), LINE + 2);
    ui.fill_rounded(band.shifted(0, -2), VEIL);
    ui.text(TextBox::new(band.shifted(0, -2), hint, ink).centered());
}

/// The round's outcome, stamped like a seal between the hands.
fn verdict(ui: &mut Ui<Action>, scene: Scene, verdict: Verdict) {
    let (key, color, ink) = match verdict {
        Verdict::Routed => (UiKey::OutcomeRouted, SEAL, GOLD),
        Verdict::Hand(Outcome::Win) => (UiKey::OutcomeWin, SEAL, PAPER),
        Verdict::Hand(Outcome::Push) => (UiKey::OutcomePush, WOOD_LIGHT, PAPER),
        Verdict::Hand(Outcome::Lose) => (UiKey::OutcomeLose, ASH, PAPER),
        Verdict::Hand(Outcome::Bust) => (UiKey::OutcomeBust, INK, FLAME),
    };
    let label = scene.words.get(key);
    let seal = MIDFIELD.centered((2 * text::width(&label) + 28).min(MIDFIELD.width), 2 * LINE + 4);
    let height = 1.0 - motion::ease_out(scene.animation.effects.progress(&Effect::Stamp));
    let falling = seal.inset_by(-motion::pixels(36, height), -motion::pixels(12, height));
    widgets::raised_panel(ui, falling, color);
    ui.outline(falling.inset(1), GOLD);
    ui.fill(falling, faded(PAPER, 0.6 * height));
    ui.text(TextBox::new(seal, label, ink).centered().enlarged(2).shadowed(INK));
}
