//! Cards and evolutions that would be of no use, and quests that could not be fulfilled.

use super::*;

const STATS: [Column; 3] =
    [column_of!(Card, first?.stat), column_of!(Card, second?.stat), column_of!(Card, third?.stat)];

pub fn check(content: &Content) -> Vec<Finding> {
    let bounds = each_row(content.stats, |row| {
        let is_in_order = row.least.zip(row.most).is_none_or(|(least, most)| least <= most);
        require!(is_in_order, row.most, "the most is below the least", "上限低於下限")
    });
    let cards = each_row(content.cards, |row| card(content, row));
    let evolutions = each_row(content.evolutions, |row| evolution(content, row));
    [cards, evolutions, each_row(content.quests, |row| quest(content, row)), bounds].concat()
}

fn card(content: &Content, row: &Card) -> Verdict {
    require!(
        !row.clashes.contains(&row.id),
        row.clashes,
        "a card cannot clash with itself",
        "卡片不能與自己相斥"
    )?;
    suits(content, row.weapon, &row.effect())
}

fn evolution(content: &Content, row: &Evolution) -> Verdict {
    let first = content.evolution_of(row.weapon).map_or(row.id, |first| first.id);
    require!(
        first == row.id,
        row.weapon,
        "this weapon already evolves into {first}",
        "這把武器已經會進化成 {first}"
    )?;
    require!(
        content.cards.iter().any(|card| card.weapon == Some(row.weapon)),
        row.weapon,
        "no card is an enchantment of this weapon, so it could never evolve",
        "這把武器沒有任何附魔卡，永遠無法進化"
    )?;
    suits(content, Some(row.weapon), &row.effect())
}

fn suits(content: &Content, weapon: Option<Id<Weapon>>, effect: &Effect) -> Verdict {
    let Some(weapon) = weapon.and_then(|id| content.weapons.get(id)) else { return Ok(()) };
    let (key, label) = (weapon.pattern.key(), weapon.pattern.label());
    for (change, column) in effect.changes.into_iter().zip(STATS) {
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
