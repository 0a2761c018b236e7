//! Dice that are out of all proportion, and strength that does not rise with the story.

use super::*;

/// Dice whose mean is this many times that of any other row have probably gained a digit.
const LEEWAY: f64 = 3.0;
const FEWEST_PEERS: usize = 4;

pub(super) fn check(content: &Content) -> Vec<Finding> {
    let boss = final_boss(content);
    [
        dice(content.monsters, column_of!(Monster, hp), |row| Some(row.hp)),
        dice(content.attacks, column_of!(Attack, damage), |row| Some(row.damage)),
        dice(content.items, column_of!(Item, damage), |row| row.damage),
        dice(content.items, column_of!(Item, heals), |row| row.heals),
        dice(content.spells, column_of!(Spell, damage), |row| row.damage),
        dice(content.jobs, column_of!(Job, hit_die), |row| Some(row.hit_die)),
        each_cell(content.monsters, |row| {
            [(column_of!(row.hp), boss.and_then(|it| above(row, it)))]
        }),
        each_cell(content.levels, |row| [(column_of!(row.hit), falls(content, row))]),
    ]
    .concat()
}

fn dice<T: Row>(table: Table<T>, column: Column, of: fn(&T) -> Option<Dice>) -> Vec<Finding> {
    let mut means = Vec::from_iter(table.iter().filter_map(of).map(|dice| dice.mean()));
    means.sort_by(f64::total_cmp);
    let Some(&second) = means.iter().nth_back(1).filter(|_| means.len() > FEWEST_PEERS) else {
        return Vec::new();
    };
    each_cell(table, |row| {
        of(row).map(|dice| {
            let mean = dice.mean();
            let doubt = doubt!(
                mean > LEEWAY * second.max(1.0),
                Outlier,
                (
                    "{dice} rolls {mean} on average, where no other row is above {second}",
                    "{dice} 平均擲出 {mean}，其他列最多只有 {second}"
                ),
                ("check it for a digit too many", "請檢查是否多打了一位數"),
            );
            (column, doubt)
        })
    })
}

/// The toughest monster that the final quest asks to be defeated.
fn final_boss(content: &Content) -> Option<&'static Monster> {
    let steps = content.steps_of(content.settings.first()?.final_quest);
    let targets = steps.into_iter().filter_map(|step| content.monsters.get(step.monster?));
    targets.max_by(|left, right| left.hp.mean().total_cmp(&right.hp.mean()))
}

fn above(monster: &Monster, boss: &Monster) -> Option<Doubt> {
    let (mean, top, id) = (monster.hp.mean(), boss.hp.mean(), boss.id);
    doubt!(
        mean > top && monster.level <= boss.level,
        OutOfOrder,
        (
            "{mean} hit points on average are above the {top} of the final boss, {id}",
            "平均 {mean} 點生命，高於最終首領「{id}」的 {top} 點"
        ),
        (
            "check the dice of both, or give this one a higher level",
            "請檢查兩者的骰子，或提高這隻怪物的等級"
        ),
    )
}

fn falls(content: &Content, row: &Level) -> Option<Doubt> {
    let before = content.levels.iter().find(|it| it.level + 1 == row.level)?;
    let (hit, last, level) = (row.hit, before.hit, before.level);
    doubt!(
        hit < last,
        OutOfOrder,
        (
            "a bonus of {hit} is below level {level}'s {last}, so the hero gets worse",
            "加值 {hit} 低於 {level} 級的 {last}，英雄升級後反而變弱"
        ),
        (
            "each row gives the whole bonus, and not what is gained: type {last} or more",
            "每一列填的是總加值，不是增加量：請填 {last} 以上"
        ),
    )
}
