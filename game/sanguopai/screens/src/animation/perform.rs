//! What each step changes on screen.

use game_engine::motion::{Counter, Shake};
use sanguopai_rules::{Bonus, Outcome, Phase, Side, Source, Step, View};

use super::{Animation, Beat, Chances, Effect, Label, Place, Score, Table, Verdict};

const ROLL_SECONDS: f32 = 0.25;
const POP_SECONDS: f32 = 0.8;
const COIN_SECONDS: f32 = 0.7;
/// The first coins reach the purse after this long.
const COIN_FLIGHT: f32 = 0.35;
const LONGEST_HIT_STOP: f32 = 0.16;
/// Even the weakest blow shakes the screen this much.
const LEAST_SHAKE: f32 = 0.15;

impl Animation {
    /// `pause` is how long it is until the next beat.
    pub(super) fn perform(&mut self, beat: Beat, pause: f32, view: View<'_>) {
        match beat {
            Beat::Entrance { is_boss } => self.enter(is_boss, pause, view),
            Beat::NewRound => self.clear(),
            Beat::Shuffle => self.table.deck_size = view.deck_size(),
            Beat::Deal(side, card) => self.table.deal(side, card),
            Beat::Discard(place) => self.table.discard(place),
            Beat::Turn(side, place, card) => self.table.turn(side, place, card),
            Beat::SpendHand => self.hands_left = self.hands_left.saturating_sub(1),
            Beat::Skill(source, label) => self.show_skill(source, label, pause.max(0.25)),
            Beat::Scheme(source) => self.start(Effect::Sparkle(Place::Holder(source)), 0.6),
            Beat::Verdict(outcome) => self.judge(outcome),
            Beat::Base(base) => {
                let label = Label::Bonus(Bonus::Add(base.base as f64));
                self.start(Effect::Pop(Place::Hand(Side::Player), label), POP_SECONDS);
                self.start(Effect::SumGrew, ROLL_SECONDS);
                self.set_score(Score::Dealt(base));
            }
            Beat::Step { step, .. } => self.count(step, pause),
            Beat::Formation(formation) => self.start(Effect::Unfurl(formation), 2.0 * pause),
            Beat::Slash { force } => self.start(Effect::Slash { force }, 0.3),
            Beat::Blow { amount, morale_left, force } => self.land(amount, morale_left, force),
            Beat::Pay { amount, force } => self.pay(amount, force),
            Beat::Rally { amount, morale_left } => {
                self.set_morale(morale_left);
                self.start(Effect::Pop(Place::Morale, Label::Rallied(amount)), POP_SECONDS);
            }
            Beat::Rout => {
                // A strike has ended the battle, and the hand is never played.
                if !matches!(self.score, Score::Dealt(_)) {
                    self.set_score(Score::Nothing);
                }
                self.show_verdict(Verdict::Routed);
                self.start(Effect::Fireworks, 1.4);
            }
            Beat::Purchase(place) => {
                self.spend_on(place);
                self.celebrate(place);
            }
            Beat::Growth { source, label, is_bought } => {
                if is_bought {
                    self.spend_on(Place::Holder(source));
                }
                self.celebrate(Place::Holder(source));
                self.start(Effect::Pop(Place::Holder(source), label), 1.2);
            }
            Beat::Gift(source) => self.celebrate(Place::Holder(source)),
            Beat::DeckChange { change, is_bought } => {
                if is_bought {
                    self.spend_on(Place::Stalls);
                }
                self.deck_change = change;
                self.effects.retain(|effect| *effect != Effect::DeckChange);
                self.start(Effect::DeckChange, if is_bought { 1.7 } else { 1.2 });
            }
            Beat::Leave(source) => {
                self.start(Effect::Depart(source), pause);
                self.start(Effect::Smoke(Place::Holder(source)), pause);
                self.start(Effect::Pop(Place::Holder(source), Label::Departs), pause);
                self.roster.see_off(source);
            }
            Beat::Sale(from) => {
                self.start(Effect::Smoke(from), 0.6);
                self.start(Effect::Coins { from, to: Place::Purse, count: 6 }, COIN_SECONDS);
            }
            Beat::Reroll => self.start(Effect::FadeIn(Place::Stalls), 0.25),
            Beat::Scene(_) => self.start(Effect::FadeIn(Place::Everywhere), 0.4),
            Beat::Triumph => {
                self.start(Effect::FadeIn(Place::Everywhere), 0.8);
                self.start(Effect::Fireworks, 2.2);
            }
            Beat::Sound(_) => {}
            Beat::CatchUp => self.catch_up(view),
        }
    }

    pub(super) fn catch_up(&mut self, view: View<'_>) {
        self.table.catch_up(view);
        self.roster.catch_up(view);
        self.chances = Chances::in_view(view);
        self.set_score(Score::in_view(view));
        self.set_morale(view.morale());
        self.set_money(view.money());
        (self.hands_left, self.payout_left) = (view.hands_left(), view.payout_left());
        self.verdict = match view.phase() {
            Phase::Round => None,
            _ if view.morale() == 0 => Some(Verdict::Routed),
            _ => view.result().map(|result| Verdict::Hand(result.outcome)),
        };
    }

    fn start(&mut self, effect: Effect, life: f32) {
        if effect.is_informative() || !self.has_reduced_motion {
            self.effects.start(effect, life);
        }
    }

    fn spend_on(&mut self, to: Place) {
        self.start(Effect::Coins { from: Place::Purse, to, count: 8 }, 0.45);
    }

    fn celebrate(&mut self, place: Place) {
        self.start(Effect::Sparkle(place), 0.7);
        if let Place::Holder(source) = place {
            self.start(Effect::Jump(source), 0.5);
        }
    }

    fn start_shake(&mut self, force: f32) {
        if !self.has_reduced_motion {
            self.shake = Shake::of(force.max(LEAST_SHAKE));
        }
    }

    fn enter(&mut self, is_boss: bool, pause: f32, view: View<'_>) {
        self.clear();
        self.table = Table::default();
        self.table.deck_size = view.deck_size() + view.hand().len() + view.enemy_hand().len();
        (self.morale, self.damage) = Default::default();
        self.morale.roll_to(view.full_morale(), pause);
        self.trail = self.morale;
        (self.hands_left, self.payout_left) = (view.hands_left(), view.payout_left());
        self.start(Effect::FadeIn(Place::Everywhere), 0.3);
        self.start(Effect::Entrance, pause);
        if is_boss {
            self.start(Effect::Wound, pause);
            self.start_shake(0.7);
        }
    }

    fn clear(&mut self) {
        self.table.sweep();
        self.verdict = None;
        self.set_score(Score::Awaited);
    }

    fn show_verdict(&mut self, verdict: Verdict) {
        self.verdict = Some(verdict);
        self.start(Effect::Stamp, 0.22);
    }

    fn judge(&mut self, outcome: Outcome) {
        self.show_verdict(Verdict::Hand(outcome));
        self.damage = Counter::default();
        self.set_score(if outcome == Outcome::Win { Score::Awaited } else { Score::Nothing });
        let hand = Place::Hand(Side::Player);
        match outcome {
            Outcome::Win => self.start(Effect::Sparkle(hand), 0.6),
            Outcome::Push => self.start_shake(LEAST_SHAKE),
            Outcome::Lose | Outcome::Bust => {
                self.start(Effect::Wound, 0.6);
                self.start(Effect::Smoke(hand), 0.8);
                self.start_shake(if outcome == Outcome::Bust { 0.5 } else { 0.3 });
            }
        }
    }

    /// When steps follow quickly, each one's label is shown briefly, so that they do not overlap.
    fn show_skill(&mut self, source: Source, label: Label, pause: f32) {
        if label != Label::Missed {
            self.start(Effect::Jump(source), pause.max(0.22));
        }
        self.start(Effect::Pop(Place::Holder(source), label), (2.2 * pause).min(POP_SECONDS));
    }

    fn count(&mut self, step: Step, pause: f32) {
        if let Score::Dealt(breakdown) = &mut self.score {
            breakdown.steps.push(step);
            breakdown.damage = step.damage;
        }
        self.damage.roll_to(step.damage, ROLL_SECONDS);
        self.show_skill(step.source, Label::Bonus(step.bonus), pause);
        match step.bonus {
            Bonus::Add(_) => self.start(Effect::SumGrew, ROLL_SECONDS),
            Bonus::Multiply(_) => self.start(Effect::MultiplierGrew, ROLL_SECONDS),
        }
    }

    fn land(&mut self, amount: u64, morale_left: u64, force: f32) {
        self.set_morale(morale_left);
        self.start(Effect::Impact { force }, 0.6 + 0.5 * force);
        self.start(Effect::Recoil, 0.4);
        self.start(Effect::DamageNumber { amount, force }, 0.9);
        self.start_shake(force);
        self.hit_stop = if self.has_reduced_motion { 0.0 } else { LONGEST_HIT_STOP * force };
    }

    fn pay(&mut self, amount: u64, force: f32) {
        let (from, count) = (Place::Hand(Side::Enemy), 4 + (28.0 * force) as u32);
        self.start(Effect::Coins { from, to: Place::Purse, count }, COIN_SECONDS);
        self.set_money(self.money.target().saturating_add(amount));
        self.money.hold(COIN_FLIGHT);
        self.payout_left = self.payout_left.map(|left| left.saturating_sub(amount));
    }

    fn set_score(&mut self, score: Score) {
        self.damage.roll_to(score.damage(), ROLL_SECONDS);
        self.score = score;
    }

    fn set_morale(&mut self, morale: u64) {
        if morale != self.morale.target() {
            self.trail = Counter::at(self.trail.value().max(self.morale.value()));
            self.trail.roll_to(morale, 0.5);
            self.trail.hold(0.45);
            self.morale.roll_to(morale, 0.15);
        }
    }

    fn set_money(&mut self, money: u64) {
        let (before, change) = (self.money.target(), self.money.target().abs_diff(money));
        if change > 0 {
            let label = if money > before { Label::Earned(change) } else { Label::Spent(change) };
            self.start(Effect::Pop(Place::Purse, label), 1.0);
            self.money.roll_to(money, 0.4);
        }
    }
}
