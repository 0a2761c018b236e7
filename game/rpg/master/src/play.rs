//! An adventure under way, and the menus that stand open.

use rpg_rules::{Adventure, Command, Event, Phase};
use rpg_schema::{Place, Saying};

use crate::{
    Kind,
    intent::{Intent, Menu, View},
    menu::Menus,
    parser::Thing,
    route::known_route,
    telling::Story,
};

#[derive(Clone, Debug)]
pub(crate) struct Play {
    pub adventure: Adventure,
    /// Above the main one, the innermost last.
    menus: Vec<Menu>,
    /// For "again".
    pub last: Option<Vec<Command>>,
    /// For "go back".
    pub came_from: Option<&'static Place>,
    /// For "it".
    pub focus: Vec<Thing>,
}

impl Play {
    pub fn new(adventure: Adventure) -> Self {
        let came_from = adventure.came_from();
        Self { adventure, menus: Vec::new(), last: None, came_from, focus: Vec::new() }
    }

    pub fn menu(&self) -> &Menu {
        self.menus.last().unwrap_or(&Menu::Main)
    }

    pub fn carry_out(&mut self, intent: Intent, story: &mut Story) -> Vec<Event> {
        self.menus.retain(|menu| {
            intent == Intent::Back || !matches!(menu, Menu::Which(_) | Menu::Offer(_))
        });
        let things = intent.things(&self.adventure);
        if !things.is_empty() {
            self.focus = things;
        }
        match intent {
            Intent::Several(intents) => {
                // The menu that ends a line stays open, whatever is told after it.
                let (mut events, mut intents) = (Vec::new(), intents);
                let last_menu = intents.iter().rposition(|it| matches!(it, Intent::Open(_)));
                if let Some(at) = last_menu.filter(|&at| !intents[at..].iter().any(Intent::acts)) {
                    intents[at..].rotate_left(1);
                }
                for intent in intents {
                    events.extend(self.carry_out(intent, story));
                }
                return events;
            }
            Intent::Doubt(words) => story.doubt(&words),
            Intent::Do(commands) => return self.run(commands, story),
            Intent::Travel(place) => match known_route(&self.adventure, place) {
                Some(way) if way.is_empty() => story.tell(Kind::Hint, Saying::AlreadyHere, &[]),
                Some(way) => return self.run(way.into_iter().map(Command::Go).collect(), story),
                None => story.tell(Kind::Hint, Saying::NoKnownWay, &[]),
            },
            Intent::Explain(refusal) => {
                // "Again" must not reach back past what was refused.
                self.last = None;
                story.refuse(refusal);
            }
            Intent::Show(view) => {
                if matches!(view, View::Scene | View::Hint) {
                    self.menus.clear();
                }
                self.menus.retain(|menu| !matches!(menu, Menu::More | Menu::Game));
                story.view(&self.adventure, view);
            }
            Intent::Open(menu) => self.open(menu, story),
            Intent::Back => drop(self.menus.pop()),
            Intent::NextPage
            | Intent::Request(_)
            | Intent::Pick(_)
            | Intent::Describe(_)
            | Intent::Mention(_) => {}
        }
        Vec::new()
    }

    fn open(&mut self, menu: Menu, story: &mut Story) {
        if self.is_empty(&menu, story) {
            return story.tell(Kind::Hint, Saying::NothingToChoose, &[]);
        }
        match menu {
            Menu::Item(item) => story.view(&self.adventure, View::Item(item)),
            Menu::Pack => story.purse_and_weight(&self.adventure),
            _ => {}
        }
        self.push(menu);
    }

    /// A menu that is already open is returned to, so the stack stays short.
    fn push(&mut self, menu: Menu) {
        self.menus.truncate(self.menus.iter().take_while(|open| **open != menu).count());
        self.menus.push(menu);
    }

    fn is_empty(&self, menu: &Menu, story: &Story) -> bool {
        Menus::new(&story.narrator, &self.adventure).entries(menu).is_empty()
    }

    fn run(&mut self, commands: Vec<Command>, story: &mut Story) -> Vec<Event> {
        let adventure = &mut self.adventure;
        let (place, phase, turns) = (adventure.place().id, adventure.phase(), adventure.turns());
        let (mut events, mut refusal) = (Vec::new(), None);
        for &command in &commands {
            let from = adventure.place();
            match adventure.apply(command) {
                Ok(more) => events.extend(more),
                Err(refused) => refusal = Some(refused),
            }
            if adventure.place().id != from.id {
                self.came_from = Some(from);
            }
            let was_ambushed = events.iter().any(|event| matches!(event, Event::FightBegan { .. }));
            if refusal.is_some() || was_ambushed || adventure.phase() != phase {
                break;
            }
        }
        let has_acted = adventure.turns() != turns;
        if has_acted {
            story.outcome(adventure, &events, turns);
            let stays = adventure.place().id == place && adventure.phase() == Phase::Exploring;
            self.close_stale_menus(stays, commands[0], story);
            self.last = Some(commands);
        }
        if let Some(refusal) = refusal {
            story.refuse(refusal);
        }
        events
    }

    /// Leaves open only the menus that still make sense after `command`.
    fn close_stale_menus(&mut self, stays: bool, command: Command, story: &Story) {
        let mut menus = std::mem::take(&mut self.menus);
        let partner = self.adventure.people().into_iter().find(|npc| match command {
            Command::Talk(id) => npc.id == id,
            Command::Ask(line) => self.adventure.rules().content().dialogue[line].npc == npc.id,
            _ => false,
        });
        if let Some(npc) = partner {
            menus = vec![Menu::Topics(npc)];
        }
        menus.retain(|menu| stays && menu.stays_open(command) && !self.is_empty(menu, story));
        self.menus = menus;
    }
}
