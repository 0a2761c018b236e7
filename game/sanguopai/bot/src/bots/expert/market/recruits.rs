//! Whom to recruit or dismiss, and whether to look for others.

use sanguopai_rules::Command;
use sanguopai_schema::{General, Target};
use sheetbake_types::Id;

use super::{
    merit::Merit,
    outlook::Outlook,
    roster::{Appraiser, Member},
};

/// A deal must gain this much worth, after its cost.
const LEAST_GAIN: f64 = 0.02;
/// How many of the weakest generals are thought of selling.
const FOR_SALE: usize = 2;
/// A slot outlasts its first general, so only this share of its price counts against the deal.
const SLOT_COST: f64 = 0.3;
/// A reroll is expected to close this share of the gap between the weakest general and the mean,
const REROLL_GAP: f64 = 0.2;
/// and to find this much worth besides.
const REROLL_LUCK: f64 = 0.02;
/// A change of faction seldom adds more worth than this to the rest of the roster.
const FACTION_SWING: f64 = 0.3;

#[derive(Clone, Copy)]
pub enum Deal {
    Recruit(usize),
    Slot,
    RecruitToNewSlot(usize),
    Replace { slot: usize, offer: usize },
    Dismiss(usize),
}

impl Deal {
    /// A sale may change prices, so the purchase after it may be refused.
    pub fn commands(self) -> impl Iterator<Item = Command> {
        let (first, second) = match self {
            Self::Recruit(offer) => (Command::Buy(offer), None),
            Self::Slot => (Command::BuySlot, None),
            Self::RecruitToNewSlot(offer) => (Command::BuySlot, Some(Command::Buy(offer))),
            Self::Replace { slot, offer } => (Command::Sell(slot), Some(Command::Buy(offer))),
            Self::Dismiss(slot) => (Command::Sell(slot), None),
        };
        [first].into_iter().chain(second)
    }
}

pub struct Recruits<'a, 'r> {
    appraiser: &'a Appraiser<'a, 'r>,
    outlook: &'a Outlook,
    roster: &'a [&'a Member<'r>],
    /// The weakest generals' slots, and what each would sell for.
    for_sale: Vec<(usize, u64)>,
    strongest: usize,
    /// By how much the weakest general falls short of the mean.
    gap: f64,
}

impl<'a, 'r> Recruits<'a, 'r> {
    pub fn new(
        appraiser: &'a Appraiser<'a, 'r>,
        outlook: &'a Outlook,
        roster: &'a [&'a Member<'r>],
        kept: &[Id<General>],
    ) -> Self {
        let (view, mut ranked) = (appraiser.view, Vec::with_capacity(roster.len()));
        for ((slot, general), member) in view.generals().enumerate().zip(roster) {
            ranked.push((outlook.share(member.merit), slot, general));
        }
        let best = ranked.iter().max_by(|one, other| one.0.total_cmp(&other.0));
        let (most, strongest) = best.map_or((0.0, 0), |it| (it.0, it.1));
        // One who copies or repeats is put beside the strongest.
        for ((share, ..), member) in ranked.iter_mut().zip(roster) {
            let links = member.rating.links.iter().map(|link| link.times);
            *share += most * links.fold(0.0, f64::max);
        }
        ranked.sort_unstable_by(|one, other| one.0.total_cmp(&other.0));
        let mean = ranked.iter().map(|it| it.0).sum::<f64>() / ranked.len().max(1) as f64;
        // Selling a general who brings slots would make no room.
        ranked.retain(|(.., general)| {
            general.target != Some(Target::Slots) && !kept.contains(&general.id)
        });
        let has_room = roster.len() < view.slots() || view.check(Command::BuySlot).is_ok();
        let gap = if has_room { mean } else { ranked.first().map_or(0.0, |it| mean - it.0) };
        let weakest = ranked.iter().take(FOR_SALE);
        let for_sale =
            weakest.map(|&(_, slot, general)| (slot, view.sale_price(general))).collect();
        Self { appraiser, outlook, roster, for_sale, strongest, gap }
    }

    pub fn best(&self) -> Option<Deal> {
        let (view, money) = (self.appraiser.view, self.appraiser.view.money());
        let (now, mut best) = (self.outlook.worth(self.outlook.merit), (None, LEAST_GAIN));
        let mut consider = |deal, merit, price: f64| {
            let gain = self.outlook.worth(merit) - now - self.outlook.cost(price);
            if gain > best.1 {
                best = (Some(deal), gain);
            }
        };
        let (held, slots, slot_price) = (self.roster.len(), view.slots(), view.slot_price());
        let has_slot_for_sale = held == slots && view.has_slot_for_sale();
        for (offer, on_offer) in view.offers().enumerate() {
            let (general, price) = (on_offer.general, on_offer.price);
            let member = self.appraiser.general(general, None, None);
            if held < slots && price <= money {
                consider(Deal::Recruit(offer), self.with(&member, None), price as f64);
            }
            if has_slot_for_sale && price.saturating_add(slot_price) <= money {
                let cost = price as f64 + SLOT_COST * slot_price as f64;
                consider(Deal::RecruitToNewSlot(offer), self.with(&member, None), cost);
            }
            for &(slot, refund) in self.for_sale.iter().filter(|_| held == slots) {
                let Some(mut left) = money.saturating_add(refund).checked_sub(price) else {
                    continue;
                };
                // The newcomer is judged at the rank of the one who goes, as far as the money reaches.
                let affordable = view.ranks_of(slot).iter().take_while(|rank| {
                    left.checked_sub(view.price_of_rank(rank)).map(|rest| left = rest).is_some()
                });
                let promoted =
                    affordable.last().map(|rank| self.appraiser.general(general, None, Some(rank)));
                let member = promoted.as_ref().unwrap_or(&member);
                if self.may_outdo(member, slot) {
                    let merit = self.with(member, Some(slot));
                    consider(Deal::Replace { slot, offer }, merit, money as f64 - left as f64);
                }
            }
        }
        for &(slot, _) in &self.for_sale {
            if self.outlook.share(self.roster[slot].merit) < 0.0 || held > slots {
                let mut rest = self.roster.to_vec();
                rest.remove(slot);
                consider(Deal::Dismiss(slot), self.appraiser.total(&rest), 0.0);
            }
        }
        // A skill that counts empty slots would otherwise keep the roster from ever growing.
        let is_cheap = || self.outlook.cost(slot_price as f64) < LEAST_GAIN;
        let is_slot_due = held < slots && is_cheap() && view.check(Command::BuySlot).is_ok();
        best.0.or(is_slot_due.then_some(Deal::Slot))
    }

    pub fn is_reroll_worth_it(&self) -> bool {
        let view = self.appraiser.view;
        self.outlook.cost(view.reroll_price() as f64) < REROLL_LUCK + REROLL_GAP * self.gap
            && view.check(Command::Reroll).is_ok()
    }

    /// Spares the full sum for an offer that is plainly no better, even with a bond.
    fn may_outdo(&self, member: &Member, slot: usize) -> bool {
        let (share, held) = (|it: &Member| self.outlook.share(it.merit), self.roster[slot]);
        let bond = if member.faction == held.faction { 0.0 } else { FACTION_SWING };
        member.rating.reads_roster || share(member) + bond > share(held)
    }

    /// The merit with `member` in its best place, and without the general in `sold`.
    fn with(&self, member: &Member<'r>, sold: Option<usize>) -> Merit {
        let mut roster = Vec::with_capacity(self.roster.len() + 1);
        roster.extend_from_slice(self.roster);
        let mut strongest = self.strongest;
        let own_place = sold.unwrap_or(roster.len());
        if let Some(slot) = sold {
            roster.remove(slot);
            strongest -= usize::from(slot < strongest);
        }
        let mut at = |place: usize| {
            let place = place.min(roster.len());
            roster.insert(place, member);
            let merit = self.appraiser.total(&roster);
            roster.remove(place);
            merit
        };
        if !member.rating.reads_place {
            return at(own_place);
        }
        // The row is put in order before the battle.
        let merits = [0, strongest, strongest + 1, usize::MAX].map(at);
        let by_worth = |one: &Merit, other: &Merit| {
            self.outlook.worth(*one).total_cmp(&self.outlook.worth(*other))
        };
        merits.into_iter().max_by(by_worth).unwrap_or_default()
    }
}
