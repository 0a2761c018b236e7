//! The market: opened, rerolled and left.

use std::sync::Arc;

use rand::RngExt;
use sanguopai_schema::{Rarity, RarityRow, Trigger};

use super::Engine;
use crate::{
    Event, Phase,
    damage::{power, shifted},
    pools::Pool,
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
        self.run.state.market = Market::default();
        self.run.stage += 1;
        self.run.state.endless.iter_mut().for_each(|depth| count(depth, 1));
        self.start_battle(&[]);
    }

    /// Each offer draws a rarity by weight, then a general of that rarity.
    fn draw_offers(&mut self) {
        let (changes, mut taken) = (self.view().changes(), self.view().unavailable_generals());
        let (rules, state) = (&self.run.rules, &mut self.run.state);
        // Endless play would otherwise come to offer one rarity alone.
        let stages = self.run.stage.min(rules.stage_count()) as u64 + 1;
        let grown = |row: &RarityRow| row.weight * row.growth.map_or(1.0, |it| power(it, stages));
        state.market.offers.clear();
        for _ in 0..shifted(rules.settings().offers.into(), changes.offers) {
            let is_free = |general: &&GeneralIndex| !taken[general.0];
            let weight = |pool: &Pool| match pool.rarity.id {
                _ if !pool.generals.iter().any(|general| is_free(&general)) => 0.0,
                Rarity::Common => grown(pool.rarity),
                Rarity::Uncommon | Rarity::Rare | Rarity::Legendary => {
                    grown(pool.rarity) * (1.0 + changes.rarity).max(0.0)
                }
            };
            let Some(pool) = pick_weighted(&self.run.pools.by_rarity, weight, state.rng.random())
            else {
                break;
            };
            let mut free = pool.generals.iter().filter(is_free);
            let choice = state.rng.random_range(0..free.clone().count() as u32);
            let Some(&general) = free.nth(choice as usize) else { break };
            taken[general.0] = true;
            state.market.offers.push(rules.general(general).id);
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
        let (enemy, routes) =
            (fork[place].enemy.id, &mut Arc::make_mut(&mut self.run.state.build).routes);
        routes.retain(|&id| fork.iter().all(|stage| stage.enemy.id != id));
        routes.push(enemy);
        Arc::make_mut(&mut self.run.itinerary).choose(next, place);
        self.emit(|_| Event::RouteChosen { enemy });
    }
}

/// The item on which `roll`, from 0 to 1, falls. `None` if nothing has weight.
fn pick_weighted<T>(items: &[T], weight: impl Fn(&T) -> f64, roll: f64) -> Option<&T> {
    let mut remaining = roll * items.iter().map(&weight).sum::<f64>();
    let mut picked = None;
    for item in items.iter().filter(|item| weight(item) > 0.0) {
        picked = Some(item);
        remaining -= weight(item);
        if remaining < 0.0 {
            break;
        }
    }
    picked
}
