//! Verbs for ways and places.

use rpg_rules::{Command, Refusal};
use rpg_schema::{Direction, Meaning::*, Npc, Place};

use super::{
    ParseError, Reader, Reading,
    clause::Clause,
    highest,
    names::{Fit, Named, Thing},
    one_of,
    sentence::Piece,
};
use crate::{
    intent::{Intent, Menu, View},
    route::{known_route, open_route},
};

/// The most steps that one direction is followed for.
const MOST_STEPS: u32 = 20;

impl Clause {
    /// Whether it names a direction, a place or someone to go to.
    pub(super) fn has_way(&self) -> bool {
        let is_goal = |it: &Thing| matches!(it, Thing::Place(_) | Thing::Npc(_));
        self.pieces.iter().any(|it| it.direction().is_some()) || self.things().iter().any(is_goal)
    }

    /// Whether it names a point of the compass.
    pub(super) fn has_bearing(&self) -> bool {
        self.pieces.iter().any(|it| it.direction().is_some_and(is_level))
    }
}

impl Reader<'_> {
    pub(super) fn everyone(&self) -> Vec<&'static Npc> {
        let people = self.content().npcs.into_iter();
        people.filter(|npc| self.adventure().is_open(npc.gate())).collect()
    }

    pub(super) fn places(&self) -> Vec<&'static Place> {
        Vec::from_iter(self.content().places)
    }

    /// Of places that one name may mean, those that the hero knows the shortest way to.
    pub(super) fn nearest(&self, places: Vec<&'static Place>) -> Vec<&'static Place> {
        let is_next = |it: &Place| self.adventure().exits().iter().any(|exit| exit.to.id == it.id);
        highest(places, |place| {
            let known = known_route(self.adventure(), place).map(|way| way.len());
            let steps = known.or(is_next(place).then_some(1));
            let far = open_route(self.adventure(), place).map(|way| way.len());
            (steps.map(|it| -(it as i64)), far.map(|it| -(it as i64)))
        })
    }

    pub(super) fn home_of(&self, npc: &Npc) -> &'static Place {
        self.content().places.get(npc.place).unwrap_or(self.adventure().place())
    }

    /// Where a shop or a bed is, if the clause asks for one and names no place.
    pub(super) fn services(&self) -> Vec<&'static Place> {
        let clause = self.clause;
        let wanted = clause.clone().rows(&Vec::from_iter(self.content().items));
        if [Lodge, LongRest, Rest].into_iter().any(|it| clause.says(it)) && !clause.walks
            || clause.says(Lodge)
        {
            return self.nearest(self.places().into_iter().filter(|it| it.inn.is_some()).collect());
        }
        let serves = |npc: &&Npc| {
            let shop = npc.shop.and_then(|id| self.content().shops.get(id));
            shop.is_some_and(|shop| {
                wanted.is_empty()
                    || clause.says(Sell)
                    || wanted.iter().any(|it| shop.stock.contains(&it.id))
            })
        };
        let is_trade = [Shop, Buy, Sell].into_iter().any(|word| clause.says(word));
        let keepers = self.everyone().into_iter().filter(|npc| is_trade && serves(npc));
        self.nearest(keepers.map(|npc| self.home_of(npc)).collect())
    }

    /// A way that the hero has not seen is pointed out, and not walked.
    fn walk(&self, place: &'static Place) -> Intent {
        let adventure = self.adventure();
        if let Some(exit) = adventure.exits().iter().find(|exit| exit.to.id == place.id) {
            return Command::Go(exit.direction).into();
        }
        let first = open_route(adventure, place).and_then(|way| way.first().copied());
        match (known_route(adventure, place), first) {
            (None, Some(exit)) => Intent::all(vec![
                Intent::Show(View::Way(place)),
                Intent::Open(Menu::Offer(vec![Command::Go(exit.direction).into()])),
            ]),
            (None, None) => Intent::Show(View::Way(place)),
            (Some(_), _) => Intent::Travel(place),
        }
    }

    /// The walk to where a clause such as "go and talk to Bess" can be done, if that is elsewhere.
    pub(super) fn approach(&self) -> Option<Intent> {
        let (adventure, clause) = (self.adventure(), self.clause);
        const DONE_SOMEWHERE: [rpg_schema::Meaning; 12] =
            [Talk, Give, Show, Buy, Sell, Haggle, Take, Drop, Rest, ShortRest, LongRest, Lodge];
        if self.is_fighting() || !DONE_SOMEWHERE.contains(&clause.verb?) {
            return None;
        }
        // "Buy cheese for Bess" is done where the cheese is.
        if clause.verb == Some(Buy) && !clause.walks && self.means_any(&self.wares()) {
            return None;
        }
        let probe = clause.before_speech();
        let is_anyone_named = !probe.objects(&adventure.people()).is_empty();
        let people = probe.sure_objects(&self.everyone()).into_iter().flat_map(|it| it.rows);
        let mut places = Vec::from_iter(people.map(|npc| self.home_of(npc)));
        let named = probe.sure_objects(&self.places()).into_iter().flat_map(|it| it.rows);
        let named = Vec::from_iter(named);
        let is_in_talk =
            clause.verb == Some(Talk) && (is_anyone_named || !clause.walks && places.is_empty());
        if is_in_talk {
            clause.sure_objects(&[adventure.place()]);
            return None;
        }
        clause.sure_objects(&named);
        if places.is_empty() {
            places = named;
        }
        if places.is_empty()
            && clause.walks
            && (adventure.shops().is_empty() || clause.verb == Some(Buy))
        {
            places = self.services();
        }
        let place = *self.nearest(places).first().filter(|it| it.id != adventure.place().id)?;
        // 拿去給 and 回去 hold a word for going.
        let joined = clause.pieces.iter().filter(|it| it.is_any(&[Give, Back]));
        let holds_going = joined.flat_map(|it| &it.tokens).any(|it| self.lexicon.means(it, Go));
        if !clause.walks && !holds_going {
            clause.doubt();
        }
        Some(self.walk(place))
    }

    pub(super) fn go(&self) -> Reading {
        let (adventure, clause) = (self.adventure(), self.clause);
        if self.is_fighting() {
            return Ok(Intent::Explain(Refusal::InFight));
        }
        clause.allow(&[Off]);
        let is_back = clause.has(Back);
        let has_direction = clause.has_bearing();
        if has_direction {
            // In "follow the turnips east", the direction says it all.
            let is_goal = |it: &(Thing, Fit)| {
                matches!(it.0, Thing::Place(_) | Thing::Npc(_)) && it.1 > Fit::Part
            };
            let goods = [self.lying(), self.carried()].concat();
            let is_landmark = |it: &Piece| {
                it.is_name()
                    && !it.things.iter().any(is_goal)
                    && !it.likeliest().any(|it| matches!(it, Thing::Spell(_)))
                    && !it.likeliest().any(|it| goods.iter().any(|item| item.thing() == it))
            };
            clause.using(is_landmark).for_each(drop);
        }
        let here = clause.sure_objects(&adventure.people()).into_iter().flat_map(|it| it.rows);
        let here = Vec::from_iter(here);
        let people = clause.sure_objects(&self.everyone());
        let homes = people.iter().map(|it| it.rows.iter().map(|npc| self.home_of(npc)).collect());
        let named = clause.objects(&self.places()).into_iter().map(|it| it.rows);
        let mut goals: Vec<Vec<&'static Place>> = named.chain(homes).collect();
        goals.extend(
            clause
                .objects(&self.everyone())
                .iter()
                .map(|it| Vec::from_iter(it.rows.iter().map(|npc| self.home_of(npc)))),
        );
        if goals.is_empty() && clause.says(Shop) {
            goals.push(self.services());
        }
        clause.allow(&[Shop]);
        let is_elsewhere = |place: &&Place| place.id != adventure.place().id;
        for goal in
            goals.iter_mut().filter(|goal| goal.iter().any(is_elsewhere) && !clause.says(Shop))
        {
            goal.retain(is_elsewhere);
        }
        // "From the square to the inn" names where the hero stands.
        if has_direction || !here.is_empty() || goals.iter().flatten().any(is_elsewhere) {
            goals.retain(|goal| goal.iter().any(is_elsewhere));
        }
        // In "go to the inn to see the keeper", the place says which keeper.
        if let [first, others @ ..] = &mut goals[..]
            && others.iter().all(|goal| first.iter().any(|it| goal.contains(it)))
        {
            goals.truncate(1);
        }
        // Where the two disagree, the walk to the person is the one to offer.
        if !people.is_empty() {
            goals.reverse();
        }
        let mut goals = Vec::from_iter(goals.into_iter().map(|goal| self.nearest(goal)));
        goals.dedup();
        // 先找皮皮再找村長 is two talks.
        let is_another = |thing: &Thing| {
            matches!(thing, Thing::Npc(_)) && here.iter().all(|npc| npc.thing() != *thing)
        };
        match (&goals[..], &here[..]) {
            ([], []) => {}
            ([], _) if self.next.is_some_and(|next| !next.things().iter().any(is_another)) => {
                return Ok(Intent::Mention(here.iter().map(|npc| npc.thing()).collect()));
            }
            ([], _) => {
                let greetings = here.iter().map(|npc| Command::Talk(npc.id).into());
                return one_of(greetings.collect(), ParseError::NoSuchPerson);
            }
            ([goal, others @ ..], _) => {
                let first = goal.first().and_then(|place| open_route(adventure, place));
                let ways = Vec::from_iter(first.into_iter().flatten().map(|exit| exit.direction));
                clause
                    .using(|it| it.direction().is_some_and(|way| ways.contains(&way)))
                    .for_each(drop);
                if !others.is_empty() || !here.is_empty() {
                    clause.doubt();
                }
                // "Go south toward the city" needs no knowledge of the rest of the way.
                let is_named =
                    |way: &&Direction| clause.pieces.iter().any(|it| it.direction() == Some(**way));
                if let ([place], Some(&way)) = (&goal[..], ways.first().filter(is_named))
                    && !self.walk(place).acts()
                {
                    return Ok(Command::Go(way).into());
                }
                return one_of(
                    goal.iter().map(|it| self.walk(it)).collect(),
                    ParseError::NoSuchPlace,
                );
            }
        }
        match self.steps() {
            // "Go back up" needs no stairs.
            steps
                if is_back
                    && !has_direction
                    && steps.iter().any(|&it| adventure.check(it).is_err()) =>
            {
                self.go_back()
            }
            steps if !steps.is_empty() => Ok(Intent::Do(steps)),
            // "Walk to the wool and grab it".
            _ if self.next.is_some() && clause.has_object() && self.means_any(&self.lying()) => Ok(
                Intent::Mention(clause.rows(&self.lying()).iter().map(|it| it.thing()).collect()),
            ),
            _ if clause.names_more() => Err(ParseError::NoSuchPlace),
            _ if is_back => self.go_back(),
            _ => match (clause.says(Again), self.play.last.as_deref(), self.play.menu()) {
                (true, Some(&[.., step @ Command::Go(_)]), _) => Ok(step.into()),
                (.., Menu::Which(offer) | Menu::Offer(offer)) if clause.says(Any) => {
                    one_of(offer.clone(), ParseError::Unknown)
                }
                _ => Ok(Intent::Open(Menu::Exits)),
            },
        }
    }

    /// The directions that are named, each as often as it is to be followed.
    fn steps(&self) -> Vec<Command> {
        let pieces = &self.clause.pieces;
        // In "go up north", "up" is no direction.
        let has_level = self.clause.has_bearing();
        let is_step = |it: &Piece| it.direction().is_some_and(|way| is_level(way) || !has_level);
        let is_joint = |it: &Piece| it.is(And) || it.sense == super::sentence::Sense::Pause;
        let mut steps = Vec::new();
        for leg in pieces.split(is_joint) {
            let mut ways = Vec::from_iter(leg.iter().filter(|it| is_step(it)));
            ways.iter().for_each(|it| it.is_used.set(true));
            ways.retain(|it| !it.is_excepted);
            let Some(way) = ways.pop().and_then(Piece::direction) else { continue };
            let count =
                leg.iter().find(|it| it.number().is_some()).inspect(|it| it.is_used.set(true));
            let count = count.and_then(Piece::number).unwrap_or(1);
            if !ways.is_empty() || count > MOST_STEPS {
                self.clause.doubt();
            }
            steps.extend(ways.iter().filter_map(|it| it.direction()).map(Command::Go));
            steps.extend(vec![Command::Go(way); count.min(MOST_STEPS) as usize]);
        }
        steps
    }

    pub(super) fn go_back(&self) -> Reading {
        if self.is_fighting() {
            return Ok(Intent::Open(Menu::Which(vec![Command::Flee.into()])));
        }
        Ok(self.play.came_from.map_or(Intent::Open(Menu::Exits), Intent::Travel))
    }

    pub(super) fn leave(&self) -> Reading {
        let (adventure, clause) = (self.adventure(), self.clause);
        if clause.says(Down) && self.means_any(&self.carried()) {
            return self.handle(Drop);
        }
        if self.means_any(&self.at_hand()) && !clause.has_way() {
            if !self.means_any(&self.carried()) {
                self.named_items(&self.at_hand());
                return Ok(Intent::Show(View::Negated));
            }
            clause.doubt();
            return self.handle(Drop);
        }
        if self.is_fighting() {
            return self.go_back();
        }
        clause.objects(&adventure.people());
        let is_place = !clause.objects(&[adventure.place()]).is_empty() || clause.has(Shop);
        let exits = adventure.exits();
        let ways_out = Vec::from_iter(exits.iter().filter(|exit| exit.lock.is_none()));
        match ways_out[..] {
            _ if clause.pieces.iter().any(|it| it.direction().is_some()) => self.go(),
            _ if *self.play.menu() != Menu::Main && !is_place && !clause.names_more() => {
                Ok(Intent::Back)
            }
            _ if self.next.is_some() => Ok(Intent::Mention(Vec::new())),
            [only] if is_place => Ok(Command::Go(only.direction).into()),
            _ => Ok(Intent::Open(Menu::Exits)),
        }
    }
}

fn is_level(direction: Direction) -> bool {
    !matches!(direction, Direction::Up | Direction::Down)
}
