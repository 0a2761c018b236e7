//! 地圖與地點: the drawn map, and what is met in each place.

use game_workbooks::pages::cells::{choice, decimal, flags, labelled, percent};
use rpg_schema::{Content, Encounter, Lock, Place, TimeOfDay};

use super::{
    Subject, map,
    page::{
        Column::{Number, Text},
        NOTHING, Page,
    },
    story::conditions,
    wording::names,
};

pub const SUBJECT: Subject = Subject {
    title: ("地圖與地點", "Map and places"),
    english_file: "map.md",
    workbook: "world.xlsx",
    write,
};

fn write(page: &mut Page, content: &Content) {
    page.block(format!(
        "![{}]({}/{})",
        page.pick(("地圖", "The map")),
        map::FOLDER,
        map::file(page.lang)
    ));

    let columns = [
        Text("地點", "Place"),
        Text("出口", "Exits"),
        Text("環境", "Features"),
        Text("人物", "People"),
        Text("物品", "Items"),
        Text("隱藏物品", "Hidden"),
    ];
    page.section(page.pick(("地點", "Places")));
    page.table(columns, content.places.iter().map(|it| place_row(page, content, it)).collect());

    let columns = [Text("地點", "Place"), Text("方向", "Exit"), Text("條件", "Needs")];
    page.section(page.pick(("關卡", "Barred exits")));
    page.table(columns, content.locks.iter().map(|it| lock_row(page, content, it)).collect());

    let columns = [
        Text("遭遇", "Encounter"),
        Text("地點", "Places"),
        Text("怪物", "Monsters"),
        Number("經驗", "XP"),
        Number("遊蕩機率", "Chance"),
        Text("條件", "When"),
    ];
    let rows = content.encounters.iter().map(|it| encounter_row(page, content, it)).collect();
    page.section(page.pick(("遭遇", "Encounters")));
    page.table(columns, rows);
}

fn place_row(page: &Page, content: &Content, place: &Place) -> [String; 6] {
    let exits = place
        .exits()
        .map(|(way, to)| format!("{} → {}", choice(page, way), names(page, content.places, &[to])));
    let marks = [
        (place.safe, ("安全", "Safe")),
        (place.dark, ("黑暗", "Dark")),
        (place.underground, ("地底", "Underground")),
    ];
    let mut features = flags(page, &marks);
    let bed = place.inn.map_or(NOTHING.into(), decimal);
    features.extend(labelled(page, ("住宿費", "Gold for a bed"), bed));
    let people = content.npcs.iter().filter(|npc| npc.place == place.id);
    [
        page.name_and_id(place.name, place.id),
        page.list(exits),
        page.list(features),
        names(page, content.npcs, people.map(|npc| &npc.id)),
        names(page, content.items, place.items.iter()),
        names(page, content.items, place.hidden.iter()),
    ]
}

fn lock_row(page: &Page, content: &Content, lock: &Lock) -> [String; 3] {
    let key = labelled(page, ("鑰匙", "Key"), names(page, content.items, &lock.item));
    [
        names(page, content.places, &[lock.place]),
        choice(page, lock.direction),
        page.list(key.into_iter().chain(conditions(page, content, lock.gate()))),
    ]
}

fn encounter_row(page: &Page, content: &Content, encounter: &Encounter) -> [String; 6] {
    let monsters = encounter.monsters.iter().filter_map(|&id| content.monsters.get(id));
    let time = (encounter.time != TimeOfDay::Always).then(|| choice(page, encounter.time));
    [
        format!("`{}`", encounter.id),
        names(page, content.places, encounter.places.iter()),
        names(page, content.monsters, encounter.monsters.iter()),
        monsters.map(|monster| u64::from(monster.xp)).sum::<u64>().to_string(),
        encounter.chance.map_or_else(|| page.pick(("固定", "waits")).into(), percent),
        page.list(time.into_iter().chain(conditions(page, content, encounter.gate()))),
    ]
}
