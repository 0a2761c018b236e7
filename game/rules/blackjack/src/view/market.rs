//! Offers and prices.

use sanguopai_schema::sanguopai::General;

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

impl<'a> View<'a> {
    /// The market's offers, in the order that [`Command::Buy`](crate::Command::Buy) counts them.
    pub fn offers(self) -> impl Iterator<Item = Offer> + use<'a> {
        let (rules, market) = (&self.run.rules, &self.run.state.market);
        let factor = 1.0 + self.changes().price;
        market.offers.iter().chain(&market.recruit).filter_map(move |&id| {
            let general = rules.general(rules.find_general(id).ok()?);
            let price = whole(rules.list_price(general) as f64 * factor);
            Some(Offer { general, price, is_recruit: market.recruit == Some(id) })
        })
    }

    /// What selling `general` pays.
    pub fn sale_price(self, general: &General) -> u64 {
        let rules = &self.run.rules;
        whole(rules.list_price(general) as f64 * rules.settings().sale_share)
    }

    /// What the next slot costs.
    pub fn slot_price(self) -> u64 {
        let settings = self.run.rules.settings();
        let growth = power(settings.slot_price_growth, self.run.state.slots_bought.into());
        whole(settings.slot_price as f64 * growth)
    }

    /// What the next reroll costs.
    pub fn reroll_price(self) -> u64 {
        let settings = self.run.rules.settings();
        let growth = power(settings.reroll_growth, self.run.state.market.rerolls.into());
        let first = self.enemy().morale as f64 * settings.reroll_share;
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
        let pools = self.run.rules.pools().iter().filter(|pool| pool.rarity.weight > 0.0);
        pools.flat_map(|pool| &pool.generals).any(|general| !unavailable[general.0])
    }
}
