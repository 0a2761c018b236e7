//! Schemes and relics: offered, bought and used.

use rand::{RngExt, seq::IndexedRandom};
use sanguopai_schema::Trigger;

use super::Engine;
use crate::{
    Event, Refusal,
    skills::ActiveSkill,
    state::{Held, count},
};

impl Engine<'_> {
    /// Rerolls leave these alone, or a rich player would own every relic after one market.
    pub(super) fn draw_goods(&mut self) {
        let (rules, state) = (&self.run.rules, &mut self.run.state);
        let offered =
            self.run.pools.schemes.sample(&mut state.rng, rules.settings().scheme_offers.into());
        state.market.schemes = offered.map(|scheme| scheme.id).collect();
        let mut unowned = Vec::from_iter(rules.relics().iter().map(|relic| relic.id));
        unowned.retain(|&relic| state.relics.iter().all(|held| held.id != relic));
        let is_offered = state.rng.random::<f64>() < rules.settings().relic_chance;
        state.market.relic = unowned.choose(&mut state.rng).copied().filter(|_| is_offered);
    }

    pub(super) fn buy_scheme(&mut self, place: usize) -> Result<(), Refusal> {
        let price = self.view().scheme_offers().nth(place).ok_or(Refusal::NoSuchPlace)?.price;
        let state = &mut self.run.state;
        let scheme = state.market.schemes.remove(place);
        state.money -= price;
        state.schemes.push(scheme);
        self.emit(|_| Event::SchemeGained { scheme, price: Some(price) });
        Ok(())
    }

    pub(super) fn buy_relic(&mut self) -> Result<(), Refusal> {
        let offer = self.view().relic_offer().ok_or(Refusal::NoSuchPlace)?;
        let (state, relic) = (&mut self.run.state, offer.item.id);
        state.money -= offer.price;
        state.market.relic = None;
        state.relics.push(Held::new(relic, state.tally));
        self.run.line_up_again();
        self.emit(|_| Event::RelicBought { relic, price: offer.price });
        Ok(())
    }

    pub fn gain_schemes(&mut self, schemes: u32) {
        for _ in 0..self.view().room_for_schemes().min(schemes as usize) {
            let Some(scheme) = self.run.pools.schemes.choose(&mut self.run.state.rng) else {
                break;
            };
            let scheme = scheme.id;
            self.run.state.schemes.push(scheme);
            self.emit(|_| Event::SchemeGained { scheme, price: None });
        }
    }

    pub(super) fn use_scheme(&mut self, place: usize) -> Result<(), Refusal> {
        let scheme = self.view().schemes().nth(place).ok_or(Refusal::NoSuchPlace)?;
        let active = ActiveSkill::of_scheme(scheme);
        // Taken while the scheme is still held, as the legality check took it.
        let amount = self.view().amount_if_due(&active).ok_or(Refusal::SchemeHasNoEffect)?;
        self.run.state.schemes.remove(place);
        count(&mut self.run.state.tally.schemes, 1);
        self.emit(|_| Event::SchemeUsed { scheme: scheme.id });
        self.roll_and_apply(&active, amount);
        self.fire(Trigger::SchemeUsed);
        Ok(())
    }
}
