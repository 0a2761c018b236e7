//! Hints, refusals and suggestions: none of them costs a turn.

use rpg_rules::{Adventure, Command, Phase, Refusal};
use rpg_schema::{Item, Place, Saying};
use sheetbake_types::Id;

use super::{Narrator, Story};
use crate::{
    Kind::{Hint, Speech, Title},
    parser::ParseError,
    route::{next_step, places_for, route},
};

/// With no more than one part in this many of their hit points, a hero is told to take care.
const BADLY_HURT: u32 = 3;

impl Narrator {
    pub fn refusal(&self, refusal: Refusal) -> String {
        let saying = match refusal {
            Refusal::Locked(lock) => return self.text(lock.text),
            Refusal::LevelTooLow { needed } => return self.say(Saying::RefusedLevel, &[&needed]),
            Refusal::NoMana { missing } => return self.say(Saying::RefusedMana, &[&missing]),
            Refusal::TooDear { missing } => {
                return self.say(Saying::RefusedPrice, &[&self.price(missing)]);
            }
            Refusal::Hindered(status) => {
                return self.say(Saying::RefusedHindered, &[&self.status(status)]);
            }
            Refusal::Dead => Saying::RefusedDead,
            Refusal::InFight => Saying::RefusedInFight,
            Refusal::NoFoe => Saying::RefusedNoFoe,
            Refusal::NoExit => Saying::RefusedNoExit,
            Refusal::NotHere => Saying::RefusedNotHere,
            Refusal::NotCarried => Saying::RefusedNotCarried,
            Refusal::NotWorn => Saying::RefusedNotWorn,
            Refusal::AlreadyWorn => Saying::RefusedAlreadyWorn,
            Refusal::NotWearable => Saying::RefusedNotWearable,
            Refusal::NotUsable => Saying::RefusedNotUsable,
            Refusal::WrongJob => Saying::RefusedJob,
            Refusal::TooHeavy => Saying::RefusedWeight,
            Refusal::QuestItem => Saying::RefusedQuestItem,
            Refusal::Worthless => Saying::RefusedWorthless,
            Refusal::NotSold => Saying::RefusedNotSold,
            Refusal::TriedToday => Saying::RefusedTriedToday,
            Refusal::NoTopic => Saying::RefusedNoTopic,
            Refusal::UnknownSpell => Saying::RefusedUnknownSpell,
            Refusal::AlreadyKnown => Saying::RefusedAlreadyKnown,
            Refusal::NoUsesLeft => Saying::RefusedNoUses,
            Refusal::NoEffect => Saying::RefusedNoEffect,
            Refusal::AlreadyDone => Saying::RefusedDone,
            Refusal::NoParley => Saying::RefusedNoParley,
            Refusal::AlreadyParleyed => Saying::RefusedParleyed,
        };
        self.say(saying, &[])
    }
}

impl ParseError {
    pub(super) fn saying(self) -> Saying {
        match self {
            Self::Blank => Saying::Silence,
            Self::Unknown | Self::NoChoice(_) => Saying::NotUnderstood,
            Self::NoSuchThing => Saying::NoSuchThing,
            Self::NoSuchPerson => Saying::NoSuchPerson,
            Self::NoSuchPlace => Saying::NoSuchPlace,
            Self::NoSuchFoe => Saying::NoSuchFoe,
            Self::NoSuchSpell => Saying::NoSuchSpell,
        }
    }
}

impl Story {
    /// Says that nothing was done, and which words were not understood, if any.
    pub fn doubt(&mut self, words: &str) {
        match words.is_empty() {
            true => self.tell(Hint, Saying::Unsure, &[]),
            false => self.tell(Hint, Saying::UnsureOf, &[&words.to_owned()]),
        }
    }

    pub fn refuse(&mut self, refusal: Refusal) {
        self.note(Hint, &self.narrator.refusal(refusal));
    }

    /// Says what was wrong with a line, and suggests one that would do.
    pub fn explain_parse_error(&mut self, adventure: Option<&Adventure>, error: ParseError) {
        if let ParseError::NoChoice(count) = error {
            return self.tell(Hint, Saying::NoSuchChoice, &[&count]);
        }
        let narrator = &self.narrator;
        let example = adventure.and_then(|adventure| {
            let foe = adventure.foes().first().map(|it| (Saying::Attack, narrator.foe(it.tag)));
            let item =
                adventure.lying().first().map(|it| (Saying::Take, narrator.mention(it.item, 1)));
            let person =
                adventure.people().first().map(|it| (Saying::Talk, narrator.text(it.name)));
            let exit =
                adventure.exits().first().map(|it| (Saying::TravelTo, narrator.text(it.to.name)));
            let (verb, object) = match error {
                _ if adventure.phase() != Phase::Exploring => foe,
                ParseError::NoSuchPlace => exit,
                ParseError::NoSuchThing => item.or(person).or(exit),
                _ => person.or(item).or(exit),
            }?;
            Some(narrator.say(verb, &[&object]))
        });
        let trouble = narrator.say(error.saying(), &[]);
        match example {
            Some(example) => self.tell(Hint, Saying::TryThis, &[&trouble, &example]),
            None => self.tell(Hint, Saying::TryANumber, &[&trouble]),
        }
    }

    pub(super) fn help(&mut self) {
        self.tell(Title, Saying::Help, &[]);
        self.tell(Speech, Saying::HelpIntro, &[]);
        for topic in [Saying::HelpWorld, Saying::HelpFight, Saying::HelpTrade, Saying::HelpGame] {
            self.tell(Hint, topic, &[]);
        }
    }

    pub(super) fn hint(&mut self, adventure: &Adventure) {
        let sheet = adventure.sheet();
        let is_hurt = sheet.health.saturating_mul(BADLY_HURT) <= sheet.max_health;
        let weakest = adventure.foes().into_iter().min_by_key(|foe| foe.health);
        match (adventure.phase(), weakest) {
            (Phase::Dead, _) => self.refuse(Refusal::Dead),
            (_, Some(_)) if is_hurt => self.tell(Hint, Saying::HintLosing, &[]),
            (_, Some(foe)) => self.tell(Hint, Saying::HintFight, &[&self.narrator.foe(foe.tag)]),
            (_, None) => {
                if is_hurt {
                    self.tell(Hint, Saying::HintHurt, &[]);
                }
                if let Some(item) = unworn(adventure) {
                    self.tell(Hint, Saying::HintEquip, &[&self.narrator.mention(item, 1)]);
                }
                self.next_step(adventure);
            }
        }
    }

    pub(super) fn next_step(&mut self, adventure: &Adventure) {
        if let Some(step) = next_step(adventure) {
            self.tell(Hint, Saying::StepBegan, &[&step.description]);
            let mut people = adventure.people().into_iter();
            // Someone who stands in plain sight needs no directions, and no search.
            if !people.any(|npc| step.npc == Some(npc.id) && adventure.has_business(npc)) {
                self.directions(adventure, &places_for(adventure, step));
            }
            return;
        }
        let people = self.narrator.content().npcs.into_iter();
        let mut givers = people.filter(|npc| adventure.is_open(npc.gate()));
        match givers.find(|npc| adventure.has_business(npc)) {
            Some(npc) => {
                self.tell(Hint, Saying::HintGiver, &[&npc.name]);
                self.directions(adventure, &[npc.place]);
            }
            None => self.tell(Hint, Saying::HintRoam, &[]),
        }
    }

    fn directions(&mut self, adventure: &Adventure, goals: &[Id<Place>]) {
        let Some(way) = route(adventure, goals) else { return };
        let (Some(first), Some(last)) = (way.first(), way.last()) else {
            return self.tell(Hint, Saying::HintHere, &[]);
        };
        let direction = self.narrator.direction(first.direction);
        self.tell(Hint, Saying::HintWay, &[&last.to.name, &way.len(), &direction]);
        let foes = adventure.waiting_at(last.to).into_iter().flat_map(|group| group.monsters);
        let strongest = foes.map(|&id| self.narrator.content().monsters[id].level).max();
        if strongest.is_some_and(|level| level > adventure.sheet().level + 1) {
            self.tell(Hint, Saying::HintDanger, &[]);
        }
    }
}

/// Something that the hero could wear where nothing is worn.
fn unworn(adventure: &Adventure) -> Option<&'static Item> {
    let is_free = |item: &Item| item.slot().is_some_and(|slot| adventure.worn(slot).is_none());
    let mut items = adventure.pack().into_iter().map(|stack| stack.item);
    items.find(|item| is_free(item) && adventure.check(Command::Equip(item.id)).is_ok())
}
