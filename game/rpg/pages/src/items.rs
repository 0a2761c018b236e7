//! 物品目錄: items by kind, with what they do and where they are found.

use game_common::Choice;
use rpg_schema::{Item, ItemKind};

use crate::prelude::*;

pub const SUBJECT: Subject = Subject {
    title: ("物品目錄", "Items"),
    english_file: "items.md",
    workbook: Some("items.xlsx"),
    write,
};

fn write(page: &mut Page, content: &Content) {
    page.say((
        "標價的單位是金幣，重量的單位是磅，括號裡是骰子的平均值。",
        "List prices are in gold and weights in pounds. Brackets hold the mean of the dice.",
    ));
    for &kind in ItemKind::ALL {
        let mut items = Vec::from_iter(content.items.iter().filter(|item| item.kind == kind));
        items.sort_by(|one, other| one.price.total_cmp(&other.price));
        page.section(page.pick(heading(kind)));
        table!(page, items.iter(), |item| {
            Text("物品", "Item") => page.name_and_id(item.name, item.id),
            Number("標價", "Price") =>
                if item.price > 0.0 { decimal(item.price) } else { NOTHING.into() },
            Number("重量", "Weight") => number_if_any(item.burden()),
            Text("效果", "Effect") => page.list(effects(page, content, item)),
            Text("來源", "Found") => page.list(sources(page, content, item)),
            Text("說明", "Description") => page.text(item.description),
        });
    }
}

fn heading(kind: ItemKind) -> Words<'static> {
    let english = match kind {
        ItemKind::Weapon => "Weapons",
        ItemKind::Armour => "Armour",
        ItemKind::Shield => "Shields",
        ItemKind::Trinket => "Trinkets",
        ItemKind::Potion => "Potions",
        ItemKind::Food => "Food",
        ItemKind::Scroll => "Scrolls",
        ItemKind::Book => "Books",
        ItemKind::Tool => "Tools",
        ItemKind::Valuable => "Valuables",
        ItemKind::Quest => "Quest items",
    };
    (kind.label(), english)
}

pub fn effects(page: &Page, content: &Content, item: &Item) -> Vec<String> {
    let &Item { damage, heals, grants, .. } = item;
    let mut phrases = Effects { damage, heals, grants, cures: &item.cures }.phrases(page, content);
    let figures = [
        (("法力", "Mana"), roll(page, content, item.mana)),
        (("命中", "To hit"), signed(item.hit)),
        (("護甲等級", "AC"), signed(-item.armour)),
        (("法術", "Spell"), names(page, content.spells, &item.spell)),
        (("特性", "Traits"), names(page, content.traits, item.traits.iter())),
        (("限用", "Only for"), names(page, content.jobs, item.jobs.iter())),
    ];
    phrases.extend(figures.into_iter().filter_map(|(label, text)| labelled(page, label, text)));
    let marks = [
        (item.ranged, ("遠程", "Ranged")),
        (item.finesse, ("靈巧", "Finesse")),
        (item.two_handed, ("雙手", "Two-handed")),
        (item.light, ("照明", "Gives light")),
    ];
    phrases.extend(flags(page, &marks));
    phrases
}

fn sources(page: &Page, content: &Content, item: &Item) -> Vec<String> {
    let id = &item.id;
    let shops = content.shops.iter().filter(|shop| shop.stock.contains(id));
    let loot = Vec::from_iter(content.loot.iter().filter(|it| it.item == *id));
    let monsters = content.monsters.iter().filter(|&it| loot.iter().any(|loot| loot.is_of(it)));
    let places = content.places.iter().filter(|it| it.items.contains(id) || it.hidden.contains(id));
    let scenery = content.scenery.iter().filter(|row| row.gives.contains(id));
    let givers = content.dialogue.iter().filter(|line| line.gives.contains(id));
    let givers = tally(givers.map(|line| &line.npc)).into_iter().map(|(npc, _)| npc);
    let steps = Vec::from_iter(content.steps.iter().filter(|it| it.gives.contains(id)));
    let quests = content.quests.iter().filter(|quest| {
        quest.items.contains(id) || steps.iter().any(|step| step.quest == quest.id)
    });
    let sources = [
        (("商店", "Sold"), names(page, content.shops, shops.map(|it| &it.id))),
        (("掉落", "Dropped"), names(page, content.monsters, monsters.map(|it| &it.id))),
        (("地點", "Lies in"), names(page, content.places, places.map(|it| &it.id))),
        (("景物", "Scenery"), names(page, content.scenery, scenery.map(|it| &it.id))),
        (("贈與", "Given"), names(page, content.npcs, givers)),
        (("任務", "Quest"), names(page, content.quests, quests.map(|it| &it.id))),
    ];
    sources.into_iter().filter_map(|(label, text)| labelled(page, label, text)).collect()
}
