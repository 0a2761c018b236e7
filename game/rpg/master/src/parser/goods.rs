//! Verbs for items.

use rpg_rules::{Command, Refusal};
use rpg_schema::{
    Item,
    Meaning::{self, *},
};

use super::{
    ParseError, Reader, Reading, clause::Object, highest, names::Named, one_of, sentence::Piece,
};
use crate::intent::{Intent, Menu, View};

/// The most of one item that a line buys, sells or drops.
const MOST_AT_ONCE: u32 = 99;
/// The most readings of a line that are offered.
const MOST_READINGS: usize = 24;
/// What is offered for "a few".
const FEW: [u32; 4] = [2, 3, 5, 1];

impl Reader<'_> {
    pub(super) fn carried(&self) -> Vec<&'static Item> {
        self.adventure().pack().iter().map(|stack| stack.item).collect()
    }

    pub(super) fn remedies(&self) -> Vec<&'static Item> {
        self.carried().into_iter().filter(|item| item.heals.is_some()).collect()
    }

    pub(super) fn lying(&self) -> Vec<&'static Item> {
        self.adventure().lying().iter().map(|stack| stack.item).collect()
    }

    pub(super) fn wares(&self) -> Vec<&'static Item> {
        let offers = self.adventure().shops().into_iter().flat_map(|it| self.adventure().wares(it));
        offers.map(|offer| offer.item).collect()
    }

    /// What is carried, lies here or is for sale here.
    pub(super) fn at_hand(&self) -> Vec<&'static Item> {
        let mut items = [self.carried(), self.lying(), self.wares()].concat();
        items.sort_by_key(|item| item.id);
        items.dedup_by_key(|item| item.id);
        items
    }

    fn held(&self, item: &Item) -> u32 {
        self.adventure().pack().iter().find(|it| it.item.id == item.id).map_or(0, |it| it.count)
    }

    fn is_worn(&self, item: &Item) -> bool {
        self.adventure().pack().iter().any(|it| it.item.id == item.id && it.worn)
    }

    /// Whether the clause means any of these items, without using its names.
    pub(super) fn means_any(&self, items: &[&'static Item]) -> bool {
        let copy = self.clause.clone();
        let named = Reader { clause: &copy, ..*self }.named_items(items);
        named.iter().flat_map(|object| &object.rows).any(|it| items.contains(it))
    }

    /// The items that are named or, failing that, were last spoken of. One that is not among
    /// `at_hand` comes first, so that the rules refuse it before anything is done.
    pub(super) fn named_items(&self, at_hand: &[&'static Item]) -> Vec<Object<Item>> {
        let clause = self.clause;
        // "The dearer shield" weighs every shield, and not only the one of that name.
        let is_compared = clause.says(Lesser) || clause.says(Greater);
        let near =
            if is_compared { clause.loose_objects(at_hand) } else { clause.objects(at_hand) };
        let unwanted = clause.exceptions(at_hand);
        clause.exceptions(&Vec::from_iter(self.content().items));
        let mut objects = clause.objects(&Vec::from_iter(self.content().items));
        objects.iter_mut().for_each(|object| object.rows.truncate(1));
        objects.extend(near);
        // "I'll take two" is of what was last spoken of, but "I want 2" may be a choice.
        let count = clause.pieces.iter().find(|it| it.number().is_some() && objects.is_empty());
        let is_counted =
            count.is_some() && (clause.says(Want) || clause.says(Buy) || clause.says(Sell));
        if is_counted
            && count.is_some_and(|it| it.typed[0].parse::<u32>().is_ok())
            && clause.verb.is_none()
        {
            clause.doubt();
        }
        let refers = clause.says(It) || is_counted || (clause.follows_on && !clause.says(All));
        if objects.is_empty() && refers && !clause.has_unknown() {
            let items = self.content().items.into_iter();
            let meant = items.filter(|item| self.play.focus.contains(&item.thing()));
            let count = clause.number(false);
            objects.extend(meant.map(|it| Object { rows: vec![it], count, is_plural: false }));
            if objects.len() > 1 && !clause.follows_on {
                clause.doubt();
            }
        }
        for object in &mut objects {
            let mut rows = std::mem::take(&mut object.rows);
            rows.retain(|item| !unwanted.iter().any(|it| it.rows.contains(item)));
            if is_compared && object.count.is_some_and(|it| it > 1) && rows.len() > 1 {
                clause.doubt();
            }
            object.is_plural &= !is_compared;
            object.rows = match (clause.has(Lesser), clause.has(Greater)) {
                (true, _) => highest(rows, |item| -item.price),
                (_, true) => highest(rows, |item| item.price),
                _ => rows,
            };
            // "The tower shield, not the small one" has said which already.
            let is_other = |it: &Piece| it.is_excepted && it.is_any(&[Lesser, Greater]);
            if object.rows.len() == 1 && clause.using(is_other).count() > 0 {
                clause.number(true);
            }
        }
        objects
    }

    /// Each object has its ways to be read. Of those, the ones that the rules allow are likelier.
    pub(super) fn combine(&self, objects: Vec<Vec<Vec<Command>>>, none: ParseError) -> Reading {
        let is_legal =
            |run: &Vec<Command>| run.first().is_some_and(|&it| self.adventure().check(it).is_ok());
        let mut readings = vec![Vec::new()];
        for mut ways in objects {
            match ways.iter().any(is_legal) {
                true => ways.retain(is_legal),
                false => ways.truncate(1),
            }
            let joined = readings.iter().flat_map(|so_far: &Vec<Command>| {
                ways.iter().map(move |way| [&so_far[..], way].concat())
            });
            readings = joined.take(MOST_READINGS).collect();
        }
        readings.retain(|commands| !commands.is_empty());
        one_of(readings.into_iter().map(Intent::Do).collect(), none)
    }

    pub(super) fn repeated(&self, command: Command, count: u32) -> Vec<Command> {
        if count > MOST_AT_ONCE {
            self.clause.doubt();
        }
        vec![command; count.min(MOST_AT_ONCE) as usize]
    }

    pub(super) fn buy(&self) -> Reading {
        let (clause, shops) = (self.clause, self.adventure().shops());
        let first = *shops.first().ok_or(ParseError::NoSuchThing)?;
        clause.sure_objects(&self.everyone());
        clause.allow(&[Shop, Back, Other]);

        let objects = self.named_items(&self.wares());
        if objects.is_empty() && !clause.names_more() {
            return Ok(Intent::Open(Menu::Buy(first)));
        }
        let ways = |object: Object<Item>| {
            let ways = object.rows.into_iter().flat_map(|item| {
                let shop = shops.iter().find(|it| it.stock.contains(&item.id)).unwrap_or(&first);
                let is_several = object.is_plural && !item.name.en.ends_with('s');
                let counts = match object.count {
                    None if clause.has(Few) || is_several => FEW.to_vec(),
                    count => vec![count.unwrap_or(1)],
                };
                let buy = Command::Buy { shop: shop.id, item: item.id };
                counts.into_iter().map(move |count| self.repeated(buy, count))
            });
            Vec::from_iter(ways)
        };
        let objects = Vec::from_iter(objects.into_iter().map(ways));
        // What the hero cannot afford is no less likely to be meant.
        if let [ways] = &objects[..] {
            let ways = ways.iter().filter(|it| !it.is_empty()).cloned().map(Intent::Do);
            return one_of(ways.collect(), ParseError::NoSuchThing);
        }
        if objects.iter().any(|ways| ways.len() > 1) {
            clause.doubt();
        }
        self.combine(objects, ParseError::NoSuchThing)
    }

    pub(super) fn take(&self) -> Reading {
        let (clause, lying) = (self.clause, self.lying());
        if !self.means_any(&lying) && clause.has_object() || clause.follows_on && lying.is_empty() {
            let carries = self.means_any(&self.carried());
            let mut spares = self.carried();
            spares.retain(|item| item.slot().is_some() && !self.is_worn(item));
            // "Take out the bow, then go east" is two deeds, and "take the bow and sell it" one.
            let is_for_next =
                self.next.is_some_and(|next| !next.has_object() || !self.means_any(&spares));
            match () {
                () if carries && clause.has(Off) => return self.handle(Unequip),
                () if carries && is_for_next => return self.prepare(),
                () if self.means_any(&self.wares()) => {
                    // "Take two apples" in a shop may be an order, but "take the sword" is not.
                    if !clause.pieces.iter().any(|it| it.number().is_some() || it.is(Want)) {
                        clause.doubt();
                    }
                    return self.buy();
                }
                () if carries => {
                    let is_armed = self.means_any(&Vec::from_iter(
                        self.carried().into_iter().filter(|it| it.slot().is_some()),
                    ));
                    if !is_armed && !self.is_fighting() {
                        clause.doubt();
                    }
                    return self.cast_or_use(Use);
                }
                () => {}
            }
        }
        clause.allow(&[Off, Back, Few]);
        let mut objects = self.chosen(&lying);
        if objects.is_empty() && !clause.names_more() && !clause.says(All) {
            match lying[..] {
                [] => return Ok(Intent::Explain(Refusal::NotHere)),
                [item] => objects.push(Object { rows: vec![item], count: None, is_plural: false }),
                _ => return Ok(Intent::Open(Menu::Ground)),
            }
        }
        let ways = objects.into_iter().map(|object| {
            // All of a kind are picked up at once.
            let stacks = self.adventure().lying().into_iter();
            let there: u32 =
                stacks.filter(|it| object.rows.contains(&it.item)).map(|it| it.count).sum();
            if object.count.is_some_and(|count| count < there) {
                clause.doubt();
            }
            Vec::from_iter(object.rows.iter().map(|item| vec![Command::Take(item.id)]))
        });
        self.combine(ways.collect(), ParseError::NoSuchThing)
    }

    /// Names an item for the next clause, as "take out the bread and eat it" does.
    fn prepare(&self) -> Reading {
        let objects = self.named_items(&self.carried());
        let ways = objects.iter().flat_map(|object| &object.rows);
        Ok(Intent::Mention(ways.map(|item| item.thing()).collect()))
    }

    /// The objects of a verb that can take "all" and "except". After "all", each has one row.
    fn chosen(&self, at_hand: &[&'static Item]) -> Vec<Object<Item>> {
        let clause = self.clause;
        let mut exceptions = clause.exceptions(at_hand);
        clause.exceptions(&Vec::from_iter(self.content().items));
        let mut objects = self.named_items(at_hand);
        let kept = clause.number(true);
        let is_all = clause.has(All) || kept.is_some();
        let each = |rows: Vec<&'static Item>, count| {
            Vec::from_iter(rows.into_iter().map(|it| Object {
                rows: vec![it],
                count,
                is_plural: true,
            }))
        };
        if is_all && objects.is_empty() && !clause.names_more() {
            // "All but one apple" is about apples.
            let counted = exceptions.iter().filter(|it| it.count.is_some());
            let counted = Vec::from_iter(counted.flat_map(|it| it.rows.clone()));
            if kept.is_some() {
                clause.doubt();
            }
            objects = each(if counted.is_empty() { at_hand.to_vec() } else { counted }, None);
        } else if is_all {
            objects = objects.into_iter().flat_map(|it| each(it.rows, it.count)).collect();
        }
        exceptions.extend(kept.map(|_| Object {
            rows: at_hand.to_vec(),
            count: kept,
            is_plural: false,
        }));
        for object in &mut objects {
            for exception in &exceptions {
                match (exception.count, object.rows.first()) {
                    (Some(kept), Some(item)) if exception.rows.contains(item) => {
                        object.count = Some(self.held(item).saturating_sub(kept));
                    }
                    _ => object.rows.retain(|item| !exception.rows.contains(item)),
                }
            }
        }
        if let [Object { rows, count: Some(count), .. }] = &mut objects[..]
            && let [item] = rows[..]
            && let Some(other) = clause.number(false)
        {
            // 三個麵包丟掉兩個 first says how many there are.
            match other {
                _ if *count == self.held(item) && other < *count && !is_all => *count = other,
                _ if other == *count || other == self.held(item) => {}
                _ => clause.doubt(),
            }
        }
        objects.retain(|object| !object.rows.is_empty() && (object.count != Some(0) || !is_all));
        objects
    }

    /// Sells, drops, puts on or takes off something carried.
    pub(super) fn handle(&self, verb: Meaning) -> Reading {
        let (adventure, clause) = (self.adventure(), self.clause);
        let command = |item: &Item| match verb {
            Sell => Command::Sell(item.id),
            Drop => Command::Drop(item.id),
            Equip => Command::Equip(item.id),
            _ => Command::Unequip(item.id),
        };
        let is_legal = |item: &&Item| adventure.check(command(item)).is_ok();
        if verb == Sell {
            clause.sure_objects(&adventure.people());
        }
        clause.allow(if verb == Equip { &[Back] } else { &[Off, Shop, Back] });
        let mut objects = self.chosen(&self.carried());
        if clause.says(All) && clause.says(Inventory) && matches!(verb, Sell | Drop) {
            // What is worn is not in the pack.
            objects.retain(|object| !object.rows.iter().all(|item| self.is_worn(item)));
        }
        if clause.says(All) && verb == Equip {
            clause.doubt();
        }
        if objects.is_empty() && !clause.names_more() {
            let legal = self.carried().into_iter().filter(is_legal).map(|it| command(it).into());
            return Ok(Intent::Open(if verb == Sell {
                Menu::Sell
            } else {
                Menu::Which(legal.collect())
            }));
        }
        // "Sell them" may mean one, or the whole stack.
        let is_stack = |it: &Object<Item>| {
            it.count.is_none() && !it.is_plural && it.rows.iter().any(|it| self.held(it) > 1)
        };
        if matches!(verb, Sell | Drop) && !clause.has_object() && objects.iter().any(is_stack) {
            clause.doubt();
        }
        let is_doable = |object: &Object<Item>| object.rows.iter().any(is_legal);
        let is_in_hand =
            |object: &Object<Item>| verb == Equip && object.rows.iter().all(|it| self.is_worn(it));
        if objects.iter().any(is_doable) {
            // "Swap the sword for the mace" names what is worn already.
            objects.retain(|it| is_doable(it) || !(clause.says(All) || is_in_hand(it)));
        } else if self.next.is_some() && objects.iter().all(is_in_hand) && !objects.is_empty() {
            return Ok(Intent::Mention(Vec::new()));
        }
        let ways = objects.into_iter().map(|object| {
            let run = |item: &&Item| match (verb, object.count) {
                (Equip | Unequip, _) => vec![command(item)],
                (_, None) if object.is_plural => {
                    self.repeated(command(item), self.held(item).max(1))
                }
                (_, count) => self.repeated(command(item), count.unwrap_or(1)),
            };
            Vec::from_iter(object.rows.iter().map(run))
        });
        self.combine(ways.collect(), ParseError::NoSuchThing)
    }

    pub(super) fn put(&self) -> Reading {
        let clause = self.clause;
        if clause.says(Inventory) && self.means_any(&self.lying()) {
            return self.take();
        }
        if clause.says(Inventory) && clause.follows_on && !clause.has_object() {
            return Ok(Intent::Mention(self.play.focus.clone()));
        }
        match () {
            () if clause.says(Down) => self.handle(Drop),
            // A bandage is put on too.
            () if clause.says(On) && self.means_any(&self.remedies()) => self.cast_or_use(Use),
            () if clause.says(On) => self.handle(Equip),
            () if clause.says(Off) || clause.says(Inventory) => self.handle(Unequip),
            () => {
                clause.doubt();
                self.handle(Drop)
            }
        }
    }

    /// "I would like an apple", with no word of how to come by it.
    pub(super) fn want(&self) -> Reading {
        if self.means_any(&self.lying()) || self.clause.says(All) && !self.lying().is_empty() {
            self.take()
        } else if self.means_any(&self.wares()) {
            self.buy()
        } else if self.means_any(&self.carried()) {
            if !self.is_fighting() {
                self.clause.doubt();
            }
            self.cast_or_use(Use)
        } else if self.clause.has_object() {
            self.whereabouts().ok_or(ParseError::NoSuchThing)
        } else {
            self.take()
        }
    }

    /// What can be done with a carried item, or what one costs.
    pub(super) fn open_item(&self) -> Reading {
        let open = |item: &'static Item| match self.held(item) {
            0 => Intent::Show(View::Price(item)),
            _ => Intent::Open(Menu::Item(item)),
        };
        let items = self.clause.rows(&self.at_hand());
        one_of(items.into_iter().map(open).collect(), ParseError::NoSuchThing)
    }
}
