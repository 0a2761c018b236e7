//! What is known of the deck: the cards that a skill shows, and a count of those unseen.

use game_engine::{TextBox, Ui, palette::*, text::LINE, widgets};
use game_host::screens::{GAP, page};
use sanguopai_rules::{Card, Suit};
use sanguopai_schema::UiKey;

use crate::{
    Action,
    view::{Scene, parts::playing_card, run::table::peeked_card},
};

const PEEK_HEIGHT: i32 = playing_card::HEIGHT + LINE + 4 * GAP;
const MOST_PEEKED: usize = 20;
const COUNT_HEIGHT: i32 = 130;

pub fn draw(ui: &mut Ui<Action>, scene: Scene) {
    let Scene { words, view, .. } = scene;
    let peeked = view.deck_top().len().min(MOST_PEEKED);
    let height = 206 + if peeked > 0 { PEEK_HEIGHT } else { 0 };
    let mut page = page::Page::dialog(ui, 420, height)
        .headed(ui, words.get(UiKey::DeckTitle))
        .closable(ui, words);
    ui.text(
        TextBox::new(page.buttons, words.fill(UiKey::Deck, &[&view.deck_size()]), BAMBOO).middle(),
    );
    if peeked > 0 {
        let mut room = page.body.cut_top(PEEK_HEIGHT);
        let help =
            if view.movable_cards() > 1 { UiKey::DeckReorderHelp } else { UiKey::DeckOrderHelp };
        ui.text(TextBox::new(room.cut_top(LINE + GAP), words.get(help), BAMBOO).centered());
        let places = room.top(playing_card::HEIGHT).spread(peeked, playing_card::WIDTH, GAP);
        for (from, (rect, card)) in places.zip(view.deck_top()).enumerate() {
            playing_card::Faces::of(scene.context).draw(ui, rect, card);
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
            true => {
                playing_card::Faces::of(scene.context).small(ui, cell.centered(width, height), card)
            }
            false => ui.outline(cell.centered(width, height), JADE),
        }
    }
}
