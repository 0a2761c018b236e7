//! What the hero carries and wears.

use rpg_schema::{Item, ItemKind, Slot, TraitEffect};
use sheetbake_types::Id;

use crate::{
    Adventure, Event, Origin, Refusal, Stack,
    legality::{Verdict, require},
    rules::known,
};

/// Tenths of a pound do not add up exactly.
const WEIGHT_SLACK: f32 = 0.001;

impl Adventure {
    /// Everything carried, worn or not, by kind.
    pub fn pack(&self) -> Vec<Stack> {
        let stack = |(item, count)| Stack { item, count, worn: self.is_worn(item) };
        let mut pack = Vec::from_iter(self.carrying().map(stack));
        pack.sort_by_key(|stack| (stack.item.kind, !stack.worn));
        pack
    }

    pub fn worn(&self, slot: Slot) -> Option<&'static Item> {
        self.gear().find(|item| item.slot() == Some(slot))
    }

    pub(crate) fn carrying(&self) -> impl Iterator<Item = (&'static Item, u32)> {
        self.state.pack.iter().map(|(&id, &count)| (known(self.rules.content().items, id), count))
    }

    pub(crate) fn gear(&self) -> impl Iterator<Item = &'static Item> {
        self.state.worn.iter().map(|&id| known(self.rules.content().items, id))
    }

    pub(crate) fn count(&self, item: Id<Item>) -> u32 {
        self.state.pack.get(&item).copied().unwrap_or(0)
    }

    /// How many of a quest item the hero has ever had.
    pub(crate) fn found(&self, item: Id<Item>) -> u32 {
        self.state.world.found.get(&item).copied().unwrap_or(0)
    }

    pub(crate) fn is_worn(&self, item: &Item) -> bool {
        self.state.worn.contains(&item.id)
    }

    pub(crate) fn weight(&self) -> f32 {
        self.carrying().fold(0.0, |sum, (item, count)| sum + item.burden() * count as f32)
    }

    pub(crate) fn capacity(&self) -> f32 {
        let settings = self.rules.settings();
        settings.carry_base
            + settings.carry_per_strength * self.state.scores.strength as f32
            + self.amount(TraitEffect::Carrying) as f32
    }

    pub(crate) fn is_overloaded(&self) -> bool {
        self.weight() > self.capacity() + WEIGHT_SLACK
    }

    /// How many more can be carried. What weighs nothing always fits.
    pub(crate) fn room_for(&self, item: &Item) -> u32 {
        if item.burden() <= 0.0 {
            return u32::MAX;
        }
        ((self.capacity() + WEIGHT_SLACK - self.weight()) / item.burden()) as u32
    }

    pub(crate) fn add_to_pack(&mut self, item: &Item, count: u32) {
        let add = |held: &mut u32| *held = held.saturating_add(count);
        add(self.state.pack.entry(item.id).or_default());
        if item.kind == ItemKind::Quest {
            add(self.state.world.found.entry(item.id).or_default());
        }
    }

    pub(crate) fn remove_from_pack(&mut self, item: &'static Item, count: u32) {
        let left = self.count(item.id).saturating_sub(count);
        if left > 0 {
            self.state.pack.insert(item.id, left);
        } else {
            self.take_off(item);
            self.state.pack.remove(&item.id);
        }
    }

    /// What cannot be carried is left on the ground.
    pub(crate) fn receive(&mut self, items: &[Id<Item>], origin: Origin) {
        for (item, offered) in self.stacked(items) {
            let count = offered.min(self.room_for(item));
            if count > 0 {
                self.add_to_pack(item, count);
                self.tell(Event::Gained { item, count, origin });
            }
            if count < offered {
                self.add_to_ground(item, (offered - count) as i32);
                self.tell(Event::LeftBehind { item, count: offered - count });
            }
        }
    }

    /// A list with repeats, as items and counts in the order of first mention.
    pub(crate) fn stacked(&self, ids: &[Id<Item>]) -> Vec<(&'static Item, u32)> {
        let firsts = ids.iter().enumerate().filter(|(at, id)| !ids[..*at].contains(id));
        let items = firsts.filter_map(|(_, &id)| self.rules.content().items.get(id));
        items.map(|item| (item, ids.iter().filter(|&&id| id == item.id).count() as u32)).collect()
    }

    pub(crate) fn earn(&mut self, amount: u64, origin: Origin) {
        if amount > 0 {
            self.state.money += amount;
            self.tell(Event::GainedMoney { amount, origin });
        }
    }

    pub(crate) fn pay(&mut self, amount: u64) {
        if amount > 0 {
            self.state.money -= amount;
            self.tell(Event::Paid(amount));
        }
    }

    pub(crate) fn can_equip(&self, item: &Item) -> Verdict {
        require(self.count(item.id) > 0, Refusal::NotCarried)?;
        require(item.slot().is_some(), Refusal::NotWearable)?;
        require(item.suits(self.job().id), Refusal::WrongJob)?;
        require(!self.is_worn(item), Refusal::AlreadyWorn)
    }

    /// What must come off for this to go on.
    fn displaced_by(&self, item: &Item) -> Vec<&'static Item> {
        let crowds = |a: &Item, b: &Item| a.two_handed && b.kind == ItemKind::Shield;
        let clashes =
            |worn: &&Item| worn.kind == item.kind || crowds(worn, item) || crowds(item, worn);
        self.gear().filter(clashes).collect()
    }

    pub(crate) fn put_on(&mut self, item: &'static Item) {
        for worn in self.displaced_by(item) {
            self.take_off(worn);
        }
        self.state.worn.insert(item.id);
        self.tell(Event::Equipped(item));
    }

    pub(crate) fn take_off(&mut self, item: &'static Item) {
        if self.state.worn.remove(&item.id) {
            self.tell(Event::Unequipped(item));
        }
    }

    /// The starting kit, whatever it weighs, with the first of each kind worn.
    pub(crate) fn outfit(&mut self, kit: impl Iterator<Item = Id<Item>>) {
        for (item, count) in self.stacked(&Vec::from_iter(kit)) {
            self.add_to_pack(item, count);
            if self.can_equip(item).is_ok() && self.displaced_by(item).is_empty() {
                self.put_on(item);
            }
        }
        (self.state.health, self.state.mana) = (self.max_health(), self.max_mana());
    }
}
