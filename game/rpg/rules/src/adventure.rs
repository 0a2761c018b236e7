use std::mem;

use rpg_schema::Item;
use sheetbake_types::Id;

use crate::{Command, Event, Refusal, Rules, Save, rules::known};

/// A hero in the world.
///
/// Its views are [`sheet`](Self::sheet), [`pack`](Self::pack), [`spells`](Self::spells),
/// [`place`](Self::place), [`exits`](Self::exits), [`people`](Self::people),
/// [`topics`](Self::topics), [`lying`](Self::lying), [`shops`](Self::shops),
/// [`wares`](Self::wares), [`foes`](Self::foes), [`quests`](Self::quests),
/// [`visited`](Self::visited) and [`clock`](Self::clock).
#[derive(Clone, Debug)]
pub struct Adventure {
    pub(crate) rules: Rules,
    pub(crate) state: Save,
    /// What the command in hand has done so far. Empty between commands.
    pub(crate) events: Vec<Event>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Exploring,
    /// It is the hero's turn: turns that are lost pass by themselves.
    Fighting,
    /// Every command is refused.
    Dead,
}

impl Adventure {
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn phase(&self) -> Phase {
        match (self.state.health, &self.state.fight) {
            (0, _) => Phase::Dead,
            (_, Some(_)) => Phase::Fighting,
            (_, None) => Phase::Exploring,
        }
    }

    /// Carries out a command, and all that follows until the hero can act again.
    /// A refused command takes no turn and changes nothing.
    pub fn apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        self.check(command)?;
        self.state.turns += 1;
        let was_fighting = self.phase() == Phase::Fighting;
        self.carry_out(command);
        if was_fighting {
            self.finish_round(command);
        } else if !matches!(command, Command::Go(_) | Command::Search | Command::Rest(_)) {
            // Those three spend their own time, before monsters get their chance to come.
            self.spend(self.rules.settings().turn_minutes);
        }
        self.settle();
        Ok(mem::take(&mut self.events))
    }

    fn carry_out(&mut self, command: Command) {
        let items = self.rules.content().items;
        let item = |id: Id<Item>| known(items, id);
        match command {
            Command::Go(direction) => self.go(direction),
            Command::Search => self.search(),
            Command::Take(id) => self.take(item(id)),
            Command::Drop(id) => self.put_down(item(id)),
            Command::Equip(id) => self.put_on(item(id)),
            Command::Unequip(id) => self.take_off(item(id)),
            Command::Use { item: id, target } => self.use_item(item(id), target),
            Command::Talk(npc) => self.talk(npc),
            Command::Ask(line) => self.ask(line),
            Command::Buy { shop, item: id } => self.buy(shop, item(id)),
            Command::Sell(id) => self.sell(item(id)),
            Command::Haggle(shop) => self.haggle(shop),
            Command::Rest(rest) => self.rest(rest),
            Command::Attack(target) => self.attack(target),
            Command::Cast { spell, target } => self.cast(spell, target),
            Command::Hide => self.hide(),
            Command::Flee => self.flee(),
            Command::Defend => self.tell(Event::Defended),
            Command::Parley => self.parley(),
            Command::Try(id) => self.try_scenery(known(self.rules.content().scenery, id)),
        }
    }

    /// The events of the very start.
    pub(crate) fn open(&mut self) -> Vec<Event> {
        self.events = vec![Event::Began];
        self.arrive(self.place(), None);
        self.settle();
        mem::take(&mut self.events)
    }

    /// Starts waiting encounters and advances quests in turn, since either can cause the other.
    fn settle(&mut self) {
        // A hero who has just fled gets a turn to go further.
        let fled = self.events.contains(&Event::Fled);
        while self.phase() == Phase::Exploring {
            match self.waiting_encounter().filter(|_| !fled) {
                Some(encounter) => self.begin_fight(encounter),
                None if self.advance_quests(None) => {}
                None => break,
            }
        }
        self.keep_within_maximums();
    }

    pub(crate) fn tell(&mut self, event: Event) {
        self.events.push(event);
    }
}
