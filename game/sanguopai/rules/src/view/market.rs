//! Offers and prices.

use sanguopai_schema::{Edit, Formation, General, Inscription, Rank, Relic, Scheme};

use super::View;
use crate::{
    damage::{power, whole},
    rules::GeneralIndex,
};

/// A general whom the market offers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Offer {
    pub general: &'static General,
    pub price: u64,
    /// The enemy just beaten, who comes over to the player's side.
    pub is_recruit: bool,
}

/// Anything but a general that the market offers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Priced<T: 'static> {
    pub item: &'static T,
    pub price: u64,
}

impl<'a> View<'a> {
    /// The market's offers, in the order that [`Command::Buy`](crate::Command::Buy) counts them.
    pub fn offers(self) -> impl Iterator<Item = Offer> + use<'a> {
        (0..).map_while(move |place| self.offer(place))
    }

    pub(crate) fn offer(self, place: usize) -> Option<Offer> {
        let (rules, market) = (&self.run.rules, &self.run.state.market);
        let id = *market.offers.iter().chain(&market.recruit).nth(place)?;
        let general = rules.general(rules.find_general(id).ok()?);
        let factor = (1.0 + self.changes().price) * self.price_level();
        let price = whole(rules.list_price(general) as f64 * factor);
        Some(Offer { general, price, is_recruit: place == market.offers.len() })
    }

    /// The schemes on offer, in the order that [`Command::BuyScheme`](crate::Command::BuyScheme) counts them.
    pub fn scheme_offers(self) -> impl Iterator<Item = Priced<Scheme>> + use<'a> {
        let schemes = self.run.rules.content().schemes;
        let offered = self.run.state.market.schemes.iter().filter_map(move |&id| schemes.get(id));
        offered.map(move |item| Priced { item, price: self.price_of_goods(item.price_share) })
    }

    /// The relic on offer.
    pub fn relic_offer(self) -> Option<Priced<Relic>> {
        let item = self.run.rules.content().relics.get(self.run.state.market.relic?)?;
        Some(Priced { item, price: self.price_of_goods(item.price_share) })
    }

    /// The formations on offer, with the price of their next level, in the order that
    /// [`Command::Train`](crate::Command::Train) counts them.
    pub fn training_offers(self) -> impl Iterator<Item = Priced<Formation>> + use<'a> {
        let (table, offered) =
            (self.rules().content().formations, &self.run.state.market.formations);
        offered.iter().filter_map(move |&id| table.get(id)).map(move |item| {
            let growth = power(item.price_growth, self.level_of(item.id).into());
            Priced { item, price: self.price_of_goods(item.price_share * growth) }
        })
    }

    /// The edits on offer, in the order that [`Command::EditDeck`](crate::Command::EditDeck) counts them.
    pub fn edit_offers(self) -> impl Iterator<Item = Priced<Edit>> + use<'a> {
        let (table, offered) = (self.rules().content().edits, &self.run.state.market.edits);
        let offered = offered.iter().filter_map(move |&id| table.get(id));
        offered.map(move |item| Priced { item, price: self.price_of_goods(item.price_share) })
    }

    /// The inscriptions on offer, in the order that [`Command::Inscribe`](crate::Command::Inscribe) counts them.
    pub fn inscription_offers(self) -> impl Iterator<Item = Priced<Inscription>> + use<'a> {
        let table = self.rules().content().inscriptions;
        let offered =
            self.run.state.market.inscriptions.iter().filter_map(move |&id| table.get(id));
        offered.map(move |item| Priced { item, price: self.price_of_goods(item.price_share) })
    }

    fn price_of_goods(self, share: f64) -> u64 {
        self.share_of_morale(share * (1.0 + self.changes().goods_price))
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

    /// What selling `general` pays, with a part of their promotions if they are held.
    pub fn sale_price(self, general: &General) -> u64 {
        let (rules, settings) = (&self.run.rules, self.run.rules.settings());
        let slot = self.run.state.roster.iter().position(|held| held.id == general.id);
        let ranks = slot.map_or(&[][..], |slot| self.ranks_of(slot));
        let promotions: f64 = ranks.iter().map(|rank| rank.price as f64).sum();
        let own = rules.list_price(general) as f64 * self.price_level() * settings.sale_share;
        whole(own + promotions * settings.promotion_refund)
    }

    /// What selling `scheme` pays: a part of what the last market would have asked.
    pub fn scheme_sale_price(self, scheme: &Scheme) -> u64 {
        let morale = self.morale_at(self.run.stage.saturating_sub(self.is_in_battle().into()));
        whole(morale as f64 * scheme.price_share * self.run.rules.settings().sale_share)
    }

    /// Whether the run has gone far enough for generals to be promoted.
    pub fn are_promotions_open(self) -> bool {
        let rules = self.rules();
        !rules.ranks().is_empty() && self.stages_cleared() >= rules.settings().promotions_from
    }

    /// What promoting the general in `slot` costs, if they can be promoted.
    pub fn promotion_price(self, slot: usize) -> Option<u64> {
        let rank = self.next_rank(slot).filter(|_| self.are_promotions_open())?;
        Some(self.price_of_rank(rank))
    }

    /// What a promotion to `rank` costs in this market.
    pub fn price_of_rank(self, rank: &Rank) -> u64 {
        whole(rank.price as f64 * (1.0 + self.changes().promotion_price) * self.price_level())
    }

    /// Whether the market sells another slot. The next battle's campaign may allow no more yet.
    pub fn has_slot_for_sale(self) -> bool {
        let campaign = self.run.itinerary.stage(self.run.stage + 1).enemy.campaign;
        let campaign = self.rules().content().campaigns.get(campaign);
        let in_campaign = campaign.and_then(|it| it.most_slots).filter(|_| !self.is_endless());
        let is_under = |slots: usize, most: Option<u8>| most.is_none_or(|most| slots < most.into());
        let owned = self.owned_slots() as usize;
        is_under(owned, in_campaign)
            && is_under(owned.max(self.slots()), self.rules().settings().most_slots)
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

    /// Those who are held, and the recruit, are kept out of the offers.
    pub(crate) fn unavailable_generals(self) -> impl Iterator<Item = GeneralIndex> {
        let recruit =
            self.run.state.market.recruit.and_then(|id| self.rules().find_general(id).ok());
        self.run.lineup.members.iter().copied().chain(recruit)
    }

    pub(super) fn has_generals_to_offer(self) -> bool {
        let pools = self.run.pools.by_rarity.iter().filter(|pool| pool.rarity.weight > 0.0);
        let mut generals = pools.flat_map(|pool| &pool.generals);
        generals.any(|&general| self.unavailable_generals().all(|it| it != general))
    }
}
