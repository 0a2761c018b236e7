//! Talking foes into giving up.

use rpg_schema::{Monster, Skill};

use crate::{
    Adventure, Event, Purpose, Refusal,
    legality::{Verdict, require},
};

impl Adventure {
    /// The foe that is hardest to talk round, if all of them can talk.
    fn spokesman(&self) -> Option<&'static Monster> {
        let monsters = self.standing().into_iter().map(|foe| foe.monster);
        let talkers: Option<Vec<_>> = monsters.map(|it| it.parley.map(|_| it)).collect();
        talkers?.into_iter().max_by_key(|monster| monster.parley)
    }

    /// The skill of a parley, the whole of its modifier, and what the roll must reach.
    pub fn parley_terms(&self) -> Option<(Skill, i32, i32)> {
        let target = self.spokesman()?.parley? + self.level_gap();
        let skills = [Skill::Intimidation, Skill::Persuasion];
        let skill = skills.into_iter().max_by_key(|&skill| self.skill_modifier(skill))?;
        Some((skill, self.skill_modifier(skill) + self.wavering(), target))
    }

    /// Foes who have lost half of their hit points listen better.
    fn wavering(&self) -> i32 {
        let left: u32 = self.opponents().iter().map(|foe| foe.health).sum();
        let most: u32 = self.opponents().iter().map(|foe| foe.max_health).sum();
        i32::from(left * 2 <= most) * self.rules.settings().parley_bonus
    }

    pub(crate) fn can_parley(&self) -> Verdict {
        require(self.spokesman().is_some(), Refusal::NoParley)?;
        let has_tried = self.state.fight.as_ref().is_some_and(|fight| fight.parleyed);
        require(!has_tried, Refusal::AlreadyParleyed)
    }

    pub(crate) fn parley(&mut self) {
        let Some((spokesman, (skill, _, target))) = self.spokesman().zip(self.parley_terms())
        else {
            return;
        };
        if self.passes(Purpose::Parley, skill, self.wavering(), target) {
            self.tell(Event::Yielded(spokesman));
            self.end_fight(true);
        } else if let Some(fight) = &mut self.state.fight {
            fight.parleyed = true;
        }
    }
}
