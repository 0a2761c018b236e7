//! Offers and prices.

use sanguopai_schema::{General, Relic, Scheme};

use super::View;
use crate::damage::{power, whole};

/// A general whom the market offers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Offer {
    pub general: &'static General,
    pub price: u64,
    /// The enemy just beaten, who comes over to the player's side.
    pub is_recruit: bool,
}

/// A scheme or relic that the market offers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Priced<T: 'static> {
    pub item: &'static T,
    pub price: u64,
}

impl<'a> View<'a> {
    /// The market's offers, in the order that [`Command::Buy`](crate::Command::Buy) counts them.
    pub fn offers(self) -> impl Iterator<Item = Offer> + use<'a> {
        let (rules, market) = (&self.run.rules, &self.run.state.market);
        let factor = (1.0 + self.changes().price) * self.price_level();
        market.offers.iter().chain(&market.recruit).filter_map(move |&id| {
            let general = rules.general(rules.find_general(id).ok()?);
            let price = whole(rules.list_price(general) as f64 * factor);
            Some(Offer { general, price, is_recruit: market.recruit == Some(id) })
        })
    }

    /// The schemes on offer, in the order that [`Command::BuyScheme`](crate::Command::BuyScheme) counts them.
    pub fn scheme_offers(self) -> impl Iterator<Item = Priced<Scheme>> + use<'a> {
        let schemes = self.run.rules.content().schemes;
        let offered = self.run.state.market.schemes.iter().filter_map(move |&id| schemes.get(id));
        offered.map(move |item| Priced { item, price: self.share_of_morale(item.price_share) })
    }

    /// The relic on offer.
    pub fn relic_offer(self) -> Option<Priced<Relic>> {
        let item = self.run.rules.content().relics.get(self.run.state.market.relic?)?;
        Some(Priced { item, price: self.share_of_morale(item.price_share) })
    }

    /// What more this battle's damage can pay, on a tier that caps it.
    pub fn payout_left(self) -> Option<u64> {
        let cap = self.share_of_morale(self.tier().payout_cap?);
        Some(cap.saturating_sub(self.run.state.battle.paid))
    }

    fn share_of_morale(self, share: f64) -> u64 {
        whole(self.full_morale() as f64 * share)
    }

    /// What the tier multiplies the prices of generals and slots by. It follows the last enemy
    /// beaten, so a general sells in the next battle for what the market would have paid.
    fn price_level(self) -> f64 {
        let beaten = self.run.stage.checked_sub(self.is_in_battle().into());
        let level = |(base, stage)| (self.morale_at(stage) as f64 / base as f64).max(1.0);
        self.tier().price_base.zip(beaten).map_or(1.0, level)
    }

    /// What selling `general` pays.
    pub fn sale_price(self, general: &General) -> u64 {
        let rules = &self.run.rules;
        whole(rules.list_price(general) as f64 * self.price_level() * rules.settings().sale_share)
    }

    /// What the next slot costs.
    pub fn slot_price(self) -> u64 {
        let settings = self.run.rules.settings();
        let growth = power(settings.slot_price_growth, self.run.state.slots_bought.into());
        whole(settings.slot_price as f64 * growth * self.price_level())
    }

    /// What the next reroll costs.
    pub fn reroll_price(self) -> u64 {
        let settings = self.run.rules.settings();
        let growth = power(settings.reroll_growth, self.run.state.market.rerolls.into());
        let first = self.full_morale() as f64 * settings.reroll_share;
        whole(first * growth * (1.0 + self.changes().reroll_price))
    }

    /// For each general, whether being held or being the recruit keeps them out of the offers.
    pub(crate) fn unavailable_generals(self) -> Vec<bool> {
        let rules = &self.run.rules;
        let recruit = self.run.state.market.recruit.and_then(|id| rules.find_general(id).ok());
        let mut unavailable = vec![false; rules.general_count()];
        for general in self.run.lineup.members.iter().chain(&recruit) {
            unavailable[general.0] = true;
        }
        unavailable
    }

    pub(super) fn has_generals_to_offer(self) -> bool {
        let unavailable = self.unavailable_generals();
        let pools = self.run.pools.by_rarity.iter().filter(|pool| pool.rarity.weight > 0.0);
        pools.flat_map(|pool| &pool.generals).any(|general| !unavailable[general.0])
    }
}
