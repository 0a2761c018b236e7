//! Words what changes the deck: edits, inscriptions and the decks of lords.

use game_common::Lang;

use super::{
    Phrase, format_number, format_signed, sentence::typeset, skill_text, wording::Wording,
};
use crate::{Content, Edit, EditAction, HasSkill, Inscription, Lord, Spread, Suit, Trigger};

/// As the cards show them, in any language.
const RANKS: [&str; 13] = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];

/// What an edit does to the deck.
pub fn edit_text(content: &Content, edit: &Edit, lang: Lang) -> String {
    let (wording, value) = (Wording { content, lang }, f64::from(edit.value.unwrap_or_default()));
    let cards = wording.spread(edit.spread);
    let say = |phrase, name, text: &str| wording.phrase(phrase, &[("cards", &cards), (name, text)]);
    let plain = |phrase| wording.phrase(phrase, &[("cards", &cards)]);
    typeset(&match (edit.action, edit.suit) {
        (EditAction::Burn, _) => plain(Phrase::EditBurn),
        (EditAction::Duplicate, _) => say(Phrase::EditDuplicate, "value", &format_number(value)),
        (EditAction::Remake, _) => say(Phrase::EditRemake, "rank", &wording.rank(value)),
        (EditAction::Shift, _) => say(Phrase::EditShift, "value", &format_signed(value)),
        (EditAction::Dye, Some(suit)) => say(Phrase::EditDye, "suit", &wording.suit(suit)),
        (EditAction::Dye, None) => plain(Phrase::EditMatch),
        (EditAction::Split, _) => plain(Phrase::EditSplit),
    })
}

/// What the market says of an inscription: which cards take it, and what each of them then does.
pub fn inscription_text(content: &Content, inscription: &Inscription, lang: Lang) -> String {
    let wording = Wording { content, lang };
    let reach =
        wording.phrase(Phrase::Inscribes, &[("cards", &wording.spread(inscription.spread))]);
    wording.paragraph([reach, inscribed_text(content, inscription, lang)])
}

/// What a card that bears the inscription does.
pub fn inscribed_text(content: &Content, inscription: &Inscription, lang: Lang) -> String {
    let wording = Wording { content, lang };
    let own = [(Trigger::Hit, Phrase::WhenDrawn), (Trigger::Discard, Phrase::WhenDiscarded)];
    wording.skill(&inscription.skill(), |trigger| {
        let (own, usual) = (own.iter().find(|(it, _)| *it == trigger), wording.trigger(trigger));
        Some(match own {
            Some(&(_, phrase)) => wording.phrase(phrase, &[]),
            None if trigger == Trigger::EnemyHolds => usual.into(),
            None => wording.phrase(Phrase::WhenHeld, &[("trigger", usual)]),
        })
    })
}

/// A line for the lord's deck, and one for each rule.
pub fn lord_lines(content: &Content, lord: &Lord, lang: Lang) -> Vec<String> {
    let rules = lord.rules.iter().filter_map(|&rule| content.lord_rules.get(rule));
    let rules = rules.map(|rule| skill_text(content, &rule.skill(), lang));
    [typeset(&Wording { content, lang }.deck(lord))].into_iter().chain(rules).collect()
}

impl Wording<'_> {
    fn spread(self, spread: Spread) -> String {
        let phrase = match spread {
            Spread::Card => Phrase::OneCard,
            Spread::Rank => Phrase::CardsOfRank,
            Spread::Suit => Phrase::CardsOfSuit,
        };
        self.phrase(phrase, &[])
    }

    fn suit(self, suit: Suit) -> String {
        let phrase = match suit {
            Suit::Spades => Phrase::Spades,
            Suit::Hearts => Phrase::Hearts,
            Suit::Diamonds => Phrase::Diamonds,
            Suit::Clubs => Phrase::Clubs,
        };
        self.phrase(phrase, &[])
    }

    fn deck(self, lord: &Lord) -> String {
        let ranks = (1..).zip(RANKS).map(|(rank, name)| {
            (name.to_string(), lord.cards().filter(|card| card.1 == rank).count())
        });
        let suits = Suit::ALL
            .map(|suit| (self.suit(suit), lord.cards().filter(|card| card.0 == suit).count()));
        let differences = [self.differences(&Vec::from_iter(ranks)), self.differences(&suits)];
        let number = format_number(lord.cards().count() as f64);
        match self.joined(Phrase::Cases, differences.concat()) {
            Some(cards) => self.phrase(Phrase::OwnDeck, &[("number", &number), ("cards", &cards)]),
            None => self.phrase(Phrase::PlainDeck, &[("number", &number)]),
        }
    }

    /// How the counts of these ranks or suits differ from an even share of each.
    fn differences(self, counts: &[(String, usize)]) -> Vec<String> {
        let named = |is_meant: &dyn Fn(usize) -> bool| {
            let names = counts.iter().filter(|it| is_meant(it.1)).map(|it| it.0.clone());
            self.joined(Phrase::Listed, names).unwrap_or_default()
        };
        let mut held = Vec::from_iter(counts.iter().map(|it| it.1).filter(|&count| count > 0));
        let absent = match counts.len() - held.len() {
            0 => None,
            absent if absent < held.len() => Some((Phrase::DeckWithout, named(&|it| it == 0))),
            _ => Some((Phrase::DeckOnly, named(&|it| it > 0))),
        };
        held.sort_unstable();
        held.dedup();
        let more = held.iter().skip(1).map(|&count| {
            let times = super::format_factor(count as f64 / held[0] as f64);
            self.phrase(
                Phrase::DeckMore,
                &[("cards", &named(&|it| it == count)), ("value", &times)],
            )
        });
        let absent = absent.map(|(phrase, cards)| self.phrase(phrase, &[("cards", &cards)]));
        absent.into_iter().chain(more).collect()
    }
}
