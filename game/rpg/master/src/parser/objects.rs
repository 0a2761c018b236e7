//! Verbs for places and people, and lines that have no verb.

use rpg_rules::{Command, Refusal};
use rpg_schema::{Line, Meaning, Npc, Place};

use super::{
    ParseError, Reader,
    likeness::{WHOLE, best, likeness, unmatched},
    things::one_of,
    tokens::Token,
    verbs::Reading,
};
use crate::{
    intent::{Intent, Menu, View, aimed},
    menu::Menus,
    telling::Narrator,
};

impl Reader<'_> {
    pub(super) fn go(&self) -> Reading {
        let (adventure, verb) = (&self.play.adventure, Some(Meaning::Go));
        if self.is_fighting() {
            return Ok(Intent::Explain(Refusal::InFight));
        }
        let exits = adventure.exits();
        let near = self.find(verb, exits.iter().map(|exit| exit.to));
        let seen = self.find(verb, adventure.visited());
        let mut ways = self.sentence.directions();
        if !ways.is_empty() && near.fit.max(seen.fit) < WHOLE {
            if ways.len() > 1 {
                ways.retain(|&way| exits.iter().any(|exit| exit.direction == way));
            }
            let steps = ways.into_iter().map(|way| Command::Go(way).into());
            let is_sure = self.sentence.names().len() <= 2;
            return one_of(steps.collect(), is_sure, ParseError::NoSuchPlace);
        }
        let walk = |place: &'static Place| match exits.iter().find(|exit| exit.to.id == place.id) {
            Some(exit) => Command::Go(exit.direction).into(),
            None => Intent::Travel(place),
        };
        let content = adventure.rules().content();
        let anywhere = self.find(verb, content.places);
        let met = (content.npcs.into_iter())
            .filter(|npc| adventure.is_open(npc.gate()))
            .filter(|npc| adventure.visited().iter().any(|place| place.id == npc.place));
        let people = self.find(verb, met);
        let places = if near.fit >= seen.fit { near } else { seen };
        if people.fit > places.fit && people.fit >= anywhere.fit {
            let visit = |npc: &&Npc| match npc.place == adventure.place().id {
                true => Some(Command::Talk(npc.id).into()),
                false => content.places.get(npc.place).map(walk),
            };
            let visits = people.things.iter().filter_map(visit);
            return one_of(visits.collect(), people.is_sure, ParseError::NoSuchPlace);
        }
        if places.things.is_empty() && self.sentence.names().is_empty() {
            return Ok(Intent::Open(Menu::Exits));
        }
        let is_elsewhere = anywhere.fit >= WHOLE && anywhere.fit > places.fit;
        let places = if is_elsewhere { anywhere } else { places };
        let walks = places.things.into_iter().map(walk);
        one_of(walks.collect(), places.is_sure, ParseError::NoSuchPlace)
    }

    pub(super) fn talk(&self) -> Reading {
        let adventure = &self.play.adventure;
        let named = self.find(Some(Meaning::Talk), adventure.people());
        let (people, words) = match (&named.things[..], self.play.menu()) {
            (&[npc], _) => (vec![npc], self.words_besides(Meaning::Talk, npc)),
            ([], &Menu::Topics(npc)) => (vec![npc], self.sentence.words_but(Some(Meaning::Talk))),
            ([], _) => (adventure.people(), self.sentence.words_but(Some(Meaning::Talk))),
            (several, _) => (several.to_vec(), Vec::new()),
        };
        let is_other = named.fit < WHOLE
            && self.find(Some(Meaning::Talk), adventure.rules().content().npcs).fit >= WHOLE;
        if let Some(asking) = self.topic(&people, &words).filter(|_| !is_other || named.fit > 0) {
            return asking;
        }
        if is_other || (named.things.is_empty() && !self.sentence.names().is_empty()) {
            return Err(ParseError::NoSuchPerson);
        }
        let greetings = people.iter().map(|npc| Command::Talk(npc.id).into());
        one_of(greetings.collect(), true, ParseError::NoSuchPerson)
    }

    /// The open topic that holds at least half of the words.
    fn topic(&self, people: &[&'static Npc], words: &[Token]) -> Option<Reading> {
        let keywords = |line: &Line| {
            let topics = line.topic.into_iter().flat_map(|topic| topic.texts());
            Vec::from_iter(topics.map(|topic| self.lexicon.keywords(topic)))
        };
        let lines = people.iter().flat_map(|npc| self.play.adventure.topics(npc.id));
        let lines = lines.filter(|line| unmatched(words, &keywords(line)) * 2 <= words.len());
        let fit = |line: &&Line| keywords(line).iter().map(|gist| likeness(words, gist)).max();
        let lines = best(lines, |line| fit(line).unwrap_or(0)).1;
        // What costs something is never asked for on a guess.
        let is_free = lines.iter().all(|line| line.cost == 0.0 && line.takes.is_none());
        let asks = lines.iter().map(|line| Command::Ask(line.id).into());
        one_of(asks.collect(), is_free, ParseError::Unknown).ok().map(Ok)
    }

    pub(super) fn look(&self) -> Reading {
        let (adventure, verb) = (&self.play.adventure, Some(Meaning::Look));
        if self.sentence.has(Meaning::Myself) {
            return Ok(Intent::Show(View::Sheet));
        }
        let mut items = self.carried();
        items.extend(adventure.lying().iter().map(|stack| stack.item));
        let wares = adventure.shops().into_iter().flat_map(|shop| adventure.wares(shop));
        items.extend(wares.map(|offer| offer.item));
        items.sort_by_key(|item| item.id);
        items.dedup_by_key(|item| item.id);
        let items = self.find(verb, items);
        let people = self.find(verb, adventure.people());
        let foes = self.find(verb, adventure.foes().iter().map(|foe| foe.tag.monster));
        let spells = self.find(verb, adventure.spells());
        let views: [(u32, Vec<View>); 4] = [
            (spells.fit, spells.things.into_iter().map(View::Spell).collect()),
            (items.fit, items.things.into_iter().map(View::Item).collect()),
            (people.fit, people.things.into_iter().map(View::Person).collect()),
            (foes.fit, foes.things.into_iter().take(1).map(View::Monster).collect()),
        ];
        let views = views.into_iter().max_by_key(|&(fit, _)| fit).unwrap_or_default().1;
        let is_scenery = self.languages.all().into_iter().any(|lang| {
            let scene = [adventure.place().name, *adventure.description()];
            unmatched(&self.sentence.names(), &scene.map(|it| self.lexicon.tokens(it.get(lang))))
                == 0
        });
        if views.is_empty() && is_scenery {
            return Ok(Intent::Show(View::Scene));
        }
        one_of(views.into_iter().map(Intent::Show).collect(), true, ParseError::NoSuchThing)
    }

    /// An answer to the question that the open menu asks.
    pub(super) fn within_menu(&self) -> Option<Reading> {
        let is_bare = self.sentence.meanings().all(|meaning| meaning == Meaning::All);
        let reading = match self.play.menu() {
            Menu::Which(intents)
                if intents.len() == 1 && self.sentence.meanings().eq([Meaning::Any]) =>
            {
                Ok(intents[0].clone())
            }
            &Menu::Topics(npc) if self.sentence.names().len() > 1 || is_bare => {
                let words = self.sentence.words_but(Some(Meaning::Talk));
                let has_order = [Meaning::Go, Meaning::Buy, Meaning::Sell, Meaning::Look];
                let has_order = has_order.iter().any(|&verb| self.sentence.has(verb));
                return self.topic(&[npc], &words).filter(|_| !has_order);
            }
            _ if !is_bare || self.sentence.names().is_empty() => return None,
            Menu::Buy(_) => self.buy(),
            Menu::Sell => self.handle(Meaning::Sell),
            Menu::Spells => self.cast_or_use(Meaning::Cast),
            Menu::Usable => self.cast_or_use(Meaning::Use),
            Menu::Travel => self.go(),
            &Menu::Aim(command) => {
                let foes = self.foes_named(&self.sentence.names())?.into_iter();
                let aims = foes.map(|foe| aimed(command, Some(foe)).into());
                one_of(aims.collect(), true, ParseError::NoSuchFoe)
            }
            Menu::Which(intents) => self.among(intents),
            _ => return None,
        };
        reading.ok().map(Ok)
    }

    /// The choices whose labels hold every word of the line.
    fn among(&self, intents: &[Intent]) -> Reading {
        let (adventure, words) = (&self.play.adventure, self.sentence.names());
        let narrator = |(lang, _)| Narrator::new(adventure.rules(), lang, None);
        let narrators = Vec::from_iter(self.languages.rows().map(narrator));
        let fits = |intent: &&Intent| {
            let label = |narrator| Menus::new(narrator, adventure).entry((*intent).clone()).label;
            let labels = Vec::from_iter(narrators.iter().map(|it| self.lexicon.tokens(&label(it))));
            unmatched(&words, &labels) == 0
        };
        one_of(intents.iter().filter(fits).cloned().collect(), true, ParseError::Unknown)
    }

    /// A name by itself gets its likeliest verb.
    pub(super) fn without_verb(&self) -> Reading {
        let adventure = &self.play.adventure;
        if self.sentence.names().is_empty() && !self.sentence.directions().is_empty() {
            return self.go();
        }
        let sure_fit = |fit: u32, is_sure: bool| if is_sure { fit } else { 0 };
        let foes = self.find(None, adventure.foes().iter().map(|foe| foe.tag.monster));
        let places = self.find(None, adventure.exits().iter().map(|exit| exit.to));
        let people = self.find(None, adventure.people());
        let lying = self.find(None, adventure.lying().iter().map(|stack| stack.item));
        let spells = self.find(None, adventure.spells());
        let carried = self.find(None, self.carried());
        let fits = [
            (Meaning::Inventory, sure_fit(carried.fit, carried.is_sure)),
            (Meaning::Go, sure_fit(places.fit, places.is_sure)),
            (Meaning::Take, sure_fit(lying.fit, lying.is_sure)),
            (Meaning::Talk, sure_fit(people.fit, people.is_sure)),
            (Meaning::Attack, sure_fit(foes.fit, foes.is_sure)),
            (Meaning::Cast, sure_fit(spells.fit, spells.is_sure)),
        ];
        let reading = match fits.into_iter().filter(|&(_, fit)| fit > 0).max_by_key(|&(_, fit)| fit)
        {
            Some((Meaning::Go, _)) => self.go(),
            Some((Meaning::Take, _)) => self.take(),
            Some((Meaning::Talk, _)) => self.talk(),
            Some((Meaning::Attack, _)) => self.attack(),
            Some((Meaning::Cast, _)) => self.cast_or_use(Meaning::Cast),
            Some(_) => {
                let menus = carried.things.iter().map(|&item| Intent::Open(Menu::Item(item)));
                return one_of(menus.collect(), true, ParseError::Unknown);
            }
            None => Err(ParseError::Unknown),
        }?;
        // Among other words, a name may be there for any reason: "hug the goblin".
        let names = (foes.things.iter().map(|&it| self.names_of(it)))
            .chain(places.things.iter().map(|&it| self.names_of(it)))
            .chain(people.things.iter().map(|&it| self.names_of(it)))
            .chain(lying.things.iter().map(|&it| self.names_of(it)))
            .chain(spells.things.iter().map(|&it| self.names_of(it)));
        let is_alone = unmatched(&self.sentence.names(), &Vec::from_iter(names.flatten())) == 0;
        if is_alone { Ok(reading) } else { Err(ParseError::Unknown) }
    }
}
