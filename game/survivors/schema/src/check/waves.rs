//! Places that could not be played to their end, and spawns that never come.

use super::{enemies::demon, *};

pub fn check(content: &Content) -> Vec<Finding> {
    let distances = each_row(content.settings, |row| {
        let fault = message!("this is less than spawn_near", "最遠距離小於最近距離");
        require!(row.spawn_near <= row.spawn_far, row.spawn_far, fault)
    });
    [
        not_empty(content.places),
        not_empty(content.difficulties),
        each_row(content.places, |row| place(content, row)),
        each_row(content.waves, |row| numbering(content, row).and(wave(content, row))),
        each_row(content.spawns, |row| spawn(content, row)),
        distances,
    ]
    .concat()
}

fn place(content: &Content, row: &Place) -> Verdict {
    let fault = message!("no wave names this place", "沒有任何波次屬於這個地點");
    require!(!content.waves_of(row.id).is_empty(), row.id, fault)?;
    let least = content.settings.first().map_or(0.0, |settings| 2.0 * settings.spawn_near);
    require!(
        row.width.max(row.height) >= least,
        row.width,
        "the map must be {least} across, for enemies to appear at a fair distance",
        "地圖至少要有 {least} 寬，敵人才能在合理的距離出現"
    )
}

fn numbering(content: &Content, row: &Wave) -> Verdict {
    let waves = content.waves_of(row.place);
    let (number, before) = (row.number, row.number.saturating_sub(1));
    let first = waves.iter().find(|wave| wave.number == number);
    require!(
        first.is_none_or(|first| first.id == row.id),
        row.number,
        "the place already has a wave {number}",
        "這個地點已經有第 {number} 波"
    )?;
    require!(
        before == 0 || waves.iter().any(|wave| wave.number == before),
        row.number,
        "the place has no wave {before}",
        "這個地點缺少第 {before} 波"
    )
}

fn wave(content: &Content, row: &Wave) -> Verdict {
    require!(
        row.seconds.is_some() != row.boss.is_some(),
        row.seconds,
        "a wave ends by its time or by its boss: fill in exactly one",
        "一波的結束條件是秒數或首領，請只填其中一個"
    )?;
    demon(content, row.boss, column_of!(row.boss))?;
    let mut obstacles = content.enemies.iter().filter(|enemy| enemy.kind == EnemyKind::Obstacle);
    require!(
        row.obstacles == 0 || obstacles.any(|obstacle| obstacle.place == row.place),
        row.obstacles,
        "the place has no enemy of the kind obstacle",
        "這個地點沒有種類為「障礙物」的敵人"
    )
}

fn spawn(content: &Content, row: &Spawn) -> Verdict {
    demon(content, Some(row.enemy), column_of!(row.enemy))?;
    let seconds = content.waves.get(row.wave).and_then(|wave| wave.seconds);
    require!(
        seconds.is_none_or(|seconds| row.from < seconds),
        row.from,
        "the wave is over by then",
        "那時這一波已經結束"
    )?;
    require!(
        row.until.is_none_or(|until| row.from <= until),
        row.until,
        "they stop before they first come",
        "結束秒數早於開始秒數"
    )
}
