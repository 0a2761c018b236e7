//! What each choice is called, and what it says of itself.

use rpg_rules::{Command, Foe, Offer, Phase, Refusal, Rest};
use rpg_schema::{Direction, Item, Saying};
use sheetbake_types::Id;

use super::{Entry, Menus};
use crate::{
    Request,
    intent::{Intent, Menu, View, aimed, target_of},
    route::{known_route, next_step, places_for, route},
};

/// A label and its help.
type Wording = (String, String);

impl Menus<'_> {
    pub fn prompt(&self, menu: &Menu) -> String {
        let narrator = self.narrator;
        let purse = || narrator.price(self.adventure.sheet().money);
        let saying = match menu {
            Menu::Topics(npc) => return narrator.say(Saying::PromptTopic, &[&npc.name]),
            Menu::Shop(shop) => return narrator.say(Saying::PromptShop, &[&shop.name, &purse()]),
            Menu::Buy(_) => return narrator.say(Saying::PromptBuy, &[&purse()]),
            Menu::Sell => return narrator.say(Saying::PromptSell, &[&purse()]),
            Menu::Main if self.adventure.phase() == Phase::Dead => Saying::PromptFallen,
            Menu::Main if self.adventure.phase() == Phase::Fighting => Saying::PromptFight,
            Menu::Main | Menu::More | Menu::Game | Menu::Item(_) => Saying::PromptMain,
            Menu::Exits | Menu::Travel => Saying::PromptWhere,
            Menu::People => Saying::PromptWhom,
            Menu::Ground | Menu::Pack | Menu::Usable => Saying::PromptItem,
            Menu::Spells => Saying::PromptSpell,
            Menu::Scenery => Saying::PromptScenery,
            Menu::Rest => Saying::PromptRest,
            Menu::Aim(_) => Saying::PromptTarget,
            Menu::Which(_) => Saying::PromptWhich,
            Menu::Offer(_) => Saying::PromptOffer,
        };
        narrator.say(saying, &[])
    }

    /// Under a prompt that already says the verb, a choice leaves it out.
    pub(super) fn entry_in(&self, menu: &Menu, intent: Intent) -> Entry {
        let mut entry = self.entry(intent);
        if let (Menu::Topics(_), Intent::Do(commands)) = (menu, &entry.intent)
            && let [Command::Ask(line)] = commands[..]
        {
            entry.label = self.narrator.text(self.narrator.content().dialogue[line].topic);
        }
        entry
    }

    /// A command that would be refused stays on show, and says why.
    pub fn entry(&self, intent: Intent) -> Entry {
        let narrator = self.narrator;
        let plain = |label| (narrator.say(label, &[]), String::new());
        let (label, help) = match &intent {
            Intent::Do(commands) => match commands[..] {
                [command] => return self.command_entry(command),
                [] => plain(Saying::Back),
                _ if self.takes_all(commands) => plain(Saying::TakeAll),
                _ => (self.course(std::slice::from_ref(&intent)), String::new()),
            },
            Intent::Several(intents) => match intents.iter().any(Intent::acts) {
                true => (self.course(intents), String::new()),
                false => {
                    let first = self.entry(intents.first().cloned().unwrap_or(Intent::Back));
                    (first.label, first.help)
                }
            },
            Intent::Travel(place) => {
                let steps = known_route(self.adventure, place).map_or(0, |way| way.len());
                let help = narrator.say(Saying::Steps, &[&steps]);
                (narrator.say(Saying::TravelTo, &[&place.name]), help)
            }
            Intent::Show(view) => self.view(*view),
            Intent::Open(menu) => self.opening(menu),
            Intent::Request(Request::Save(_)) => plain(Saying::Save),
            Intent::Request(Request::Load(_) | Request::ListSaves) => plain(Saying::Load),
            Intent::Request(Request::NewGame) => plain(Saying::NewGame),
            Intent::Request(Request::Quit) => plain(Saying::Quit),
            Intent::Request(Request::Language(lang)) => {
                let name = self.narrator.languages.name(*lang).to_owned();
                (self.narrator.say(Saying::OtherLanguage, &[&name]), String::new())
            }
            Intent::Back
            | Intent::NextPage
            | Intent::Explain(_)
            | Intent::Pick(_)
            | Intent::Describe(_)
            | Intent::Mention(_)
            | Intent::Doubt(_) => plain(Saying::Back),
        };
        Entry { label, help, intent }
    }

    fn takes_all(&self, commands: &[Command]) -> bool {
        let lying = self.adventure.lying();
        commands.iter().copied().eq(lying.iter().map(|it| Command::Take(it.item.id)))
    }

    /// Several deeds, each named as it will be when its turn comes.
    fn course(&self, intents: &[Intent]) -> String {
        let (narrator, mut later, mut labels) = (self.narrator, self.adventure.clone(), Vec::new());
        for intent in intents {
            let deeds = intent.deeds(&later);
            for run in deeds.chunk_by(|one, next| one == next && !matches!(one, Command::Go(_))) {
                let label = Menus::new(narrator, &later).command(run[0]).0;
                labels.push(narrator.counted(label, run.len() as u32));
                // A label must not tell how the dice will fall.
                let mut next = later.clone();
                run.iter().for_each(|&deed| drop(next.apply(deed)));
                if next.phase() == Phase::Exploring && later.phase() == Phase::Exploring {
                    later = next;
                }
            }
        }
        let joined =
            labels.into_iter().reduce(|one, next| narrator.say(Saying::AndThen, &[&one, &next]));
        joined.unwrap_or_else(|| narrator.say(Saying::Back, &[]))
    }

    fn command_entry(&self, command: Command) -> Entry {
        let (label, help) = self.command(command);
        let why_not = match self.adventure.check(command) {
            Ok(()) => return Entry { label, help, intent: command.into() },
            Err(Refusal::Locked(_)) => self.narrator.say(Saying::Barred, &[]),
            Err(Refusal::TooDear { .. }) => self.narrator.say(Saying::Unaffordable, &[]),
            Err(refusal) => self.narrator.refusal(refusal),
        };
        Entry { label, help: self.narrator.facts([why_not, help]), intent: command.into() }
    }

    fn command(&self, command: Command) -> Wording {
        let (narrator, adventure, content) =
            (self.narrator, self.adventure, self.narrator.content());
        let about = |label, id: Id<Item>| {
            let item = &content.items[id];
            (narrator.say(label, &[&narrator.mention(item, 1)]), self.item_help(item))
        };
        let priced = |label, id: Id<Item>, offers: Vec<Offer>| {
            let price = offers.iter().find(|offer| offer.item.id == id).map(|offer| offer.price);
            let price = narrator.price(price.unwrap_or(0));
            let item = &content.items[id];
            (narrator.say(label, &[&narrator.mention(item, 1), &price]), self.item_help(item))
        };
        let helped = |label, help| (narrator.say(label, &[]), narrator.say(help, &[]));
        let foe = adventure.foes().into_iter().find(|it| Some(it.tag.index) == target_of(command));
        match (command, foe) {
            (Command::Attack(_), Some(foe)) => {
                (narrator.say(Saying::Attack, &[&narrator.foe(foe.tag)]), self.foe_help(&foe))
            }
            (_, Some(foe)) => {
                let action = self.command(aimed(command, None)).0;
                let label = narrator.say(Saying::AimedAt, &[&action, &narrator.foe(foe.tag)]);
                (label, narrator.foe_condition(&foe))
            }
            (Command::Attack(_), None) => (narrator.say(Saying::AttackAny, &[]), String::new()),
            (Command::Go(direction), _) => self.exit(direction),
            (Command::Search, _) => helped(Saying::Search, Saying::SearchHelp),
            (Command::Hide, _) => helped(Saying::Hide, Saying::HideHelp),
            (Command::Flee, _) => helped(Saying::Flee, Saying::FleeHelp),
            (Command::Defend, _) => {
                let settings = narrator.rules.settings();
                let help = narrator
                    .say(Saying::DefendHelp, &[&settings.defend_armour, &settings.defend_hit]);
                (narrator.say(Saying::Defend, &[]), help)
            }
            (Command::Parley, _) => {
                let terms = adventure.parley_terms().map(|(skill, _, target)| (skill, target));
                (narrator.say(Saying::Parley, &[]), narrator.check_facts(terms))
            }
            (Command::Try(id), _) => {
                let row = &content.scenery[id];
                (
                    narrator.text(row.deed.unwrap_or(row.name)),
                    narrator.check_facts(row.skill.zip(row.difficulty)),
                )
            }
            (Command::Haggle(_), _) => helped(Saying::Haggle, Saying::HaggleHelp),
            (Command::Take(item), _) => about(Saying::Take, item),
            (Command::Drop(item), _) => (about(Saying::Drop, item).0, String::new()),
            (Command::Equip(item), _) => about(Saying::Equip, item),
            (Command::Unequip(item), _) => (about(Saying::Unequip, item).0, String::new()),
            (Command::Use { item, .. }, _) => about(Saying::Use, item),
            (Command::Buy { shop, item }, _) => {
                priced(Saying::Buy, item, adventure.wares(&content.shops[shop]))
            }
            (Command::Sell(item), _) => priced(Saying::Sell, item, adventure.sellable()),
            (Command::Talk(npc), _) => {
                let npc = &content.npcs[npc];
                let help =
                    adventure.has_business(npc).then(|| narrator.say(Saying::HasBusiness, &[]));
                (narrator.say(Saying::Talk, &[&npc.name]), help.unwrap_or_default())
            }
            (Command::Ask(line), _) => {
                let line = &content.dialogue[line];
                let label = narrator.say(Saying::Ask, &[&content.npcs[line.npc].name, &line.topic]);
                (label, narrator.topic_facts(line, adventure.has_heard(line)))
            }
            (Command::Cast { spell, .. }, _) => {
                let spell = &content.spells[spell];
                let facts = narrator.spell_facts(spell, adventure.uses_left(spell));
                (narrator.say(Saying::Cast, &[&spell.name]), facts)
            }
            (Command::Rest(rest), _) => self.rest(rest),
        }
    }

    fn exit(&self, direction: Direction) -> Wording {
        let (narrator, adventure) = (self.narrator, self.adventure);
        let exit = adventure.exits().into_iter().find(|exit| exit.direction == direction);
        let way =
            next_step(adventure).and_then(|step| route(adventure, &places_for(adventure, step)));
        let leads_on = way.is_some_and(|way| way.first() == exit.as_ref());
        let is_new = exit.is_some_and(|exit| !exit.visited);
        let values = (narrator.direction(direction), exit.map(|exit| exit.to.name));
        let help = narrator.flags([(leads_on, Saying::TowardsQuest), (is_new, Saying::Unexplored)]);
        (narrator.say(Saying::Go, &[&values.0, &values.1]), narrator.facts(help))
    }

    fn rest(&self, rest: Rest) -> Wording {
        let (narrator, settings) = (self.narrator, self.narrator.rules.settings());
        let risk = narrator.flags([(!self.adventure.place().safe, Saying::RestRisk)]);
        let [short, long] = [settings.short_rest_minutes, settings.long_rest_minutes];
        let (label, help, figure) = match rest {
            Rest::Short => (Saying::ShortRest, Saying::ShortRestHelp, narrator.span(short)),
            Rest::Long => (Saying::LongRest, Saying::LongRestHelp, narrator.span(long)),
            Rest::Inn => {
                let price = narrator.price(self.adventure.inn_price().unwrap_or(0));
                (Saying::Lodge, Saying::LodgeHelp, price)
            }
        };
        let help = narrator.facts([narrator.say(help, &[&figure])].into_iter().chain(risk));
        (narrator.say(label, &[]), help)
    }

    fn item_help(&self, item: &Item) -> String {
        let narrator = self.narrator;
        let stack = self.adventure.pack().into_iter().find(|stack| stack.item.id == item.id);
        let owned = stack.map(|stack| match stack.worn {
            true => narrator.say(Saying::Worn, &[]),
            false => narrator.say(Saying::Owned, &[&stack.count]),
        });
        let unfit = narrator.flags([(!item.suits(self.adventure.sheet().job.id), Saying::Unfit)]);
        narrator.facts(unfit.chain([narrator.item_facts(item)]).chain(owned))
    }

    fn foe_help(&self, foe: &Foe) -> String {
        let needed = self.narrator.say(Saying::NeededToHit, &[&foe.target]);
        self.narrator.facts([self.narrator.foe_condition(foe), needed])
    }

    fn view(&self, view: View) -> Wording {
        let examine = |name| (self.narrator.say(Saying::Examine, &[&name]), String::new());
        let label = match view {
            View::Item(item) | View::Price(item) | View::WhereItem(item) | View::Light(item) => {
                return examine(item.name);
            }
            View::Job(job) => return examine(job.name),
            View::Scenery(row) | View::Unmoved(row) => return examine(row.name),
            View::Prospect(place) | View::Way(place) => return examine(place.name),
            View::Person(npc) | View::WherePerson(npc) | View::NotWanted(npc, _) => {
                return examine(npc.name);
            }
            View::Monster(monster) => return examine(monster.name),
            View::Spell(spell) => return examine(spell.name),
            View::Scene
            | View::Negated
            | View::NoShop
            | View::NoUndo
            | View::LeftUndone
            | View::Puzzled(_) => Saying::Look,
            View::Sheet => Saying::Sheet,
            View::Pack => Saying::Pack,
            View::Spells => Saying::SpellList,
            View::Journal => Saying::Journal,
            View::Map => Saying::Map,
            View::Hint | View::Advice(_) => Saying::Hint,
            View::Help => Saying::Help,
        };
        (self.narrator.say(label, &[]), String::new())
    }

    fn opening(&self, menu: &Menu) -> Wording {
        let narrator = self.narrator;
        let label = match *menu {
            Menu::Item(item) => return (narrator.text(item.name), self.item_help(item)),
            Menu::Shop(shop) => {
                return (narrator.say(Saying::OpenShop, &[&shop.name]), String::new());
            }
            Menu::Aim(command) => return self.command(command),
            Menu::More => {
                return (narrator.say(Saying::More, &[]), narrator.say(Saying::MoreHelp, &[]));
            }
            Menu::Main | Menu::Which(_) | Menu::Offer(_) => Saying::Back,
            Menu::Game => Saying::OpenGame,
            Menu::Exits => Saying::OpenExits,
            Menu::Travel => Saying::OpenTravel,
            Menu::People | Menu::Topics(_) => Saying::OpenPeople,
            Menu::Ground => Saying::OpenGround,
            Menu::Scenery => Saying::OpenScenery,
            Menu::Pack => Saying::OpenPack,
            Menu::Usable => Saying::OpenUsable,
            Menu::Spells => Saying::OpenSpells,
            Menu::Rest => Saying::OpenRest,
            Menu::Buy(_) => Saying::OpenBuy,
            Menu::Sell => Saying::OpenSell,
        };
        (narrator.say(label, &[]), String::new())
    }
}
