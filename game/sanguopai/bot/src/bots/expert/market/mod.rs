//! Shops: first for generals, rerolling while that pays, then for upgrades. Last it picks a route
//! and puts the row in order.

mod audition;
mod deck;
mod merit;
mod order;
mod outlook;
mod part;
mod rating;
mod ratings;
mod recruits;
mod roster;
mod route;
mod taste;
mod upgrades;

pub use ratings::Ratings;
use sanguopai_rules::{Command, View};
use sanguopai_schema::{General, Trigger};
use sheetbake_types::Id;

use self::{
    outlook::Outlook,
    recruits::Recruits,
    roster::{Appraiser, Goods, Member},
};

/// Ends a market whose rerolls or deals a designer has made free.
const MOST_PLANS: u32 = 30;

pub struct Shopper<'r> {
    ratings: &'r Ratings,
    kept: Vec<Id<General>>,
    /// It buys nothing once this many stages are won.
    stops_at: u32,
    /// Each stage's morale in this run.
    morales: Vec<f64>,
    /// The stage of the last market, and the plans made in it.
    visit: (usize, u32),
    /// What it has rated in this market, and its last plan has not changed.
    goods: Option<Goods<'r>>,
    members: Option<Vec<Member<'r>>>,
}

impl<'r> Shopper<'r> {
    pub fn new(ratings: &'r Ratings, kept: &[Id<General>], stops_at: u32) -> Self {
        let (morales, visit, goods, members) = Default::default();
        Self { ratings, kept: kept.to_vec(), stops_at, morales, visit, goods, members }
    }

    pub fn reset(&mut self) {
        self.morales.clear();
        (self.visit, self.goods, self.members) = Default::default();
    }

    pub fn plan(&mut self, view: View<'_>, plan: &mut Vec<Command>) {
        let known = self.morales.len()..view.stage_count().max(view.stage() + 2);
        self.morales.extend(known.map(|stage| view.opponent_at(stage).morale as f64));
        self.visit =
            (view.stage(), if self.visit.0 == view.stage() { self.visit.1 + 1 } else { 0 });

        // A skill that answers a sale may change the goods.
        if self.visit.1 == 0 || view.clauses_on(Trigger::Sale).len() > 0 {
            (self.goods, self.members) = (None, None);
        }
        let appraiser = Appraiser::new(view, self.ratings, self.goods.take());
        let members = self.members.take().unwrap_or_else(|| appraiser.held());
        let mut roster = Vec::from_iter(&members);
        let (to_come, base) =
            (&self.morales[view.stage() + 1..], self.ratings.baseline().base_damage());
        let outlook = Outlook::new(view, to_come, base, appraiser.total(&roster));

        if view.stages_cleared() < self.stops_at && self.visit.1 < MOST_PLANS {
            let recruits = Recruits::new(&appraiser, &outlook, &roster, &self.kept);
            if let Some(deal) = recruits.best() {
                self.goods = Some(appraiser.goods);
                return plan.extend(deal.commands());
            }
            if recruits.is_reroll_worth_it() {
                (self.goods, self.members) = (Some(appraiser.goods), Some(members));
                return plan.push(Command::Reroll);
            }
            upgrades::plan(&appraiser, &outlook, &roster, plan);
        }
        plan.extend(route::choose(&appraiser, &outlook));
        plan.extend(order::improve(&mut roster, &appraiser, &outlook));
        plan.push(Command::Continue);
    }
}
