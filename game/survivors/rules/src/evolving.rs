//! A weapon evolves when its enchantments are complete. That follows from the cards that are held,
//! so no save has to name the evolution.

use survivors_schema::{Card, Evolution};

use crate::{Event, Run, Source, holdings::Holding};

/// Its place among the holdings, after the character and the weapon.
const POSITION: usize = 2;

/// How far the enchantments have come. The weapon has evolved once `done` is the row's `levels`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Growth {
    pub evolution: &'static Evolution,
    pub done: u32,
    /// How many different enchantments it takes.
    pub slots: u32,
}

impl Growth {
    pub fn is_complete(self) -> bool {
        self.done == self.evolution.levels
    }
}

impl Run {
    /// What the weapon has become, if it has evolved.
    pub fn evolution(&self) -> Option<&'static Evolution> {
        let Source::Evolution(row) = self.holdings.get(POSITION)?.source else { return None };
        Some(row)
    }

    /// `None` for a weapon that does not evolve.
    pub fn growth(&self) -> Option<Growth> {
        self.growth_of(self.cards())
    }

    /// What it would be with one more level of the card.
    pub fn growth_with(&self, card: &'static Card) -> Option<Growth> {
        let level = (self.level_of(Source::Card(card)) + 1).min(card.levels);
        self.growth_of(self.cards().filter(|held| held.0.id != card.id).chain([(card, level)]))
    }

    fn growth_of(&self, cards: impl Iterator<Item = (&'static Card, u32)>) -> Option<Growth> {
        let (content, weapon) = (self.rules.content(), self.stage.weapon.id);
        let evolution = content.evolution_of(weapon)?;
        let is_own = |card: &Card| card.weapon == Some(weapon);
        let kinds = content.cards.iter().filter(|card| is_own(card) && card.weight > 0.0).count();
        let slots = self.rules.settings().enchantments.min(kinds as u32).max(1);
        let held = Vec::from_iter(cards.filter(|(card, _)| is_own(card)));
        let capped = held.iter().filter(|(card, level)| *level >= card.levels).count() as u32;
        let levels = if capped >= slots { u32::MAX } else { held.iter().map(|it| it.1).sum() };
        let empty = slots.saturating_sub(held.len() as u32);
        Some(Growth { evolution, done: levels.min(evolution.levels.saturating_sub(empty)), slots })
    }

    /// Brings the weapon into line with the cards, and leaves the stats as they are.
    pub(crate) fn evolve(&mut self) {
        let due = self.growth().filter(|it| it.is_complete()).map(|it| it.evolution);
        if due == self.evolution() {
            return;
        }
        self.holdings.retain(|held| !matches!(held.source, Source::Evolution(_)));
        if let Some(evolution) = due {
            self.holdings.insert(POSITION, Holding::new(Source::Evolution(evolution)));
            self.events.push(Event::Evolved { evolution });
        }
    }

    /// How often the evolution's trigger has set it off.
    pub(crate) fn evolution_uses(&self) -> u32 {
        self.evolution().map_or(0, |_| self.holdings[POSITION].uses)
    }
}
