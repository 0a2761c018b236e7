//! Waves, difficulties and enemies that are stronger than what should top them.

use super::*;

pub(super) fn check(content: &Content) -> Vec<Finding> {
    let mut findings =
        each_cell(content.enemies, |row| [(column_of!(row.health), above_boss(content, row))]);
    for place in content.places {
        let (waves, column) = (content.waves_of(place.id), column_of!(Wave, enemy_health));
        findings.extend(rising(content.waves, &waves, column, |it| {
            (it.enemy_health, it.boss.is_some())
        }));
    }
    type Figure = fn(&Difficulty) -> (f32, bool);
    let columns: [(Column, Figure); 3] = [
        (column_of!(Difficulty, enemy_health), |it| (it.enemy_health, true)),
        (column_of!(Difficulty, enemy_speed), |it| (it.enemy_speed, true)),
        (column_of!(Difficulty, enemy_count), |it| (it.enemy_count, true)),
    ];
    for (column, read) in columns {
        findings.extend(rising(content.difficulties, &content.ladder(), column, read));
    }
    findings
}

fn above_boss(content: &Content, enemy: &Enemy) -> Option<Doubt> {
    let waves = content.waves_of(enemy.place);
    let &Enemy { id, health: top, .. } = content.enemies.get(waves.last()?.boss?)?;
    let health = enemy.health;
    doubt!(
        health > top && !matches!(enemy.kind, EnemyKind::Boss | EnemyKind::Obstacle),
        OutOfOrder,
        (
            "a health of {health} is above the {top} of the place's boss, {id}",
            "生命 {health} 高於這個地點的首領 {id} 的 {top}"
        ),
        ("check the zeros of both", "請檢查兩者的零是否多了或少了"),
    )
}

/// `read` gives a row's factor, and whether the rows before it should stay under that.
fn rising<T: Row<Key = Text>>(
    table: Table<T>,
    series: &[&T],
    column: Column,
    read: fn(&T) -> (f32, bool),
) -> Vec<Finding> {
    let steps = Vec::from_iter(series.iter().map(|row| read(row)).map(|it| (it.0.into(), it.1)));
    let findings = reversals(&steps).into_iter().filter_map(|reversal| {
        let (Reversal::TooHigh { step: blamed, peak: other }
        | Reversal::TooLow { peak: blamed, step: other }) = reversal;
        let (own, its, id) = (read(series[blamed]).0, read(series[other]).0, series[other].key());
        let (message, help) = match blamed < other {
            true => (
                message!(
                    "×{own} is above the ×{its} of {id}, which should be harder",
                    "×{own} 高於 {id} 的 ×{its}，但 {id} 應該比較難"
                ),
                message!("keep it to {its} or less", "請填 {its} 以下"),
            ),
            false => (
                message!(
                    "×{own} is below the ×{its} of {id}, which should be easier",
                    "×{own} 低於 {id} 的 ×{its}，但 {id} 應該比較容易"
                ),
                message!("make it {its} or more", "請填 {its} 以上"),
            ),
        };
        let position = table.position(&series[blamed].key())?;
        Some(Doubt::new(Slip::OutOfOrder, message, help).finding::<T>(position, column))
    });
    findings.collect()
}
