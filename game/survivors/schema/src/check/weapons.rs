//! Characters and weapons that could not be played.

use super::*;

pub fn check(content: &Content) -> Vec<Finding> {
    [
        not_empty(content.characters),
        each_row(content.characters, |row| character(content, row)),
        each_row(content.weapons, weapon),
    ]
    .concat()
}

fn character(content: &Content, row: &Character) -> Verdict {
    require!(
        !content.weapons_of(row.id).is_empty(),
        row.id,
        "no weapon names this character",
        "沒有任何武器屬於這個角色"
    )?;
    let dash = || {
        message!("a character who dashes needs more than 0 here", "能衝刺的角色，這一格必須大於 0")
    };
    require!(row.dashes == 0 || row.dash_distance > 0.0, row.dash_distance, dash())?;
    require!(row.dashes == 0 || row.dash_cooldown > 0.0, row.dash_cooldown, dash())?;
    for relic in row.relics.iter().filter_map(|&id| content.relics.get(id)) {
        let id = relic.id;
        require!(
            relic.character.is_none_or(|owner| owner == row.id),
            row.relics,
            "{id} belongs to another character",
            "{id} 是其他角色的專屬遺物"
        )?;
    }
    Ok(())
}

fn weapon(row: &Weapon) -> Verdict {
    let pattern = row.pattern;
    let has_speed = row.shot_speed > 0.0 || !pattern.uses(Stat::ShotSpeed);
    needed(has_speed, column_of!(row.shot_speed), pattern)?;
    needed(row.duration > 0.0 || !pattern.uses(Stat::Duration), column_of!(row.duration), pattern)?;
    needed(row.spread > 0.0 || pattern != Pattern::Arc, column_of!(row.spread), pattern)
}
