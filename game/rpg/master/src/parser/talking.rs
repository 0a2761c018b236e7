//! Verbs for people.

use rpg_rules::{Command, Event, Refusal};
use rpg_schema::{
    Item, Line,
    Meaning::{self, *},
    Npc,
};

use super::{
    ParseError, Reader, Reading,
    clause::Clause,
    highest,
    mood::SPEECH,
    names::{Named, stems},
    one_of,
    sentence::{Piece, Sense},
};
use crate::intent::{Intent, Menu, View};

impl Clause {
    /// A copy without what is said to someone.
    pub(super) fn before_speech(&self) -> Self {
        let mut copy = self.clone();
        copy.pieces.truncate(self.speech().unwrap_or(self.pieces.len()));
        copy
    }

    /// Where what is said begins.
    fn speech(&self) -> Option<usize> {
        let verb = self.pieces.iter().position(|it| it.is(Talk))?;
        Some(verb + self.pieces[verb..].iter().position(|it| it.is_any(&SPEECH))?)
    }
}

impl Reader<'_> {
    /// Whom the hero is speaking to, if the clause names nobody.
    fn listeners(&self) -> Vec<&'static Npc> {
        let mut people = self.adventure().people();
        if let &Menu::Topics(npc) = self.play.menu() {
            return vec![npc];
        }
        if people.iter().any(|npc| self.play.focus.contains(&npc.thing())) {
            people.retain(|npc| self.play.focus.contains(&npc.thing()));
        }
        people
    }

    pub(super) fn talk(&self) -> Reading {
        let (adventure, clause) = (self.adventure(), self.clause);

        let addressed = clause.before_speech().rows(&adventure.people());
        let named =
            clause.objects(&if addressed.is_empty() { adventure.people() } else { addressed });
        if named.is_empty() && !clause.before_speech().sure_objects(&self.everyone()).is_empty() {
            return Err(ParseError::NoSuchPerson);
        }
        let mut people = Vec::from_iter(named.iter().flat_map(|object| object.rows.clone()));
        people.dedup_by_key(|npc| npc.id);
        if people.is_empty() {
            people = self.listeners();
        }
        if let Some(asking) = self.topic(&people) {
            return Ok(asking);
        }
        if let Some(&item) =
            clause.clone().rows(&self.wares()).first().filter(|_| clause.says(About))
        {
            return Ok(Intent::Show(View::Price(item)));
        }
        // With no such topic, the greeting brings up those that there are.
        let speech = clause.speech().map_or(&[][..], |at| &clause.pieces[at..]);
        speech.iter().for_each(|piece| piece.is_used.set(true));
        clause.allow(&[Quests, Back, Lesser, Greater]);
        if named.is_empty() && clause.names_more() {
            return Err(ParseError::NoSuchPerson);
        }
        if clause.says(Shop) && !adventure.shops().is_empty() {
            return self.view().ok_or(ParseError::Unknown);
        }
        let greetings = people.iter().map(|npc| Command::Talk(npc.id));
        let is_each = named.len() > 1 && named.len() == people.len() && clause.says(And);
        if !people.is_empty() && (is_each || clause.has(All)) {
            return Ok(Intent::Do(greetings.collect()));
        }
        one_of(greetings.map(Intent::from).collect(), ParseError::NoSuchPerson)
    }

    /// Whatever follows the verb is what the hero says, unless it offers what a parley does not.
    pub(super) fn parley(&self) -> Reading {
        let clause = self.clause;
        let speech = clause.pieces.iter().skip_while(|it| !it.is(Parley));
        let is_addressed =
            clause.says(It) || clause.says(Foe) || !clause.objects(&self.monsters()).is_empty();
        speech
            .filter(|it| is_addressed || it.sense != Sense::Unknown)
            .for_each(|it| it.is_used.set(true));
        if clause.says(Money) {
            clause.doubt();
        }
        self.simply(Command::Parley)
    }

    /// The open topic that holds at least half of what is left of the clause.
    pub(super) fn topic(&self, people: &[&'static Npc]) -> Option<Intent> {
        let is_gist = |it: &Piece| {
            let is_joint =
                it.is_any(&[Talk, Go, About, Lead, It, And, Want, Tag, Opener, Again, On]);
            let is_left = !it.is_used.get() && !it.is_excepted;
            !it.is_slight() && it.sense != Sense::Pause && !is_joint && is_left
        };
        let gist = Vec::from_iter(self.clause.pieces.iter().filter(|it| is_gist(it)));
        let shared = |line: &Line| {
            let topics = line.topic.into_iter().flat_map(|topic| topic.texts());
            let counts = topics.map(|topic| {
                let (tokens, sentence) =
                    (stems(&self.lexicon.tokens(topic)), self.lexicon.read(topic));
                let is_in = |piece: &&&Piece| {
                    stems(&piece.tokens).iter().all(|token| tokens.contains(token))
                        || (piece.is_name()
                            && piece.likeliest().any(|it| sentence.fit(it).is_some()))
                };
                let found = Vec::from_iter(gist.iter().filter(is_in));
                let is_telling =
                    |it: &&&Piece| !it.is_any(&[Question, Remark, Not]) && it.number().is_none();
                let weight =
                    found.iter().filter(|it| is_telling(it)).map(|it| it.tokens.concat().len());
                // One character in common is chance, unless it is all that was said.
                let is_enough = weight.sum::<usize>() > "字".len() || found.len() == gist.len();
                if is_enough && found.iter().any(is_telling) { found.len() } else { 0 }
            });
            counts.max().unwrap_or(0)
        };
        let lines = people.iter().flat_map(|npc| self.adventure().topics(npc.id));
        let lines = lines.filter(|line| shared(line) * 2 >= gist.len().max(1));
        let lines = highest(lines.collect(), |line| shared(line));
        let asking = one_of(
            lines.iter().map(|it| Command::Ask(it.id).into()).collect(),
            ParseError::Unknown,
        );
        let asking = asking.ok()?;
        gist.iter().for_each(|piece| piece.is_used.set(true));
        self.clause.allow(&[About, Opener]);
        // What costs something is never asked for on a guess.
        if lines.iter().any(|line| line.cost > 0.0 || line.takes.is_some()) {
            self.clause.doubt();
        }
        Some(asking)
    }

    pub(super) fn give(&self, verb: Meaning) -> Reading {
        let (adventure, clause) = (self.adventure(), self.clause);
        let names_someone = !clause.clone().sure_objects(&adventure.people()).is_empty();
        if verb == Show && !(names_someone && self.means_any(&self.carried())) {
            return self.look();
        }
        if self.is_fighting() {
            clause.doubt();
            return if clause.says(Money) { self.parley() } else { self.attack() };
        }
        let named = clause.sure_objects(&adventure.people()).into_iter().flat_map(|it| it.rows);
        let mut people = Vec::from_iter(named);
        clause.allow(&[Back, Quests, Off]);
        let objects = self.named_items(&[self.carried(), self.lying()].concat());
        people.extend(clause.rows(&adventure.people()));
        if people.is_empty() {
            people = adventure.people();
        }
        let Some(&npc) = people.first() else { return Err(ParseError::NoSuchPerson) };
        let mut items = Vec::from_iter(objects.iter().flat_map(|object| object.rows.clone()));
        if objects.len() > 1 || objects.iter().any(|it| it.count.is_some_and(|count| count > 1)) {
            clause.doubt();
        }
        let is_named = !items.is_empty();
        if !is_named && !clause.names_more() {
            if !names_someone {
                clause.doubt();
            }
            items = self.carried();
        }
        let gifts = people.iter().flat_map(|npc| items.iter().filter_map(|it| self.gift(npc, it)));
        match (one_of(gifts.map(Intent::Do).collect(), ParseError::NoSuchThing), items.first()) {
            (Err(_), Some(item)) if is_named && self.carried().contains(item) => {
                Ok(Intent::Show(View::NotWanted(npc, item)))
            }
            (Err(_), Some(_)) if is_named => Ok(Intent::Explain(Refusal::NotCarried)),
            (reading, _) => reading,
        }
    }

    /// The commands by which someone comes to take an item, if they would.
    fn gift(&self, npc: &Npc, item: &'static Item) -> Option<Vec<Command>> {
        let mut trial = self.adventure().clone();
        let mut commands = Vec::new();
        if !self.carried().contains(&item) {
            commands.push(Command::Take(item.id));
            trial.apply(commands[0]).ok()?;
        }
        let line = trial.topics(npc.id).into_iter().find(|line| line.takes == Some(item.id));
        let is_handed =
            |it: &Event| matches!(it, Event::HandedOver { item: given, .. } if given.id == item.id);
        commands.push(match line {
            _ if trial.apply(Command::Talk(npc.id)).ok()?.iter().any(is_handed) => {
                Command::Talk(npc.id)
            }
            line => Command::Ask(line?.id),
        });
        if commands.len() > 1 {
            // Picking it up was not asked for.
            self.clause.doubt();
        }
        Some(commands)
    }
}
