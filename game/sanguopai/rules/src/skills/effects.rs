//! What each effect does once its skill has fired.

use sanguopai_schema::{Effect, Skill, Target, Trigger};

use super::{ActiveSkill, Changes, firing::is_a_gamble};
use crate::{
    Bonus, Event, Outcome, Phase, View,
    damage::{Damage, shifted, signed_whole, whole},
    engine::Engine,
    state::Earned,
};

impl View<'_> {
    /// A skill with nothing to act on neither fires nor uses up its limit.
    pub(crate) fn can_apply(self, skill: &Skill) -> bool {
        let (state, held) = (&self.run.state, self.hand().len());
        match (skill.effect, skill.target) {
            (Effect::Strike, _) => state.phase == Phase::Round,
            (Effect::Turn, Some(Target::Lose)) => state.round.outcome == Some(Outcome::Push),
            (Effect::Turn, _) => turned_outcome(skill) > state.round.outcome,
            (Effect::Gain, Some(Target::Morale)) => {
                (1..self.full_morale()).contains(&self.morale())
            }
            (Effect::Gain, Some(Target::Schemes)) => self.room_for_schemes() > 0,
            (Effect::Remove, _) => held > 1,
            (Effect::Swap | Effect::MatchSuit, _) => held > 0,
            (Effect::Transform, target) => !self.targeted_cards(target).1.is_empty(),
            (Effect::Draw, _) => !state.battle.deck.is_exhausted(),
            (Effect::Halt, _) => !state.round.is_enemy_halted,
            _ => true,
        }
    }
}

impl Engine<'_> {
    pub(super) fn apply(&mut self, active: &ActiveSkill, amount: f64) {
        let ActiveSkill { skill, source, .. } = *active;
        let round = &mut self.run.state.round;
        match skill.effect {
            Effect::Add | Effect::Multiply | Effect::Grow => {
                round
                    .bonuses
                    .extend(bonus(skill.effect, amount).map(|bonus| Earned { source, bonus }));
            }
            Effect::Strike => {
                self.deal_damage(self.strike_damage(skill.target, amount), Some(source))
            }
            Effect::Gain => self.gain(skill.target, amount),
            Effect::Change if matches!(skill.target, Some(Target::Hands | Target::Discards)) => {
                self.gain(skill.target, amount);
            }
            Effect::Change | Effect::Peek | Effect::Reorder => {
                self.changes_for(skill.trigger).record(skill.effect, skill.target, amount);
            }
            Effect::Turn => round.outcome = turned_outcome(&skill),
            Effect::Halt => round.is_enemy_halted = true,
            Effect::Swap => self.swap_card(skill.target),
            Effect::Transform => self.transform_cards(skill.target, amount),
            Effect::MatchSuit => self.match_suits(skill.target),
            Effect::Remove => self.remove_cards(skill.target),
            Effect::Draw => self.draw_cards(skill.target, amount),
            // These decide which skills are in force, in the lineup.
            Effect::Copy | Effect::Disable => {}
        }
    }

    /// A change lasts as long as the battle, market or round in which it fires.
    fn changes_for(&mut self, trigger: Trigger) -> &mut Changes {
        let state = &mut self.run.state;
        match trigger {
            Trigger::BattleStart => &mut state.battle.changes,
            Trigger::BattleWon | Trigger::Market | Trigger::Sale => &mut state.market.changes,
            _ => &mut state.round.changes,
        }
    }

    fn gain(&mut self, target: Option<Target>, amount: f64) {
        let full_morale = self.view().full_morale();
        let state = &mut self.run.state;
        let battle = &mut state.battle;
        match target {
            Some(Target::Money) => {
                state.money = state.money.saturating_add_signed(signed_whole(amount))
            }
            Some(Target::Spoils) => self.gain(Some(Target::Money), full_morale as f64 * amount),
            Some(Target::Schemes) => self.gain_schemes(shifted(0, amount)),
            Some(Target::Morale) => {
                let lost = full_morale.saturating_sub(battle.morale);
                let amount = whole(full_morale as f64 * amount).min(lost);
                battle.morale += amount;
                self.emit(|view| Event::Rallied { amount, morale_left: view.morale() });
            }
            Some(Target::Hands) => {
                // The last hand is never taken, so a round that is dealt can be played.
                battle.hands_left =
                    shifted(battle.hands_left, amount).max(battle.hands_left.min(1));
            }
            Some(Target::Discards) => battle.discards_left = shifted(battle.discards_left, amount),
            Some(Target::Hits) => state.round.changes.hits += amount,
            _ => {}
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
        let scoring = self.run.lineup.on(Trigger::Score).iter();
        let scoring = scoring
            .filter(|active| !is_a_gamble(&active.skill))
            .filter_map(|active| bonus(active.skill.effect, view.amount_if_due(active)?));
        let bonuses = earned.map(|earned| earned.bonus).chain(scoring);
        bonuses.fold(Damage::new(view.base()), Damage::with).amount()
    }
}

fn bonus(effect: Effect, amount: f64) -> Option<Bonus> {
    match effect {
        Effect::Add => Some(Bonus::Add(amount)),
        Effect::Multiply | Effect::Grow => Some(Bonus::Multiply(amount)),
        _ => None,
    }
}

fn turned_outcome(skill: &Skill) -> Option<Outcome> {
    match skill.target? {
        Target::Win => Some(Outcome::Win),
        Target::Push => Some(Outcome::Push),
        Target::Lose => Some(Outcome::Lose),
        _ => None,
    }
}
