//! What the shop offers and chests hold.

use survivors_schema::{Card, Goal, HasEffect, Pool, Rarity, Relic, Stat};

use super::Stock;
use crate::{Phase, Run, Source};

impl Run {
    pub(crate) fn stock_shop(&mut self) {
        let settings = self.rules.settings();
        let relics = self.dice.several(self.relic_weights(), settings.relic_offers);
        let has_altars = self.stage.next_wave.is_some_and(|wave| wave.altars > 0);
        let quests = self.rules.content().quests.into_iter();
        let quests = quests.filter(|quest| has_altars || quest.goal != Goal::PurifyAll);
        let quests = quests.filter(|_| self.has_shop_ahead());
        let quests = Vec::from_iter(quests).into_iter();
        let quests = self.dice.several(quests.map(|quest| (quest, 1.0)), settings.quest_offers);
        self.stock = Stock { relics: unsold(relics), quests: unsold(quests), ..Stock::default() };
        self.restock_cards();
    }

    pub(super) fn restock_cards(&mut self) {
        let count = self.rules.settings().card_offers;
        self.stock.cards = unsold(self.dice.several(self.card_weights(), count));
    }

    /// A card or a relic that the shop could offer now, if any is left.
    pub(crate) fn draw_prize(&mut self) -> Option<Source> {
        let relic = self.dice.weighted(self.relic_weights()).map(Source::Relic);
        let card = self.dice.weighted(self.card_weights()).map(Source::Card);
        let holds_relic = self.dice.chance(self.rules.settings().chest_relic_chance);
        if holds_relic { relic.or(card) } else { card.or(relic) }
    }

    pub(super) fn card_weights(&self) -> Vec<(&'static Card, f32)> {
        let fits = |card: &&'static Card| {
            card.weight > 0.0
                && self.is_in_pool(card.pool)
                && card.weapon.is_none_or(|weapon| weapon == self.stage.weapon.id)
                && self.has_room_for(card).is_ok()
                && self.is_of_use(*card)
        };
        let weight = |card: &Card| card.weight * self.rarity_weight(card.rarity) * self.fit(card);
        let cards = self.rules.content().cards.into_iter();
        cards.filter(fits).map(|card| (card, weight(card))).collect()
    }

    fn relic_weights(&self) -> Vec<(&'static Relic, f32)> {
        let fits = |relic: &&'static Relic| {
            self.is_in_pool(relic.pool)
                && relic.character.is_none_or(|character| character == self.stage.character.id)
                && self.level_of(Source::Relic(relic)) == 0
                && !self.is_locked(relic)
                && self.is_of_use(*relic)
        };
        let relics = self.rules.content().relics.into_iter().filter(fits);
        relics.map(|relic| (relic, relic.weight * self.rarity_weight(relic.rarity))).collect()
    }

    /// Whether crystals that are earned from now on can still be spent.
    pub fn has_shop_ahead(&self) -> bool {
        self.stage.wave.number + u32::from(self.phase == Phase::Shop) < self.stage.wave_count
    }

    fn is_of_use(&self, row: &impl HasEffect) -> bool {
        self.has_shop_ahead() || !row.effect().only_pays()
    }

    fn is_in_pool(&self, pool: Pool) -> bool {
        match pool {
            Pool::Common => true,
            Pool::Dash => self.stage.character.dashes > 0,
            Pool::Shield => self.stage.character.shield > 0.0,
        }
    }

    fn rarity_weight(&self, rarity: Rarity) -> f32 {
        let later_shops = self.stage.wave_count.saturating_sub(2).max(1);
        let lateness =
            (self.stage.wave.number.saturating_sub(1) as f32 / later_shops as f32).min(1.0);
        let row = self.rules.content().rarities.find(&rarity);
        let weight = row
            .map_or(1.0, |row| row.first_weight + (row.last_weight - row.first_weight) * lateness);
        if rarity == Rarity::Common { weight } else { weight * self.stats[Stat::Luck] }
    }

    /// How well a card goes with those that are held, from 1 down toward 0.
    fn fit(&self, card: &Card) -> f32 {
        let clashes =
            |held: &Card| held.clashes.contains(&card.id) || card.clashes.contains(&held.id);
        let levels: u32 =
            self.cards().filter(|(held, _)| clashes(held)).map(|(_, level)| level).sum();
        libm::powf(self.rules.settings().clash_weight, levels as f32).max(f32::EPSILON)
    }
}

fn unsold<T>(rows: Vec<T>) -> Vec<(T, bool)> {
    rows.into_iter().map(|row| (row, false)).collect()
}
