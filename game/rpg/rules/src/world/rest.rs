use rpg_schema::{Ability, Skill};

use crate::{Adventure, Event, Fighter::Hero, Purpose, Rest};

impl Adventure {
    /// What a bed costs here, if there is one.
    pub fn inn_price(&self) -> Option<u64> {
        self.place().inn.map(|gold| self.rules.content().money(gold))
    }

    pub(crate) fn rest(&mut self, rest: Rest) {
        let settings = self.rules.settings();
        let minutes = match rest {
            Rest::Short => settings.short_rest_minutes,
            Rest::Long => settings.long_rest_minutes,
            Rest::Inn => self.until_morning(settings.long_rest_minutes),
        };
        if rest == Rest::Inn {
            self.pay(self.inn_price().unwrap_or(0));
        } else if let Some(encounter) = self.wanderers()
            && !self.passes(Purpose::Camp, Skill::Survival, 0, settings.camp_difficulty)
        {
            self.spend(settings.turn_minutes);
            self.tell(Event::RestInterrupted);
            return self.begin_fight(encounter);
        }
        self.tell(Event::Rested { rest, minutes });
        self.state.castings.clear();
        if rest == Rest::Short {
            self.spend(minutes);
            self.short_rest();
        } else {
            self.end_statuses(Hero, |_| true);
            self.pass(minutes);
            self.heal(Hero, u32::MAX);
            self.restore_mana(u32::MAX);
        }
    }

    fn short_rest(&mut self) {
        let (job, trained) = (self.job(), self.skills().contains(&Skill::Medicine));
        let care = if trained { self.rules.settings().skill_bonus } else { 0 };
        self.help(Some(job.hit_die), self.modifier(Ability::Constitution) + care, &[], None);
        let mana = self.state.chance.amount(job.mana_die, 0);
        self.restore_mana(mana);
    }
}
