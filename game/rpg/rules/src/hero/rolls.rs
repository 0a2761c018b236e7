//! Every roll of a d20 against a target.

use rpg_schema::{SaveKind, Skill, Status, TraitEffect};

use crate::{Adventure, Event, Fighter, Purpose, Roll};

impl Adventure {
    fn d20(&mut self, who: Fighter, modifier: i32, target: i32) -> Roll {
        let first = self.state.chance.die(20);
        let lucky = who == Fighter::Hero && first as i32 <= self.amount(TraitEffect::Luck);
        let die = if lucky { self.state.chance.die(20) } else { first };
        let success = die as i32 + modifier >= target;
        Roll { die, modifier, target, success, rerolled: lucky.then_some(first) }
    }

    /// Some faces of the die always hit or miss, so that even an unequal fight ends.
    pub(crate) fn roll_to_hit(&mut self, who: Fighter, modifier: i32, target: i32) -> Roll {
        let (roll, settings) = (self.d20(who, modifier, target), self.rules.settings());
        let success =
            roll.die >= settings.sure_hit || (roll.success && roll.die > settings.sure_miss);
        Roll { success, ..roll }
    }

    /// A monster's save is as much harder as the `power` of the magic against it.
    pub(crate) fn saves(&mut self, who: Fighter, kind: SaveKind, power: i32) -> bool {
        let (modifier, target) = match who {
            Fighter::Hero => (self.save_modifier(kind), self.job().saves.get(kind)),
            Fighter::Foe(foe) => (
                self.status_sum(who, |row| row.saves),
                self.rules.settings().monster_save - foe.monster.level as i32 + power,
            ),
        };
        let roll = self.d20(who, modifier, target);
        self.tell(Event::Saved { who, kind, roll });
        roll.success
    }

    /// The face that always hits also passes any check, so that none can block the story for good.
    pub(crate) fn passes(
        &mut self,
        purpose: Purpose,
        skill: Skill,
        bonus: i32,
        target: i32,
    ) -> bool {
        let mut roll = self.d20(Fighter::Hero, bonus + self.skill_modifier(skill), target);
        roll.success |= roll.die >= self.rules.settings().sure_hit;
        self.tell(Event::Checked { purpose, skill, roll });
        roll.success
    }

    pub(crate) fn skill_modifier(&self, skill: Skill) -> i32 {
        let blessed = self.has_status(Fighter::Hero, Status::Bless);
        self.modifier(self.rules.skill(skill).ability)
            + if self.skills().contains(&skill) { self.rules.settings().skill_bonus } else { 0 }
            + if blessed { self.rules.status(Status::Bless).saves } else { 0 }
    }
}
