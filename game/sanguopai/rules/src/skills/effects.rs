//! What each effect does once its skill has fired.

use sanguopai_schema::{Effect, Skill, Target, Timing, Trigger};

use super::{ActiveSkill, Changes, firing::depends_on_chance};
use crate::{
    Bonus, Event, Outcome, Phase, View,
    damage::{Damage, shifted, signed_whole, whole},
    engine::Engine,
    state::Earned,
};

impl View<'_> {
    /// A skill with nothing to act on neither fires nor uses up its limit.
    pub(crate) fn can_apply(self, skill: &Skill) -> bool {
        use Effect::*;
        let (state, held) = (&self.run.state, self.hand().len());
        match (skill.effect, skill.target) {
            (Strike, _) => state.phase == Phase::Round,
            (Turn, _) => turned_outcome(skill).is_some_and(|to| can_turn(state.round.outcome, to)),
            (Gain, Some(Target::Morale)) => (1..self.full_morale()).contains(&self.morale()),
            (Gain, Some(Target::Schemes)) => self.room_for_schemes() > 0,
            (Remove, _) => held > 1,
            (Swap | MatchSuit, _) => held > 0,
            (Transform, target) => !self.targeted_cards(target).1.is_empty(),
            (Draw, _) => !state.battle.deck.is_exhausted(),
            (Halt, _) => !state.round.is_enemy_halted,
            (Add | Multiply | Grow | Change | Gain | Peek | Reorder | Copy | Disable, _) => true,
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
        match trigger.timing() {
            Timing::BattleStart => &mut state.battle.changes,
            Timing::BattleWon | Timing::MarketOpens | Timing::InMarket => &mut state.market.changes,
            Timing::WhileChoosing | Timing::OnPlay | Timing::AtShowdown | Timing::Always => {
                &mut state.round.changes
            }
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
            | Rightmost => {}
        }
    }

    fn strike_damage(&self, target: Option<Target>, amount: f64) -> u64 {
        use Target::*;
        let view = self.view();
        let measure = match target {
            Some(Base) => view.base(),
            Some(Damage) => self.damage_if_scored(),
            Some(Morale) => view.full_morale(),
            None
            | Some(
                Money | Spoils | Schemes | Hands | Discards | Hits | BustLine | EnemyBustLine
                | Threshold | Price | RerollPrice | Rarity | Slots | SchemeSlots | Offers | Win
                | Push | Lose | Deck | HoleCard | UpCard | EnemyHand | Hand | HighestCard
                | LowestCard | LastCard | Left | Right | Leftmost | Rightmost,
            ) => 1,
        };
        whole(measure as f64 * amount)
    }

    /// The hand's damage with what it has earned, and with every scoring bonus that is certain.
    fn damage_if_scored(&self) -> u64 {
        let (view, earned) = (self.view(), &self.run.state.round.bonuses);
        let earned = earned.iter().take(self.bonuses_before_scoring.unwrap_or(earned.len()));
        let scoring = self.run.lineup.on(Trigger::Score).iter();
        let scoring = scoring
            .filter(|active| !depends_on_chance(&active.skill))
            .filter_map(|active| bonus(active.skill.effect, view.amount_if_due(active)?));
        let bonuses = earned.map(|earned| earned.bonus).chain(scoring);
        bonuses.fold(Damage::new(view.base()), Damage::with).amount()
    }
}

fn bonus(effect: Effect, amount: f64) -> Option<Bonus> {
    use Effect::*;
    match effect {
        Add => Some(Bonus::Add(amount)),
        Multiply | Grow => Some(Bonus::Multiply(amount)),
        Strike | Change | Gain | Turn | Peek | Reorder | Swap | Transform | MatchSuit | Remove
        | Draw | Halt | Copy | Disable => None,
    }
}

fn turned_outcome(skill: &Skill) -> Option<Outcome> {
    use Target::*;
    match skill.target? {
        Win => Some(Outcome::Win),
        Push => Some(Outcome::Push),
        Lose => Some(Outcome::Lose),
        Damage | Base | Morale | Money | Spoils | Schemes | Hands | Discards | Hits | BustLine
        | EnemyBustLine | Threshold | Price | RerollPrice | Rarity | Slots | SchemeSlots
        | Offers | Deck | HoleCard | UpCard | EnemyHand | Hand | HighestCard | LowestCard
        | LastCard | Left | Right | Leftmost | Rightmost => None,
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
