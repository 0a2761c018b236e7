//! Shops: makes the best deal on offer, rerolls while that is cheap, then puts the row in order.

mod audition;
mod deals;
mod merit;
mod order;
mod outlook;
mod ratings;
mod roster;

pub use ratings::Ratings;
use sanguopai_rules::{Command, View};
use sanguopai_schema::General;
use sheetbake_types::Id;

use self::{deals::Deals, outlook::Outlook, roster::Appraiser};

/// A reroll may take this share of the money.
const REROLL_SHARE: f64 = 0.75;
/// With less than this chance of losing the run, there is nothing left to look for.
const SAFE: f64 = 0.002;
/// Ends a market whose rerolls a designer has made free.
const MOST_REROLLS: u32 = 12;
/// A scheme may take this share of the money.
const SCHEME_SHARE: f64 = 0.4;
/// A scheme that did less than this in its audition would only take up room.
const LEAST_SCHEME: f64 = 0.05;

pub struct Shopper<'r> {
    ratings: &'r Ratings,
    kept: Vec<Id<General>>,
    /// Each stage's morale in this run.
    morales: Vec<f64>,
    rerolls: u32,
}

impl<'r> Shopper<'r> {
    pub fn new(ratings: &'r Ratings, kept: &[Id<General>]) -> Self {
        Self { ratings, kept: kept.to_vec(), morales: Vec::new(), rerolls: 0 }
    }

    pub fn reset(&mut self) {
        self.morales.clear();
        self.rerolls = 0;
    }

    pub fn plan(&mut self, view: View<'_>, plan: &mut Vec<Command>) {
        let known = self.morales.len()..view.stage_count().max(view.stage() + 2);
        self.morales.extend(known.map(|stage| view.opponent_at(stage).morale as f64));
        let appraiser = Appraiser::new(view, self.ratings);
        let members = appraiser.held();
        let mut roster = Vec::from_iter(&members);
        let merit = appraiser.total(&roster);
        let to_come = &self.morales[view.stage() + 1..];
        let outlook = Outlook::new(view, to_come, self.ratings.base_damage(), merit);
        let deals = Deals::new(view, &appraiser, &outlook, &roster, merit, &self.kept);
        if let Some(deal) = deals.best() {
            return plan.extend(deal.commands());
        }
        if let Some(place) = self.scheme_to_buy(view) {
            return plan.push(Command::BuyScheme(place));
        }
        if self.should_reroll(view, &outlook) {
            self.rerolls += 1;
            return plan.push(Command::Reroll);
        }
        if appraiser.has_silenced_end() || roster.iter().any(|member| member.rating.reads_place) {
            plan.extend(order::improve(&mut roster, &outlook, |it| {
                appraiser.total_in_next_battle(it)
            }));
        }
        self.rerolls = 0;
        plan.push(Command::Continue);
    }

    fn scheme_to_buy(&self, view: View<'_>) -> Option<usize> {
        if view.schemes().count() >= view.scheme_slots() {
            return None;
        }
        let (table, morale) = (view.rules().content().schemes, view.full_morale() as f64);
        let budget = view.money() as f64 * SCHEME_SHARE;
        let affordable =
            view.scheme_offers().enumerate().filter(|(_, offer)| offer.price as f64 <= budget);
        let rated = affordable.map(|(place, offer)| {
            let merit = self.ratings.scheme(table, offer.item);
            let profit = merit.spoils + (merit.money - offer.price as f64) / morale;
            (place, merit.safety + merit.power / 2.0 + profit.max(0.0))
        });
        let useful = rated.filter(|&(_, worth)| worth > LEAST_SCHEME);
        useful.max_by(|one, other| one.1.total_cmp(&other.1)).map(|(place, _)| place)
    }

    fn should_reroll(&self, view: View<'_>, outlook: &Outlook) -> bool {
        let (money, price) = (view.money() as f64, view.reroll_price() as f64);
        self.rerolls < MOST_REROLLS
            && outlook.danger() > SAFE
            && price <= money * REROLL_SHARE
            && view.check(Command::Reroll).is_ok()
    }
}
