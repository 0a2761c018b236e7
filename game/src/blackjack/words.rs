//! The content in the player's language.

use sanguopai_blackjack::{Refusal, Source};
use sanguopai_schema::{
    Lang, Localized,
    sanguopai::{
        Content, Enemy, General, HasSkill, UiKey,
        describe::{format_number, skill_text},
    },
};

/// Longer numbers would not fit a button.
const LARGEST_WRITTEN_OUT: u64 = 999_999_999;

/// A count as `12,345` or `1.23e12`.
pub fn number(count: u64) -> String {
    if count > LARGEST_WRITTEN_OUT { format!("{count:.2e}") } else { format_number(count as f64) }
}

#[derive(Clone, Copy)]
pub struct Words {
    pub content: &'static Content,
    pub lang: Lang,
}

impl Words {
    pub fn get(self, key: UiKey) -> String {
        self.fill(key, &[])
    }

    /// `values` follow the order in which the key declares its placeholders.
    pub fn fill(self, key: UiKey, values: &[&dyn ToString]) -> String {
        let values: Vec<String> = values.iter().map(|value| value.to_string()).collect();
        key.text(&self.content.texts, self.lang, &Vec::from_iter(values.iter().map(String::as_str)))
    }

    pub fn pick(self, text: Localized) -> &'static str {
        text.get(self.lang)
    }

    /// The same content in the language after this one.
    pub fn in_next_language(self) -> Self {
        let after = Lang::ALL.into_iter().cycle().skip_while(|&lang| lang != self.lang).nth(1);
        Self { lang: after.unwrap_or(self.lang), ..self }
    }

    pub fn money(self, amount: u64) -> String {
        self.fill(UiKey::Money, &[&number(amount)])
    }

    pub fn skill(self, general: &General) -> String {
        skill_text(self.content, &general.skill(), self.lang)
    }

    fn faction(self, general: &General) -> &'static str {
        self.content.factions.find(&general.faction).map_or("", |row| self.pick(row.name))
    }

    fn rarity(self, general: &General) -> &'static str {
        self.content.rarities.find(&general.rarity).map_or("", |row| self.pick(row.name))
    }

    /// The general's faction and rarity.
    pub fn kind(self, general: &General) -> String {
        self.fill(UiKey::Kind, &[&self.faction(general), &self.rarity(general)])
    }

    /// Everything on a general's card, for when the card is too small to say it.
    pub fn summary(self, general: &General) -> String {
        let (name, skill) = (self.pick(general.name), self.skill(general));
        let values: [&dyn ToString; _] =
            [&name, &self.faction(general), &self.rarity(general), &skill];
        self.fill(UiKey::GeneralSummary, &values)
    }

    pub fn campaign(self, enemy: &Enemy) -> &'static str {
        self.content.campaigns.get(enemy.campaign).map_or("", |row| self.pick(row.name))
    }

    /// The name of the enemy's temperament, and what it does.
    pub fn temperament(self, enemy: &Enemy) -> (&'static str, String) {
        let row = self.content.temperaments.find(&enemy.temperament);
        row.map(|row| (self.pick(row.name), row.explain(self.lang))).unwrap_or_default()
    }

    pub fn source(self, source: Source) -> &'static str {
        source.name(self.content).map_or("", |name| self.pick(name))
    }

    pub fn refusal(self, refusal: Refusal) -> String {
        self.get(match refusal {
            Refusal::WrongPhase => UiKey::WrongPhase,
            Refusal::NoHitsLeft => UiKey::NoHitsLeft,
            Refusal::DeckEmpty => UiKey::DeckEmpty,
            Refusal::NoDiscardsLeft => UiKey::NoDiscardsLeft,
            Refusal::NothingSelected => UiKey::NothingSelected,
            Refusal::MustKeepACard => UiKey::MustKeepACard,
            Refusal::EmptyHand => UiKey::EmptyHand,
            Refusal::NotEnoughMoney => UiKey::NotEnoughMoney,
            Refusal::NoFreeSlot => UiKey::NoFreeSlot,
            Refusal::NoRoomForScheme => UiKey::NoRoomForScheme,
            Refusal::SchemeHasNoEffect => UiKey::SchemeHasNoEffect,
            Refusal::NothingToOffer => UiKey::NothingToOffer,
            Refusal::NoSuchPlace => UiKey::NoSuchPlace,
        })
    }
}
