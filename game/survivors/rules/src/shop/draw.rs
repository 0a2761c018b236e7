//! What the shop offers and chests hold.

use survivors_schema::{Card, Goal, HasEffect, Pool, Rarity, Relic, Stat};

use super::Stocked;
use crate::{Phase, Run, Source};

impl Run {
    /// What was locked comes first, unless it could no longer be offered.
    pub(crate) fn stock_shop(&mut self) {
        let (settings, cards) = (self.rules.settings(), self.card_weights());
        self.stock.cards.retain(|held| cards.iter().any(|(card, _)| card.id == held.row.id));
        let mut relics = self.relic_weights();
        self.stock.relics.retain(|held| relics.iter().any(|(relic, _)| relic.id == held.row.id));
        relics.retain(|(relic, _)| self.stock.relics.iter().all(|held| held.row.id != relic.id));
        let room = settings.relic_offers.saturating_sub(self.stock.relics.len() as u32);
        self.stock.relics.extend(self.dice.several(relics, room).into_iter().map(Stocked::new));

        let has_altars = self.stage.next_wave.is_some_and(|wave| wave.altars > 0);
        let count = if self.has_shop_ahead() { settings.quest_offers } else { 0 };
        let quests = self.rules.content().quests.into_iter();
        let quests = quests.filter(|quest| has_altars || quest.goal != Goal::PurifyAll);
        let quests = self.dice.several(quests.map(|quest| (quest, 1.0)), count);
        self.stock.quests = quests.into_iter().map(Stocked::new).collect();
        self.stock.rerolls = 0;
        self.restock_cards();
    }

    /// A locked card keeps its place. One card is an enchantment, while any can be taken.
    pub(super) fn restock_cards(&mut self) {
        let (mut weights, mut room) = (self.unlocked_card_weights(), self.room_for_cards());
        let has_enchantment =
            self.stock.cards.iter().any(|it| {
                it.is_locked && it.row.weapon.is_some() && self.has_room_for(it.row).is_ok()
            });
        let mut drawn: Vec<&'static Card> = Vec::new();
        if !has_enchantment && room > 0 {
            let own = weights.iter().copied().filter(|(card, _)| card.weapon.is_some());
            drawn.extend(self.dice.weighted(own));
            weights.retain(|(card, _)| drawn.iter().all(|it| it.id != card.id));
            room -= drawn.len() as u32;
        }
        drawn.extend(self.dice.several(weights, room));
        let mut drawn = drawn.into_iter().map(Stocked::new);
        let keep_or_replace =
            |old: &Stocked<Card>| if old.is_locked { Some(*old) } else { drawn.next() };
        self.stock.cards = self.stock.cards.iter().filter_map(keep_or_replace).collect();
        self.stock.cards.extend(drawn);
    }

    pub(super) fn can_restock_cards(&self) -> bool {
        self.room_for_cards() > 0 && !self.unlocked_card_weights().is_empty()
    }

    fn room_for_cards(&self) -> u32 {
        let locked = self.stock.cards.iter().filter(|it| it.is_locked).count();
        self.rules.settings().card_offers.saturating_sub(locked as u32)
    }

    fn unlocked_card_weights(&self) -> Vec<(&'static Card, f32)> {
        let is_locked =
            |card: &Card| self.stock.cards.iter().any(|it| it.is_locked && it.row.id == card.id);
        self.card_weights().into_iter().filter(|(card, _)| !is_locked(card)).collect()
    }

    /// A card or a relic that the shop could offer now, if any is left.
    pub(crate) fn draw_prize(&mut self) -> Option<Source> {
        let relic = self.dice.weighted(self.relic_weights()).map(Source::Relic);
        let card = self.dice.weighted(self.card_weights()).map(Source::Card);
        let holds_relic = self.dice.chance(self.rules.settings().chest_relic_chance);
        if holds_relic { relic.or(card) } else { card.or(relic) }
    }

    fn card_weights(&self) -> Vec<(&'static Card, f32)> {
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
        let fought = self.stage.number.saturating_add((self.phase == Phase::Shop).into());
        self.stage.is_endless || fought < self.stage.wave_count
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
        let lateness = (self.stage.number.saturating_sub(1) as f32 / later_shops as f32).min(1.0);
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
