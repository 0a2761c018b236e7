//! What each effect does once its skill has fired.

use sanguopai_schema::{Clause, Effect, EffectKind, Target, Timing, Trigger};

use super::{ActiveClause, Changes, Holder, Occasion, cards::own_card, firing::depends_on_chance};
use crate::{
    Bonus, Event, Outcome, Phase, Source, View,
    damage::{Damage, shifted, signed_whole, whole},
    engine::Engine,
    state::Earned,
};

impl View<'_> {
    /// A clause with nothing to act on neither fires nor uses up its limit.
    pub(crate) fn can_apply(self, active: &ActiveClause, occasion: Occasion) -> bool {
        use Effect::*;
        let (state, ActiveClause { clause, holder, .. }) = (&self.run.state, active);
        let cards = || self.targeted_cards(clause.target, occasion);
        match (clause.effect, clause.target) {
            (Strike, _) => {
                let is_over = self.morale() == 0 && clause.trigger.timing() == Timing::AfterRound;
                state.phase == Phase::Round && !is_over
            }
            (Turn, _) => turned_outcome(clause).is_some_and(|to| can_turn(state.round.outcome, to)),
            (Gain, Some(Target::Morale)) => (1..self.full_morale()).contains(&self.morale()),
            (Gain, Some(Target::Schemes)) => self.room_for_schemes() > 0,
            (Gain, Some(Target::Relics)) => self.unowned_relics().next().is_some(),
            (Gain, Some(Target::Training)) => !self.rules().formations().is_empty(),
            (Remove, _) => self.hand().len() > 1 && own_card(cards()).is_some(),
            (Swap | MatchSuit, _) => own_card(cards()).is_some(),
            (Transform, _) => cards().0.side().is_some() && !cards().1.is_empty(),
            (Draw, _) => !state.battle.deck.is_exhausted(),
            (Halt, _) => !state.round.is_enemy_halted,
            (Count, _) => clause.value > Some(0.0) || self.counter(*holder) > 0,
            (Reset, _) => self.counter(*holder) != self.starting_counter(*holder),
            (Leave, _) => matches!(holder, Holder::Ally(_) | Holder::Relic(_)),
            (Destroy, _) => self.other_slot(clause, *holder).is_some(),
            (Promote, _) => self.promoted_slot(active).is_some(),
            (Remake | Dye | Burn | Duplicate | Inscribe, _) => {
                self.is_in_battle()
                    && self.can_change_deck(
                        clause.effect,
                        cards(),
                        clause.value.unwrap_or_default(),
                    )
            }
            (Add | Multiply | Grow | Change | Gain | Peek | Reorder, _)
            | (Copy | Disable | Repeat, _) => true,
        }
    }

    fn promoted_slot(self, active: &ActiveClause) -> Option<usize> {
        let slot = active.clause.target?.slot(active.holder.slot(), self.generals().len());
        slot.filter(|&slot| self.next_rank(slot).is_some())
    }
}

impl Engine<'_> {
    pub(super) fn apply(&mut self, active: &ActiveClause, amount: f64, occasion: Occasion) {
        let ActiveClause { ref clause, source, holder, .. } = *active;
        let Clause { effect, target, trigger, .. } = *clause;
        let cards = |engine: &Self| engine.view().targeted_cards(target, occasion);
        let round = &mut self.run.state.round;
        match effect {
            Effect::Add | Effect::Multiply | Effect::Grow => {
                round.bonuses.extend(bonus(effect, amount).map(|bonus| Earned { source, bonus }));
            }
            Effect::Strike => self.deal_damage(self.strike_damage(target, amount), Some(source)),
            Effect::Gain => self.gain(target, amount),
            Effect::Change if matches!(target, Some(Target::Hands | Target::Discards)) => {
                self.gain(target, amount);
            }
            Effect::Change | Effect::Peek | Effect::Reorder => {
                self.changes_for(trigger).record(effect, target, amount);
            }
            Effect::Turn => round.outcome = turned_outcome(clause),
            Effect::Halt => round.is_enemy_halted = true,
            Effect::Swap => self.swap_card(cards(self)),
            Effect::Transform => {
                if target == Some(Target::HoleCard) {
                    self.run.state.round.hole_rank = Some(amount as u8);
                }
                self.change_faces(cards(self), |it| it.with_rank(amount as u8));
            }
            Effect::MatchSuit => self.match_suits(cards(self)),
            Effect::Remove => self.remove_cards(cards(self)),
            Effect::Draw => self.draw_cards(target, amount),
            Effect::Count | Effect::Reset => {
                let counter = shifted(self.view().counter(holder), amount);
                let counter = (effect == Effect::Count).then_some(counter);
                holder.change_usage(&mut self.run.state, |usage| usage.counter = counter);
            }
            Effect::Leave => self.send_away(source),
            Effect::Destroy => {
                if let Some(slot) = self.view().other_slot(clause, holder) {
                    self.send_away(Source::General(self.run.state.roster[slot].id));
                }
            }
            Effect::Promote => {
                if let Some(slot) = self.view().promoted_slot(active) {
                    self.promote(slot, None);
                }
            }
            Effect::Remake => self.remake_cards(cards(self), amount),
            Effect::Dye => self.dye_cards(cards(self)),
            Effect::Burn => self.burn_cards(cards(self)),
            Effect::Duplicate => self.duplicate_cards(cards(self)),
            Effect::Inscribe => self.inscribe_cards(cards(self)),
            // These decide which skills are in force, in the lineup.
            Effect::Copy | Effect::Disable | Effect::Repeat => {}
        }
    }

    fn send_away(&mut self, source: Source) {
        if !self.leaving.contains(&source) {
            self.leaving.push(source);
        }
    }

    /// A change lasts as long as the battle, market or round in which it fires.
    fn changes_for(&mut self, trigger: Trigger) -> &mut Changes {
        let state = &mut self.run.state;
        match trigger.timing() {
            Timing::BattleStart => &mut state.battle.changes,
            Timing::BattleWon | Timing::MarketOpens | Timing::InMarket => &mut state.market.changes,
            Timing::WhileChoosing
            | Timing::OnPlay
            | Timing::AtShowdown
            | Timing::AfterRound
            | Timing::Always => &mut state.round.changes,
        }
    }

    fn gain(&mut self, target: Option<Target>, amount: f64) {
        use Target::*;
        let Some(target) = target else { return };
        let full_morale = self.view().full_morale();
        let state = &mut self.run.state;
        let battle = &mut state.battle;
        match target {
            Money => state.money = state.money.saturating_add_signed(signed_whole(amount)),
            Spoils => self.gain(Some(Money), full_morale as f64 * amount),
            Schemes => self.gain_schemes(shifted(0, amount)),
            Relics => self.gain_relics(shifted(0, amount)),
            Training => self.gain_training(shifted(0, amount)),
            Morale => {
                let lost = full_morale.saturating_sub(battle.morale);
                let amount = whole(full_morale as f64 * amount).min(lost);
                battle.morale += amount;
                self.emit(|view| Event::Rallied { amount, morale_left: view.morale() });
            }
            Hands => {
                // The last hand is never taken, so a round that is dealt can be played.
                battle.hands_left =
                    shifted(battle.hands_left, amount).max(battle.hands_left.min(1));
            }
            Discards => battle.discards_left = shifted(battle.discards_left, amount),
            Hits => state.round.changes.hits += amount,
            Damage | Base | BustLine | EnemyBustLine | Threshold | Price | RerollPrice | Rarity
            | Slots | SchemeSlots | Offers | Win | Push | Lose | Deck | HoleCard | UpCard
            | EnemyHand | Hand | HighestCard | LowestCard | LastCard | Left | Right | Leftmost
            | Rightmost | PromotionPrice | GoodsPrice | Discarded | ThisCard | Own => {}
        }
    }

    fn strike_damage(&self, target: Option<Target>, amount: f64) -> u64 {
        let view = self.view();
        let measure = match target {
            Some(Target::Base) => view.base(),
            Some(Target::Damage) => self.damage_if_scored(),
            Some(Target::Morale) => view.full_morale(),
            _ => 1,
        };
        whole(measure as f64 * amount)
    }

    /// The hand's damage with what it has earned, and with every scoring bonus that is certain.
    fn damage_if_scored(&self) -> u64 {
        let (view, earned) = (self.view(), &self.run.state.round.bonuses);
        let earned = earned.iter().take(self.bonuses_before_scoring.unwrap_or(earned.len()));
        let mut damage = earned.fold(Damage::new(view.base()), |sum, it| sum.with(it.bonus));
        let lineup = &self.run.lineup;
        let inscribed = view.hand().iter().map(|&card| lineup.on_card(card, Trigger::Score));
        for clauses in lineup.firings(Trigger::Score).chain(inscribed) {
            let mut occasion = Occasion::default();
            for active in clauses {
                let is_sure = !depends_on_chance(&active.clause);
                let amount = view.amount_if_due(active, occasion).filter(|_| is_sure);
                occasion.has_fired = amount.is_some();
                let bonus = amount.and_then(|amount| bonus(active.clause.effect, amount));
                damage = bonus.into_iter().fold(damage, Damage::with);
            }
        }
        damage.amount()
    }
}

#[inline]
pub(super) fn bonus(effect: Effect, amount: f64) -> Option<Bonus> {
    let bonus = if effect == Effect::Add { Bonus::Add(amount) } else { Bonus::Multiply(amount) };
    (effect.kind() == EffectKind::Bonus).then_some(bonus)
}

fn turned_outcome(clause: &Clause) -> Option<Outcome> {
    match clause.target {
        Some(Target::Win) => Some(Outcome::Win),
        Some(Target::Push) => Some(Outcome::Push),
        Some(Target::Lose) => Some(Outcome::Lose),
        _ => None,
    }
}

/// A skill can only better an outcome, except that a push can be turned into a loss.
fn can_turn(from: Option<Outcome>, to: Outcome) -> bool {
    match to {
        Outcome::Win => from != Some(Outcome::Win),
        Outcome::Push => !matches!(from, Some(Outcome::Win | Outcome::Push)),
        Outcome::Lose => from == Some(Outcome::Push),
        Outcome::Bust => false,
    }
}
