use rpg_schema::{Encounter, Monster, Place, Status, TimeOfDay};

use crate::{Adventure, Fighter};

impl Adventure {
    /// The fixed encounters that hold a place now.
    pub fn waiting_at(&self, place: &Place) -> Vec<&'static Encounter> {
        self.encounters_at(place).into_iter().filter(|encounter| encounter.is_fixed()).collect()
    }

    pub(crate) fn waiting_encounter(&self) -> Option<&'static Encounter> {
        self.waiting_at(self.place()).first().copied()
    }

    fn encounters_at(&self, place: &Place) -> Vec<&'static Encounter> {
        let now = if self.clock().is_night { TimeOfDay::Night } else { TimeOfDay::Day };
        let is_about = |encounter: &&Encounter| {
            encounter.places.contains(&place.id)
                && [TimeOfDay::Always, now].contains(&encounter.time)
                && self.is_open(encounter.gate())
                && !self.monsters_left(encounter).is_empty()
        };
        let encounters = self.rules.content().encounters.into_iter();
        encounters.filter(|_| !place.safe).filter(is_about).collect()
    }

    /// The group, less those of a fixed one that earlier fights have killed.
    pub(crate) fn monsters_left(&self, encounter: &Encounter) -> Vec<&'static Monster> {
        let group = encounter.monsters.iter();
        let mut group =
            Vec::from_iter(group.filter_map(|&id| self.rules.content().monsters.get(id)));
        let fallen = self.state.world.fallen.get(&encounter.id).filter(|_| encounter.is_fixed());
        for dead in fallen.into_iter().flatten() {
            if let Some(position) = group.iter().position(|&monster| monster.id == *dead) {
                group.remove(position);
            }
        }
        group
    }

    /// Who comes by, if anyone. Each group rolls its own chance, so the rows' order favours none.
    pub(crate) fn wanderers(&mut self) -> Option<&'static Encounter> {
        if self.has_status(Fighter::Hero, Status::Invisible) || self.waiting_encounter().is_some() {
            return None;
        }
        let mut groups = self.encounters_at(self.place());
        groups.retain(|group| self.state.chance.happens(group.chance.unwrap_or(0.0)));
        self.state.chance.pick(&groups)
    }

    pub(crate) fn risk_wanderers(&mut self) {
        if let Some(encounter) = self.wanderers() {
            self.begin_fight(encounter);
        }
    }
}
