//! Playing cards, face up and face down.

use sanguopai_blackjack::{Card, Suit};

use super::art;
use crate::engine::{Color, Rect, Stencil, TextBox, Ui, palette::*, text::LINE};

pub const WIDTH: i32 = 45;
pub const HEIGHT: i32 = 62;
/// The size of a card that shows only its rank and suit.
pub const SMALL: (i32, i32) = (17, 25);
const INDEX_WIDTH: i32 = 12;
const PIP_COLUMN: i32 = 9;

/// Where the pips of 2 to 10 stand: the heights of the pairs, then of those in the middle.
const PIPS: [(&[i32], &[i32]); 9] = [
    (&[], &[-13, 13]),
    (&[], &[-13, 0, 13]),
    (&[-13, 13], &[]),
    (&[-13, 13], &[0]),
    (&[-13, 0, 13], &[]),
    (&[-13, 0, 13], &[-7]),
    (&[-13, 0, 13], &[-7, 7]),
    (&[-13, -4, 5, 14], &[0]),
    (&[-13, -4, 5, 14], &[-9, 9]),
];

fn suit_marks(suit: Suit) -> (Stencil, Color) {
    match suit {
        Suit::Spades => (art::SPADE, INK),
        Suit::Hearts => (art::HEART, SEAL),
        Suit::Diamonds => (art::DIAMOND, SEAL),
        Suit::Clubs => (art::CLUB, INK),
    }
}

fn ace(suit: Suit) -> Stencil {
    match suit {
        Suit::Spades => art::ACE_OF_SPADES,
        Suit::Hearts => art::ACE_OF_HEARTS,
        Suit::Diamonds => art::ACE_OF_DIAMONDS,
        Suit::Clubs => art::ACE_OF_CLUBS,
    }
}

fn blank<A>(ui: &mut Ui<A>, rect: Rect) {
    ui.fill_rounded(rect.shifted(1, 2), SHADOW);
    ui.fill_rounded(rect, INK);
    ui.fill_rounded(rect.inset(1), PAPER);
}

pub fn face<A>(ui: &mut Ui<A>, rect: Rect, card: Card) {
    let (pip, color) = suit_marks(card.suit());
    blank(ui, rect);
    let mut index = rect.inset_by(3, 2).top(LINE);
    ui.text(TextBox::new(index.cut_left(INDEX_WIDTH), card.rank_name(), color));
    let corner = Rect::new(rect.right() - 3 - pip.width(), rect.bottom() - 3 - pip.height(), 7, 7);
    if card.is_ace() {
        ui.stamp(ace(card.suit()), rect, 2, color);
    } else if card.is_face() {
        court(ui, rect, card);
        ui.stamp(pip, index.left(pip.width()).shifted(-3, -1), 1, color);
        ui.stamp(pip, corner, 1, color);
    } else if let Some((pairs, middles)) = PIPS.get(usize::from(card.rank()) - 2) {
        let pairs = pairs.iter().flat_map(|&down| [(-PIP_COLUMN, down), (PIP_COLUMN, down)]);
        for (right, down) in pairs.chain(middles.iter().map(|&down| (0, down))) {
            ui.stamp(pip, rect.shifted(right, down + 3), 1, color);
        }
    }
}

fn court<A>(ui: &mut Ui<A>, rect: Rect, card: Card) {
    let figures = [art::KING, art::QUEEN, art::JACK];
    let figure = figures[usize::from(Card::KING - card.rank())];
    let panel = rect.centered(figure.width() * 2 + 1, figure.height() * 2 + 2).shifted(0, 1);
    ui.fill(panel, BAMBOO);
    ui.stamp(figure, panel.shifted(0, 1), 2, suit_marks(card.suit()).1);
}

pub fn back<A>(ui: &mut Ui<A>, rect: Rect) {
    blank(ui, rect);
    let cloth = rect.inset(3);
    ui.fill(cloth, SEAL_DARK);
    for tile in cloth.inset(2).grid(3, 5, 1) {
        ui.stamp(art::FRET, tile, 1, SEAL);
    }
    ui.outline(cloth, BRONZE);
    ui.fill_rounded(cloth.centered(23, 23), SEAL_DARK);
    ui.stamp(art::COIN, cloth, 2, GOLD);
}

pub fn small<A>(ui: &mut Ui<A>, rect: Rect, card: Card) {
    let (pip, color) = suit_marks(card.suit());
    blank(ui, rect);
    let mut inside = rect.inset(1);
    ui.text(TextBox::new(inside.cut_top(LINE), card.rank_name(), color).centered());
    ui.stamp(pip, inside, 1, color);
}

/// An ace and a king, to say "blackjack" without words.
pub fn showpiece<A>(ui: &mut Ui<A>, area: Rect) {
    let cards = [Card::new(Card::ACE, Suit::Spades), Card::new(Card::KING, Suit::Hearts)];
    for ((rect, card), drop) in
        area.spread(2, WIDTH, 0).zip(cards.into_iter().flatten()).zip([0, 8])
    {
        face(ui, rect.shifted(0, drop), card);
    }
}
