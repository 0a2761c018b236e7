//! Answers to questions: prices, ways, and what would come of a deed.

use rpg_rules::{Adventure, Command, Phase, Refusal};
use rpg_schema::{Item, Npc, Place, Saying};

use super::Story;
use crate::{
    Kind::{Hint, Summary},
    intent::{View, target_of},
    menu::{Entry, Menus},
    route::{next_step, open_route},
};

impl Story {
    pub(super) fn advise(&mut self, adventure: &Adventure, command: Command) {
        let content = adventure.rules().content();
        let verdict = adventure.check(command);
        match command {
            Command::Go(direction) => {
                let exit = adventure.exits().into_iter().find(|it| it.direction == direction);
                exit.into_iter().for_each(|exit| self.prospect(adventure, exit.to));
            }
            Command::Buy { item, .. } | Command::Sell(item) => {
                self.price(adventure, &content.items[item]);
            }
            Command::Take(id) | Command::Drop(id) | Command::Equip(id) | Command::Unequip(id) => {
                self.item(&content.items[id]);
                self.worth(adventure, &content.items[id]);
            }
            Command::Use { item, .. } => self.item(&content.items[item]),
            Command::Try(id) => content.scenery.get(id).into_iter().for_each(|row| {
                self.view(adventure, View::Scenery(row));
            }),
            Command::Talk(npc) => content.npcs.get(npc).into_iter().for_each(|npc| {
                self.view(adventure, View::Person(npc));
            }),
            _ => {
                let Entry { label, help, .. } =
                    Menus::new(&self.narrator, adventure).entry(command.into());
                if verdict.is_ok() && !help.is_empty() {
                    self.tell(Summary, Saying::Labelled, &[&label, &help]);
                }
            }
        }
        let foe = adventure.foes().into_iter().find(|it| Some(it.tag.index) == target_of(command));
        foe.into_iter().for_each(|foe| self.monster(foe.tag.monster));
        let sheet = adventure.sheet();
        match (verdict, command) {
            (Err(Refusal::NotHere), Command::Sell(_)) => self.tell(Hint, Saying::NoShop, &[]),
            (Err(refusal), _) => self.refuse(refusal),
            _ if adventure.phase() == Phase::Fighting => {
                self.standing(adventure);
                self.hint(adventure);
            }
            (_, Command::Talk(_)) => self.next_step(adventure),
            (_, Command::Take(_)) => self.tell(Hint, Saying::AdviceTake, &[]),
            (_, Command::Drop(_)) => self.tell(Hint, Saying::AdviceDrop, &[]),
            (_, Command::Rest(_))
                if (sheet.health, sheet.mana) == (sheet.max_health, sheet.max_mana) =>
            {
                self.tell(Hint, Saying::AdviceFresh, &[]);
            }
            (_, Command::Rest(_) | Command::Use { .. }) => self.sum_up(adventure),
            _ => {}
        }
    }

    pub(super) fn price(&mut self, adventure: &Adventure, item: &Item) {
        self.item(item);
        let name = self.narrator.mention(item, 1);
        let mut offers = adventure.shops().into_iter().flat_map(|shop| adventure.wares(shop));
        let asked = offers.find(|offer| offer.item.id == item.id);
        let paid = adventure.sellable().into_iter().find(|offer| offer.item.id == item.id);
        if let Some(offer) = asked {
            let sums = [offer.price, adventure.sheet().money].map(|it| self.narrator.price(it));
            self.tell(Hint, Saying::PriceAsked, &[&name, &sums[0], &sums[1]]);
        }
        match paid {
            Some(offer) => {
                self.tell(Hint, Saying::PricePaid, &[&name, &self.narrator.price(offer.price)])
            }
            None if asked.is_some() || self.seller(adventure, item) => {}
            None => self.tell(Hint, Saying::PriceNone, &[&name]),
        }
        self.worth(adventure, item);
    }

    /// Whether the hero needs an item, and how it compares with what is worn.
    fn worth(&mut self, adventure: &Adventure, item: &Item) {
        let name = self.narrator.mention(item, 1);
        if next_step(adventure).is_some_and(|step| step.item == Some(item.id)) {
            self.tell(Hint, Saying::AdviceNeeded, &[&name]);
        }
        let Some(slot) = item.slot() else { return };
        let might =
            |it: &Item| it.damage.map_or(0.0, |dice| dice.mean()) + f64::from(it.hit + it.armour);
        match adventure.worn(slot) {
            Some(worn) if worn.id == item.id => self.tell(Hint, Saying::AdviceWorn, &[&name]),
            _ if !item.suits(adventure.sheet().job.id) => self.tell(Hint, Saying::AdviceUnfit, &[]),
            None => self.tell(Hint, Saying::AdviceFreeSlot, &[]),
            // Traits cannot be weighed against figures, so those of a trinket speak for themselves.
            Some(_) if !item.traits.is_empty() => {}
            Some(worn) => {
                let is_better = might(item) > might(worn);
                let saying = if is_better { Saying::AdviceBetter } else { Saying::AdviceNoBetter };
                self.tell(Hint, saying, &[&self.narrator.mention(worn, 1)]);
            }
        }
    }

    /// Tells where the nearest shop that sells it is, if any does.
    fn seller(&mut self, adventure: &Adventure, item: &Item) -> bool {
        let content = adventure.rules().content();
        let sells =
            |npc: &&Npc| npc.shop.is_some_and(|id| content.shops[id].stock.contains(&item.id));
        let places =
            content.npcs.iter().filter(sells).filter_map(|npc| content.places.get(npc.place));
        let ways = places.filter_map(|place| Some((open_route(adventure, place)?.len(), place)));
        let Some((steps, place)) = ways.min_by_key(|it| it.0) else { return false };
        self.tell(Hint, Saying::SoldAt, &[&self.narrator.mention(item, 1), &place.name]);
        if steps > 0 {
            self.way(adventure, place);
        }
        true
    }

    pub(super) fn prospect(&mut self, adventure: &Adventure, place: &Place) {
        let monsters = adventure.rules().content().monsters;
        let waiting = adventure.waiting_at(place).into_iter().flat_map(|group| group.monsters);
        let foes = Vec::from_iter(waiting.filter_map(|&id| monsters.get(id)));
        match foes.iter().map(|foe| foe.level).max() {
            None if place.safe => self.tell(Hint, Saying::PlaceSafe, &[&place.name]),
            None => self.tell(Hint, Saying::PlaceWild, &[&place.name]),
            Some(level) => {
                let foes = self.narrator.tally(foes.iter().map(|foe| foe.name));
                self.tell(Hint, Saying::PlaceHeld, &[&place.name, &foes]);
                if level > adventure.sheet().level + 1 {
                    self.tell(Hint, Saying::HintDanger, &[]);
                }
            }
        }
    }

    pub(super) fn way(&mut self, adventure: &Adventure, place: &Place) {
        // A door that is still shut is in plain sight.
        let next_door = || adventure.exits().into_iter().find(|exit| exit.to.id == place.id);
        let Some(way) = open_route(adventure, place).or_else(|| Some(vec![next_door()?])) else {
            return self.tell(Hint, Saying::NoKnownWay, &[]);
        };
        match way.first().map(|exit| self.narrator.direction(exit.direction)) {
            Some(direction) => {
                self.tell(Hint, Saying::WayTo, &[&place.name, &way.len(), &direction])
            }
            None => self.tell(Hint, Saying::AlreadyHere, &[]),
        }
    }

    pub(super) fn person_at(&mut self, adventure: &Adventure, npc: &Npc) {
        let place = &adventure.rules().content().places[npc.place];
        if place.id == adventure.place().id {
            return self.tell(Hint, Saying::IsHere, &[&npc.name]);
        }
        if open_route(adventure, place).is_some() {
            self.tell(Hint, Saying::IsAt, &[&npc.name, &place.name]);
        }
        self.way(adventure, place);
    }

    pub(super) fn item_at(&mut self, adventure: &Adventure, item: &Item) {
        if adventure.lying().iter().any(|it| it.item.id == item.id) {
            return self.tell(Hint, Saying::IsHere, &[&item.name]);
        }
        let carried = adventure.pack().into_iter().find(|it| it.item.id == item.id);
        if let Some(stack) = carried {
            self.tell(Hint, Saying::IsCarried, &[&self.narrator.mention(item, stack.count)]);
        }
        if !self.seller(adventure, item) && carried.is_none() {
            match next_step(adventure).is_some_and(|step| step.item == Some(item.id)) {
                true => self.next_step(adventure),
                false => self.tell(Hint, Saying::RefusedNotHere, &[]),
            }
        }
    }
}
