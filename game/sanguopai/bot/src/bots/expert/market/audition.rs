//! Measures a skill by giving it to a lone holder and playing battles through the rules.

use sanguopai_rules::{Bonus, Card, Command, Event, Outcome, Phase, Rules, Run, Setup};
use sanguopai_schema::{
    Clause, Content, Effect, EffectKind, Enemy, General, Inscription, Scheme, Suit, Target,
    Temperament, Tier, Trigger,
};
use sheetbake_types::{List, Table};

use super::merit::Merit;
use crate::bots::expert::battle::Tactician;

/// A skill that only adds damage shows what it does soon. A change in the odds takes longer.
const BATTLES_FOR_THE_SURE: u64 = 4;
const BATTLES_FOR_DAMAGE: u64 = 64;
const BATTLES_FOR_ODDS: u64 = 200;
/// Ends a battle that a skill would keep going for ever.
const MOST_COMMANDS: usize = 200;
/// Two wins without help, so that later rounds are seen too.
const MORALE_IN_BASES: f64 = 1.3;
/// No single skill is trusted to make a round surer than this.
const SUREST: f64 = 0.97;
/// A random scheme, as safety.
const SCHEME: f64 = 0.5;

/// The sums over an audition's battles.
#[derive(Clone, Copy, Default)]
pub struct Trial {
    battles: f64,
    rounds: f64,
    hands: f64,
    /// The odds of each hand as it was played, which vary far less than its outcome.
    expected_wins: f64,
    wins: f64,
    base: f64,
    bonuses: f64,
    per_win: Merit,
    per_battle: Merit,
    counted: f64,
    /// From the share of the cards that bore an inscription to all of them.
    scale: f64,
}

/// What is auditioned, and who holds it.
#[derive(Clone, Copy)]
pub enum Candidate {
    /// For the baseline.
    Nobody,
    General(Clause),
    /// It is written on one suit.
    Inscription(Clause),
    Scheme(Scheme),
}

impl Trial {
    pub fn play(content: &Content, candidate: Candidate) -> Self {
        let (battles, scale) = match candidate {
            Candidate::Inscription(_) => (BATTLES_FOR_ODDS, Suit::ALL.len() as f64),
            Candidate::General(it)
                if it.effect.kind() == EffectKind::Bonus || it.effect == Effect::Count =>
            {
                let is_sure =
                    it.condition.is_empty() && it.per.is_none() && it.trigger == Trigger::Score;
                (if is_sure { BATTLES_FOR_THE_SURE } else { BATTLES_FOR_DAMAGE }, 1.0)
            }
            Candidate::General(it) if !may_change_odds(&it) => (BATTLES_FOR_DAMAGE, 1.0),
            Candidate::Nobody | Candidate::General(_) | Candidate::Scheme(_) => {
                (BATTLES_FOR_ODDS, 1.0)
            }
        };
        let mut trial = Self { scale, ..Self::default() };
        let Some((rules, mut setup)) = lone_game(content, candidate) else { return trial };
        let mut tactician = Tactician::default();
        for seed in 0..battles {
            setup.seed = seed;
            if let Ok((run, events)) = Run::set_up(&rules, &setup) {
                trial.battle(run, &events, &mut tactician);
            }
        }
        trial
    }

    fn battle(&mut self, mut run: Run, opening: &[Event], tactician: &mut Tactician) {
        let mut plan = Vec::new();
        tactician.reset();
        self.note(&run, opening);
        for _ in 0..MOST_COMMANDS {
            match run.view().phase() {
                Phase::Round => tactician.plan(run.view(), &mut plan),
                Phase::RoundOver => plan.push(Command::Continue),
                Phase::Market | Phase::Victory | Phase::Defeat => break,
            }
            for command in plan.drain(..) {
                let view = run.view();
                if let Some(prospect) =
                    (command == Command::Play).then(|| view.prospect_of_winning(&[])).flatten()
                {
                    let deck = Vec::from_iter(view.deck_top());
                    self.expected_wins += tactician.book.of(&prospect, &deck, view.bust_line()).win;
                    self.rounds += 1.0;
                    self.hands += 1.0;
                }
                let events = run.apply(command).unwrap_or_default();
                self.note(&run, &events);
            }
        }
        self.hands += f64::from(run.view().hands_left());
        self.battles += 1.0;
    }

    #[expect(clippy::wildcard_enum_match_arm, reason = "few events are counted")]
    fn note(&mut self, run: &Run, events: &[Event]) {
        let outcome = run.view().result().map(|result| result.outcome);
        for event in events {
            match *event {
                Event::SkillFired { effect, target, amount, .. } => {
                    self.note_skill(effect, target, amount, outcome);
                }
                Event::RoundEnded(ref result) => {
                    let Some(breakdown) = &result.breakdown else { continue };
                    self.wins += 1.0;
                    self.base += breakdown.base as f64;
                    self.bonuses += breakdown.steps.len() as f64;
                    for step in &breakdown.steps {
                        match step.bonus {
                            Bonus::Add(amount) => self.per_win.add += amount,
                            Bonus::Multiply(factor) => self.per_win.power += logarithm(factor),
                        }
                    }
                    // A win that the odds did not foresee was turned by a skill.
                    let is_behind = !result.is_enemy_bust && result.total <= result.enemy_total;
                    self.expected_wins += f64::from(u8::from(is_behind && !run.view().is_bust()));
                }
                _ => {}
            }
        }
    }

    fn note_skill(
        &mut self,
        effect: Effect,
        target: Option<Target>,
        amount: f64,
        outcome: Option<Outcome>,
    ) {
        use Effect::*;
        let (base, merit) = (self.base_damage(), &mut self.per_battle);
        let is_setback = outcome.is_some_and(|outcome| outcome != Outcome::Win);
        match (effect, target) {
            // In mid-round it helps a weak roster, but ends a strong one's battle before the blow that pays.
            (Strike, Some(Target::Damage)) if outcome.is_none() => {}
            (Strike, Some(Target::Damage)) if is_setback => self.expected_wins += amount.min(1.0),
            (Strike, Some(Target::Damage)) => self.per_win.power += amount.ln_1p(),
            (Strike, Some(Target::Morale)) => merit.power -= logarithm(1.0 - amount),
            (Strike, Some(Target::Base)) => merit.strike += amount * base,
            (Strike, _) => merit.strike += amount,
            (Gain, Some(Target::Morale)) => merit.power -= amount.ln_1p(),
            (Gain, Some(Target::Money)) => merit.money += amount,
            (Gain, Some(Target::Spoils)) => merit.spoils += amount,
            (Gain, Some(Target::Schemes)) => merit.safety += SCHEME * amount,
            (Count, _) => self.counted += amount,
            // These outlast the battle, and are auditioned as counts.
            (Reset | Leave | Destroy | Promote | Remake | Dye | Burn | Duplicate | Inscribe, _) => {
            }
            // The round's breakdown shows these.
            (Add | Multiply | Grow, _) => {}
            // The odds of the hands show these.
            (Gain | Change | Turn | Peek | Reorder | Swap | Transform | MatchSuit, _)
            | (Remove | Draw | Halt | Copy | Disable | Repeat, _) => {}
        }
    }

    /// The mean base damage of a win.
    pub fn base_damage(&self) -> f64 {
        (self.base / self.wins.max(1.0)).max(1.0)
    }

    /// How many bonuses a win had.
    pub fn firings(&self) -> f64 {
        self.bonuses * self.scale / self.wins.max(1.0)
    }

    /// What the skill did, apart from changing the odds.
    pub fn merit(&self) -> Merit {
        let mut merit = self.per_win * (1.0 / self.wins.max(1.0));
        merit += self.per_battle * (1.0 / self.battles.max(1.0));
        merit * self.scale
    }

    /// What a counter gained in a battle.
    pub fn counted(&self) -> f64 {
        self.counted * self.scale / self.battles.max(1.0)
    }

    /// Minus the logarithm of the chance of winning no hand.
    pub fn safety(&self) -> f64 {
        self.safety_of_a_hand() * self.hands / self.battles.max(1.0)
    }

    pub fn safety_of_a_hand(&self) -> f64 {
        -(1.0 - (self.expected_wins / self.rounds.max(1.0)).min(SUREST)).ln()
    }
}

/// Whether it can make a hand surer, or save one.
pub fn may_change_odds(clause: &Clause) -> bool {
    let effect = clause.effect;
    match effect.kind() {
        EffectKind::Bonus => false,
        _ if effect == Effect::Strike => {
            matches!(clause.trigger, Trigger::Loss | Trigger::Push | Trigger::Bust)
        }
        _ if effect == Effect::Gain => {
            matches!(clause.target, Some(Target::Hands | Target::Discards | Target::Hits))
        }
        EffectKind::Amount | EffectKind::Cards | EffectKind::Round => true,
        EffectKind::Skills | EffectKind::Counter | EffectKind::Roster | EffectKind::Deck => false,
    }
}

/// Stops short of minus infinity, as one ruined hand does not end a run.
pub fn logarithm(factor: f64) -> f64 {
    factor.max(0.1).ln()
}

/// A game of one plain enemy and the plain deck, in which the player holds nothing but the candidate.
fn lone_game(content: &Content, candidate: Candidate) -> Option<(Rules, Setup)> {
    let settings = content.settings.first()?;
    let base = f64::from(settings.bust_line) * f64::from(settings.base_multiplier + 1);
    let enemy = Enemy {
        morale: (base * MORALE_IN_BASES) as u64,
        threshold: settings.bust_line.saturating_sub(4),
        temperament: Temperament::Steady,
        boss_rule: None,
        rule_pool: List::default(),
        reward: None,
        recruit: None,
        ..**content.chronicle().first()?
    };
    let tier = Tier { morale_factor: 1.0, rules: List::default(), ..**content.ladder().first()? };
    let mut lone = Content {
        generals: Table::default(),
        enemies: Table::from_iter([enemy]),
        tiers: Table::from_iter([tier]),
        lords: Table::default(),
        bonds: Table::default(),
        achievements: Table::default(),
        ..*content
    };
    macro_rules! holding {
        ($row:ident, $clause:ident, $like:expr) => {
            Table::from_iter([$row {
                trigger: $clause.trigger,
                condition: Some($clause.condition),
                effect: $clause.effect,
                target: $clause.target,
                value: $clause.value,
                per: $clause.per,
                chance: $clause.chance,
                limit: $clause.limit.map(|limit| limit.times),
                limit_per: $clause.limit.map(|limit| limit.span),
                also: List::default(),
                ..*$like
            }])
        };
    }
    let mut setup = Setup::default();
    match candidate {
        Candidate::Nobody => {}
        Candidate::General(clause) => {
            lone.generals = holding!(General, clause, content.generals.first()?);
            setup.generals.push(lone.generals.first()?.id);
        }
        Candidate::Inscription(clause) => {
            lone.inscriptions = holding!(Inscription, clause, content.inscriptions.first()?);
            let suit = Card::all().filter(|card| card.suit() == Suit::Spades);
            let id = lone.inscriptions.first()?.id;
            setup.inscribed.extend(suit.map(|card| (card, id)));
        }
        Candidate::Scheme(scheme) => setup.schemes.push(scheme.id),
    }
    Some((Rules::new(&lone).ok()?, setup))
}
