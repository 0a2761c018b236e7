//! Reads hands as designers type them: `K 6`, `Kh 10s`, `K♥,A♠`.

use sanguopai_rules::{Card, Suit};
use sheetbake_types::{Message, message};

/// A card whose suit may be left open.
#[derive(Clone, Copy)]
struct Typed {
    rank: u8,
    suit: Option<Suit>,
}

/// Both hands, from one deck.
///
/// A card with no suit takes ♠, ♥, ♦, ♣, ♠ … by its place in its hand, so that no flush comes about
/// by accident. If that card is taken, it takes the next suit.
pub fn deal(hands: [&str; 2]) -> Result<[Vec<Card>; 2], Message> {
    let typed = [read_hand(hands[0])?, read_hand(hands[1])?];
    let mut taken = Vec::new();
    for card in typed.iter().flatten().filter_map(|it| Card::new(it.rank, it.suit?)) {
        if taken.contains(&card) {
            return Err(message!(
                "{card:?} is there twice, and the deck has one",
                "{card:?} 出現了兩次，但整副牌只有一張"
            ));
        }
        taken.push(card);
    }
    let mut settle = |(place, typed): (usize, &Typed)| {
        if let Some(card) = typed.suit.and_then(|suit| Card::new(typed.rank, suit)) {
            return Ok(card);
        }
        let suits = Suit::ALL.into_iter().cycle().skip(place).take(Suit::ALL.len());
        let mut cards = suits.filter_map(|suit| Card::new(typed.rank, suit));
        let rank = cards.clone().next().map_or("", Card::rank_name);
        let card = cards.find(|card| !taken.contains(card));
        taken.extend(card);
        card.ok_or_else(|| {
            message!("the deck has only four cards of rank {rank}", "整副牌只有四張 {rank}")
        })
    };
    let [hand, enemy] =
        typed.map(|hand| hand.iter().enumerate().map(&mut settle).collect::<Result<_, _>>());
    Ok([hand?, enemy?])
}

fn read_hand(text: &str) -> Result<Vec<Typed>, Message> {
    let words = text.split(|it: char| it.is_whitespace() || ",，、".contains(it));
    words.filter(|word| !word.is_empty()).map(read_card).collect()
}

fn read_card(word: &str) -> Result<Typed, Message> {
    let plain = String::from_iter(word.chars().filter_map(normalized));
    let (suit, rank) = match plain.strip_suffix(|it| read_suit(it).is_some()) {
        Some(rank) => (plain.chars().last().and_then(read_suit), rank),
        None => match plain.strip_prefix(|it| read_suit(it).is_some()) {
            Some(rank) => (plain.chars().next().and_then(read_suit), rank),
            None => (None, plain.as_str()),
        },
    };
    let ranks = || Card::all().take(Card::KING.into());
    if let Some(card) =
        ranks().find(|card| card.rank_name() == if rank == "T" { "10" } else { rank })
    {
        return Ok(Typed { rank: card.rank(), suit });
    }
    let by_number = ranks().find(|card| rank.parse() == Ok(card.rank()));
    let nearest = by_number.or_else(|| ranks().find(|card| rank.starts_with(card.rank_name())));
    let guess = nearest
        .map(Card::rank_name)
        .map(|it| message!("; the nearest is {it}", "，最接近的是 {it}"));
    let guess = guess.unwrap_or_else(|| message!("", ""));
    Err(message!(
        "\"{word}\" is not a card{guess}. Write A, 2 to 10, J, Q or K, with or without a suit: s h d c or ♠ ♥ ♦ ♣",
        "「{word}」不是一張牌{guess}。請寫 A、2 到 10、J、Q 或 K，可加上花色：s h d c 或 ♠ ♥ ♦ ♣";
        guess
    ))
}

/// In upper case and half width, as a Chinese keyboard may not give it, and without an emoji's selector.
fn normalized(letter: char) -> Option<char> {
    let is_selector = matches!(letter, '\u{FE0E}' | '\u{FE0F}');
    (!is_selector).then(|| sheetbake_spelling::to_half_width(letter).to_ascii_uppercase())
}

fn read_suit(letter: char) -> Option<Suit> {
    let place = ["S♠♤", "H♥♡", "D♦♢", "C♣♧"].iter().position(|signs| signs.contains(letter))?;
    Some(Suit::ALL[place])
}
