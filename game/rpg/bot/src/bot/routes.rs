//! The way to every place that can be reached, and how perilous it is.

use std::collections::BTreeMap;

use rpg_schema::{Direction, Encounter, Place, TimeOfDay};
use sheetbake_types::Id;

use super::odds::Odds;

/// The detour, in steps, that is worth a fight for all the hero's hit points.
const DETOUR: f64 = 20.0;
/// Wanderers may not come, and can be shaken off.
const WANDERERS: f64 = 0.7;

#[derive(Clone, Copy)]
pub struct Route {
    pub to: &'static Place,
    /// The first step, unless the hero is there.
    pub first: Option<(Direction, &'static Place)>,
    pub steps: u32,
    /// The worst strain on the way, the far end included.
    pub peril: f64,
    cost: f64,
}

/// The nearest first.
pub struct Routes(Vec<Route>);

/// The groups that roam a place by day.
pub fn wanderers(odds: &Odds, place: &Place) -> impl Iterator<Item = &'static Encounter> {
    odds.content.encounters.into_iter().filter(|it| {
        !it.is_fixed()
            && it.time != TimeOfDay::Night
            && it.places.contains(&place.id)
            && odds.game.is_open(it.gate())
    })
}

impl Routes {
    /// Dijkstra's search. `strains` keeps what has been reckoned for the hero as they are.
    pub fn new(odds: &Odds, strains: &mut BTreeMap<Id<Encounter>, f64>) -> Self {
        let mut strain = |it: &Encounter| *strains.entry(it.id).or_insert_with(|| odds.strain(it));
        let here = Route { to: odds.game.place(), first: None, steps: 0, peril: 0.0, cost: 0.0 };
        let (mut open, mut found) = (vec![here], Vec::<Route>::new());
        while let Some(from) = open.iter().copied().min_by(|a, b| a.cost.total_cmp(&b.cost)) {
            open.retain(|route| route.to.id != from.to.id);
            found.push(from);
            for exit in odds.game.exits_of(from.to) {
                if exit.lock.is_some() || found.iter().any(|it| it.to.id == exit.to.id) {
                    continue;
                }
                let held = odds.game.waiting_at(exit.to).into_iter().map(&mut strain);
                let held = held.fold(0.0, f64::max);
                let roaming = wanderers(odds, exit.to).map(&mut strain).fold(0.0, f64::max);
                open.push(Route {
                    to: exit.to,
                    first: from.first.or(Some((exit.direction, exit.to))),
                    steps: from.steps + 1,
                    peril: from.peril.max(held).max(roaming * WANDERERS),
                    cost: from.cost + 1.0 + held * DETOUR,
                });
            }
        }
        Self(found)
    }

    pub fn all(&self) -> impl Iterator<Item = Route> {
        self.0.iter().copied()
    }

    pub fn to(&self, place: Id<Place>) -> Option<Route> {
        self.all().find(|route| route.to.id == place)
    }
}
