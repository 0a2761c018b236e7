//! How quests stand, and their pay.

use survivors_schema::{Goal, Measure, Quest};

use crate::{Event, QuestProgress, Run, shop::quest_pay};

impl Run {
    pub(crate) fn quest_progress(&self, quest: &'static Quest) -> QuestProgress {
        let field = &self.field;
        let (done, needed) = match quest.goal {
            Goal::Survive | Goal::Unhurt => (0, 0),
            Goal::Collect => (field.tokens, quest.count),
            Goal::Kill => (field.kills, quest.count),
            Goal::Hunt => {
                (field.hunted.iter().filter(|it| it.id == quest.id).count() as u32, quest.enemies)
            }
            Goal::PurifyAll => {
                let pure = self.altars().filter(|altar| altar.is_used);
                (pure.count() as u32, self.altars().count() as u32)
            }
        };
        QuestProgress {
            quest,
            done: done.min(needed),
            needed,
            has_failed: quest.goal == Goal::Unhurt && field.has_lost_health,
            pay: quest_pay(quest, self.stage.number.saturating_sub(1)),
        }
    }

    pub(super) fn settle_quests(&mut self) {
        for QuestProgress { quest, done, needed, has_failed, pay } in Vec::from_iter(self.quests())
        {
            let fulfilled = !has_failed && done == needed;
            let pay = if fulfilled { pay } else { 0 };
            self.earn(pay);
            self.tally.add(Measure::Quests, fulfilled);
            self.events.push(Event::QuestEnded { quest, fulfilled, pay });
        }
    }
}
