//! Unlocks that could never be met, and achievements that ask for nothing.

use super::*;

pub fn check(content: &Content) -> Vec<Finding> {
    let reachable = reachable(content);
    let unlocks = each_row(content.unlocks, |row| unlock(content, row, &reachable));
    [unlocks, each_row(content.achievements, achievement)].concat()
}

/// The unlocks that a player can meet, starting from what is open at first.
fn reachable(content: &Content) -> Vec<&'static Unlock> {
    let mut met: Vec<&Unlock> = Vec::new();
    loop {
        let is_open = |names: &dyn Fn(&Unlock) -> bool| {
            !content.unlocks.iter().any(names) || met.iter().any(|unlock| names(unlock))
        };
        let can_be_met = |unlock: &&Unlock| {
            let can_win_with = |weapon: &&Weapon| {
                unlock.weapon.is_none_or(|id| id == weapon.id)
                    && is_open(&|it| it.weapons.contains(&weapon.id))
            };
            is_open(&|it| it.characters.contains(&unlock.character))
                && content.weapons_of(unlock.character).iter().any(can_win_with)
        };
        let next = Vec::from_iter(content.unlocks.into_iter().filter(can_be_met));
        if next.len() == met.len() {
            return met;
        }
        met = next;
    }
}

fn unlock(content: &Content, row: &Unlock, reachable: &[&Unlock]) -> Verdict {
    let weapon = row.weapon.and_then(|id| content.weapons.get(id));
    require!(
        weapon.is_none_or(|weapon| weapon.character == row.character),
        row.weapon,
        "the character cannot wield this weapon",
        "這個角色不能使用這把武器"
    )?;
    require!(
        row.characters.len() + row.weapons.len() + row.relics.len() > 0,
        row.characters,
        "this row opens nothing",
        "這一列沒有開放任何內容"
    )?;
    // A row that is missing has been reported already.
    let is_dangling =
        content.weapons_of(row.character).is_empty() || row.weapon.is_some() != weapon.is_some();
    require!(
        is_dangling || reachable.iter().any(|unlock| unlock.id == row.id),
        row.character,
        "this win can never happen, as its character or weapon is never opened",
        "這場勝利不可能達成，因為所需的角色或武器永遠不會開放"
    )
}

fn achievement(row: &Achievement) -> Verdict {
    require!(
        row.measure.is_some() == (row.at_least.is_some() || row.at_most.is_some()),
        row.measure,
        "give both a measure and a bound, or neither",
        "統計項目與「至少」或「至多」必須一起填寫"
    )?;
    require!(
        row.win || (row.at_most.is_none() && row.at_least.is_some_and(|least| least > 0)),
        row.win,
        "without a win, this would be earned as soon as a run starts",
        "若不要求獲勝，這項成就一開局就會達成"
    )?;
    require!(
        row.at_least.zip(row.at_most).is_none_or(|(least, most)| least <= most),
        row.at_most,
        "this is below at_least",
        "「至多」小於「至少」"
    )
}
