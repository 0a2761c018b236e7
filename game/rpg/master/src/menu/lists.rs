//! What each menu holds.

use rpg_rules::{Command, Phase, Rest};
use rpg_schema::{Item, ItemKind, Saying, Scenery, SpellTarget};

use super::{Entry, Menus};
use crate::{
    MAX_CHOICES, Request,
    intent::{Intent, Menu, View, aimed},
    route::known_route,
};

/// The hint and "more" stand at the foot of the main menu.
const MAIN_ROOM: usize = MAX_CHOICES - 2;

impl Menus<'_> {
    pub fn entries(&self, menu: &Menu) -> Vec<Entry> {
        self.intents(menu).into_iter().map(|intent| self.entry_in(menu, intent)).collect()
    }

    pub fn way_back(&self, menu: &Menu) -> Option<Entry> {
        match menu {
            Menu::Main => None,
            Menu::Topics(_) => Some(Entry::plain(self.narrator, Saying::Farewell, Intent::Back)),
            _ => Some(Entry::plain(self.narrator, Saying::Back, Intent::Back)),
        }
    }

    pub fn intents(&self, menu: &Menu) -> Vec<Intent> {
        let adventure = self.adventure;
        let carried = || adventure.pack().into_iter().map(|stack| stack.item);
        match *menu {
            Menu::Main => self.main(),
            Menu::More => self.more(),
            Menu::Game => self.game(),
            Menu::Exits => {
                adventure.exits().iter().map(|exit| Command::Go(exit.direction).into()).collect()
            }
            Menu::Travel => self.destinations(),
            Menu::People => self.legal(adventure.people().iter().map(|npc| Command::Talk(npc.id))),
            Menu::Topics(npc) if adventure.people().contains(&npc) => {
                let topics = adventure.topics(npc.id).into_iter().map(|line| Command::Ask(line.id));
                let shop = adventure.shops().into_iter().find(|shop| Some(shop.id) == npc.shop);
                let trade = shop.map(|shop| Intent::Open(Menu::Shop(shop)));
                trade.into_iter().chain(topics.map(Intent::from)).collect()
            }
            Menu::Topics(_) => Vec::new(),
            Menu::Ground => {
                let each =
                    Vec::from_iter(adventure.lying().iter().map(|it| Command::Take(it.item.id)));
                let all = (each.len() > 1).then(|| Intent::Do(each.clone()));
                all.into_iter().chain(each.into_iter().map(Intent::from)).collect()
            }
            Menu::Scenery if adventure.phase() != Phase::Exploring => Vec::new(),
            Menu::Scenery => {
                let each = |row: &'static Scenery| {
                    [vec![Intent::Show(View::Scenery(row))], self.legal([Command::Try(row.id)])]
                };
                adventure.scenery().into_iter().flat_map(each).flatten().collect()
            }
            Menu::Pack => carried().map(|item| Intent::Open(Menu::Item(item))).collect(),
            Menu::Item(item) => self.uses_of(item),
            Menu::Usable => carried()
                .filter_map(|item| self.aiming(Command::Use { item: item.id, target: None }))
                .collect(),
            Menu::Spells => (adventure.spells().into_iter())
                .filter_map(|spell| self.aiming(Command::Cast { spell: spell.id, target: None }))
                .collect(),
            Menu::Rest => self.legal([Rest::Short, Rest::Long, Rest::Inn].map(Command::Rest)),
            Menu::Shop(shop) => {
                let counters = self.openings([Menu::Buy(shop), Menu::Sell]);
                [counters, self.legal([Command::Haggle(shop.id)])].concat()
            }
            Menu::Buy(shop) => {
                let (mut wares, job) = (adventure.wares(shop), adventure.sheet().job.id);
                wares.sort_by_key(|offer| !offer.item.suits(job));
                let buy = |item: &Item| Command::Buy { shop: shop.id, item: item.id }.into();
                wares.iter().map(|offer| buy(offer.item)).collect()
            }
            Menu::Sell => {
                let mut pack = adventure.pack();
                pack.sort_by_key(|stack| (stack.worn, stack.item.kind != ItemKind::Valuable));
                self.legal(pack.iter().map(|stack| Command::Sell(stack.item.id)))
            }
            Menu::Aim(command) => {
                self.legal(adventure.foes().iter().map(|foe| aimed(command, Some(foe.tag.index))))
            }
            Menu::Which(ref intents) | Menu::Offer(ref intents) => intents.clone(),
        }
    }

    fn legal(&self, commands: impl IntoIterator<Item = Command>) -> Vec<Intent> {
        let legal = commands.into_iter().filter(|&command| self.adventure.check(command).is_ok());
        legal.map(Intent::from).collect()
    }

    /// Of those menus that hold anything.
    fn openings(&self, menus: impl IntoIterator<Item = Menu>) -> Vec<Intent> {
        menus.into_iter().filter(|menu| !self.intents(menu).is_empty()).map(Intent::Open).collect()
    }

    /// A legal command, by way of a choice of foes if it hits one of several.
    fn aiming(&self, command: Command) -> Option<Intent> {
        self.adventure.check(command).ok()?;
        let content = self.narrator.content();
        let at_one = |spell| content.spells[spell].target == SpellTarget::Foe;
        let hits_one = match command {
            Command::Cast { spell, .. } => at_one(spell),
            Command::Use { item, .. } => {
                content.items[item].damage.is_some()
                    || content.items[item].spell.is_some_and(at_one)
            }
            _ => false,
        };
        let must_choose = hits_one && self.adventure.foes().len() > 1;
        Some(if must_choose { Intent::Open(Menu::Aim(command)) } else { command.into() })
    }

    fn uses_of(&self, item: &'static Item) -> Vec<Intent> {
        let id = item.id;
        let others = [Command::Equip, Command::Unequip, Command::Sell, Command::Drop];
        let mut uses = Vec::from_iter(self.aiming(Command::Use { item: id, target: None }));
        uses.extend(self.legal(others.map(|command| command(id))));
        uses.push(Intent::Show(View::Item(item)));
        uses
    }

    /// Places already seen that are more than a step away, the safe ones first.
    fn destinations(&self) -> Vec<Intent> {
        if self.adventure.phase() != Phase::Exploring {
            return Vec::new();
        }
        let far = self.adventure.visited().into_iter().filter_map(|place| {
            Some((place, known_route(self.adventure, place)?.len())).filter(|&(_, steps)| steps > 1)
        });
        let mut far = Vec::from_iter(far);
        let start = self.narrator.rules.settings().start;
        far.sort_by_key(|&(place, steps)| (place.id != start, !place.safe, steps));
        far.into_iter().map(|(place, _)| Intent::Travel(place)).collect()
    }

    fn main(&self) -> Vec<Intent> {
        let mut intents = match self.adventure.phase() {
            Phase::Exploring => self.exploring(),
            Phase::Fighting => self.fighting(),
            Phase::Dead => {
                let requests = [Request::Load(None), Request::NewGame, Request::Quit];
                return requests.map(Intent::Request).into();
            }
        };
        intents.extend([Intent::Show(View::Hint), Intent::Open(Menu::More)]);
        intents
    }

    fn exploring(&self) -> Vec<Intent> {
        let shops = self.adventure.shops().into_iter().map(|shop| Intent::Open(Menu::Shop(shop)));
        let shops = Vec::from_iter(shops);
        let menus = [Menu::Exits, Menu::People, Menu::Ground];
        let mut groups = menus.clone().map(|menu| self.intents(&menu));
        // If there are too many choices, groups of them move into submenus. The exits move last.
        for (group, menu) in menus.into_iter().enumerate().rev() {
            let count = groups.iter().map(Vec::len).sum::<usize>() + shops.len();
            if count > MAIN_ROOM && groups[group].len() > 1 {
                groups[group] = vec![Intent::Open(menu)];
            }
        }
        let [exits, people, ground] = groups;
        let mut intents = [exits, people, shops, ground].concat();
        let sheet = self.adventure.sheet();
        let is_weary = sheet.health < sheet.max_health || sheet.mana < sheet.max_mana;
        let rest = self.openings(is_weary.then_some(Menu::Rest));
        let extras = [
            rest,
            self.openings([Menu::Scenery]),
            self.legal([Command::Search]),
            self.openings([Menu::Pack]),
        ]
        .concat();
        intents.extend(extras.into_iter().take(MAIN_ROOM.saturating_sub(intents.len())));
        intents
    }

    fn fighting(&self) -> Vec<Intent> {
        let others = self.openings([Menu::Spells, Menu::Usable]);
        let others =
            [others, self.legal([Command::Defend, Command::Parley, Command::Hide, Command::Flee])]
                .concat();
        let aim = Menu::Aim(Command::Attack(None));
        let attacks = self.intents(&aim);
        let fits = attacks.len() + others.len() <= MAIN_ROOM;
        [if fits { attacks } else { vec![Intent::Open(aim)] }, others].concat()
    }

    fn more(&self) -> Vec<Intent> {
        let main = self.main();
        let menus =
            self.openings([Menu::Pack, Menu::Spells, Menu::Rest, Menu::Travel, Menu::Scenery]);
        let views = [View::Sheet, View::Journal, View::Map].map(Intent::Show).into();
        let all = [menus, self.legal([Command::Search]), views, vec![Intent::Open(Menu::Game)]];
        all.concat().into_iter().filter(|intent| !main.contains(intent)).collect()
    }

    fn game(&self) -> Vec<Intent> {
        let other = self.narrator.languages.after(self.narrator.lang);
        let requests = [
            Request::Save(None),
            Request::Load(None),
            Request::Language(other),
            Request::NewGame,
            Request::Quit,
        ];
        let views = [View::Scene, View::Spells, View::Help].map(Intent::Show);
        views.into_iter().chain(requests.map(Intent::Request)).collect()
    }
}
