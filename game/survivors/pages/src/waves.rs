//! 地點波次表: each place's waves, what they add up to, and who comes when.

use survivors_schema::{Enemy, Place, Spawn, Wave, pictures::PLACE};

use crate::prelude::*;

pub const SUBJECT: Subject = Subject {
    title: ("地點波次表", "Places and waves"),
    english_file: "places-and-waves.md",
    workbook: Some("waves.xlsx"),
    write,
};

fn write(page: &mut Page, content: &Content) {
    page.say((
        "合計只算各難度都會出現的敵人，尚未乘上難度倍率，也不含分裂、召喚與任務。「每秒生命」是要殺光敵人所需的每秒傷害。首領波沒有時限，所以沒有合計。",
        "Totals count the enemies that come on every difficulty, before its multipliers, and leave out splitting, summons and quests. Health a second is the damage it takes to kill them all. A boss's wave has no time limit, and so no totals.",
    ));
    for place in content.places {
        district(page, content, place);
    }
}

fn district(page: &mut Page, content: &Content, place: &Place) {
    let waves = content.waves_of(place.id);
    let size = format!("{}×{}", number(place.width), number(place.height));
    page.section(&page.text(place.name));
    page.block(page.picture(&PLACE.name(place.picture)));
    page.block(page.text(place.description));
    page.say((&format!("地圖為 {size} 像素。"), &format!("The map is {size} pixels.")));
    table!(page, waves.iter(), |wave| {
        let total = |each: &dyn Fn(&Enemy, f32) -> f32| {
            let Some(seconds) = wave.seconds else { return NOTHING.into() };
            let usual = spawns(content, wave).filter(|(spawn, _)| spawn.difficulty.is_none());
            let parts = usual.map(|(spawn, enemy)| arrivals(spawn, seconds) * each(enemy, seconds));
            number_if_any(parts.sum::<f32>().round())
        };
        let toughness = |enemy: &Enemy| if enemy.kind.is_boss() { 1.0 } else { wave.enemy_health };
        let boss = wave.boss.and_then(|id| Some(page.text(content.enemies.get(id)?.name)));
        Number("波次", "Wave") => wave.number.to_string(),
        Text("秒數或首領", "Seconds or boss") =>
            page.list(wave.seconds.map(number).into_iter().chain(boss)),
        Number("生命倍率", "Enemy health") => percent(wave.enemy_health),
        Number("祭壇", "Altars") => wave.altars.to_string(),
        Number("物件", "Objects") => wave.objects.to_string(),
        Number("障礙物", "Obstacles") => wave.obstacles.to_string(),
        Number("過關魔晶", "Pay") => number_if_any(wave.pay as f32),
        Number("敵人合計", "Enemies in all") => total(&|_, _| 1.0),
        Number("每秒生命", "Health a second") =>
            total(&|enemy, seconds| enemy.health * toughness(enemy) / seconds),
        Number("掉落魔晶", "Crystals dropped") => total(&|enemy, _| enemy.crystals),
        Text("標題", "Title") => page.list(wave.title.map(|title| page.text(title))),
    });
    furniture(page, content, place);
    let again = content.endless_waves_of(place.id);
    if !again.is_empty() {
        let again = page.list(again.iter().map(|wave| wave.number.to_string()));
        page.say((
            &format!("獲勝後的無盡模式依序重複這幾波：{again}。"),
            &format!("Endless play after a win goes round these waves: {again}."),
        ));
    }
    timetable(page, content, &waves);
}

fn furniture(page: &mut Page, content: &Content, place: &Place) {
    let all = content.furniture_of(place.id);
    let counted = content.enemies.iter().filter_map(|kind| {
        let count = all.iter().filter(|(obstacle, _)| obstacle.id == kind.id).count();
        (count > 0).then(|| format!("{} ×{count}", page.text(kind.name)))
    });
    let counted = page.list(counted);
    if !all.is_empty() {
        page.say((
            &format!("每一波另有固定的陳設：{counted}。"),
            &format!("Every wave has this furniture besides: {counted}."),
        ));
    }
}

fn spawns(
    content: &Content,
    wave: &Wave,
) -> impl Iterator<Item = (&'static Spawn, &'static Enemy)> {
    let spawns = content.spawns.into_iter().filter(|spawn| spawn.wave == wave.id);
    spawns.filter_map(|spawn| Some((spawn, content.enemies.get(spawn.enemy)?)))
}

/// How many enemies the row brings to a wave of this length.
fn arrivals(spawn: &Spawn, seconds: f32) -> f32 {
    let times = spawn.every.map_or(f32::from(spawn.from < seconds), |every| {
        let before_the_end = ((seconds - spawn.from) / every).ceil();
        let allowed = spawn.until.map(|until| ((until - spawn.from) / every).floor() + 1.0);
        before_the_end.min(allowed.unwrap_or(f32::MAX)).max(0.0)
    });
    times * spawn.count as f32
}

fn timetable(page: &mut Page, content: &Content, waves: &[&Wave]) {
    let all = waves.iter().flat_map(|wave| spawns(content, wave).map(move |spawn| (wave, spawn)));
    page.subsection(page.pick(("出怪", "Who comes when")));
    table!(page, all, |(wave, (spawn, enemy))| {
        let difficulty = spawn.difficulty.and_then(|id| content.difficulties.get(id));
        Number("波次", "Wave") => wave.number.to_string(),
        Text("敵人", "Enemy") => page.text(enemy.name),
        Number("數量", "Count") => spawn.count.to_string(),
        Number("開始秒數", "From second") => number(spawn.from),
        Number("間隔", "Every") => page.list(spawn.every.map(number)),
        Number("結束", "Until") => page.list(spawn.until.map(number)),
        Text("隊形", "Formation") => choice(page, spawn.formation),
        Text("最低難度", "From difficulty") =>
            page.list(difficulty.map(|difficulty| page.text(difficulty.name))),
    });
}
