//! Cards that would be of no use, and quests that could not be fulfilled.

use super::*;

const STATS: [Column; 3] =
    [column_of!(Card, first?.stat), column_of!(Card, second?.stat), column_of!(Card, third?.stat)];

pub fn check(content: &Content) -> Vec<Finding> {
    let bounds = each_row(content.stats, |row| {
        let is_in_order = row.least.zip(row.most).is_none_or(|(least, most)| least <= most);
        require!(is_in_order, row.most, "the most is below the least", "上限低於下限")
    });
    let cards = each_row(content.cards, |row| card(content, row));
    [cards, each_row(content.quests, |row| quest(content, row)), bounds].concat()
}

fn card(content: &Content, row: &Card) -> Verdict {
    require!(
        !row.clashes.contains(&row.id),
        row.clashes,
        "a card cannot clash with itself",
        "卡片不能與自己相斥"
    )?;
    let Some(weapon) = row.weapon.and_then(|id| content.weapons.get(id)) else { return Ok(()) };
    let (key, label) = (weapon.pattern.key(), weapon.pattern.label());
    for (change, column) in [row.first, row.second, row.third].into_iter().zip(STATS) {
        require!(
            change.is_none_or(|change| weapon.pattern.uses(change.stat)),
            column,
            "this stat does nothing for a weapon whose pattern is {key}",
            "這項屬性對攻擊方式為「{label}」的武器沒有作用"
        )?;
    }
    Ok(())
}

fn quest(content: &Content, row: &Quest) -> Verdict {
    needed(row.count > 0 || !row.goal.counts(), column_of!(row.count), row.goal)?;
    needed(row.enemy.is_some() || row.goal != Goal::Hunt, column_of!(row.enemy), row.goal)?;
    require!(
        row.enemy.is_some() == (row.enemies > 0),
        row.enemies,
        "give both the enemy that joins and how many, or neither",
        "追加敵人與追加數量必須一起填寫"
    )?;
    super::enemies::demon(content, row.enemy, column_of!(row.enemy))?;
    require!(
        row.goal != Goal::Collect || content.pickups.iter().any(|it| it.kind == PickupKind::Token),
        row.goal,
        "there is no pickup of the kind token to collect",
        "掉落物裡沒有種類為「信物」的列可供收集"
    )
}
