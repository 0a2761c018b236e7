//! How far a hero who wins every fight and passes every check can get.

use std::collections::BTreeSet;

use game_common::checks::Column;
use sheetbake_types::Id;

use crate::{
    Content, Encounter, Gate, Goal, Item, ItemKind, Line, Lock, Monster, Npc, Place, Quest, Step,
};

/// The count of what never runs out.
const ENDLESS: u32 = u32::MAX;

/// One thing that the hero puts off until all else is done.
#[derive(Clone, Copy, PartialEq)]
pub enum PutOff {
    Beginning(Id<Quest>),
    Step(Id<Step>),
    Lock(Id<Lock>),
}

pub struct Playthrough<'a> {
    content: &'a Content,
    /// Whether people and lines that the story has since removed count as gone.
    /// During the walk they never do.
    too_late: bool,
    pub places: BTreeSet<Id<Place>>,
    pub opened: BTreeSet<Id<Lock>>,
    pub heard: BTreeSet<Id<Line>>,
    pub begun: BTreeSet<Id<Quest>>,
    pub steps: BTreeSet<Id<Step>>,
    done: BTreeSet<Id<Quest>>,
    /// Steps that have been the one to do.
    current: BTreeSet<Id<Step>>,
}

impl<'a> Playthrough<'a> {
    pub fn new(content: &'a Content, start: Id<Place>, put_off: Option<PutOff>) -> Self {
        let mut play = Self {
            content,
            too_late: false,
            places: BTreeSet::from([start]),
            opened: BTreeSet::new(),
            heard: BTreeSet::new(),
            begun: BTreeSet::new(),
            steps: BTreeSet::new(),
            done: BTreeSet::new(),
            current: BTreeSet::new(),
        };
        while play.walk(put_off) | play.pursue_quests(put_off) | play.listen() {}
        play.too_late = put_off.is_some();
        play
    }

    /// This and the next two say whether they got any further.
    fn walk(&mut self, put_off: Option<PutOff>) -> bool {
        let before = self.places.len() + self.opened.len();
        for lock in self.content.locks {
            let is_due = !self.opened.contains(&lock.id) && put_off != Some(PutOff::Lock(lock.id));
            if is_due && self.places.contains(&lock.place) && self.can_open(lock) {
                self.opened.insert(lock.id);
            }
        }
        let mut queue = Vec::from_iter(self.places.iter().copied());
        while let Some(id) = queue.pop() {
            for (direction, next) in self.content.places.get(id).into_iter().flat_map(Place::exits)
            {
                if !self.places.contains(&next)
                    && self.content.locks_on(id, direction).all(|it| self.opened.contains(&it.id))
                {
                    self.places.insert(next);
                    queue.push(next);
                }
            }
        }
        self.places.len() + self.opened.len() > before
    }

    fn pursue_quests(&mut self, put_off: Option<PutOff>) -> bool {
        let before = self.begun.len() + self.steps.len();
        for quest in self.content.quests {
            let is_due =
                !self.done.contains(&quest.id) && put_off != Some(PutOff::Beginning(quest.id));
            if is_due && self.can_begin(quest) {
                self.begun.insert(quest.id);
                let mut steps = self.content.steps_of(quest.id).into_iter();
                if steps.all(|step| self.attempt(step, put_off)) {
                    self.done.insert(quest.id);
                }
            }
        }
        self.begun.len() + self.steps.len() > before
    }

    fn attempt(&mut self, step: &Step, put_off: Option<PutOff>) -> bool {
        self.current.insert(step.id);
        let is_due = !self.steps.contains(&step.id) && put_off != Some(PutOff::Step(step.id));
        if is_due && self.blocking_column(step).is_none() {
            self.steps.insert(step.id);
        }
        self.steps.contains(&step.id)
    }

    fn listen(&mut self) -> bool {
        let unheard = self.content.dialogue.iter().filter(|line| !self.heard.contains(&line.id));
        let new = Vec::from_iter(unheard.filter(|line| self.can_hear(line)).map(|line| line.id));
        self.heard.extend(&new);
        !new.is_empty()
    }

    fn is_open(&self, gate: Gate) -> bool {
        gate.from.is_none_or(|quest| self.begun.contains(&quest))
            && gate.after.is_none_or(|quest| self.done.contains(&quest))
            && !(self.too_late && gate.until.is_some_and(|quest| self.done.contains(&quest)))
    }

    pub fn can_open(&self, lock: &Lock) -> bool {
        self.is_open(lock.gate()) && lock.item.is_none_or(|item| self.supply(item) > 0)
    }

    pub fn can_begin(&self, quest: &Quest) -> bool {
        quest.after.is_none_or(|first| self.done.contains(&first))
            && quest.giver.is_none_or(|npc| self.can_meet(npc))
    }

    fn can_meet(&self, npc: Id<Npc>) -> bool {
        let npc = self.content.npcs.get(npc);
        npc.is_some_and(|npc| self.places.contains(&npc.place) && self.is_open(npc.gate()))
    }

    fn can_hear(&self, line: &Line) -> bool {
        let is_current =
            |step| self.current.contains(&step) && !(self.too_late && self.steps.contains(&step));
        // A line is heard only after the line that it follows, so this recursion has no cycle.
        let was_heard = |id| {
            self.heard.contains(&id)
                && self.content.dialogue.get(id).is_some_and(|it| self.can_hear(it))
        };
        self.is_open(line.gate())
            && self.can_meet(line.npc)
            && line.step.is_none_or(is_current)
            && line.follows.is_none_or(was_heard)
            && line.takes.is_none_or(|item| self.too_late || self.supply(item) > 0)
    }

    /// The column of what the hero cannot get for this step, supposing that it is the current one.
    pub fn blocking_column(&self, step: &Step) -> Option<Column> {
        let wants_item = matches!(step.goal, Goal::Fetch | Goal::Deliver);
        let is_too_rare = |&monster: &_| self.fightable(monster) < step.count;
        let too_few = |item| self.supply(item).saturating_sub(self.spent(item)) < step.count;
        match step.goal {
            _ if wants_item && step.item.is_some_and(too_few) => Some(column_of!(step.item)),
            Goal::Talk | Goal::Deliver => {
                step.npc.filter(|&it| !self.can_meet(it)).map(|_| column_of!(step.npc))
            }
            Goal::Go => {
                step.place.filter(|it| !self.places.contains(it)).map(|_| column_of!(step.place))
            }
            Goal::Kill => step.monster.filter(is_too_rare).map(|_| column_of!(step.monster)),
            Goal::Fetch => None,
        }
    }

    fn can_face(&self, encounter: &Encounter) -> bool {
        self.is_open(encounter.gate()) && encounter.places.iter().any(|it| self.places.contains(it))
    }

    /// How many of a monster can be fought.
    pub fn fightable(&self, monster: Id<Monster>) -> u32 {
        let groups = self.content.encounters.iter().filter(|it| it.monsters.contains(&monster));
        let count = |group: &Encounter| match group.chance {
            Some(_) => ENDLESS,
            None => group.monsters.iter().filter(|&&id| id == monster).count() as u32,
        };
        groups.filter(|group| self.can_face(group)).map(count).fold(0, u32::saturating_add)
    }

    fn finished(&self, item: Id<Item>) -> impl Iterator<Item = &'static Step> {
        let steps = self.content.steps.into_iter();
        steps.filter(move |step| step.item == Some(item) && self.steps.contains(&step.id))
    }

    /// How many a hero who has put something off may have handed over meanwhile.
    fn spent(&self, item: Id<Item>) -> u32 {
        let deliveries = self.finished(item).filter(|step| step.goal == Goal::Deliver);
        let lines = self.content.dialogue.iter();
        let gifts = lines.filter(|line| line.takes == Some(item) && self.heard.contains(&line.id));
        let counts = deliveries.map(|step| step.count).chain(gifts.map(|_| 1));
        if self.too_late { counts.sum() } else { 0 }
    }

    /// How many of an item the hero is sure to get. What can be sold or used up counts only if
    /// there is always more.
    pub fn supply(&self, item: Id<Item>) -> u32 {
        let content = self.content;
        let mut keepers = content.npcs.iter().filter(|npc| {
            npc.shop.and_then(|id| content.shops.get(id)).is_some_and(|it| it.stock.contains(&item))
        });
        let dropped = self.drops(item);
        if dropped == ENDLESS || keepers.any(|npc| self.can_meet(npc.id)) {
            return ENDLESS;
        }
        if content.items.get(item).is_some_and(|row| row.kind != ItemKind::Quest) {
            return 0;
        }
        let among = |list: &[Id<Item>]| list.iter().filter(|&&id| id == item).count() as u32;
        let tally = |list: &[Id<Item>], is_reached: &dyn Fn() -> bool| {
            Some(among(list)).filter(|&count| count > 0 && is_reached()).unwrap_or(0)
        };
        let places = content.places.iter().map(|place| {
            let is_reached = || self.places.contains(&place.id);
            tally(&place.items, &is_reached) + tally(&place.hidden, &is_reached)
        });
        let lines = (content.dialogue.iter())
            .map(|it| tally(&it.gives, &|| self.heard.contains(&it.id) && self.can_hear(it)));
        let steps =
            content.steps.iter().map(|it| tally(&it.gives, &|| self.steps.contains(&it.id)));
        let quests =
            content.quests.iter().map(|it| tally(&it.items, &|| self.done.contains(&it.id)));
        let placed: u32 = places.chain(lines).chain(steps).chain(quests).sum();
        // A step that is done proves that the hero had its items, wherever they came from.
        self.finished(item).map(|step| step.count).fold(placed + dropped, u32::max)
    }

    /// A drop that may fail counts only from a monster that keeps coming.
    fn drops(&self, item: Id<Item>) -> u32 {
        let mut total = 0_u32;
        for loot in self.content.loot.iter().filter(|loot| loot.item == item) {
            for monster in self.content.monsters.iter().filter(|monster| loot.is_of(monster)) {
                let fightable = self.fightable(monster.id);
                if fightable == ENDLESS || loot.chance >= 1.0 {
                    total = total.saturating_add(fightable);
                }
            }
        }
        total
    }
}
