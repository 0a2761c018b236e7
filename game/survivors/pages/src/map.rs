//! 地圖物件表: map objects, pickups and gambles, with their weights as odds.

use survivors_schema::{MapObject, ObjectKind};

use crate::prelude::*;

pub const SUBJECT: Subject = Subject {
    title: ("地圖物件表", "Map objects and drops"),
    english_file: "map.md",
    workbook: Some("map.xlsx"),
    write,
};

fn write(page: &mut Page, content: &Content) {
    page.say((
        "各項機率都不含幸運。「障礙物掉落」是障礙物留下東西時，留下的是它的機率。",
        "All odds are before luck. Those from obstacles are among the obstacles that leave something.",
    ));
    let of_objects = content.objects.iter().map(|row| row.obstacle_weight);
    let left = of_objects.chain(content.pickups.iter().map(|row| row.obstacle_weight)).sum();
    objects(page, content, left);
    pickups(page, content, left);
    gambles(page, content);
}

fn odds(weight: f32, total: f32) -> String {
    if weight == 0.0 { NOTHING.into() } else { share(weight.into(), total.into()) }
}

fn objects(page: &mut Page, content: &Content, left_by_obstacles: f32) {
    // A wave says how many altars it has.
    let weight = |row: &MapObject| if row.kind == ObjectKind::Altar { 0.0 } else { row.weight };
    let total = content.objects.iter().map(weight).sum();
    page.section(page.pick(("地圖物件", "Map objects")));
    table!(page, content.objects, |row| {
        Text("圖片", "Picture") => still(row),
        Text("物件", "Object") => page.name_and_id(row.name, row.id),
        Text("種類", "Kind") => choice(page, row.kind),
        Text("效果", "Effect") => effect(page, content, row),
        Number("地圖上", "On the map") => odds(weight(row), total),
        Number("障礙物掉落", "From obstacles") => odds(row.obstacle_weight, left_by_obstacles),
    });
}

fn pickups(page: &mut Page, content: &Content, left_by_obstacles: f32) {
    let supplies = content.pickups.iter().map(|row| row.supply_weight).sum();
    page.section(page.pick(("掉落物", "Pickups")));
    table!(page, content.pickups, |row| {
        Text("圖片", "Picture") => still(row),
        Text("掉落物", "Pickup") => page.name_and_id(row.name, row.id),
        Text("種類", "Kind") => choice(page, row.kind),
        Number("魔晶", "Crystals") => number_if_any(row.crystals as f32),
        Text("效果", "Effect") => effect(page, content, row),
        Number("補給", "Among supplies") => odds(row.supply_weight, supplies),
        Number("障礙物掉落", "From obstacles") => odds(row.obstacle_weight, left_by_obstacles),
    });
}

fn gambles(page: &mut Page, content: &Content) {
    let total = content.gambles.iter().map(|row| row.weight).sum();
    page.section(page.pick(("賭局結果", "Gambles")));
    page.say((
        "沒有標明秒數的屬性變化持續到該波結束。",
        "A change that names no time lasts for the rest of the wave.",
    ));
    table!(page, content.gambles, |row| {
        Text("結果", "Outcome") => page.name_and_id(row.name, row.id),
        Text("好壞", "Luck") =>
            page.pick(if row.good { ("好", "good") } else { ("壞", "bad") }).into(),
        Text("效果", "Effect") => effect(page, content, row),
        Number("機率", "Odds") => odds(row.weight, total),
    });
}
