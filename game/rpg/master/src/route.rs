//! Finding the way.

use std::collections::{BTreeSet, VecDeque};

use rpg_rules::{Adventure, Exit};
use rpg_schema::{Content, Direction, Goal, Item, Monster, Place, QuestKind, Step};
use sheetbake_types::Id;

/// The shortest open way to a place, through places that the hero has seen.
pub(crate) fn known_route(adventure: &Adventure, to: &Place) -> Option<Vec<Direction>> {
    let passable = |exit: &Exit| exit.lock.is_none() && (exit.visited || exit.to.id == to.id);
    let way = shortest(adventure, &[to.id], passable)?;
    Some(way.iter().map(|exit| exit.direction).collect())
}

/// The shortest way that no lock bars, whether or not the hero has seen it.
pub(crate) fn open_route(adventure: &Adventure, to: &Place) -> Option<Vec<Exit>> {
    shortest(adventure, &[to.id], |exit| exit.lock.is_none())
}

/// The shortest way to any of the places: an open one if there is one.
pub(crate) fn route(adventure: &Adventure, goals: &[Id<Place>]) -> Option<Vec<Exit>> {
    shortest(adventure, goals, |exit| exit.lock.is_none())
        .or_else(|| shortest(adventure, goals, |_| true))
}

fn shortest(
    adventure: &Adventure,
    goals: &[Id<Place>],
    passable: impl Fn(&Exit) -> bool,
) -> Option<Vec<Exit>> {
    let mut seen = BTreeSet::from([adventure.place().id]);
    let mut queue = VecDeque::from([(adventure.place(), Vec::new())]);
    while let Some((place, way)) = queue.pop_front() {
        if goals.contains(&place.id) {
            return Some(way);
        }
        for exit in adventure.exits_of(place) {
            if passable(&exit) && seen.insert(exit.to.id) {
                queue.push_back((exit.to, [&way[..], &[exit]].concat()));
            }
        }
    }
    None
}

/// The step to do next: the main line's, if it has one.
pub(crate) fn next_step(adventure: &Adventure) -> Option<&'static Step> {
    let open = adventure.quests().into_iter().filter(|progress| progress.step.is_some());
    open.min_by_key(|progress| progress.quest.kind != QuestKind::Main)?.step
}

/// Where a step can be done.
pub(crate) fn places_for(adventure: &Adventure, step: &Step) -> Vec<Id<Place>> {
    let content = adventure.rules().content();
    let lacks = |item: &Id<Item>| {
        !adventure.pack().iter().any(|stack| stack.item.id == *item && stack.count >= step.count)
    };
    match (step.goal, step.item.filter(lacks)) {
        (Goal::Fetch | Goal::Deliver, Some(item)) => sources(adventure, content, item),
        (Goal::Kill, _) => {
            places_of_monster(adventure, content, |monster| Some(monster.id) == step.monster)
        }
        (Goal::Go, _) => step.place.into_iter().collect(),
        (Goal::Talk | Goal::Fetch | Goal::Deliver, _) => {
            Vec::from_iter(step.npc.map(|npc| content.npcs[npc].place))
        }
    }
}

/// Places where it waits are preferred, since a wandering monster may not come.
fn places_of_monster(
    adventure: &Adventure,
    content: &Content,
    wanted: impl Fn(&Monster) -> bool,
) -> Vec<Id<Place>> {
    let holds = |monsters: &[Id<Monster>]| monsters.iter().any(|&id| wanted(&content.monsters[id]));
    let lairs = (content.places.iter())
        .filter(|place| adventure.waiting_at(place).iter().any(|group| holds(&group.monsters)));
    let lairs = Vec::from_iter(lairs.map(|place| place.id));
    let wandering = (content.encounters.iter())
        .filter(|group| !group.is_fixed() && adventure.is_open(group.gate()))
        .filter(|group| holds(&group.monsters));
    if lairs.is_empty() {
        wandering.flat_map(|group| group.places).copied().collect()
    } else {
        lairs
    }
}

fn sources(adventure: &Adventure, content: &Content, item: Id<Item>) -> Vec<Id<Place>> {
    let lying = (content.places.iter())
        .filter(|place| place.items.contains(&item) || place.hidden.contains(&item));
    let sold = (content.npcs.iter())
        .filter(|npc| npc.shop.is_some_and(|shop| content.shops[shop].stock.contains(&item)));
    let given = (content.dialogue.iter())
        .filter(|line| line.gives.contains(&item) && !adventure.has_heard(line));
    let drops = |monster: &Monster| content.loot_of(monster).any(|loot| loot.item == item);
    (lying.map(|place| place.id))
        .chain(sold.map(|npc| npc.place))
        .chain(given.map(|line| content.npcs[line.npc].place))
        .chain(places_of_monster(adventure, content, drops))
        .collect()
}
