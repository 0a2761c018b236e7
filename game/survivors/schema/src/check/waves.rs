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
        each_row(content.furnishings, |row| furnishing(content, row)),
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

fn furnishing(content: &Content, row: &Furnishing) -> Verdict {
    require!(
        row.picture.is_some() != row.obstacle.is_some(),
        row.picture,
        "a furnishing is a picture or an obstacle: fill in exactly one",
        "陳設是圖片或障礙物，請只填其中一個"
    )?;
    let gap = || {
        message!(
            "the copies would lie on one spot: give their distance",
            "重複的陳設會疊在同一處，請填上間距"
        )
    };
    require!(row.columns == 1 || row.across > 0.0, row.across, gap())?;
    require!(row.rows == 1 || row.down > 0.0, row.down, gap())?;
    let Some(obstacle) = row.obstacle.and_then(|id| content.enemies.get(id)) else { return Ok(()) };
    require!(
        obstacle.kind == EnemyKind::Obstacle,
        row.obstacle,
        "this is a demon, and an obstacle is needed here",
        "這是惡魔，這一格必須填障礙物"
    )?;
    let Some(&Place { width, height, .. }) = content.places.get(row.place) else { return Ok(()) };
    let outside = || {
        message!(
            "an obstacle would stand outside the map, which is {width}×{height}",
            "有障礙物會落在 {width}×{height} 的地圖之外"
        )
    };
    require!(row.spots().all(|[x, _]| (0.0..=width).contains(&x)), row.x, outside())?;
    require!(row.spots().all(|[_, y]| (0.0..=height).contains(&y)), row.y, outside())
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
