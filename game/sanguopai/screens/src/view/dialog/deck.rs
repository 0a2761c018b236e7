//! The deck: in a battle what is left of it and the odds that it gives, and in the market all of it.

use sanguopai_rules::Card;

use crate::view::{
    deck_spread,
    playing_card::{self, Faces},
    prelude::*,
    run::table::peeked_card,
};

pub const SIZE: (i32, i32) = (628, 324);
pub const SIDE_WIDTH: i32 = 176;
const MOST_PEEKED: usize = 10;
/// The odds are listed for so many totals, down from the bust line.
const TOTALS: u32 = 10;
const TOTAL_WIDTH: i32 = 22;
const CHANCE_WIDTH: i32 = 30;

pub fn draw(ui: &mut Ui<Action>, scene: Scene) {
    let Scene { words, view, .. } = scene;
    let mut page = Page::dialog(ui, SIZE.0, SIZE.1)
        .headed(ui, words.get(UiKey::DeckTitle))
        .closable(ui, words);
    let side = page.body.cut_right(SIDE_WIDTH);
    page.body.cut_right(GAP);
    let deck = view.deck();
    let unseen = if scene.is_market() { deck.clone() } else { view.unseen_cards() };
    let (spread, counts) = deck_spread::lay_out(ui, page.body, &deck);
    let mut unmatched = unseen.clone();
    for it in spread {
        let twin = unmatched.iter().position(|card| *card == it.card);
        let tint = twin.map(|at| unmatched.swap_remove(at)).map_or(ASH, |_| UNTINTED);
        Faces::of(scene).tinted(ui, it.rect, Some(it.card), tint);
        if let Some(inscription) = view.inscription_on(it.card) {
            ui.note(it.shown, scene.inscribed(inscription));
        }
    }
    deck_spread::counts(ui, words, counts, &unseen, &unseen);
    let size = words.fill(UiKey::DeckSize, &[&deck.len()]);
    ui.text(TextBox::new(page.place(text::width(&size) + 4 * GAP), size, GOLD).middle());
    let legend = words.get(if scene.is_market() { UiKey::SharedDeck } else { UiKey::UnseenCards });
    ui.text(TextBox::new(page.buttons, legend, BAMBOO).middle());
    widgets::sunken_panel(ui, side);
    let mut room = side.inset(2 * GAP);
    if scene.is_choosing() {
        return odds(ui, scene, room);
    }
    enemy_odds(ui, scene, &mut room, &deck, &deck);
    inscriptions(ui, scene, room, &deck);
}

/// What the deck does to the enemy, before and after a change, at the bottom of `room`.
pub fn enemy_odds(
    ui: &mut Ui<Action>,
    scene: Scene,
    room: &mut Rect,
    before: &[Card],
    after: &[Card],
) {
    let (words, opponent) = (scene.words, scene.opponent());
    let [before, after] =
        [before, after].map(|deck| words.chance(scene.view.bust_chance_of(opponent, deck)));
    let chance = if before == after { after } else { words.becomes(&before, &after) };
    let rect = room.cut_bottom(2 * LINE + 2 * GAP);
    room.cut_bottom(GAP);
    widgets::raised_panel(ui, rect, SEAL_DARK);
    let story = words.fill(UiKey::EnemyBusts, &[&words.pick(opponent.enemy.name), &chance]);
    ui.text(TextBox::new(rect.inset(GAP), story, PAPER).centered().abridged());
}

fn odds(ui: &mut Ui<Action>, scene: Scene, mut room: Rect) {
    let Scene { words, view, .. } = scene;
    let line = view.bust_line();
    peeked(ui, scene, &mut room);
    let chance = words.chance(view.chance_to_bust());
    page::paragraph(ui, &mut room, &words.fill(UiKey::BustOdds, &[&chance, &line]), FLAME);
    room.cut_top(2 * GAP);
    page::paragraph(ui, &mut room, &words.get(UiKey::Odds), GOLD);
    let rows = (room.height / (LINE + 1)).min(TOTALS as i32) as usize;
    let table = room.top(room.height.min(rows as i32 * (LINE + 5)));
    for (mut row, total) in table.grid(1, rows, 1).zip((1..=line).rev()) {
        let (odds, is_held) = (view.odds_of(total), total == view.total());
        let ink = if is_held { GOLD } else { PAPER };
        if is_held {
            ui.fill_rounded(row.inset_by(-GAP, 0), WOOD_LIGHT);
        }
        ui.text(TextBox::new(row.cut_left(TOTAL_WIDTH), total.to_string(), ink).middle());
        let chance = TextBox::new(row.cut_right(CHANCE_WIDTH), words.chance(odds.win), ink);
        ui.text(chance.middle().flush_right());
        let bar = row.centered(row.width, LINE - 4);
        ui.fill(bar, SEAL_DARK);
        widgets::gauge(ui, bar, odds.win + odds.push, STONE);
        widgets::gauge(ui, bar, odds.win, JADE);
    }
    ui.note(table, words.get(UiKey::OddsHelp));
}

/// The cards that a skill shows, at the top of `room`.
fn peeked(ui: &mut Ui<Action>, scene: Scene, room: &mut Rect) {
    let (count, (width, height)) =
        (scene.view.deck_top().len().min(MOST_PEEKED), playing_card::SMALL);
    if count > 0 {
        let places = room.cut_top(height + GAP).top(height).spread(count, width, 2);
        for (from, (rect, card)) in places.zip(scene.view.deck_top()).enumerate() {
            Faces::of(scene).small(ui, rect, card);
            peeked_card(ui, scene, rect, (from, card));
        }
    }
}

/// What is written on the cards, as far as there is room. Each card's tooltip says it too.
fn inscriptions(ui: &mut Ui<Action>, scene: Scene, mut room: Rect, deck: &[Card]) {
    let mut written =
        Vec::from_iter(deck.iter().filter_map(|&card| scene.view.inscription_on(card)));
    written.sort_by_key(|row| row.id);
    written.dedup_by_key(|row| row.id);
    if written.is_empty() {
        return ui
            .text(TextBox::new(room, scene.words.get(UiKey::NoInscriptions), MIST).centered());
    }
    let share = (room.height / written.len() as i32).max(picture::ICON + 2);
    for row in written.into_iter().take((room.height / share) as usize) {
        let story = scene.inscribed(row);
        let height = text::height(&story, room.width - picture::ICON - GAP).max(picture::ICON);
        let mut line = room.cut_top((height + GAP).min(share));
        picture::icon(
            ui,
            line.cut_left(picture::ICON).top(picture::ICON),
            Pictured::Inscription(row),
        );
        line.cut_left(GAP);
        ui.text(TextBox::new(line, story, BAMBOO).abridged());
    }
}
