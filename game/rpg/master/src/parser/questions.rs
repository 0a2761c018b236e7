//! Answers to questions, musings and statements. What one weighs up is offered, and not done.

use rpg_rules::{Command, Rest as Sleep};
use rpg_schema::Meaning::{self, *};

use super::{
    Lexicon, ParseError, Reader, Reading,
    clause::Clause,
    looking::MOST_TOLD,
    names::Named,
    sentence::{Sense, Sentence},
};
use crate::{
    intent::{Intent, Menu, View},
    play::Play,
};

/// What makes a line a question, and has no part in the deed that it asks about.
const ASKING: [Meaning; 12] =
    [Question, Opener, May, Musing, Whether, Price, Where, Danger, Not, No, Remark, Help];

pub(super) fn answer(lexicon: &Lexicon, play: &Play, sentence: &Sentence) -> Reading {
    // Each way of answering starts with no piece used.
    let ask = |way: &dyn Fn(&Reader) -> Option<Intent>| {
        let clause = Clause::new(sentence.0.clone());
        way(&Reader { lexicon, play, clause: &clause, next: None })
    };
    let anothers_deed = sentence.anothers_deed(lexicon);
    let is_of_trade = matches!(anothers_deed, Some(Buy | Sell));
    // "Can you open the door?" may still be meant for the hero, but "goblins run" is not.
    let may_be_heros = anothers_deed.is_none() || sentence.is_question();
    ask(&|it| it.rules_of_play())
        .or_else(|| ask(&|it| it.price(is_of_trade)))
        .or_else(|| ask(&|it| it.way()))
        .or_else(|| ask(&|it| it.question_to_someone()))
        .or_else(|| advice(lexicon, play, sentence).filter(|_| may_be_heros))
        .or_else(|| ask(&|it| it.facts()))
        .ok_or(ParseError::Unknown)
}

/// What would come of each deed that the line weighs up.
fn advice(lexicon: &Lexicon, play: &Play, sentence: &Sentence) -> Option<Intent> {
    let mut plain = sentence.clone();
    plain.0.retain(|piece| !piece.is_any(&ASKING));
    for piece in plain.0.iter_mut().filter(|it| it.is(Or)) {
        piece.sense = Sense::Word(Then);
    }
    let clauses = plain.clauses();
    let is_weighed = |it: &&Clause| it.verb.is_some() || (it.says(Want) && it.has_object());
    // With no foe about, 鎖子甲防禦多少 asks of the armour.
    let is_figure = |it: &&Clause| {
        matches!(it.verb, Some(Attack | Defend))
            && it.has_object()
            && play.adventure.foes().is_empty()
    };
    let readings =
        clauses.iter().filter(|it| is_weighed(it) && !is_figure(it)).filter_map(|clause| {
            let reader = Reader { lexicon, play, clause, next: None };
            reader.approach().or_else(|| reader.intent().ok())
        });
    let (mut told, mut offers) = (Vec::new(), Vec::new());
    for reading in readings {
        match reading {
            Intent::Open(Menu::Which(intents)) if !intents.is_empty() => offers.extend(intents),
            intent if intent.acts() => offers.push(intent),
            // "Where should I go?" wants a hint, and not the exits.
            Intent::Open(_) if sentence.has(Hint) || sentence.has(Quests) => {}
            Intent::Open(Menu::Spells) => told.push(Intent::Show(View::Spells)),
            Intent::Open(Menu::Usable) => told.push(Intent::Show(View::Pack)),
            Intent::Open(Menu::Exits) => told.push(Intent::Show(View::Scene)),
            Intent::Back | Intent::Mention(_) | Intent::Show(View::Negated) => {}
            Intent::Explain(_)
                if clauses.iter().any(Clause::has_object) && play.adventure.foes().is_empty() => {}
            intent => told.push(intent),
        }
    }
    offers.dedup();
    let mut advice = Vec::from_iter(offers.iter().filter_map(|offer| match offer {
        &Intent::Travel(place) => Some(View::Prospect(place)),
        offer => offer.deeds(&play.adventure).first().map(|&deed| View::Advice(deed)),
    }));
    advice.dedup();
    told.extend(advice.into_iter().take(MOST_TOLD).map(Intent::Show));
    let is_legal = |it: &Intent| {
        it.deeds(&play.adventure).first().is_some_and(|&it| play.adventure.check(it).is_ok())
    };
    offers.retain(is_legal);
    told.extend((!offers.is_empty()).then_some(Intent::Open(Menu::Offer(offers))));
    (!told.is_empty()).then(|| Intent::all(told))
}

impl Reader<'_> {
    fn rules_of_play(&self) -> Option<Intent> {
        let clause = self.clause;
        let is_of_saves =
            [Save, Load, Saves, Quit, NewGame, Language].into_iter().any(|it| clause.says(it));
        let is_general = !clause.has_object() && !clause.says(Heal) && !clause.says(Price);
        match () {
            () if is_general && (clause.says(Help) || is_of_saves) => {
                Some(Intent::Show(View::Help))
            }
            () if clause.says(Hint) && !clause.has_object() => Some(Intent::Show(View::Hint)),
            () => None,
        }
    }

    /// To say that someone buys or sells a thing, which `is_of_trade`, asks its price too.
    fn price(&self, is_of_trade: bool) -> Option<Intent> {
        let (adventure, clause) = (self.adventure(), self.clause);
        let is_of_stock =
            clause.says(Shop) && self.means_any(&Vec::from_iter(self.content().items));
        let is_asked = clause.says(Price) || clause.says(Money) || is_of_stock || is_of_trade;
        if !is_asked || clause.says(Status) {
            return None;
        }
        let mine = if clause.says(Sell) { self.carried() } else { self.at_hand() };
        let mut items = clause.rows(&mine);
        items.extend(clause.rows(&Vec::from_iter(self.content().items)));
        if items.is_empty() && [Lodge, LongRest, Rest].into_iter().any(|it| clause.says(it)) {
            return Some(match adventure.inn_price() {
                Some(_) => Intent::Show(View::Advice(Command::Rest(Sleep::Inn))),
                None => Intent::Show(View::Way(self.services().first()?)),
            });
        }
        if items.is_empty() && (clause.says(It) || clause.pieces.len() <= 2) && !clause.says(Money)
        {
            let known = self.content().items.into_iter();
            items.extend(known.filter(|item| self.play.focus.contains(&item.thing())));
        }
        if items.is_empty() {
            let is_trade = clause.says(Buy) || clause.says(Sell) || clause.says(Haggle);
            let is_of_purse = !is_trade && !clause.has_object() && clause.verb.is_none();
            return is_of_purse.then(|| self.view().unwrap_or(Intent::Show(View::Pack)));
        }
        let prices = items.into_iter().take(MOST_TOLD).map(|it| Intent::Show(View::Price(it)));
        // "What armour do you have?" may mean more than a few prices tell.
        let shop =
            adventure.shops().first().copied().filter(|_| is_of_stock && !clause.says(Price));
        Some(Intent::all(prices.chain(shop.map(|it| Intent::Open(Menu::Buy(it)))).collect()))
    }

    fn way(&self) -> Option<Intent> {
        let clause = self.clause;
        let is_of_pack = clause.says(Inventory) && clause.verb.is_none() && clause.has_object();
        if !(clause.says(Where) || is_of_pack || clause.says(Help) && clause.has_way()) {
            return None;
        }
        let service = || self.services().first().map(|&place| Intent::Show(View::Way(place)));
        let is_lost = clause.verb.is_some_and(|verb| verb != Look) && !clause.has_object();
        self.whereabouts().or_else(service).or(is_lost.then_some(Intent::Show(View::Hint)))
    }

    /// In a talk, a question that is one of the topics is put to the listener, if that is free.
    fn question_to_someone(&self) -> Option<Intent> {
        let clause = self.clause;
        if clause.verb.is_some_and(|verb| verb != Talk)
            && !matches!(self.play.menu(), Menu::Topics(_))
        {
            return None;
        }
        let named = clause.sure_objects(&self.adventure().people());
        let people = match (self.play.menu(), named.first()) {
            (_, Some(object)) => object.rows.clone(),
            (&Menu::Topics(npc), None) => vec![npc],
            _ if clause.has_object() => return None,
            _ => self.adventure().people(),
        };
        let asking = self.topic(&people)?;
        let is_idle = |deed: &Command| match *deed {
            Command::Ask(id) => {
                let line = &self.content().dialogue[id];
                !line.is_once() && line.cost == 0.0 && line.skill.is_none() && !line.heals
            }
            _ => false,
        };
        let is_put = matches!(self.play.menu(), Menu::Topics(_))
            && clause.verb.is_none()
            && !clause.says(Musing)
            && asking.deeds(self.adventure()).iter().all(is_idle);
        Some(if is_put || !asking.acts() {
            asking
        } else {
            Intent::Open(Menu::Offer(vec![asking]))
        })
    }

    /// Whatever is known of what the question names.
    fn facts(&self) -> Option<Intent> {
        let (adventure, clause, content) = (self.adventure(), self.clause, self.content());
        let shop = adventure.shops().first().copied();
        if let Some(shop) = shop.filter(|_| clause.says(Shop)) {
            return Some(Intent::Open(Menu::Buy(shop)));
        }
        let mut views = self.descriptions();
        if views.is_empty() {
            let sure =
                |objects: Vec<super::clause::Object<_>>| objects.into_iter().flat_map(|it| it.rows);
            views.extend(
                sure(clause.sure_objects(&Vec::from_iter(content.spells))).map(View::Spell),
            );
            let monsters = clause.sure_objects(&Vec::from_iter(content.monsters));
            views.extend(monsters.into_iter().flat_map(|it| it.rows).map(View::Monster));
            let places = clause.sure_objects(&self.places()).into_iter().flat_map(|it| it.rows);
            views.extend(self.nearest(places.collect()).into_iter().map(View::Prospect));
            let jobs = clause.sure_objects(&Vec::from_iter(content.jobs));
            views.extend(jobs.into_iter().flat_map(|it| it.rows).map(View::Job));
        }
        // "What is to the east?" wants more than whether it is safe.
        if let [View::Prospect(place)] = views[..]
            && !clause.says(Danger)
        {
            views.push(View::Way(place));
        }
        if !views.is_empty() {
            return Some(Intent::all(
                views.into_iter().take(MOST_TOLD).map(Intent::Show).collect(),
            ));
        }
        let is_of_health = [Weaker, Healthier, Myself].into_iter().any(|it| clause.says(it));
        let is_weighing = [Musing, May, Or, Want].into_iter().any(|it| clause.says(it));
        let view = match self.whereabouts().or_else(|| self.view()) {
            Some(answer) => return Some(answer),
            None if is_of_health && !self.is_fighting() => View::Sheet,
            None if clause.says(Danger) && !self.is_fighting() => View::Prospect(adventure.place()),
            None if clause.says(Danger) || clause.says(Hint) => View::Hint,
            None if clause.says(Help) => View::Help,
            None if self.is_fighting() && (clause.says(It) || clause.says(Foe)) => View::Scene,
            None if clause.has_unknown() => return self.look().ok().filter(|it| !it.acts()),
            None if is_weighing => View::Hint,
            None => View::Scene,
        };
        Some(Intent::Show(view))
    }
}
