//! The market: opened, rerolled and left.

use std::rc::Rc;

use rand::RngExt;
use sanguopai_schema::{Rarity, RarityRow, Trigger};

use super::Engine;
use crate::{
    Event, Phase,
    damage::{power, shifted},
    rules::GeneralIndex,
    state::{Market, count},
};

impl Engine<'_> {
    pub fn open_market(&mut self) {
        self.enter(Phase::Market);
        self.emit(|_| Event::MarketOpened);
        self.fire(Trigger::Market);
        self.run.refresh_passives();
        let view = self.view();
        let recruit = view.enemy().recruit.filter(|&id| {
            self.run.rules.find_general(id).is_ok_and(|index| self.run.pools.is_open[index.0])
                && view.generals().all(|held| held.id != id)
        });
        let (chance, state) = (self.run.rules.settings().recruit_chance, &mut self.run.state);
        state.market.recruit = recruit.filter(|_| state.rng.random::<f64>() < chance);
        self.draw_offers();
        self.draw_goods();
    }

    pub fn leave_market(&mut self) {
        *self.run.state.market = Market::default();
        self.run.stage += 1;
        self.run.state.endless.iter_mut().for_each(|depth| count(depth, 1));
        self.start_battle(&[]);
    }

    /// Each offer draws a rarity by weight, then a general of that rarity.
    fn draw_offers(&mut self) {
        let place = |general: GeneralIndex| self.run.pools.places[general.0];
        let mut taken = Vec::from_iter(self.view().unavailable_generals().filter_map(place));
        taken.sort_unstable();
        let changes = self.view().changes();
        let (rules, state) = (&self.run.rules, &mut self.run.state);
        // Endless play would otherwise come to offer one rarity alone.
        let stages = self.run.stage.min(rules.stage_count()) as u64 + 1;
        let grown = |row: &RarityRow| row.weight * row.growth.map_or(1.0, |it| power(it, stages));
        let pools = &self.run.pools.by_rarity;
        let weights = Vec::from_iter(pools.iter().map(|pool| match pool.rarity.id {
            Rarity::Common => grown(pool.rarity),
            Rarity::Uncommon | Rarity::Rare | Rarity::Legendary => {
                grown(pool.rarity) * (1.0 + changes.rarity).max(0.0)
            }
        }));
        let mut free = Vec::from_iter(pools.iter().map(|pool| pool.generals.len()));
        taken.iter().for_each(|&(pool, _)| free[pool] -= 1);
        state.market.offers.clear();
        for _ in 0..shifted(rules.settings().offers.into(), changes.offers) {
            let weights = weights
                .iter()
                .zip(&free)
                .map(|(&weight, &free)| if free > 0 { weight } else { 0.0 });
            let Some(pool) = pick_weighted(weights, state.rng.random()) else { break };
            let choice = state.rng.random_range(0..free[pool] as u32) as usize;
            // `taken` is in order, so each one that comes no later moves the choice along by one.
            let pass_over = |place, &taken: &(usize, usize)| {
                place + usize::from(taken.0 == pool && taken.1 <= place)
            };
            let place = taken.iter().fold(choice, pass_over);
            taken.insert(taken.partition_point(|&it| it < (pool, place)), (pool, place));
            free[pool] -= 1;
            state.market.offers.push(rules.general(pools[pool].generals[place]).id);
        }
    }

    pub fn reroll(&mut self) {
        let price = self.view().reroll_price();
        let state = &mut self.run.state;
        state.money -= price;
        count(&mut state.market.rerolls, 1);
        count(&mut state.tally.rerolls, 1);
        self.draw_offers();
        self.emit(|_| Event::Rerolled { price });
    }

    pub fn choose_route(&mut self, place: usize) {
        let next = self.run.stage + 1;
        let Some(&fork) = self.run.itinerary.fork(next) else { return };
        let (enemy, routes) = (fork[place].enemy.id, &mut self.run.state.build.routes);
        routes.retain(|&id| fork.iter().all(|stage| stage.enemy.id != id));
        routes.push(enemy);
        Rc::make_mut(&mut self.run.itinerary).choose(next, place);
        self.emit(|_| Event::RouteChosen { enemy });
    }
}

/// The place on which `roll`, from 0 to 1, falls. `None` if nothing has weight.
fn pick_weighted(weights: impl Iterator<Item = f64> + Clone, roll: f64) -> Option<usize> {
    let mut remaining = roll * weights.clone().sum::<f64>();
    let mut picked = None;
    for (place, weight) in weights.enumerate().filter(|&(_, weight)| weight > 0.0) {
        picked = Some(place);
        remaining -= weight;
        if remaining < 0.0 {
            break;
        }
    }
    picked
}
