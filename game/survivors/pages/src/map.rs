//! 地圖物件表: map objects, pickups and gambles, with their weights as odds.

use survivors_schema::{Content, Gamble, MapObject, ObjectKind, Pickup};

use super::{
    NOTHING, Page, Subject, choice, effect, number_if_any,
    page::Column::{Number, Text},
    pictures::still,
    share,
};

pub const SUBJECT: Subject = Subject {
    title: ("地圖物件表", "Map objects and drops"),
    english_file: "map.md",
    workbook: "map.xlsx",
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
    let row = |row: &MapObject| {
        [
            still(row),
            page.name_and_id(row.name, row.id),
            choice(page, row.kind),
            effect(page, content, row),
            odds(weight(row), total),
            odds(row.obstacle_weight, left_by_obstacles),
        ]
    };
    let rows = content.objects.iter().map(row).collect();
    page.section(page.pick(("地圖物件", "Map objects")));
    let columns = [
        Text("圖片", "Picture"),
        Text("物件", "Object"),
        Text("種類", "Kind"),
        Text("效果", "Effect"),
        Number("地圖上", "On the map"),
        Number("障礙物掉落", "From obstacles"),
    ];
    page.table(columns, rows);
}

fn pickups(page: &mut Page, content: &Content, left_by_obstacles: f32) {
    let supplies = content.pickups.iter().map(|row| row.supply_weight).sum();
    let row = |row: &Pickup| {
        [
            still(row),
            page.name_and_id(row.name, row.id),
            choice(page, row.kind),
            number_if_any(row.crystals as f32),
            effect(page, content, row),
            odds(row.supply_weight, supplies),
            odds(row.obstacle_weight, left_by_obstacles),
        ]
    };
    let rows = content.pickups.iter().map(row).collect();
    page.section(page.pick(("掉落物", "Pickups")));
    let columns = [
        Text("圖片", "Picture"),
        Text("掉落物", "Pickup"),
        Text("種類", "Kind"),
        Number("魔晶", "Crystals"),
        Text("效果", "Effect"),
        Number("補給", "Among supplies"),
        Number("障礙物掉落", "From obstacles"),
    ];
    page.table(columns, rows);
}

fn gambles(page: &mut Page, content: &Content) {
    let total = content.gambles.iter().map(|row| row.weight).sum();
    let row = |row: &Gamble| {
        [
            page.name_and_id(row.name, row.id),
            page.pick(if row.good { ("好", "good") } else { ("壞", "bad") }).into(),
            effect(page, content, row),
            odds(row.weight, total),
        ]
    };
    let rows = content.gambles.iter().map(row).collect();
    page.section(page.pick(("賭局結果", "Gambles")));
    page.say((
        "沒有標明秒數的屬性變化持續到該波結束。",
        "A change that names no time lasts for the rest of the wave.",
    ));
    let columns = [
        Text("結果", "Outcome"),
        Text("好壞", "Luck"),
        Text("效果", "Effect"),
        Number("機率", "Odds"),
    ];
    page.table(columns, rows);
}
