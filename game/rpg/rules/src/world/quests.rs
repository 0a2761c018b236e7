use rpg_schema::{Gate, Goal, Item, Localized, Npc, Quest, Step};
use sheetbake_types::Id;

use crate::{Adventure, Event, Origin, QuestProgress};

impl Adventure {
    /// The quests that have begun: those in hand first, and the main line before the others.
    pub fn quests(&self) -> Vec<QuestProgress> {
        let begun = self.rules.content().quests.into_iter().filter(|it| self.has_begun(it.id));
        let mut quests = Vec::from_iter(begun.map(|quest| {
            let step = self.current_step(quest.id);
            let count = step.map_or(0, |step| self.tally(step).min(step.count));
            QuestProgress { quest, step, count }
        }));
        quests.sort_by_key(|progress| (progress.step.is_none(), progress.quest.kind));
        quests
    }

    /// Whether the final quest is done.
    pub fn is_won(&self) -> bool {
        self.is_done(self.rules.settings().final_quest)
    }

    /// Whether the quests are in the state that a person, a line, an encounter or a lock requires.
    pub fn is_open(&self, gate: Gate) -> bool {
        gate.from.is_none_or(|quest| self.has_begun(quest))
            && gate.after.is_none_or(|quest| self.is_done(quest))
            && !gate.until.is_some_and(|quest| self.is_done(quest))
    }

    /// Whether talking to someone would begin a quest or finish a step.
    pub fn has_business(&self, npc: &Npc) -> bool {
        self.rules.content().quests.iter().any(|quest| {
            let step = self.current_step(quest.id).filter(|step| step.npc == Some(npc.id));
            (quest.giver == Some(npc.id) && self.is_on_offer(quest))
                || step.is_some_and(|step| self.is_met(step, Some(npc)))
        })
    }

    fn has_begun(&self, quest: Id<Quest>) -> bool {
        self.state.world.quests_begun.contains(&quest)
    }

    fn is_done(&self, quest: Id<Quest>) -> bool {
        self.state.world.quests_done.contains(&quest)
    }

    fn is_under_way(&self, quest: Id<Quest>) -> bool {
        self.has_begun(quest) && !self.is_done(quest)
    }

    fn is_on_offer(&self, quest: &Quest) -> bool {
        !self.has_begun(quest.id) && quest.after.is_none_or(|first| self.is_done(first))
    }

    pub(crate) fn current_step(&self, quest: Id<Quest>) -> Option<&'static Step> {
        let steps = self.is_under_way(quest).then(|| self.rules.content().steps_of(quest))?;
        steps.into_iter().find(|&step| !self.state.world.steps_done.contains(&step.id))
    }

    fn tally(&self, step: &Step) -> u32 {
        let kills = |id| self.state.world.kills.get(&id).copied();
        match step.goal {
            Goal::Kill => step.monster.and_then(kills).unwrap_or(0),
            Goal::Fetch | Goal::Deliver => step.item.map_or(0, |item| self.count(item)),
            Goal::Talk | Goal::Go => 0,
        }
    }

    fn is_met(&self, step: &Step, listener: Option<&Npc>) -> bool {
        let heard = listener.is_some_and(|npc| step.npc == Some(npc.id));
        match step.goal {
            Goal::Talk => heard,
            Goal::Go => step.place == Some(self.place().id) && self.waiting_encounter().is_none(),
            Goal::Kill | Goal::Fetch => self.tally(step) >= step.count,
            Goal::Deliver => heard && self.tally(step) >= step.count,
        }
    }

    /// Makes one thing happen, if any is due: a quest begins or ends, or a step is done.
    pub(crate) fn advance_quests(&mut self, listener: Option<&'static Npc>) -> bool {
        for quest in self.rules.content().quests {
            let giver = listener.filter(|npc| quest.giver == Some(npc.id));
            match self.current_step(quest.id) {
                Some(step) if self.is_met(step, listener) => self.finish_step(step, listener),
                None if self.is_under_way(quest.id) => self.finish_quest(quest),
                None if self.is_on_offer(quest) && (quest.giver.is_none() || giver.is_some()) => {
                    self.state.world.quests_begun.insert(quest.id);
                    self.tell_quest_text(giver, &quest.opening);
                    self.tell(Event::QuestBegan(quest));
                    self.events.extend(self.current_step(quest.id).map(Event::StepBegan));
                }
                _ => continue,
            }
            return true;
        }
        false
    }

    fn tell_quest_text(&mut self, speaker: Option<&'static Npc>, text: &'static Localized) {
        self.tell(speaker.map_or(Event::Told(text), |npc| Event::Said { npc, text }));
    }

    pub(crate) fn hand_over(&mut self, item: Option<Id<Item>>, count: u32) {
        if let Some(item) = item.and_then(|id| self.rules.content().items.get(id)) {
            self.remove_from_pack(item, count);
            self.tell(Event::HandedOver { item, count });
        }
    }

    fn finish_step(&mut self, step: &'static Step, listener: Option<&'static Npc>) {
        self.state.world.steps_done.insert(step.id);
        self.hand_over(step.item.filter(|_| step.goal == Goal::Deliver), step.count);
        if let Some(text) = &step.closing {
            self.tell_quest_text(listener.filter(|npc| step.npc == Some(npc.id)), text);
        }
        self.tell(Event::StepDone(step));
        self.receive(&step.gives, Origin::Gift);
        match (self.current_step(step.quest), self.rules.content().quests.get(step.quest)) {
            (Some(next), _) => self.tell(Event::StepBegan(next)),
            (None, Some(quest)) => self.finish_quest(quest),
            (None, None) => {}
        }
    }

    fn finish_quest(&mut self, quest: &'static Quest) {
        self.state.world.quests_done.insert(quest.id);
        self.tell(Event::Told(&quest.closing));
        self.tell(Event::QuestDone(quest));
        self.earn(self.rules.content().money(quest.gold), Origin::Gift);
        self.receive(&quest.items, Origin::Gift);
        self.gain_xp(quest.xp);
        if quest.id == self.rules.settings().final_quest {
            self.tell(Event::Won);
        }
    }
}
