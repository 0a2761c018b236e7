//! Where to go and what to do there, to move a quest on.

use rpg_rules::Command;
use rpg_schema::{Encounter, Gate, Goal, Item, Monster, Npc, Quest, Shop, Step};
use sheetbake_types::Id;

use super::{
    odds::Odds,
    routes::{Route, Routes, wanderers},
};

#[derive(Clone, Copy)]
pub struct Objective {
    pub route: Route,
    /// What to do on arrival.
    pub deed: Command,
}

pub struct Objectives<'a> {
    pub odds: &'a Odds<'a>,
    pub routes: Routes,
}

/// A search also gives monsters their chance to come.
fn search(route: Route) -> Objective {
    Objective { route, deed: Command::Search }
}

impl Objectives<'_> {
    /// Nothing for a quest that is done, not yet on offer, or out of reach.
    pub fn of(&self, quest: &Quest) -> Option<Objective> {
        let game = self.odds.game;
        match game.quests().into_iter().find(|it| it.quest.id == quest.id) {
            Some(progress) => self.of_step(progress.step?, progress.count),
            None => {
                let giver = self.odds.content.npcs.get(quest.giver?)?;
                let gate = Gate { from: None, after: quest.after, until: None };
                self.visit(giver.id, Command::Talk(giver.id)).filter(|_| game.is_open(gate))
            }
        }
    }

    fn of_step(&self, step: &Step, count: u32) -> Option<Objective> {
        match step.goal {
            Goal::Go => self.routes.to(step.place?).map(search),
            Goal::Kill => self.hunt(|monster| Some(monster.id) == step.monster),
            Goal::Fetch | Goal::Deliver if count < step.count => self.fetch(step.item?),
            Goal::Talk | Goal::Fetch | Goal::Deliver => {
                self.visit(step.npc?, Command::Talk(step.npc?))
            }
        }
    }

    fn visit(&self, npc: Id<Npc>, deed: Command) -> Option<Objective> {
        let npc = self.odds.content.npcs.get(npc).filter(|it| self.odds.game.is_open(it.gate()))?;
        Some(Objective { route: self.routes.to(npc.place)?, deed })
    }

    pub fn buy(&self, shop: &Shop, item: Id<Item>) -> Option<Objective> {
        self.keeper(shop, Command::Buy { shop: shop.id, item })
    }

    pub fn keeper(&self, shop: &Shop, deed: Command) -> Option<Objective> {
        let mut keepers = self.odds.content.npcs.iter().filter(|npc| npc.shop == Some(shop.id));
        keepers.find_map(|npc| self.visit(npc.id, deed))
    }

    /// Those who hold a place come first, since they are sure to be there.
    fn hunt(&self, is_quarry: impl Fn(&Monster) -> bool) -> Option<Objective> {
        let (odds, monsters) = (self.odds, self.odds.content.monsters);
        let has_quarry = |group: &Encounter| {
            group.monsters.iter().filter_map(|&id| monsters.get(id)).any(&is_quarry)
        };
        let held = |it: &Route| odds.game.waiting_at(it.to).into_iter().any(has_quarry);
        let roamed = |it: &Route| wanderers(odds, it.to).any(has_quarry);
        self.routes.all().find(held).or_else(|| self.routes.all().find(roamed)).map(search)
    }

    fn fetch(&self, item: Id<Item>) -> Option<Objective> {
        let (game, content) = (self.odds.game, self.odds.content);
        let bought = || {
            content.shops.iter().find_map(|shop| {
                let offer = game.wares(shop).into_iter().find(|it| it.item.id == item)?;
                self.buy(shop, item).filter(|_| offer.price <= self.odds.sheet.money)
            })
        };
        let given = || {
            let lines = content.dialogue.iter().filter(|it| it.gives.contains(&item));
            lines.filter(|line| !game.has_heard(line)).find_map(|line| {
                let ask = line.topic.map(|_| Command::Ask(line.id));
                self.visit(line.npc, ask.unwrap_or(Command::Talk(line.npc)))
            })
        };
        let lying = || {
            let holds = |it: &Route| it.to.items.contains(&item) || it.to.hidden.contains(&item);
            self.routes.all().find(holds).map(search)
        };
        let dropped = || self.hunt(|monster| content.loot_of(monster).any(|it| it.item == item));
        bought().or_else(given).or_else(lying).or_else(dropped)
    }

    /// The nearest place not yet seen, within this peril.
    pub fn explore(&self, peril: f64) -> Option<Objective> {
        let visited = self.odds.game.visited();
        let is_new = |route: &Route| visited.iter().all(|it| it.id != route.to.id);
        self.routes.all().find(|route| route.peril <= peril && is_new(route)).map(search)
    }

    /// The place whose wanderers give most experience, within this peril.
    pub fn grind(&self, peril: f64) -> Option<Objective> {
        let monsters = self.odds.content.monsters;
        let yield_of = |route: &Route| -> f32 {
            let groups = wanderers(self.odds, route.to).map(|group| {
                let xp = group.monsters.iter().filter_map(|&id| Some(monsters.get(id)?.xp));
                group.chance.unwrap_or(0.0) * xp.sum::<u32>() as f32
            });
            groups.sum()
        };
        let grounds = self.routes.all().filter(|it| it.peril <= peril && yield_of(it) > 0.0);
        let best =
            |a: &Route, b: &Route| yield_of(a).total_cmp(&yield_of(b)).then(a.to.id.cmp(&b.to.id));
        grounds.max_by(best).map(search)
    }
}
