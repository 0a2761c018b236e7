//! The purchases that a market allows, and what each would gain.

use sanguopai_rules::{Command, View};
use sanguopai_schema::{Effect, General, Target};
use sheetbake_types::Id;

use super::{
    merit::Merit,
    outlook::Outlook,
    roster::{Appraiser, Member},
};

/// A deal must gain this much worth, after its cost.
const LEAST_GAIN: f64 = 0.005;
/// How many of the weakest generals are thought of selling.
const FOR_SALE: usize = 2;
/// A slot outlasts its first general, so only this share of its price counts against the deal.
const SLOT_COST: f64 = 0.5;
/// The same for a relic, which is never replaced.
const RELIC_COST: f64 = 0.2;

#[derive(Clone, Copy)]
pub enum Deal {
    Recruit(usize),
    RecruitToNewSlot(usize),
    Replace { slot: usize, offer: usize },
    Dismiss(usize),
    Relic,
}

impl Deal {
    /// A sale may change prices, so the purchase after it may be refused.
    pub fn commands(self) -> impl Iterator<Item = Command> {
        let (first, second) = match self {
            Self::Recruit(offer) => (Command::Buy(offer), None),
            Self::RecruitToNewSlot(offer) => (Command::BuySlot, Some(Command::Buy(offer))),
            Self::Replace { slot, offer } => (Command::Sell(slot), Some(Command::Buy(offer))),
            Self::Dismiss(slot) => (Command::Sell(slot), None),
            Self::Relic => (Command::BuyRelic, None),
        };
        [first].into_iter().chain(second)
    }
}

pub struct Deals<'a, 'r> {
    view: View<'a>,
    appraiser: &'a Appraiser<'a, 'r>,
    outlook: &'a Outlook,
    roster: &'a [&'a Member<'r>],
    merit: Merit,
    /// The weakest generals' slots, and what each would sell for.
    for_sale: Vec<(usize, u64)>,
    strongest: usize,
}

impl<'a, 'r> Deals<'a, 'r> {
    pub fn new(
        view: View<'a>,
        appraiser: &'a Appraiser<'a, 'r>,
        outlook: &'a Outlook,
        roster: &'a [&'a Member<'r>],
        merit: Merit,
        kept: &[Id<General>],
    ) -> Self {
        let mut ranked = Vec::with_capacity(roster.len());
        for ((slot, general), member) in view.generals().enumerate().zip(roster) {
            if general.effect != Effect::Copy {
                ranked.push((outlook.share(member.merit, merit), slot, general));
            }
        }
        let strongest =
            ranked.iter().max_by(|one, other| one.0.total_cmp(&other.0)).map_or(0, |it| it.1);
        // Selling a general who brings slots would make no room.
        ranked.retain(|(.., general)| {
            general.target != Some(Target::Slots) && !kept.contains(&general.id)
        });
        if ranked.len() > FOR_SALE {
            ranked.select_nth_unstable_by(FOR_SALE, |one, other| one.0.total_cmp(&other.0));
        }
        let weakest = ranked.iter().take(FOR_SALE);
        let for_sale =
            weakest.map(|&(_, slot, general)| (slot, view.sale_price(general))).collect();
        Self { view, appraiser, outlook, roster, merit, for_sale, strongest }
    }

    pub fn best(&self) -> Option<Deal> {
        let (view, money) = (self.view, self.view.money());
        let (now, mut best) = (self.outlook.worth(self.merit), (None, LEAST_GAIN));
        let mut consider = |deal, merit, price: f64| {
            let gain = self.outlook.worth(merit) - now - self.outlook.cost(price);
            if gain > best.1 {
                best = (Some(deal), gain);
            }
        };
        let (held, slots, slot_price) = (self.roster.len(), view.slots(), view.slot_price());
        for (offer, on_offer) in view.offers().enumerate() {
            let (member, price) = (self.appraiser.general(on_offer.general, None), on_offer.price);
            if held < slots {
                if price <= money {
                    consider(Deal::Recruit(offer), self.with(&member, None), price as f64);
                }
                continue;
            }
            if held == slots && price.saturating_add(slot_price) <= money {
                let cost = price as f64 + SLOT_COST * slot_price as f64;
                consider(Deal::RecruitToNewSlot(offer), self.with(&member, None), cost);
            }
            for &(slot, refund) in &self.for_sale {
                if price <= money.saturating_add(refund) && self.may_outdo(&member, slot) {
                    let merit = self.with(&member, Some(slot));
                    consider(Deal::Replace { slot, offer }, merit, price as f64 - refund as f64);
                }
            }
        }
        for &(slot, _) in &self.for_sale {
            if self.outlook.share(self.roster[slot].merit, self.merit) < 0.0 {
                let mut rest = self.roster.to_vec();
                rest.remove(slot);
                consider(Deal::Dismiss(slot), self.appraiser.total(&rest), 0.0);
            }
        }
        if let Some(offer) = view.relic_offer().filter(|offer| offer.price <= money) {
            let mut merit = self.merit;
            merit += self.appraiser.relic(offer.item).merit;
            consider(Deal::Relic, merit, RELIC_COST * offer.price as f64);
        }
        best.0
    }

    /// Spares the full sum for an offer that is plainly no better, and would change no faction's count.
    fn may_outdo(&self, member: &Member, slot: usize) -> bool {
        let (share, held) =
            (|it: &Member| self.outlook.share(it.merit, self.merit), self.roster[slot]);
        member.rating.reads_roster || member.faction != held.faction || share(member) > share(held)
    }

    /// The merit with `member` in its best place, and without the general in `sold`.
    fn with(&self, member: &Member<'r>, sold: Option<usize>) -> Merit {
        let mut roster = Vec::with_capacity(self.roster.len() + 1);
        roster.extend_from_slice(self.roster);
        let mut strongest = self.strongest;
        if let Some(slot) = sold {
            roster.remove(slot);
            strongest -= usize::from(slot < strongest);
        }
        roster.push(member);
        let at_the_end = self.appraiser.total(&roster);
        if !member.rating.reads_place {
            return at_the_end;
        }
        let last = roster.len() - 1;
        if member.rating.skill.effect == Effect::Copy && last > 0 {
            let mut merit = at_the_end;
            let copied = match member.rating.skill.target {
                Some(Target::Left) => roster[last - 1].merit,
                Some(Target::Leftmost) => roster[0].merit,
                _ => Merit::default(),
            };
            // The row is put in order before the battle, so that it copies the strongest.
            merit += copied * -1.0;
            merit += roster[strongest].merit;
            return merit;
        }
        roster.rotate_right(1);
        let at_the_start = self.appraiser.total(&roster);
        let is_better = self.outlook.worth(at_the_start) > self.outlook.worth(at_the_end);
        if is_better { at_the_start } else { at_the_end }
    }
}
