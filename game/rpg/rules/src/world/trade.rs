use rpg_schema::{Ability, Item, ItemKind, Shop, Skill, TraitEffect};
use sheetbake_types::Id;

use crate::{Adventure, Event, Offer, Purpose, rules::known, save::Haggling};

impl Adventure {
    /// The shops whose keepers are here.
    pub fn shops(&self) -> Vec<&'static Shop> {
        let people = self.people();
        let is_kept = |shop: &&Shop| people.iter().any(|npc| npc.shop == Some(shop.id));
        self.rules.content().shops.into_iter().filter(is_kept).collect()
    }

    /// What a shop sells, at what it asks of the hero today.
    pub fn wares(&self, shop: &Shop) -> Vec<Offer> {
        let (content, settings) = (self.rules.content(), self.rules.settings());
        let haggled = self.haggled_today(shop) == Some(true);
        let discount = f64::from(self.modifier(Ability::Charisma)) * settings.charisma_discount
            + f64::from(self.amount(TraitEffect::Bargaining)) / 100.0
            + if haggled { settings.haggle_discount } else { 0.0 };
        let offer = |(item, _): (&'static Item, u32)| {
            let asked = content.money(item.price * shop.multiplier * (1.0 - discount));
            // However good the bargain, selling it back makes a loss.
            Offer { item, price: asked.max(self.resale(item) + 1) }
        };
        self.stacked(&shop.stock).into_iter().map(offer).collect()
    }

    /// What any shop would buy from the pack, at what it pays.
    pub fn sellable(&self) -> Vec<Offer> {
        let items = self.pack().into_iter().map(|stack| stack.item);
        let offers = items.map(|item| Offer { item, price: self.resale(item) });
        offers.filter(|offer| offer.price > 0 && offer.item.kind != ItemKind::Quest).collect()
    }

    pub(crate) fn resale(&self, item: &Item) -> u64 {
        self.rules.content().money(item.price * self.rules.settings().sell_share)
    }

    /// Whether haggling lowered the prices, if the hero has tried today.
    pub(crate) fn haggled_today(&self, shop: &Shop) -> Option<bool> {
        let &Haggling { day, success } = self.state.world.haggled.get(&shop.id)?;
        (day == self.clock().day).then_some(success)
    }

    pub(crate) fn buy(&mut self, shop: Id<Shop>, item: &'static Item) {
        let wares = self.wares(known(self.rules.content().shops, shop));
        if let Some(&Offer { price, .. }) = wares.iter().find(|offer| offer.item.id == item.id) {
            self.state.money -= price;
            self.add_to_pack(item, 1);
            self.tell(Event::Bought { item, price });
        }
    }

    pub(crate) fn sell(&mut self, item: &'static Item) {
        let price = self.resale(item);
        self.remove_from_pack(item, 1);
        self.state.money += price;
        self.tell(Event::Sold { item, price });
    }

    pub(crate) fn haggle(&mut self, id: Id<Shop>) {
        let target = self.rules.settings().haggle_difficulty;
        let success = self.passes(Purpose::Haggle, Skill::Persuasion, 0, target);
        let day = self.clock().day;
        self.state.world.haggled.insert(id, Haggling { day, success });
        self.tell(Event::Haggled { shop: known(self.rules.content().shops, id), success });
    }
}
