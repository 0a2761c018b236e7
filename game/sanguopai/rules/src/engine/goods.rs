//! Schemes, relics and training: offered, bought and used.

use rand::{RngExt, seq::IndexedRandom};
use sanguopai_schema::{Formation, HasSkill, Relic, Trigger};
use sheetbake_types::Id;

use super::Engine;
use crate::{
    Event, Refusal,
    skills::{HeldSkill, Occasion},
    state::{Held, Trained, count},
};

impl Engine<'_> {
    /// Rerolls leave these alone, or a rich player would own every relic after one market.
    pub(super) fn draw_goods(&mut self) {
        let unowned = Vec::from_iter(self.view().unowned_relics());
        let (rules, state) = (&self.run.rules, &mut self.run.state);
        let offered =
            self.run.pools.schemes.sample(&mut state.rng, rules.settings().scheme_offers.into());
        state.market.schemes = offered.map(|scheme| scheme.id).collect();
        let is_offered = state.rng.random::<f64>() < rules.settings().relic_chance;
        state.market.relic = unowned.choose(&mut state.rng).copied().filter(|_| is_offered);
        let (settings, market, rng) = (rules.settings(), &mut *state.market, &mut state.rng);
        let open = |offers: u8, from| if state.tally.battles < from { 0 } else { offers.into() };
        let offers = open(settings.formation_offers, settings.formations_from);
        market.formations = rules.formations().sample(rng, offers).map(|it| it.id).collect();
        let offers = open(settings.edit_offers, settings.edits_from);
        market.edits = rules.edits().sample(rng, offers).map(|it| it.id).collect();
        let offers = open(settings.inscription_offers, settings.inscriptions_from);
        market.inscriptions = rules.inscriptions().sample(rng, offers).map(|it| it.id).collect();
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
        self.run.state.money -= offer.price;
        self.take_relic(offer.item.id, Some(offer.price));
        Ok(())
    }

    pub fn gain_relics(&mut self, relics: u32) {
        for _ in 0..relics {
            let unowned = Vec::from_iter(self.view().unowned_relics());
            let Some(&relic) = unowned.choose(&mut self.run.state.rng) else { break };
            self.take_relic(relic, None);
        }
    }

    fn take_relic(&mut self, relic: Id<Relic>, price: Option<u64>) {
        let state = &mut self.run.state;
        state.market.relic.take_if(|offered| *offered == relic);
        state.relics.push(Held::new(relic, state.tally));
        self.run.line_up_again();
        self.emit(|_| Event::RelicGained { relic, price });
    }

    pub(super) fn buy_training(&mut self, place: usize) -> Result<(), Refusal> {
        let offer = self.view().training_offers().nth(place).ok_or(Refusal::NoSuchPlace)?;
        self.run.state.money -= offer.price;
        self.run.state.market.formations.retain(|&id| id != offer.item.id);
        self.train(offer.item, 1, Some(offer.price));
        Ok(())
    }

    pub fn gain_training(&mut self, levels: u32) {
        let mut known = Vec::from_iter(self.view().trained_formations().map(|it| it.formation));
        if known.is_empty() {
            known.extend(self.run.rules.formations());
        }
        if let Some(formation) = known.choose(&mut self.run.state.rng).filter(|_| levels > 0) {
            self.train(formation, levels, None);
        }
    }

    fn train(&mut self, row: &Formation, levels: u32, price: Option<u64>) {
        let formation = row.id;
        let level = self.view().level_of(formation).saturating_add(levels);
        let trained = &mut self.run.state.build.formations;
        match trained.iter_mut().find(|it| it.id == formation) {
            Some(known) => known.level = level,
            None => trained.push(Trained { id: formation, level }),
        }
        self.run.line_up_for(row.skill());
        self.emit(|_| Event::Trained { formation, level, price });
    }

    pub(super) fn sell_scheme(&mut self, place: usize) -> Result<(), Refusal> {
        let scheme = self.view().scheme(place).ok_or(Refusal::NoSuchPlace)?;
        let (price, state) = (self.view().scheme_sale_price(scheme), &mut self.run.state);
        state.schemes.remove(place);
        state.money = state.money.saturating_add(price);
        self.emit(|_| Event::SchemeSold { scheme: scheme.id, price });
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
        let scheme = self.view().scheme(place).ok_or(Refusal::NoSuchPlace)?;
        let (mut clauses, mut occasion) =
            (HeldSkill::of_scheme(scheme).clauses(), Occasion::default());
        let first = clauses.next().ok_or(Refusal::SchemeHasNoEffect)?;
        // Taken while the scheme is still held, as the legality check took it.
        let amount =
            self.view().amount_if_due(&first, occasion).ok_or(Refusal::SchemeHasNoEffect)?;
        self.run.state.schemes.remove(place);
        count(&mut self.run.state.tally.schemes, 1);
        self.emit(|_| Event::SchemeUsed { scheme: scheme.id });
        occasion.has_fired = self.roll_and_apply(&first, amount, occasion);
        for clause in clauses {
            occasion.has_fired = self.try_clause(&clause, occasion);
        }
        self.dismiss_leavers();
        self.fire(Trigger::SchemeUsed);
        Ok(())
    }
}
