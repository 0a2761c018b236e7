//! Generals: recruited, promoted, moved and sold.

use sanguopai_schema::{HasSkill, Trigger};

use super::Engine;
use crate::{
    Event, Refusal,
    rules::GeneralIndex,
    state::{Held, count},
};

impl Engine<'_> {
    pub fn buy(&mut self, place: usize) -> Result<(), Refusal> {
        let offer = self.view().offer(place).ok_or(Refusal::NoSuchPlace)?;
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
        // A skill may have sent someone away meanwhile.
        if let Some(slot) = self.run.state.roster.iter().position(|held| held.id == general.id) {
            self.remove_general(slot);
        }
    }

    pub fn remove_general(&mut self, slot: usize) {
        self.run.state.roster.remove(slot);
        self.rearrange(|members| _ = members.remove(slot));
    }

    pub fn promote(&mut self, slot: usize, price: Option<u64>) {
        let Some(rank) = self.view().next_rank(slot) else { return };
        let state = &mut self.run.state;
        state.money -= price.unwrap_or(0);
        state.roster[slot].rank += 1;
        let general = state.roster[slot].id;
        self.run.line_up_for(self.run.rules.general(self.run.lineup.members[slot]).skill());
        self.emit(|_| Event::Promoted { general, rank: rank.id, price });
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
