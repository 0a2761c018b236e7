//! What lies in a place, in sight or hidden.

use rpg_schema::{Item, Skill};

use crate::{Adventure, Event, Origin, Purpose, Stack};

impl Adventure {
    /// What can be picked up here.
    pub fn lying(&self) -> Vec<Stack> {
        let (place, world) = (self.place(), &self.state.world);
        let hidden = if world.searched.contains(&place.id) { &place.hidden[..] } else { &[] };
        let moved = world.moved.get(&place.id);
        let stack = |item: &'static Item| {
            let listed = place.items.iter().chain(hidden).filter(|&&id| id == item.id).count();
            let shift = moved.and_then(|moved| moved.get(&item.id)).copied().unwrap_or(0);
            let count = (listed as u32).saturating_add_signed(shift);
            (count > 0).then_some(Stack { item, count, worn: false })
        };
        self.rules.content().items.into_iter().filter_map(stack).collect()
    }

    pub(crate) fn add_to_ground(&mut self, item: &Item, by: i32) {
        let here = self.state.world.moved.entry(self.state.place).or_default();
        let shift = here.entry(item.id).or_default();
        *shift = shift.saturating_add(by);
    }

    pub(crate) fn take(&mut self, item: &'static Item) {
        let lying = self.lying().into_iter().find(|stack| stack.item.id == item.id);
        let count = lying.map_or(0, |stack| stack.count).min(self.room_for(item));
        self.add_to_ground(item, 0_i32.saturating_sub_unsigned(count));
        self.add_to_pack(item, count);
        self.tell(Event::Gained { item, count, origin: Origin::Ground });
    }

    pub(crate) fn put_down(&mut self, item: &'static Item) {
        self.remove_from_pack(item, 1);
        self.add_to_ground(item, 1);
        self.tell(Event::Dropped(item));
    }

    /// It can be tried again and again, at the risk of being found.
    pub(crate) fn search(&mut self) {
        let settings = self.rules.settings();
        let bonus = self.stonecunning() - self.dark_penalty();
        if self.passes(Purpose::Search, Skill::Perception, bonus, settings.search_difficulty) {
            self.uncover();
        }
        self.spend(settings.turn_minutes);
        self.risk_wanderers();
    }

    pub(crate) fn uncover(&mut self) {
        let place = self.place();
        if place.hidden.is_empty() || !self.state.world.searched.insert(place.id) {
            return self.tell(Event::FoundNothing);
        }
        for (item, count) in self.stacked(&place.hidden) {
            self.tell(Event::Discovered { item, count });
        }
    }
}
