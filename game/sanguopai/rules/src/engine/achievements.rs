//! Tells of achievements. They change nothing in a run, so they are checked only when events are wanted.

use sanguopai_schema::{Achievement, Trigger};

use super::Engine;
use crate::{Event, View, skills::Holder};

impl Engine<'_> {
    pub fn announce_achievements(&mut self, trigger: Trigger) {
        let Some(events) = &mut self.events else { return };
        let view = self.run.view();
        let achievements = view.rules().content().achievements.iter();
        let met = achievements.filter(|it| it.trigger == trigger && view.meets(it));
        events.extend(met.map(|achievement| Event::Achieved(achievement.id)));
    }
}

impl View<'_> {
    fn meets(self, achievement: &Achievement) -> bool {
        let needed = achievement.tier.and_then(|tier| self.rules().content().tiers.get(tier));
        needed.is_none_or(|needed| needed.order <= self.tier().order)
            && achievement.condition.is_none_or(|it| it.holds(|stat| self.stat(stat, Holder::Run)))
    }
}
