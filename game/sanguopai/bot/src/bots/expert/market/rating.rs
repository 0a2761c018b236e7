//! What a skill is worth: the sum of its clauses, with what they do to its counter and its neighbours.

use sanguopai_schema::{Clause, Condition, Effect, Scope, Skill, Stat, Target};

use super::{
    audition::Candidate, merit::Merit, part::Part, ratings::Ratings, roster::counts_allies,
    taste::Makeup,
};

/// A general who fades is sold in time, so is judged no further ahead than this many stages.
const FADING_HORIZON: f64 = 2.0;

pub struct Rating {
    /// What its counter starts at.
    pub start: u32,
    /// Whether a rank strengthens it, rather than adding a factor.
    pub has_gain: bool,
    pub parts: Vec<Part>,
    pub links: Vec<Link>,
    /// What its counter gains in a battle, and how often that is reset.
    counted: f64,
    resets: f64,
    /// How likely its holder is to leave in a battle.
    pub leaves: f64,
    /// Whether its merit changes with who else is held, or where.
    pub reads_roster: bool,
    pub reads_place: bool,
}

/// A clause that is worth some multiple of another general.
pub struct Link {
    pub target: Target,
    pub times: f64,
    pub gate: Condition,
}

impl Rating {
    pub fn new(ratings: &Ratings, skill: Skill, candidate: fn(Clause) -> Candidate) -> Self {
        let (mut parts, mut links) = (Vec::<Part>::new(), Vec::new());
        for clause in skill.clauses() {
            let before = parts.iter().rfind(|it| it.clause.trigger == clause.trigger);
            let clause = standing_alone(clause, before.map(|it| &it.clause));
            let part = Part::new(ratings, clause, candidate);
            let link = |(target, times)| Link { target, times, gate: part.gate };
            links.extend(clause.target.zip(times_the_neighbour(&clause)).map(link));
            parts.push(part);
        }
        let rate = |effect| {
            let certain = parts.iter().filter(|it| it.gate.is_empty() && it.per.is_none());
            certain.filter(|it| it.clause.effect == effect).map(|it| it.in_a_battle).sum()
        };
        let stats = || skill.clauses().flat_map(|clause| clause.stats());
        let reads_place = !links.is_empty() || stats().any(|stat| stat.scope() == Scope::Slot);
        Self {
            start: skill.counter,
            has_gain: parts.iter().any(|it| it.gain != 0.0),
            counted: rate(Effect::Count),
            resets: rate(Effect::Reset),
            leaves: rate(Effect::Leave),
            reads_roster: reads_place || stats().any(counts_allies),
            reads_place,
            parts,
            links,
        }
    }

    /// Its counter as it is expected to be some stages on.
    pub fn counter(&self, now: f64, stages: f64) -> f64 {
        if self.resets > 0.0 {
            return now.midpoint(self.counted / self.resets).min(now + self.counted * stages);
        }
        let stages = if self.counted < 0.0 { stages.min(FADING_HORIZON) } else { stages };
        (now + self.counted * stages).max(0.0)
    }

    /// The merit of each clause at this strength, in a run whose lasting stats are these.
    pub fn merits(
        &self,
        strength: f64,
        deck: &Makeup,
        read: impl Fn(Stat) -> f64,
    ) -> impl Iterator<Item = Merit> {
        let tenure = 1.0 / (1.0 + self.leaves);
        self.parts.iter().map(move |part| part.merit(strength, deck, &read) * tenure)
    }
}

/// The clause with the condition and chance of the one before it in place of the stat `fired`.
fn standing_alone(clause: Clause, before: Option<&Clause>) -> Clause {
    let (fired, mut all): (Vec<_>, Vec<_>) =
        clause.condition.all.into_iter().copied().partition(|it| it.stat == Stat::Fired);
    let Some((fired, before)) = fired.first().zip(before) else { return clause };
    let chance = match fired.comparator.holds(1, fired.number) {
        // The expert keeps its generals out of the way.
        true if before.effect == Effect::Destroy => 0.0,
        true => {
            all.extend(before.condition.all);
            before.chance.unwrap_or(1.0)
        }
        false => 1.0 - before.chance.unwrap_or(0.5),
    };
    let condition = Condition { all: all.into_iter().collect(), ..clause.condition };
    Clause { condition, chance: Some(chance * clause.chance.unwrap_or(1.0)), ..clause }
}

#[expect(clippy::wildcard_enum_match_arm, reason = "no other effect takes a general's skill")]
fn times_the_neighbour(clause: &Clause) -> Option<f64> {
    match clause.effect {
        Effect::Copy => Some(1.0),
        Effect::Repeat => clause.value,
        Effect::Disable => Some(-1.0),
        // It would take one in every battle.
        Effect::Destroy => Some(-3.0),
        _ => None,
    }
}
