//! 地圖與地點: the drawn map, and what is met in each place.

use rpg_schema::{Place, TimeOfDay};

use crate::{map, prelude::*, story::conditions};

pub const SUBJECT: Subject = Subject {
    title: ("地圖與地點", "Map and places"),
    english_file: "map.md",
    workbook: Some("world.xlsx"),
    write,
};

fn write(page: &mut Page, content: &Content) {
    let (label, file) = (page.pick(("地圖", "The map")), map::file(page.lang));
    page.block(format!("![{label}]({}/{file})", map::FOLDER));

    page.section(page.pick(("地點", "Places")));
    table!(page, content.places, |place| {
        let exit = |(way, to)| choice(page, way) + " → " + &names(page, content.places, &[to]);
        let people = content.npcs.iter().filter(|npc| npc.place == place.id);
        Text("地點", "Place") => page.name_and_id(place.name, place.id),
        Text("出口", "Exits") => page.list(place.exits().map(exit)),
        Text("環境", "Features") => page.list(features(page, place)),
        Text("人物", "People") => names(page, content.npcs, people.map(|npc| &npc.id)),
        Text("物品", "Items") => names(page, content.items, place.items.iter()),
        Text("隱藏物品", "Hidden") => names(page, content.items, place.hidden.iter()),
    });

    page.section(page.pick(("關卡", "Barred exits")));
    table!(page, content.locks, |lock| {
        let key = labelled(page, ("鑰匙", "Key"), names(page, content.items, &lock.item));
        Text("地點", "Place") => names(page, content.places, &[lock.place]),
        Text("方向", "Exit") => choice(page, lock.direction),
        Text("條件", "Needs") =>
            page.list(key.into_iter().chain(conditions(page, content, lock.gate()))),
    });

    if !content.scenery.is_empty() {
        scenery(page, content);
    }

    page.section(page.pick(("遭遇", "Encounters")));
    table!(page, content.encounters, |encounter| {
        let monsters = encounter.monsters.iter().filter_map(|&id| content.monsters.get(id));
        let time = (encounter.time != TimeOfDay::Always).then(|| choice(page, encounter.time));
        Text("遭遇", "Encounter") => format!("`{}`", encounter.id),
        Text("地點", "Places") => names(page, content.places, encounter.places.iter()),
        Text("怪物", "Monsters") => names(page, content.monsters, encounter.monsters.iter()),
        Number("經驗", "XP") =>
            monsters.map(|monster| u64::from(monster.xp)).sum::<u64>().to_string(),
        Number("遊蕩機率", "Chance") =>
            encounter.chance.map_or_else(|| page.pick(("固定", "waits")).into(), percent),
        Text("條件", "When") =>
            page.list(time.into_iter().chain(conditions(page, content, encounter.gate()))),
    });
}

fn scenery(page: &mut Page, content: &Content) {
    page.section(page.pick(("景物", "Scenery")));
    table!(page, content.scenery, |row| {
        let check = row.skill.zip(row.difficulty);
        Text("景物", "Scenery") => page.name_and_id(row.name, row.id),
        Text("地點", "Place") => names(page, content.places, &[row.place]),
        Text("檢定", "Check") =>
            page.list(check.map(|(skill, target)| format!("{} {target}", choice(page, skill)))),
        Text("物品", "Items") => names(page, content.items, row.gives.iter()),
        Number("金幣", "Gold") => decimal(row.gold),
        Number("經驗", "XP") => row.xp.to_string(),
        Text("條件", "When") => page.list(conditions(page, content, row.gate())),
    });
}

fn features(page: &Page, place: &Place) -> impl Iterator<Item = String> {
    let marks = [
        (place.safe, ("安全", "Safe")),
        (place.dark, ("黑暗", "Dark")),
        (place.underground, ("地底", "Underground")),
    ];
    let bed = place.inn.map_or(NOTHING.into(), decimal);
    flags(page, &marks).into_iter().chain(labelled(page, ("住宿費", "Gold for a bed"), bed))
}
