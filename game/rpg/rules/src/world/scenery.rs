use rpg_schema::Scenery;
use sheetbake_types::Id;

use crate::{
    Adventure, Event,
    Fighter::Hero,
    Origin, Purpose, Refusal,
    legality::{Verdict, require},
};

impl Adventure {
    /// What there is to look at here, at this point of the story.
    pub fn scenery(&self) -> Vec<&'static Scenery> {
        let rows = self.rules.content().scenery.into_iter();
        rows.filter(|row| row.place == self.state.place && self.is_open(row.gate())).collect()
    }

    pub(crate) fn can_try(&self, id: Id<Scenery>) -> Verdict {
        let row = self.scenery().into_iter().find(|row| row.id == id).ok_or(Refusal::NotHere)?;
        let world = &self.state.world;
        require(row.deed.is_some(), Refusal::NoEffect)?;
        require(!world.tried.contains(&id), Refusal::AlreadyDone)?;
        require(world.fumbled.get(&id) != Some(&self.clock().day), Refusal::TriedToday)
    }

    pub(crate) fn try_scenery(&mut self, row: &'static Scenery) {
        self.tell(Event::Tried(row));
        if let Some((skill, target)) = row.skill.zip(row.difficulty)
            && !self.passes(Purpose::Scenery, skill, 0, target)
        {
            self.state.world.fumbled.insert(row.id, self.clock().day);
            self.events.extend(row.failure.as_ref().map(Event::Told));
            let damage = row.damage.map_or(0, |dice| self.state.chance.amount(dice, 0));
            self.wound(Hero, damage.min(self.state.health - 1));
            return self.inflict(Hero, row.damage.and_then(|dice| dice.status), 0);
        }
        self.events.extend(row.success.as_ref().map(Event::Told));
        if row.rewards() {
            self.state.world.tried.insert(row.id);
            self.earn(self.rules.content().money(row.gold), Origin::Gift);
            self.receive(&row.gives, Origin::Gift);
            self.gain_xp(row.xp);
        }
    }
}
