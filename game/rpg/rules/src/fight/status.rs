//! How statuses begin, work and end.

use std::collections::BTreeMap;

use rpg_schema::{Status, StatusRow, TraitEffect};
use serde::{Deserialize, Serialize};

use crate::{Adventure, Effect, Event, Fighter};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Condition {
    /// The turns that each has left.
    statuses: BTreeMap<Status, u32>,
    /// Turns lost in a row.
    lost_turns: u32,
}

impl Adventure {
    fn condition(&self, who: Fighter) -> Option<&Condition> {
        match who {
            Fighter::Hero => Some(&self.state.condition),
            Fighter::Foe(foe) => self.opponents().get(foe.index).map(|foe| &foe.condition),
        }
    }

    fn condition_mut(&mut self, who: Fighter) -> Option<&mut Condition> {
        match who {
            Fighter::Hero => Some(&mut self.state.condition),
            Fighter::Foe(foe) => Some(&mut self.state.fight.as_mut()?.foes[foe.index].condition),
        }
    }

    pub(crate) fn effects(&self, who: Fighter) -> Vec<Effect> {
        let statuses = self.condition(who).into_iter().flat_map(|it| &it.statuses);
        statuses.map(|(&status, &turns)| Effect { status, turns }).collect()
    }

    fn status_rows(&self, who: Fighter) -> Vec<&'static StatusRow> {
        self.effects(who).iter().map(|effect| self.rules.status(effect.status)).collect()
    }

    pub(crate) fn has_status(&self, who: Fighter, status: Status) -> bool {
        self.condition(who).is_some_and(|condition| condition.statuses.contains_key(&status))
    }

    pub(crate) fn status_sum(&self, who: Fighter, figure: impl Fn(&StatusRow) -> i32) -> i32 {
        self.status_rows(who).into_iter().map(figure).sum()
    }

    pub(crate) fn status_armour(&self, who: Fighter, ranged: bool) -> i32 {
        self.status_sum(who, |row| if ranged && row.id == Status::Fly { 0 } else { row.armour })
    }

    fn is_immune(&self, who: Fighter, status: Status) -> bool {
        match who {
            Fighter::Hero => {
                self.traits_with(TraitEffect::Immunity).any(|row| row.statuses.contains(&status))
            }
            Fighter::Foe(foe) => foe.monster.immune.contains(&status),
        }
    }

    /// Brings a status, unless its own saving throw keeps it off.
    pub(crate) fn inflict(&mut self, who: Fighter, status: Option<Status>, power: i32) {
        let Some(status) = status.filter(|_| self.is_alive(who)) else { return };
        let save = self.rules.status(status).save.filter(|_| !self.is_immune(who, status));
        if !save.is_some_and(|kind| self.saves(who, kind, power)) {
            self.impose(who, Some(status));
        }
    }

    /// Brings a status with no saving throw. One that the fighter already has starts afresh.
    pub(crate) fn impose(&mut self, who: Fighter, status: Option<Status>) {
        use Status::*;
        let Some(status) = status.filter(|_| self.is_alive(who)) else { return };
        if self.is_immune(who, status) {
            return self.tell(Event::Immune { who, status });
        }
        match status {
            Burn => self.end_status(who, Freeze),
            Freeze => self.end_status(who, Burn),
            Poison | Bleed | Stun | Paralysis | Fear | Blind | Bind | Confusion | Sleep | Shock
            | Bless | Shield | Haste | Invisible | Fly | Regeneration => {}
        }
        let turns = self.rules.status(status).turns;
        self.set_turns(who, status, turns);
        self.tell(Event::StatusBegan { who, status, turns });
    }

    /// A status that the hero gives themself. It gains a turn, to make up for the one now ending.
    pub(crate) fn grant(&mut self, status: Status) {
        self.impose(Fighter::Hero, Some(status));
        self.state.condition.statuses.entry(status).and_modify(|it| *it = it.saturating_add(1));
    }

    fn set_turns(&mut self, who: Fighter, status: Status, turns: u32) {
        if let Some(condition) = self.condition_mut(who) {
            condition.statuses.insert(status, turns);
        }
    }

    pub(crate) fn end_status(&mut self, who: Fighter, status: Status) {
        if self.condition_mut(who).and_then(|it| it.statuses.remove(&status)).is_some() {
            self.tell(Event::StatusEnded { who, status });
        }
    }

    pub(crate) fn end_statuses(&mut self, who: Fighter, ends: impl Fn(&StatusRow) -> bool) {
        for row in self.status_rows(who).into_iter().filter(|row| ends(row)) {
            self.end_status(who, row.id);
        }
    }

    /// Whether a fighter gets to act. Nobody loses more than a few turns in a row.
    pub(super) fn takes_turn(&mut self, who: Fighter) -> bool {
        let lost = self.condition(who).map_or(0, |condition| condition.lost_turns);
        if lost >= self.rules.settings().most_lost_turns {
            self.end_statuses(who, |row| row.chance > 0.0);
        }
        let cause =
            self.status_rows(who).into_iter().find(|row| self.state.chance.happens(row.chance));
        if let Some(condition) = self.condition_mut(who) {
            condition.lost_turns = if cause.is_some() { lost + 1 } else { 0 };
        }
        match cause.map(|row| row.id) {
            Some(Status::Confusion) => self.attack_own_side(who),
            Some(status) => self.tell(Event::LostTurn { who, status }),
            None => {}
        }
        cause.is_none()
    }

    /// The end of a fighter's turn: statuses hurt or heal, and run down.
    pub(crate) fn tick_statuses(&mut self, who: Fighter) {
        for Effect { status, turns } in self.effects(who) {
            if let Some(dice) = self.rules.status(status).per_turn.filter(|_| self.is_alive(who)) {
                let amount = self.state.chance.amount(dice, 0);
                if status.is_helpful() {
                    self.heal(who, amount);
                } else if self.state.fight.is_some() {
                    self.hurt(who, amount, Some(status));
                } else {
                    self.hurt(who, amount.min(self.state.health - 1), Some(status));
                }
            }
            match turns {
                _ if !self.is_alive(who) => return,
                0 | 1 => self.end_status(who, status),
                _ => self.set_turns(who, status, turns - 1),
            }
        }
    }

    /// Poison is the only harmful status that outlasts a fight.
    pub(super) fn recover_from_fight(&mut self) {
        self.state.condition.lost_turns = 0;
        self.end_statuses(Fighter::Hero, |row| !row.id.is_helpful() && row.id != Status::Poison);
    }
}
