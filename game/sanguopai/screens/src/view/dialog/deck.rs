//! What is known of the deck: the cards that a skill shows, and a count of those unseen.

use sanguopai_rules::{Card, Suit};

use crate::view::{playing_card, prelude::*, run::table::peeked_card};

const PEEK_HEIGHT: i32 = playing_card::HEIGHT + LINE + 4 * GAP;
const MOST_PEEKED: usize = 20;
const COUNT_HEIGHT: i32 = 130;

pub fn draw(ui: &mut Ui<Action>, scene: Scene) {
    let (Scene { words, view, .. }, faces) = (scene, playing_card::Faces::of(scene.context));
    let peeked = view.deck_top().len().min(MOST_PEEKED);
    let height = 206 + if peeked > 0 { PEEK_HEIGHT } else { 0 };
    let mut page =
        Page::dialog(ui, 420, height).headed(ui, words.get(UiKey::DeckTitle)).closable(ui, words);
    let size = words.fill(UiKey::Deck, &[&view.deck_size()]);
    ui.text(TextBox::new(page.buttons, size, BAMBOO).middle());
    if peeked > 0 {
        let mut room = page.body.cut_top(PEEK_HEIGHT);
        let help =
            if view.movable_cards() > 1 { UiKey::DeckReorderHelp } else { UiKey::DeckOrderHelp };
        ui.text(TextBox::new(room.cut_top(LINE + GAP), words.get(help), BAMBOO).centered());
        let places = room.top(playing_card::HEIGHT).spread(peeked, playing_card::WIDTH, GAP);
        for (from, (rect, card)) in places.zip(view.deck_top()).enumerate() {
            faces.draw(ui, rect, card);
            peeked_card(ui, scene, rect, from);
        }
    }
    ui.text(TextBox::new(page.body.top(LINE), words.get(UiKey::UnseenCards), BAMBOO).centered());
    let (unseen, (width, height)) = (view.unseen_cards(), playing_card::SMALL);
    let cloth = page.body.cut_bottom(COUNT_HEIGHT);
    widgets::raised_panel(ui, cloth, JADE_DARK);
    let cards = Suit::ALL
        .into_iter()
        .flat_map(|suit| (Card::ACE..=Card::KING).filter_map(move |rank| Card::new(rank, suit)));
    for (cell, card) in cloth.inset(2 * GAP).grid(Card::KING.into(), Suit::ALL.len(), 1).zip(cards)
    {
        match unseen.contains(&card) {
            true => faces.small(ui, cell.centered(width, height), card),
            false => ui.outline(cell.centered(width, height), JADE),
        }
    }
}
