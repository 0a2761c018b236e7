//! The market, and changes to the roster.

use rand::RngExt;
use sanguopai_schema::{Rarity, Trigger};

use super::Engine;
use crate::{
    Event, Phase, Refusal,
    damage::shifted,
    pools::Pool,
    rules::GeneralIndex,
    state::{Held, Market, count},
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
        state.market.offers.clear();
        for _ in 0..shifted(rules.settings().offers.into(), changes.offers) {
            let is_free = |general: &&GeneralIndex| !taken[general.0];
            let weight = |pool: &Pool| match pool.rarity.id {
                _ if !pool.generals.iter().any(|general| is_free(&general)) => 0.0,
                Rarity::Common => pool.rarity.weight,
                Rarity::Uncommon | Rarity::Rare | Rarity::Legendary => {
                    pool.rarity.weight * (1.0 + changes.rarity).max(0.0)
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

    pub fn buy(&mut self, place: usize) -> Result<(), Refusal> {
        let offer = self.view().offers().nth(place).ok_or(Refusal::NoSuchPlace)?;
        let (general, price) = (offer.general.id, offer.price);
        let index = self.run.rules.find_general(general).or(Err(Refusal::NoSuchPlace))?;
        let state = &mut self.run.state;
        state.money -= price;
        state.market.offers.retain(|&offered| offered != general);
        state.market.recruit.take_if(|offered| *offered == general);
        state.roster.push(Held::new(general, state.tally));
        self.rearrange(|members| members.push(index));
        self.emit(|_| Event::Recruited { general, price });
        Ok(())
    }

    pub fn buy_slot(&mut self) {
        let price = self.view().slot_price();
        self.run.state.money -= price;
        count(&mut self.run.state.slots_bought, 1);
        self.emit(|_| Event::SlotBought { price });
    }

    pub fn sell(&mut self, slot: usize) {
        let general = self.run.rules.general(self.run.lineup.members[slot]);
        let price = self.view().sale_price(general);
        self.run.state.money = self.run.state.money.saturating_add(price);
        self.emit(|_| Event::Sold { general: general.id, price });
        // Before the general leaves, so that a skill can answer its owner's own sale.
        self.fire(Trigger::Sale);
        count(&mut self.run.state.tally.sales, 1);
        self.run.state.roster.remove(slot);
        self.rearrange(|members| _ = members.remove(slot));
    }

    pub fn move_general(&mut self, from: usize, to: usize) {
        move_item(&mut self.run.state.roster, from, to);
        self.rearrange(|members| move_item(members, from, to));
        self.emit(|_| Event::GeneralMoved { from, to });
    }

    fn rearrange(&mut self, change: impl FnOnce(&mut Vec<GeneralIndex>)) {
        let mut members = self.run.lineup.members.clone();
        change(&mut members);
        self.run.line_up(members);
    }
}

fn move_item<T>(items: &mut Vec<T>, from: usize, to: usize) {
    let item = items.remove(from);
    items.insert(to, item);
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
