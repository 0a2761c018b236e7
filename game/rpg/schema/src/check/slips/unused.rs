//! Rows that no hero can come across, though a cell may well name them.

use std::collections::BTreeSet;

use super::*;

pub(super) fn check(content: &Content) -> Vec<Finding> {
    let (met, found) = (monsters_met(content), items_found(content));
    let taught = content.traits.iter().filter_map(|row| row.spell);
    let taught =
        BTreeSet::from_iter(taught.chain(content.items.iter().filter_map(|row| row.spell)));
    [
        each_cell(content.monsters, |row| {
            let help = message!(
                "name it in an encounter, or delete it",
                "請把牠填進某個遭遇，或刪掉這一列"
            );
            [(column_of!(row.id), unused(met.contains(&row.id), help))]
        }),
        each_cell(content.items, |row| {
            let help = message!(
                "put it in a shop, a place, a gift or loot, or delete it",
                "請把它放進商店、地點、贈禮或戰利品，或刪掉這一列"
            );
            [(column_of!(row.id), unused(found.contains(&row.id), help))]
        }),
        each_cell(content.spells, |row| {
            let is_learnt = !row.jobs.is_empty() && !row.from_book;
            let help = message!(
                "name a job that learns it by itself, or a scroll, book or trait that gives it",
                "請填上會自行學會它的職業，或新增提供它的卷軸、書或特質"
            );
            [(column_of!(row.id), unused(is_learnt || taught.contains(&row.id), help))]
        }),
    ]
    .concat()
}

fn monsters_met(content: &Content) -> BTreeSet<Id<Monster>> {
    content.encounters.iter().flat_map(|row| row.monsters).copied().collect()
}

fn items_found(content: &Content) -> BTreeSet<Id<Item>> {
    fn of<T: Row>(table: Table<T>, list: fn(&T) -> List<Id<Item>>) -> Vec<Id<Item>> {
        table.iter().flat_map(list).copied().collect()
    }
    let lists = [
        of(content.shops, |row| row.stock),
        of(content.places, |row| row.items),
        of(content.places, |row| row.hidden),
        of(content.dialogue, |row| row.gives),
        of(content.scenery, |row| row.gives),
        of(content.steps, |row| row.gives),
        of(content.quests, |row| row.items),
        of(content.jobs, |row| row.items),
        of(content.backgrounds, |row| row.items),
    ];
    lists.into_iter().flatten().chain(content.loot.iter().map(|row| row.item)).collect()
}
