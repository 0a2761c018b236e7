//! Skills made ready to fire. A purchase changes few of a run's skills, so the rest are kept.

use std::{cell::RefCell, collections::hash_map::Entry, rc::Rc};

use rustc_hash::FxHashMap;
use sanguopai_schema::{Clause, EffectKind, Skill, Stat};

use super::{ActiveClause, HeldSkill, Holder};
use crate::Source;

/// One row's skill at one rank or level, with its clauses worked out.
pub(super) struct ReadySkill {
    source: Source,
    level: u32,
    /// Where a row that is neither a general nor a relic keeps its counters.
    holder: Holder,
    pub clauses: Vec<ActiveClause>,
    /// Whether it copies, disables or repeats a general's skill.
    pub reaches_others: bool,
    /// Whether it does so under a condition, so that any command may change what is in force.
    pub is_conditional: bool,
    /// Whether it, or a skill that it may copy, needs to know how often its holder has fired.
    reads_usage: bool,
}

impl ReadySkill {
    pub fn new(source: Source, level: u32, skill: Skill) -> Self {
        let held = HeldSkill::of_rule(source, skill);
        let clauses = Vec::from_iter(held.clauses());
        let reaching = || clauses.iter().filter(|it| it.clause.effect.kind() == EffectKind::Skills);
        let reaches_others = reaching().next().is_some();
        let is_conditional = reaching().any(|it| !it.clause.condition.is_empty());
        let reads_usage = reaches_others
            || skill
                .clauses()
                .any(|it| it.limit.is_some() || it.stats().any(|it| it == Stat::TimesFired));
        Self {
            source,
            level,
            holder: held.holder,
            clauses,
            reaches_others,
            is_conditional,
            reads_usage,
        }
    }
}

/// A ready skill, and who holds it now.
pub(super) struct Holding {
    pub skill: Rc<ReadySkill>,
    pub holder: Holder,
}

impl Holding {
    pub fn of_rule(skill: Rc<ReadySkill>) -> Self {
        Self { holder: skill.holder, skill }
    }

    /// The clauses of `skill`, which is its own or one that it copies, as one firing of this holder's.
    pub fn firing<'a>(
        &'a self,
        skill: &'a ReadySkill,
        firing: u32,
        copied: Option<u8>,
    ) -> impl Iterator<Item = Placed<'a>> {
        skill.clauses.iter().map(move |ready| Placed { ready, by: self, firing, copied })
    }
}

/// A clause that is to be in force. It is small, so it is what a lineup sorts.
pub(super) struct Placed<'a> {
    ready: &'a ActiveClause,
    by: &'a Holding,
    firing: u32,
    copied: Option<u8>,
}

impl Placed<'_> {
    pub fn clause(&self) -> &Clause {
        &self.ready.clause
    }

    pub fn activated(&self) -> ActiveClause {
        let Self { ready, by, firing, copied } = *self;
        let (source, holder, is_usage_read) = (by.skill.source, by.holder, by.skill.reads_usage);
        ActiveClause { source, holder, firing, copied, is_usage_read, ..*ready }
    }
}

/// Every skill that has been made ready under one set of rules, by its source and level.
#[derive(Default)]
pub(crate) struct ReadySkills(RefCell<FxHashMap<(Source, u32), Rc<ReadySkill>>>);

/// The skills of the lineup before, where one is found sooner than among all.
pub(super) struct Earlier<'a> {
    held: &'a [Holding],
    /// They are asked for in much the same order, so each search starts after the last find.
    next: usize,
    all: &'a ReadySkills,
}

impl<'a> Earlier<'a> {
    /// How many of them a sale or the end of a boss's battle takes out of one place.
    const MOST_GONE: usize = 3;

    pub fn new(held: &'a [Holding], all: &'a ReadySkills) -> Self {
        Self { held, next: 0, all }
    }

    /// The skill as it was made ready before, or else from its row, if there is one.
    pub fn ready(
        &mut self,
        source: Source,
        level: u32,
        of_row: impl FnOnce() -> Option<Skill>,
    ) -> Option<Rc<ReadySkill>> {
        let mut near = self.held.iter().enumerate().skip(self.next).take(Self::MOST_GONE + 1);
        if let Some((found, Holding { skill, .. })) = near.find(|it| it.1.skill.source == source) {
            self.next = found + 1;
            if skill.level == level {
                return Some(Rc::clone(skill));
            }
        }
        Some(Rc::clone(match self.all.0.borrow_mut().entry((source, level)) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => new.insert(Rc::new(ReadySkill::new(source, level, of_row()?))),
        }))
    }
}
