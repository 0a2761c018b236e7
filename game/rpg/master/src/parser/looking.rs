//! Looking at things, and for them.

use rpg_rules::Command;
use rpg_schema::{
    Meaning::{self, *},
    Scenery,
};

use super::{
    ParseError, Reader, Reading,
    names::{Named, Thing},
    sentence::Sense,
};
use crate::intent::{Intent, Menu, View};

/// The most things that one answer describes.
pub(super) const MOST_TOLD: usize = 3;

impl Reader<'_> {
    pub(super) fn look(&self) -> Reading {
        let (adventure, clause) = (self.adventure(), self.clause);
        let shop = adventure.shops().first().copied().filter(|_| clause.says(Shop));
        if let Some(shop) = shop {
            return Ok(Intent::Open(Menu::Buy(shop)));
        }
        let views = self.descriptions();
        if !views.is_empty() {
            return Ok(Intent::all(views.into_iter().map(Intent::Show).collect()));
        }
        if clause.has(Myself) {
            return Ok(Intent::Show(View::Sheet));
        }
        let is_mentioned = |piece: &super::sentence::Piece| {
            let texts = [adventure.place().name, *adventure.description()];
            let mut texts =
                texts.into_iter().flat_map(|it| it.texts()).map(|it| self.lexicon.tokens(it));
            texts.any(|text| piece.tokens.iter().all(|token| text.contains(token)))
        };
        let mut strange =
            clause.pieces.iter().filter(|it| matches!(it.sense, Sense::Name | Sense::Unknown));
        match self.view() {
            Some(view) => Ok(view),
            None if strange.all(is_mentioned) || !clause.has_object() && clause.says(Whether) => {
                clause.using(|_| true).for_each(drop);
                Ok(Intent::Show(View::Scene))
            }
            None => self.whereabouts().ok_or(ParseError::NoSuchThing),
        }
    }

    /// Of what the clause names that the hero can see or knows of.
    pub(super) fn descriptions(&self) -> Vec<View> {
        let (adventure, clause, content) = (self.adventure(), self.clause, self.content());
        let mut views =
            Vec::from_iter(clause.rows(&self.monsters()).into_iter().map(View::Monster));
        let sure =
            |objects: Vec<super::clause::Object<_>>| objects.into_iter().flat_map(|it| it.rows);
        views.extend(sure(clause.sure_objects(&adventure.people())).map(View::Person));
        let spells = clause.sure_objects(&adventure.spells()).into_iter().flat_map(|it| it.rows);
        views.extend(spells.map(View::Spell));
        let is_for_sale = |item| self.wares().contains(&item);
        let items = self.carried();
        let items =
            [clause.rows(&[items, self.lying()].concat()), clause.rows(&self.wares())].concat();
        views.extend(
            items
                .into_iter()
                .map(|it| if is_for_sale(it) { View::Price(it) } else { View::Item(it) }),
        );
        views.extend(clause.rows(&adventure.people()).into_iter().map(View::Person));
        views.extend(clause.rows(&adventure.scenery()).into_iter().map(View::Scenery));
        let exits = adventure.exits();
        let ahead = exits.iter().filter(|exit| {
            let is_named = !clause.sure_objects(&[exit.to]).is_empty();
            is_named || clause.using(|it| it.direction() == Some(exit.direction)).count() > 0
        });
        views.extend(ahead.map(|exit| View::Prospect(exit.to)));
        if views.is_empty() && clause.says(It) {
            let items =
                content.items.into_iter().filter(|it| self.play.focus.contains(&it.thing()));
            views.extend(items.map(View::Item));
        }
        if views.is_empty() && clause.has(Foe) {
            views.extend(self.monsters().into_iter().map(View::Monster));
        }
        views.dedup();
        views.truncate(MOST_TOLD);
        views
    }

    /// What a verb does to the scenery that the clause names, unless it is about something else.
    pub(super) fn with_scenery(&self, verb: Meaning) -> Option<Reading> {
        let (adventure, clause) = (self.adventure(), self.clause);
        let scenery = adventure.scenery();
        let is_own_verb = |row: &&Scenery| {
            clause
                .pieces
                .iter()
                .any(|it| it.is(Try) && it.things.iter().any(|it| it.0 == row.thing()))
        };
        let probe = clause.clone();
        if verb != Try {
            probe.objects(&self.at_hand());
        }
        let mut named = probe.rows(&scenery);
        let is_to_someone = !probe.rows(&adventure.people()).is_empty() || clause.says(About);
        let is_other = matches!(verb, Look | Show | Search | Rest | ShortRest | LongRest | Lodge)
            || (verb == Go && clause.has_way())
            || (verb == Talk && is_to_someone);
        if named.is_empty() && verb == Try && !clause.names_more() {
            named.extend(scenery.iter().filter(|row| is_own_verb(row)));
            if named.iter().any(|row| !self.play.focus.contains(&row.thing())) {
                clause.doubt();
            }
        }
        let row = named
            .iter()
            .copied()
            .find(is_own_verb)
            .or(named.first().copied())
            .filter(|_| !is_other)?;
        clause.objects(&scenery);
        clause.allow(&[Lesser, Greater]);
        let deed = Command::Try(row.id);
        let offer =
            adventure.check(deed).is_ok().then(|| Intent::Open(Menu::Offer(vec![deed.into()])));
        let view = match verb {
            _ if is_own_verb(&row) => {
                return Some(Ok(deed.into()));
            }
            Go if self.next.is_some() => return Some(Ok(Intent::Mention(vec![row.thing()]))),
            Go | Use => View::Scenery(row),
            _ => View::Unmoved(row),
        };
        Some(Ok(Intent::all([Intent::Show(view)].into_iter().chain(offer).collect())))
    }

    /// Where to find the person, the place or the item that the clause names.
    pub(super) fn whereabouts(&self) -> Option<Intent> {
        let clause = self.clause;
        let people = clause.sure_objects(&self.everyone()).into_iter().flat_map(|it| it.rows);
        let people = Vec::from_iter(people);
        let homes = self.nearest(people.iter().map(|npc| self.home_of(npc)).collect());
        let person = people.into_iter().find(|npc| homes.iter().any(|it| it.id == npc.place));
        let places = clause.sure_objects(&self.places()).into_iter().flat_map(|it| it.rows);
        let place = self.nearest(places.collect()).first().copied();
        let mut items = clause.rows(&self.at_hand());
        items.extend(clause.rows(&Vec::from_iter(self.content().items)));
        let item = items.first().map(|&item| View::WhereItem(item));
        let view = item.or(person.map(View::WherePerson)).or(place.map(View::Way));
        view.map(Intent::Show)
    }

    pub(super) fn search(&self) -> Reading {
        let (adventure, clause) = (self.adventure(), self.clause);
        // "See if anything is hidden" is the whole of a search.
        let hope = clause.pieces.iter().skip_while(|it| !it.is(Whether));
        hope.for_each(|piece| piece.is_used.set(true));
        clause.objects(&[adventure.place()]);
        clause.objects(&adventure.scenery());
        clause.allow(&[All]);
        let left = clause.pieces.iter().filter(|it| it.is_name() && !it.is_used.get());
        let things = Vec::from_iter(left.flat_map(|piece| piece.likeliest()));
        let is_item = things.iter().any(|it| matches!(it, Thing::Item(_)));
        let is_goal = things.iter().any(|it| matches!(it, Thing::Npc(_) | Thing::Place(_)))
            || clause.pieces.iter().any(|it| it.is_any(&[North, South, East, West]));
        if is_goal && things.is_empty() {
            clause.doubt();
        }
        if is_item && self.next.is_some() && self.means_any(&self.lying()) {
            let items = clause.rows(&self.lying());
            return Ok(Intent::Mention(items.iter().map(|item| item.thing()).collect()));
        }
        if is_item && self.means_any(&self.at_hand()) {
            return self.whereabouts().ok_or(ParseError::NoSuchThing);
        }
        if (is_goal && !is_item) || clause.says(Shop) {
            return self.go();
        }
        if let Some(view) = self.view().filter(|_| !clause.says(Money)) {
            return Ok(view);
        }
        clause.objects(&Vec::from_iter(self.content().items));
        Ok(Intent::Do(self.repeated(Command::Search, clause.times().unwrap_or(1).max(1))))
    }
}
