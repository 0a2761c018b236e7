use rpg_schema::{Level, TraitEffect};

use crate::{Adventure, Event};

impl Adventure {
    pub(crate) fn next_level(&self) -> Option<&'static Level> {
        self.rules.levels.get(self.state.level as usize).copied()
    }

    pub(crate) fn gain_xp(&mut self, earned: u32) {
        let percent = 100 + self.amount(TraitEffect::Learning) as u64;
        let xp = u32::try_from(u64::from(earned) * percent / 100).unwrap_or(u32::MAX);
        if xp > 0 {
            self.state.xp = self.state.xp.saturating_add(xp);
            self.tell(Event::GainedXp(xp));
        }
        while let Some(level) = self.next_level().filter(|level| level.xp <= self.state.xp) {
            self.level_up(level);
        }
    }

    fn level_up(&mut self, level: &Level) {
        let (job, spells) = (self.job(), self.spells());
        let before = (self.max_health(), self.max_mana());
        let state = &mut self.state;
        state.level += 1;
        state.rolled_health += state.chance.amount(job.hit_die, 0);
        state.rolled_mana += state.chance.amount(job.mana_die, 0);
        *state.scores.get_mut(job.prime) += level.prime;
        // A poor score may cancel a low roll, but every level gives a hit point and costs no mana.
        while self.max_health() <= before.0 {
            self.state.rolled_health += 1;
        }
        while self.max_mana() < before.1 {
            self.state.rolled_mana += 1;
        }
        let (health, mana) = (self.max_health() - before.0, self.max_mana() - before.1);
        self.state.health += health;
        self.state.mana += mana;
        self.tell(Event::LevelledUp { level: self.state.level, health, mana });
        let new = self.spells().into_iter().filter(|spell| !spells.contains(spell));
        self.events.extend(new.map(Event::Learnt));
    }
}
