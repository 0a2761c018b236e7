use rpg_schema::{Line, Npc};
use sheetbake_types::Id;

use crate::{
    Adventure, Event,
    Fighter::Hero,
    Origin, Purpose, Refusal,
    legality::{Verdict, require},
    rules::known,
};

impl Adventure {
    /// Who is here.
    pub fn people(&self) -> Vec<&'static Npc> {
        let here = self.place().id;
        let npcs = self.rules.content().npcs.into_iter();
        npcs.filter(|npc| npc.place == here && self.is_open(npc.gate())).collect()
    }

    /// What can be raised with someone at this point of the story. Each has a `topic`.
    pub fn topics(&self, npc: Id<Npc>) -> Vec<&'static Line> {
        self.lines_of(npc).filter(|line| line.topic.is_some()).collect()
    }

    pub fn has_heard(&self, line: &Line) -> bool {
        self.state.world.heard.contains(&line.id)
    }

    fn lines_of(&self, npc: Id<Npc>) -> impl Iterator<Item = &'static Line> {
        let (content, heard) = (self.rules.content(), &self.state.world.heard);
        let is_current = |id| {
            let step = content.steps.get(id);
            step.is_some_and(|step| self.current_step(step.quest).is_some_and(|now| now.id == id))
        };
        content.dialogue.into_iter().filter(move |line| {
            line.npc == npc
                && self.is_open(line.gate())
                && !(line.is_once() && self.has_heard(line))
                && line.step.is_none_or(is_current)
                && line.follows.is_none_or(|id| heard.contains(&id))
                && line.takes.is_none_or(|item| self.count(item) > 0)
        })
    }

    pub(crate) fn can_ask(&self, line: &Line) -> Verdict {
        require(self.people().iter().any(|npc| npc.id == line.npc), Refusal::NotHere)?;
        require(self.topics(line.npc).iter().any(|open| open.id == line.id), Refusal::NoTopic)?;
        let failed_on = self.state.world.failed.get(&line.id);
        require(failed_on != Some(&self.clock().day), Refusal::TriedToday)?;
        self.afford(self.rules.content().money(line.cost))
    }

    pub(crate) fn talk(&mut self, id: Id<Npc>) {
        let npc = known(self.rules.content().npcs, id);
        match self.lines_of(id).filter(|line| line.topic.is_none()).last() {
            Some(line) => self.hear(npc, line),
            None => self.tell(Event::Said { npc, text: &npc.greeting }),
        }
        while self.advance_quests(Some(npc)) {}
    }

    pub(crate) fn ask(&mut self, id: Id<Line>) {
        let line = known(self.rules.content().dialogue, id);
        let npc = known(self.rules.content().npcs, line.npc);
        self.tell(Event::Asked { npc, line });
        if let Some((skill, target)) = line.skill.zip(line.difficulty)
            && !self.passes(Purpose::Dialogue, skill, 0, target)
        {
            self.state.world.failed.insert(id, self.clock().day);
            self.events.extend(line.failure.as_ref().map(|text| Event::Said { npc, text }));
            return;
        }
        self.pay(self.rules.content().money(line.cost));
        self.hand_over(line.takes, 1);
        self.hear(npc, line);
    }

    fn hear(&mut self, npc: &'static Npc, line: &'static Line) {
        self.state.world.heard.insert(line.id);
        self.tell(Event::Said { npc, text: &line.text });
        if line.heals {
            self.heal(Hero, u32::MAX);
            self.end_statuses(Hero, |row| !row.id.is_helpful());
        }
        self.earn(self.rules.content().money(line.gold), Origin::Gift);
        self.receive(&line.gives, Origin::Gift);
        self.gain_xp(line.xp);
    }
}
