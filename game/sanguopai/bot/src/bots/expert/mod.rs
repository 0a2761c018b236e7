//! The expert: a tactician for battles and a shopper for markets. Neither knows any row by its id.

mod battle;
mod market;

pub use market::Ratings;
use sanguopai_rules::{Command, Phase, View};
use sanguopai_schema::General;
use sheetbake_types::Id;

use self::{battle::Tactician, market::Shopper};
use super::Bot;

pub struct Expert<'r> {
    tactician: Tactician,
    shopper: Shopper<'r>,
}

/// The stages after which the coasting bot buys nothing.
const COASTS_AFTER: u32 = 22;

impl<'r> Expert<'r> {
    /// It never sells the `kept` generals.
    pub fn new(ratings: &'r Ratings, kept: &[Id<General>]) -> Self {
        Self { tactician: Tactician::default(), shopper: Shopper::new(ratings, kept, u32::MAX) }
    }

    /// The same, but it hits to the limit and discards to the highest total whenever it has a discard.
    pub fn routine(ratings: &'r Ratings, kept: &[Id<General>]) -> Self {
        Self { tactician: Tactician::by_rote(), ..Self::new(ratings, kept) }
    }

    /// The same, but it stops buying part of the way through.
    pub fn coasting(ratings: &'r Ratings, kept: &[Id<General>]) -> Self {
        Self { shopper: Shopper::new(ratings, kept, COASTS_AFTER), ..Self::new(ratings, kept) }
    }
}

impl Bot for Expert<'_> {
    fn plan(&mut self, view: View<'_>, plan: &mut Vec<Command>) {
        match view.phase() {
            Phase::Round => self.tactician.plan(view, plan),
            Phase::Market => self.shopper.plan(view, plan),
            Phase::RoundOver | Phase::Victory | Phase::Defeat => plan.push(Command::Continue),
        }
    }

    fn reset(&mut self) {
        self.tactician.reset();
        self.shopper.reset();
    }
}

/// Moves an item as the commands that reorder cards and generals do.
fn shift<T>(items: &mut Vec<T>, from: usize, to: usize) {
    let item = items.remove(from);
    items.insert(to, item);
}
