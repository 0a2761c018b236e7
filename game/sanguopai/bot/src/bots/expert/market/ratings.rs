//! What each row's skill is worth. The part that hangs on cards is auditioned once; the part that
//! hangs on the run, such as a count of allies, is read in each market.

use std::sync::OnceLock;

use sanguopai_schema::{
    Comparison, Condition, Content, Effect, EffectKind, HasSkill, Scheme, Scope, Skill, Span, Stat,
    Target, Trigger,
};
use sheetbake_types::{List, Table};

use super::{
    audition::{Trial, logarithm},
    merit::Merit,
    roster::counts_allies,
};

/// How much of a run's danger lies in its bosses' battles.
const BOSS_SHARE: f64 = 0.35;
/// Sales for each battle.
const SALES: f64 = 0.5;
/// The battles over which a limit for the whole run is spread.
const BATTLES_HELD: f64 = 6.0;

/// The ratings of one content's rows, shared by all threads. Each is worked out when first wanted,
/// always from the same seeds.
pub struct Ratings {
    content: Content,
    baseline: OnceLock<Trial>,
    generals: Vec<OnceLock<Rating>>,
    bonds: Vec<OnceLock<Rating>>,
    relics: Vec<OnceLock<Rating>>,
    schemes: Vec<OnceLock<Merit>>,
}

pub struct Rating {
    pub skill: Skill,
    /// The comparisons, and the count, that only a real run can answer.
    gate: Condition,
    per: Option<Stat>,
    /// For one of `per`, while the gate is open.
    unit: Merit,
    firings: f64,
    /// Whether its merit changes with who else is held, or where.
    pub reads_roster: bool,
    pub reads_place: bool,
}

impl Ratings {
    /// They also serve a variant of `content` that has the same skills in the same rows.
    pub fn new(content: &Content) -> Self {
        fn blanks<T>(rows: usize) -> Vec<OnceLock<T>> {
            (0..rows).map(|_| OnceLock::new()).collect()
        }
        Self {
            content: *content,
            baseline: OnceLock::new(),
            generals: blanks(content.generals.len()),
            bonds: blanks(content.bonds.len()),
            relics: blanks(content.relics.len()),
            schemes: blanks(content.schemes.len()),
        }
    }

    pub(super) fn general<T: HasSkill>(&self, table: Table<T>, row: &T) -> &Rating {
        self.generals[place(table, row)].get_or_init(|| self.rate(row.skill()))
    }

    pub(super) fn bond<T: HasSkill>(&self, table: Table<T>, row: &T) -> &Rating {
        self.bonds[place(table, row)].get_or_init(|| self.rate(row.skill()))
    }

    pub(super) fn relic<T: HasSkill>(&self, table: Table<T>, row: &T) -> &Rating {
        self.relics[place(table, row)].get_or_init(|| self.rate(row.skill()))
    }

    /// What holding the scheme does for one battle.
    pub(super) fn scheme(&self, table: Table<Scheme>, row: &Scheme) -> Merit {
        *self.schemes[place(table, row)].get_or_init(|| {
            let trial = Trial::play(&self.content, None, Some(*row), Trial::battles_for(None));
            let mut merit = trial.merit();
            merit.safety += trial.safety() - self.baseline().safety();
            // Two wins are needed whatever the blow, so an audition seldom finds a use for more damage.
            if matches!(row.effect, Effect::Multiply) {
                merit.power = logarithm(row.value.unwrap_or(1.0)) * row.chance.unwrap_or(1.0);
            }
            merit
        })
    }

    pub(super) fn base_damage(&self) -> f64 {
        self.baseline().base_damage()
    }

    fn baseline(&self) -> &Trial {
        self.baseline
            .get_or_init(|| Trial::play(&self.content, None, None, Trial::battles_for(None)))
    }

    fn rate(&self, skill: Skill) -> Rating {
        let is_lasting = |stat: Stat| matches!(stat.scope(), Scope::Run | Scope::Slot);
        let reads_run = |it: &&Comparison| is_lasting(it.stat) || it.other.is_some_and(is_lasting);
        let (gate, mut rest): (Vec<_>, Vec<_>) = skill.condition.all.iter().partition(reads_run);
        let mut weight = skill.chance.unwrap_or(1.0);
        for boss in rest.extract_if(.., |it: &mut Comparison| it.stat == Stat::Boss) {
            weight *=
                if boss.comparator.holds(1, boss.number) { BOSS_SHARE } else { 1.0 - BOSS_SHARE };
        }
        if let Some(limit) = skill.limit.filter(|limit| limit.span == Span::Run) {
            weight *= (f64::from(limit.times) / BATTLES_HELD).min(1.0);
        }
        let mut trigger = skill.trigger;
        if matches!(trigger, Trigger::Sale | Trigger::Market) {
            weight *= if trigger == Trigger::Sale { SALES } else { 1.0 };
            trigger = Trigger::BattleWon;
        }
        let per = skill.per.filter(|&stat| is_lasting(stat));
        let condition = |all: Vec<Comparison>| Condition { all: List::new(all.leak()) };
        let (rest, per_in_battle) = (condition(rest), skill.per.xor(per));
        let plain = Skill { trigger, condition: rest, per: per_in_battle, chance: None, ..skill };
        let (unit, firings) = self.measure(plain);
        let stats = || skill.condition.stats().chain(skill.per);
        let reads_place = stats().any(|stat| stat.scope() == Scope::Slot)
            || skill.effect.kind() == EffectKind::Skills;
        Rating {
            skill,
            gate: condition(gate),
            per,
            unit: unit * weight,
            firings: firings * weight,
            reads_roster: reads_place || stats().any(counts_allies),
            reads_place,
        }
    }

    fn measure(&self, skill: Skill) -> (Merit, f64) {
        use Effect::*;
        if let Some(merit) = outside_battle(&skill) {
            return (merit, 0.0);
        }
        let trial =
            Trial::play(&self.content, Some(skill), None, Trial::battles_for(Some(skill.effect)));
        let mut merit = trial.merit();
        let may_change_odds = match skill.effect {
            Add | Multiply | Grow => false,
            Strike => matches!(skill.trigger, Trigger::Loss | Trigger::Push | Trigger::Bust),
            Gain => matches!(skill.target, Some(Target::Hands | Target::Discards | Target::Hits)),
            Change | Turn | Peek | Reorder | Swap | Transform | MatchSuit | Remove | Draw
            | Halt | Copy | Disable => true,
        };
        if may_change_odds {
            merit.safety += trial.safety() - self.baseline().safety();
        }
        (merit, trial.firings())
    }
}

/// The merit of a skill that no battle can show.
fn outside_battle(skill: &Skill) -> Option<Merit> {
    use Target::*;
    let value = skill.value.unwrap_or_default();
    let trade = match skill.target? {
        // A copy or a disable is worth what its neighbour is.
        Left | Right | Leftmost | Rightmost => 0.0,
        Price => -1.2 * value,
        RerollPrice => -0.6 * value,
        Rarity => 0.6 * logarithm(1.0 + value),
        Offers => 0.3 * value,
        Slots => 0.9 * value,
        SchemeSlots => 0.15 * value,
        Damage | Base | Morale | Money | Spoils | Schemes | Hands | Discards | Hits | BustLine
        | EnemyBustLine | Threshold | Win | Push | Lose | Deck | HoleCard | UpCard | EnemyHand
        | Hand | HighestCard | LowestCard | LastCard => return None,
    };
    Some(Merit { trade, ..Merit::default() })
}

fn place<T: HasSkill>(table: Table<T>, row: &T) -> usize {
    table.element_offset(row).expect("a view's rows are those of its own content")
}

impl Rating {
    /// Whether the part of the condition that hangs on the run holds.
    pub fn is_open(&self, read: impl Fn(Stat) -> f64) -> bool {
        self.gate.holds(|stat| read(stat).round() as i64)
    }

    /// Its merit in a run whose lasting stats are these.
    #[inline]
    pub fn merit(&self, read: impl Fn(Stat) -> f64) -> Merit {
        if !self.is_open(&read) {
            return Merit::default();
        }
        let Some(count) = self.per.map(read) else { return self.unit };
        if self.skill.effect != Effect::Grow {
            return self.unit * count;
        }
        let factor = 1.0 + self.skill.value.unwrap_or_default() * count;
        Merit { power: self.firings * logarithm(factor), ..Merit::default() }
    }
}
