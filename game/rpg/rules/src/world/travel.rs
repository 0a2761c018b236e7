use rpg_schema::{Direction, Localized, Lock, Place, TraitEffect};

use crate::{Adventure, Event, Exit, rules::known};

impl Adventure {
    pub fn place(&self) -> &'static Place {
        known(self.rules.content().places, self.state.place)
    }

    /// Where the hero's last step began.
    pub fn came_from(&self) -> Option<&'static Place> {
        self.rules.content().places.get(self.state.came_from?)
    }

    /// The place as it looks at this hour.
    pub fn description(&self) -> &'static Localized {
        let place = self.place();
        let at_night = place.night.as_ref().filter(|_| self.clock().is_night);
        self.aftermath(place).or(at_night).unwrap_or(&place.description)
    }

    /// How a place reads now, if the story has changed it.
    pub fn aftermath(&self, place: &Place) -> Option<&'static Localized> {
        let mut rows = self.rules.content().aftermaths.into_iter();
        let is_done = |quest| self.state.world.quests_done.contains(&quest);
        rows.rfind(|row| row.place == place.id && is_done(row.after)).map(|row| &row.description)
    }

    /// Whether the place is dark, and the hero has neither light nor dark vision.
    pub fn is_dark(&self) -> bool {
        self.place().dark
            && self.state.minutes >= self.state.lit_until
            && !self.carrying().any(|(item, _)| item.light)
            && !self.has(TraitEffect::DarkVision)
    }

    /// The places that the hero has stood in, for a map.
    pub fn visited(&self) -> Vec<&'static Place> {
        self.rules.content().places.into_iter().filter(|place| self.has_visited(place)).collect()
    }

    pub fn exits(&self) -> Vec<Exit> {
        self.exits_of(self.place())
    }

    /// The exits of any place, as they would be for the hero now.
    pub fn exits_of(&self, place: &Place) -> Vec<Exit> {
        let content = self.rules.content();
        let exit = |(direction, id)| {
            let to = content.places.get(id)?;
            let lock = content.locks_on(place.id, direction).find(|lock| !self.can_pass(lock));
            Some(Exit { direction, to, visited: self.has_visited(to), lock })
        };
        place.exits().filter_map(exit).collect()
    }

    fn has_visited(&self, place: &Place) -> bool {
        self.state.world.visited.contains(&place.id)
    }

    /// A quest item that has since been handed over still counts as a key.
    fn can_pass(&self, lock: &Lock) -> bool {
        let has_key = lock.item.is_none_or(|item| self.count(item) > 0 || self.found(item) > 0);
        self.state.world.opened.contains(&lock.id) || (has_key && self.is_open(lock.gate()))
    }

    pub(crate) fn go(&mut self, direction: Direction) {
        let (here, content) = (self.place(), self.rules.content());
        let Some(there) = here.exit(direction).and_then(|id| content.places.get(id)) else {
            return;
        };
        for lock in content.locks_on(here.id, direction) {
            if self.state.world.opened.insert(lock.id) {
                self.tell(Event::Unlocked(lock));
            }
        }
        let minutes = self.rules.settings().turn_minutes;
        if self.is_overloaded() {
            self.tell(Event::Overloaded);
            self.spend(minutes);
        }
        self.spend(minutes);
        self.arrive(there, Some(direction));
        self.risk_wanderers();
    }

    pub(crate) fn arrive(&mut self, place: &'static Place, by: Option<Direction>) {
        let left = std::mem::replace(&mut self.state.place, place.id);
        self.state.came_from = by.map(|_| left);
        let first_visit = self.state.world.visited.insert(place.id);
        self.tell(Event::Arrived { place, by, first_visit });
    }
}
