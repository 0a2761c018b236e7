//! Losing and regaining hit points, the same for the hero and for foes.

use rpg_schema::Status;

use crate::{Adventure, Event, Fighter};

impl Adventure {
    /// What is left, and the most.
    pub(super) fn health_of(&self, who: Fighter) -> (u32, u32) {
        match who {
            Fighter::Hero => (self.state.health, self.max_health()),
            Fighter::Foe(foe) => {
                self.opponents().get(foe.index).map_or((0, 0), |foe| (foe.health, foe.max_health))
            }
        }
    }

    pub(super) fn is_alive(&self, who: Fighter) -> bool {
        self.health_of(who).0 > 0
    }

    fn set_health(&mut self, who: Fighter, health: u32) {
        match (who, &mut self.state.fight) {
            (Fighter::Hero, _) => self.state.health = health,
            (Fighter::Foe(foe), Some(fight)) => fight.foes[foe.index].health = health,
            (Fighter::Foe(_), None) => {}
        }
    }

    /// Damage from a blow or a spell, which shatters ice and wakes sleepers. Gives what was lost.
    pub(crate) fn wound(&mut self, who: Fighter, damage: u32) -> u32 {
        let frozen = self.has_status(who, Status::Freeze);
        let times = if frozen { self.rules.settings().shatter } else { 1 };
        let lost = self.hurt(who, damage.saturating_mul(times), None);
        if lost > 0 && self.is_alive(who) {
            self.end_status(who, Status::Freeze);
            self.end_status(who, Status::Sleep);
        }
        lost
    }

    pub(super) fn hurt(&mut self, who: Fighter, amount: u32, cause: Option<Status>) -> u32 {
        let before = self.health_of(who).0;
        let health = before.saturating_sub(amount);
        if health < before {
            self.set_health(who, health);
            self.tell(Event::Hurt { who, amount, health, cause });
            match (health, who) {
                (0, Fighter::Hero) => self.tell(Event::Died),
                (0, Fighter::Foe(foe)) => self.tell(Event::Slain(foe)),
                _ => {}
            }
        }
        before - health
    }

    pub(crate) fn heal(&mut self, who: Fighter, most: u32) {
        let (before, max_health) = self.health_of(who);
        let amount = most.min(max_health.saturating_sub(before));
        if amount > 0 {
            self.set_health(who, before + amount);
            self.tell(Event::Healed { who, amount, health: before + amount });
        }
        self.end_status(who, Status::Bleed);
    }
}
