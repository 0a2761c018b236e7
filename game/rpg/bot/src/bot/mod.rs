//! A careful player who knows the map and the bestiary, but not how the dice will fall.
//!
//! It names no row, and changes the adventure only by commands.

mod fight;
mod gear;
mod objective;
mod odds;
mod routes;

use std::collections::BTreeMap;

use rpg_rules::{Adventure, Command, Phase, Rest};
use rpg_schema::{Encounter, ItemKind, Line, Place, Quest, QuestKind};
use sheetbake_types::Id;

use self::{
    objective::{Objective, Objectives},
    odds::Odds,
    routes::Routes,
};

/// It takes on a fight that should cost up to this many times its hit points, counting on potions.
const DARING: f64 = 1.5;
/// It hunts for so many turns at one level, and then tries its luck.
const PATIENCE: u32 = 40;
/// A shop this many steps away is worth a visit at any time.
const NEARBY: u32 = 3;
const SEARCHES_OF_A_PLACE: u32 = 1;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum BotKind {
    /// Follows the main line, and turns aside only when too weak for it.
    #[default]
    Expert,
    /// Leaves the last quest until every other is done.
    Thorough,
}

/// A hero's level, armour class, hit, most damage and number of spells.
type Might = (u32, i32, i32, i32, usize);

#[derive(Default)]
pub struct Bot {
    kind: BotKind,
    searches: BTreeMap<Id<Place>, u32>,
    /// Reckoned for a hero of this might.
    strains: (Might, BTreeMap<Id<Encounter>, f64>),
    /// Quests done when it last had nothing more to buy.
    shopped_after: Option<usize>,
    /// The level that it is hunting at, and for how many turns.
    hunt: (u32, u32),
    /// The quest that it last worked on.
    pub quest: Option<&'static Quest>,
    /// Turns spent on going after wanderers for their experience, the fights aside.
    pub turns_hunting: u32,
}

impl Bot {
    pub fn new(kind: BotKind) -> Self {
        Self { kind, ..Self::default() }
    }

    /// Nothing if it sees no way on.
    pub fn command(&mut self, game: &Adventure) -> Option<Command> {
        let odds = &Odds::new(game);
        if game.phase() == Phase::Fighting {
            return fight::command(odds);
        }
        let errand = gear::tidy(odds).or_else(|| chat(game)).or_else(|| gear::sale(odds));
        let errand = errand.or_else(|| recover(odds)).or_else(|| meddle(odds));
        errand.or_else(|| self.search(odds)).or_else(|| self.travel(odds))
    }

    fn search(&mut self, odds: &Odds) -> Option<Command> {
        let searches = self.searches.entry(odds.game.place().id).or_default();
        *searches += 1;
        (*searches <= SEARCHES_OF_A_PLACE).then_some(Command::Search)
    }

    fn travel(&mut self, odds: &Odds) -> Option<Command> {
        let (game, sheet) = (odds.game, &odds.sheet);
        let might = (sheet.level, sheet.ac, sheet.hit, sheet.damage.max(), game.spells().len());
        if self.strains.0 != might {
            self.strains = (might, BTreeMap::new());
        }
        let objectives = Objectives { odds, routes: Routes::new(odds, &mut self.strains.1) };
        let Objective { route, deed } =
            self.shopping(&objectives).or_else(|| self.objective(&objectives))?;
        let Some((direction, next)) = route.first else {
            // What is refused today, such as a check that has failed, may be allowed tomorrow.
            return Some(if game.check(deed).is_ok() { deed } else { Command::Rest(Rest::Long) });
        };
        let is_fresh = odds.health_share() > 0.9 && odds.mana_share() > 0.8;
        let is_held = !game.waiting_at(next).is_empty();
        let leaves_shelter = game.place().safe && !next.safe;
        let waits = (is_held || leaves_shelter) && (!is_fresh || game.clock().is_night);
        Some(if waits { sleep(game) } else { Command::Go(direction) })
    }

    /// It goes out of its way for the shops once after each quest.
    fn shopping(&mut self, objectives: &Objectives) -> Option<Objective> {
        let odds = objectives.odds;
        let done = odds.game.quests().iter().filter(|it| it.step.is_none()).count();
        let reach = if self.shopped_after != Some(done) { u32::MAX } else { NEARBY };
        let shops = Vec::from_iter(odds.content.shops.into_iter().filter(|shop| {
            let visit = objectives.keeper(shop, Command::Haggle(shop.id));
            visit.is_some_and(|it| it.route.steps <= reach && it.route.peril <= DARING)
        }));
        let Some((shop, item)) = gear::purchase(odds, &shops) else {
            self.shopped_after = Some(done);
            return None;
        };
        // Once on its way, it keeps every shop in mind, or it could dither between two.
        self.shopped_after = None;
        let haggle = Command::Haggle(shop.id);
        match odds.game.check(haggle) {
            Ok(()) => objectives.keeper(shop, haggle),
            Err(_) => objectives.buy(shop, item.id),
        }
    }

    /// The main line if it dares, or else whatever makes it stronger.
    fn objective(&mut self, objectives: &Objectives) -> Option<Objective> {
        let odds = objectives.odds;
        let open = odds.content.quests.into_iter().filter_map(|it| Some((it, objectives.of(it)?)));
        let mut open = Vec::from_iter(open);
        let last = odds.game.rules().settings().final_quest;
        if self.kind == BotKind::Thorough && open.len() > 1 {
            open.retain(|(quest, _)| quest.id != last);
        }
        // It keeps to the side quest in hand, for as long as it dares.
        let in_hand = self.quest.map(|it| it.id);
        open.sort_by_key(|(quest, _)| (Some(quest.id) != in_hand, quest.kind));
        if self.hunt.0 != odds.sheet.level {
            self.hunt = (odds.sheet.level, 0);
        }
        let mut chosen = open.iter().find(|(_, objective)| objective.route.peril <= DARING);
        if chosen.is_none() {
            if let Some(objective) = objectives.explore(DARING) {
                self.quest = None;
                return Some(objective);
            }
            let has_patience = self.hunt.1 < PATIENCE || open.is_empty();
            if let Some(objective) = objectives.grind(DARING).filter(|_| has_patience) {
                self.quest = None;
                self.hunt.1 += 1;
                self.turns_hunting += 1;
                return Some(objective);
            }
            let wanted =
                |it: &&(&Quest, _)| self.kind == BotKind::Thorough || it.0.kind == QuestKind::Main;
            chosen = open.iter().find(wanted).or(open.first());
        }
        self.quest = chosen.map(|it| it.0);
        chosen.map(|it| it.1).or_else(|| objectives.explore(f64::MAX))
    }
}

/// Talks to whoever has business with the hero, and asks all that is free and new.
fn chat(game: &Adventure) -> Option<Command> {
    let is_free = |line: &&Line| line.cost == 0.0 && line.takes.is_none() && !game.has_heard(line);
    game.people().into_iter().find_map(|npc| {
        let topics = game.topics(npc.id);
        let leads_on = |line: &Line| {
            game.rules().content().dialogue.iter().any(|it| it.follows == Some(line.id))
        };
        let useful = topics.into_iter().filter(is_free).filter(|it| it.is_once() || leads_on(it));
        let talk = game.has_business(npc).then_some(Command::Talk(npc.id));
        talk.or_else(|| useful.map(|it| Command::Ask(it.id)).find(|&it| game.check(it).is_ok()))
    })
}

/// Tries the scenery that has something to give, while a slip would hardly matter.
fn meddle(odds: &Odds) -> Option<Command> {
    let tries =
        odds.game.scenery().into_iter().filter(|row| row.rewards()).map(|row| Command::Try(row.id));
    tries.filter(|_| odds.health_share() > 0.9).find(|&it| odds.game.check(it).is_ok())
}

/// Where monsters may come, it mends itself a little before it lies down.
fn recover(odds: &Odds) -> Option<Command> {
    let game = odds.game;
    if odds.health_share() > 0.7 && (odds.mana_share() > 0.4 || !odds.is_caster()) {
        return None;
    }
    let spells = game.spells().into_iter().filter(|it| it.heals.is_some());
    let spells = spells.map(|it| Command::Cast { spell: it.id, target: None });
    let food = game.pack().into_iter().map(|it| it.item).filter(|item| {
        item.kind == ItemKind::Food && item.heals.is_some() && odds.content.demand(item.id) == 0
    });
    let mut cures = spells.chain(food.map(|it| Command::Use { item: it.id, target: None }));
    let is_exposed = !game.place().safe && odds.health_share() < 0.5;
    cures.find(|&it| is_exposed && game.check(it).is_ok()).or(Some(sleep(game)))
}

fn sleep(game: &Adventure) -> Command {
    let bed = Command::Rest(Rest::Inn);
    if game.check(bed).is_ok() { bed } else { Command::Rest(Rest::Long) }
}
