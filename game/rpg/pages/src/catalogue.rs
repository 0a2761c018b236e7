//! The cards of the catalogue. This game has none, so they say what its pages do.

use game_common::Lang;
use game_workbooks::pages::catalogue::{Catalogued, OfRow, each};

use crate::{bestiary, items, magic, prelude::*};

pub const CATALOGUE: Catalogued<Content> =
    Catalogued { title: ("文字冒險", "Text RPG"), cards, portraits: |_, _| Vec::new() };

fn cards(content: &Content, lang: Lang) -> Vec<OfRow<String>> {
    let page = &Page::plain(lang);
    let attack = |attack: &_| bestiary::describe(page, content, attack);
    let tables = [
        each(content.items, |row| items::effects(page, content, row).join("\n")),
        each(content.spells, |row| magic::effects(page, content, row).join("\n")),
        each(content.statuses, |row| magic::status_effects(page, content, row).join("\n")),
        each(content.attacks, attack),
        each(content.monsters, |row| {
            let attacks = tally(row.attacks.iter().filter_map(|&id| content.attacks.get(id)));
            let attacks = attacks.into_iter().map(|(it, _)| attack(it));
            Vec::from_iter(attacks.chain(bestiary::traits(page, content, row))).join("\n")
        }),
    ];
    tables.into_iter().flatten().collect()
}
