//! Whether a skill fires, and how strongly.

use std::{ops::Range, rc::Rc};

use rand::RngExt;
use sanguopai_schema::{Clause, Effect, EffectKind, Limit, Stat, Target, Trigger};

use super::{ActiveClause, Holder, Lineup, cards::Spot, effects::bonus};
use crate::{
    Card, Event, Outcome, View,
    cards::Pile,
    damage::power,
    engine::{Engine, Mode},
    state::{Earned, Usage},
};

/// One factor can already saturate the damage, and stays finite.
const MAX_FACTOR: f64 = u64::MAX as f64;

/// What a clause knows of the firing that it is a part of.
#[derive(Clone, Copy, Default)]
pub(crate) struct Occasion {
    /// Whether the clause before it has just fired.
    pub has_fired: bool,
    /// Where the card is whose inscription this is.
    pub card: Option<(Spot, usize)>,
}

impl Engine<'_> {
    /// Fires a trigger's skills in their order and then its inscriptions, for as long as it is true.
    #[inline]
    pub fn fire(&mut self, trigger: Trigger) {
        if self.is_heard() && self.is_true(trigger) {
            self.announce_achievements(trigger);
        }
        if self.run.lineup.answers(trigger) && self.is_true(trigger) {
            self.fire_skills(trigger);
        }
    }

    fn fire_skills(&mut self, trigger: Trigger) {
        let lineup = Rc::clone(&self.run.lineup);
        for clauses in lineup.firings(trigger) {
            if !self.is_true(trigger) {
                break;
            }
            if !self.leaving.contains(&clauses[0].source) {
                self.fire_skill(clauses, None);
            }
        }
        if lineup.is_inscribed(trigger) {
            self.fire_inscriptions(&lineup, trigger);
            self.skips_in_preview(|| trigger == Trigger::EnemyHolds);
        }
        if !self.leaving.is_empty() {
            self.dismiss_leavers();
        }
    }

    fn fire_inscriptions(&mut self, lineup: &Lineup, trigger: Trigger) {
        if !self.view().has_inscription_on(trigger) {
            return;
        }
        let (spot, cards) = self.view().answering_cards(trigger);
        for (at, &card) in cards.iter().enumerate() {
            let clauses = lineup.on_card(card, trigger);
            if clauses.is_empty() {
                continue;
            }
            // An inscription before it may have changed it, moved it, or taken it away.
            let twins = cards[..at].iter().filter(|it| it.ink() == card.ink()).count();
            let place = self.view().find_card(trigger, card, twins);
            if let Some(place) = place.filter(|_| self.is_true(trigger)) {
                self.fire_skill(clauses, Some((spot, place)));
            }
        }
    }

    /// A skill further left may have saved the bust or turned the outcome.
    #[inline]
    fn is_true(&self, trigger: Trigger) -> bool {
        use Trigger::*;
        let (outcome, battle) = (self.run.state.round.outcome, &self.run.state.battle);
        match trigger {
            Bust => outcome.is_none() && self.view().is_bust(),
            Loss => matches!(outcome, Some(Outcome::Lose | Outcome::Bust)),
            Push => outcome == Some(Outcome::Push),
            Score => outcome == Some(Outcome::Win),
            Defeat => battle.hands_left == 0 && battle.morale > 0,
            // These are true whenever the engine fires them.
            Hit | Discard | Play | TwentyOne | EnemyHolds | RoundStart | RoundEnd | BattleStart
            | SchemeUsed | BattleWon | Market | Sale | Passive => true,
        }
    }

    /// Tries the clauses of one skill in turn. However many of them fire, that is one firing.
    #[inline(always)]
    fn fire_skill(&mut self, clauses: &[ActiveClause], card: Option<(Spot, usize)>) {
        let (mut occasion, mut counts) = (Occasion { has_fired: false, card }, false);
        for active in clauses {
            occasion.has_fired = self.try_clause(active, occasion);
            counts |= occasion.has_fired && active.is_counted;
        }
        let is_preview = matches!(self.mode, Mode::Preview { .. });
        if let Some(first) =
            clauses.first().filter(|it| counts && (it.is_usage_read || !is_preview))
        {
            first.holder.change_usage(&mut self.run.state, Usage::record);
        }
    }

    /// Tells whether it fired.
    #[inline(always)]
    pub fn try_clause(&mut self, active: &ActiveClause, occasion: Occasion) -> bool {
        let clause = &active.clause;
        let are_hands_final = matches!(self.mode, Mode::FinalHands { .. });
        if (are_hands_final && changes_a_hand(clause))
            || self.skips_in_preview(|| active.waits_for_enemy)
        {
            return false;
        }
        let Some(amount) = self.view().amount_if_due(active, occasion) else { return false };
        // Most clauses are sure bonuses, and the bots score millions of hands that nobody watches.
        if let Some(bonus) = bonus(clause.effect, amount)
            && clause.chance.is_none()
            && !self.is_heard()
        {
            self.run.state.round.bonuses.push(Earned { source: active.source, bonus });
            return true;
        }
        self.view().can_apply(active, occasion)
            && !self.skips_in_preview(|| depends_on_chance(clause) || draws_at_random(clause))
            && self.roll_and_apply(active, amount, occasion)
    }

    /// Fires a clause that is due, unless its chance fails. Tells whether it fired.
    pub fn roll_and_apply(
        &mut self,
        active: &ActiveClause,
        amount: f64,
        occasion: Occasion,
    ) -> bool {
        let (clause, source) = (&active.clause, active.source);
        if depends_on_chance(clause) && Some(self.run.state.rng.random::<f64>()) >= clause.chance {
            self.emit(|_| Event::SkillMissed { source });
            return false;
        }
        self.emit(|_| Event::SkillFired {
            source,
            effect: clause.effect,
            target: clause.target,
            amount,
        });
        self.apply(active, amount, occasion);
        true
    }

    fn skips_in_preview(&mut self, is_unknown: impl FnOnce() -> bool) -> bool {
        let skips = matches!(self.mode, Mode::Preview { .. }) && is_unknown();
        if skips {
            self.mode = Mode::Preview { has_skipped: true };
        }
        skips
    }
}

impl View<'_> {
    /// The clause's value with `per` applied, unless its limit, its condition or a count of 0 holds it back.
    #[inline(always)]
    pub(crate) fn amount_if_due(self, active: &ActiveClause, occasion: Occasion) -> Option<f64> {
        let ActiveClause { clause, holder, copied, is_constant, .. } = active;
        let read = |stat| match (stat, *copied) {
            (Stat::Fired, _) => occasion.has_fired.into(),
            (Stat::Counter, Some(slot)) => self.stat(stat, Holder::Ally(slot.into())),
            _ => self.stat(stat, *holder),
        };
        let is_spent = |it: Limit| holder.usage(&self.run.state).within(it.span) >= it.times;
        let times = match is_constant {
            true => 1,
            false if clause.limit.is_some_and(is_spent) || !clause.condition.holds(read) => 0,
            false => clause.per.map_or(1, read),
        };
        let value = clause.value.unwrap_or_default();
        (times > 0).then(|| {
            if clause.effect == Effect::Multiply {
                power(value, times.unsigned_abs()).clamp(0.0, MAX_FACTOR)
            } else if clause.effect == Effect::Grow {
                (1.0 + value * times as f64).clamp(0.0, MAX_FACTOR)
            } else {
                value * times as f64
            }
        })
    }

    /// Where the cards lie whose inscriptions answer `trigger`, and their places.
    fn answering_places(self, trigger: Trigger) -> (Spot, Range<usize>) {
        let state = &self.run.state;
        if trigger == Trigger::EnemyHolds {
            (Spot::Enemy, 0..usize::MAX)
        } else if trigger == Trigger::Discard {
            (Spot::Spent, state.battle.deck.just_discarded())
        } else if trigger == Trigger::Hit {
            (Spot::Player, state.round.last_hit.map(usize::from).map_or(0..0, |at| at..at + 1))
        } else {
            (Spot::Player, 0..usize::MAX)
        }
    }

    /// Those cards as they were dealt, with their places. One that lies face down does not answer.
    fn answering(self, trigger: Trigger) -> impl Iterator<Item = (usize, Card)> {
        let (spot, Range { start, end }) = self.answering_places(trigger);
        let cards = self.cards_at(spot).iter().copied().enumerate().take(end).skip(start);
        cards.filter(move |&(place, _)| spot != Spot::Enemy || self.is_enemy_card_seen(place))
    }

    /// Whether a skill that is held, or one on a card that is in the right place, answers `trigger`.
    pub(crate) fn is_answered(self, trigger: Trigger) -> bool {
        let lineup = &self.run.lineup;
        !lineup.on(trigger).is_empty()
            || lineup.is_inscribed(trigger) && self.has_inscription_on(trigger)
    }

    fn has_inscription_on(self, trigger: Trigger) -> bool {
        self.answering(trigger).any(|(_, card)| !self.run.lineup.on_card(card, trigger).is_empty())
    }

    fn answering_cards(self, trigger: Trigger) -> (Spot, Pile) {
        (self.answering_places(trigger).0, self.answering(trigger).map(|(_, card)| card).collect())
    }

    /// The place of an answering card that has this many `twins`, of its inscription, before it.
    fn find_card(self, trigger: Trigger, card: Card, twins: usize) -> Option<usize> {
        let alike = self.answering(trigger).filter(|(_, it)| it.ink() == card.ink());
        alike.take(twins + 1).last().map(|(place, _)| place)
    }
}

pub(super) fn depends_on_chance(clause: &Clause) -> bool {
    clause.chance.is_some_and(|chance| chance < 1.0)
}

fn changes_a_hand(clause: &Clause) -> bool {
    clause.effect.kind() == EffectKind::Cards
        || matches!(clause.effect, Effect::Remake | Effect::Dye)
}

/// Whether what it brings is drawn by lot, and could change this round's damage.
fn draws_at_random(clause: &Clause) -> bool {
    matches!(
        (clause.effect, clause.target),
        (Effect::Draw | Effect::Inscribe, _) | (_, Some(Target::Relics | Target::Training))
    )
}
