//! Values that are allowed, but are probably not meant.

mod achievements;
mod changes;
mod order;
mod unused;

use game_common::checks::slips::*;

use super::*;

/// Every slip that takes knowing the game. The tables may lack rows and hold dangling references.
pub fn slips(content: &Content) -> Vec<Finding> {
    let wielder = |weapon: Option<Id<Weapon>>| Some(content.weapons.get(weapon?)?.character);
    [
        changes::check(content),
        each_cell(content.characters, |row| {
            [
                (column_of!(row.damage), factor(row.damage, 10.0)),
                (column_of!(row.trigger), no_dash(Some(row), row.trigger)),
            ]
        }),
        each_cell(content.cards, |row| offer(content, wielder(row.weapon), row.pool, row.trigger)),
        each_cell(content.relics, |row| offer(content, row.character, row.pool, row.trigger)),
        each_cell(content.weapons, |row| {
            [(column_of!(row.critical), share(row.critical, f64::INFINITY))]
        }),
        each_cell(content.difficulties, |row| {
            [
                (column_of!(row.enemy_health), factor(row.enemy_health, 15.0)),
                (column_of!(row.enemy_count), factor(row.enemy_count, 10.0)),
            ]
        }),
        each_cell(content.waves, |row| {
            [(column_of!(row.enemy_health), factor(row.enemy_health, 50.0))]
        }),
        each_cell(content.quests, |row| {
            [
                (column_of!(row.more_enemies), share(row.more_enemies, 5.0)),
                (column_of!(row.tougher_enemies), share(row.tougher_enemies, 5.0)),
                (column_of!(row.faster_enemies), share(row.faster_enemies, 2.0)),
            ]
        }),
        each_cell(content.settings, |row| {
            let plain = doubt!(
                row.critical_damage == 1.0,
                NoEffect,
                ("×1 makes a critical hit like any other", "×1 會讓暴擊與一般命中沒有差別"),
                ("for twice the damage, type 2", "傷害加倍請填 2"),
            );
            [
                (column_of!(row.critical_damage), plain.or(factor(row.critical_damage, 15.0))),
                (column_of!(row.drain_health), share(row.drain_health, 5.0)),
                (column_of!(row.endless_health), share(row.endless_health, 5.0)),
                (column_of!(row.endless_count), share(row.endless_count, 5.0)),
                (column_of!(row.purify_decay), share(row.purify_decay, 10.0)),
                (column_of!(row.wave_price_growth), share(row.wave_price_growth, 5.0)),
                (column_of!(row.level_price_growth), share(row.level_price_growth, 5.0)),
            ]
        }),
        achievements::check(content),
        order::check(content),
        unused::check(content),
    ]
    .concat()
}

/// A card or relic that only `owner` can hold, and that asks for what they lack.
fn offer(
    content: &Content,
    owner: Option<Id<Character>>,
    pool: Pool,
    trigger: Trigger,
) -> [(Column, Option<Doubt>); 2] {
    let owner = owner.and_then(|id| content.characters.get(id));
    let unoffered = owner.and_then(|&Character { id, dashes, shield, .. }| {
        doubt!(
            match pool {
                Pool::Common => false,
                Pool::Dash => dashes == 0,
                Pool::Shield => shield == 0.0,
            },
            NeverHolds,
            (
                "only {id} can hold it, who lacks what this pool needs, so it is never offered",
                "只有 {id} 能持有它，卻不具備這一格要求的能力，所以永遠不會出現"
            ),
            ("clear this cell, or give the row to another", "請清空這一格，或把這一列改給別人"),
        )
    });
    [(column_of!(Card, pool), unoffered), (column_of!(Card, trigger), no_dash(owner, trigger))]
}

fn no_dash(owner: Option<&Character>, trigger: Trigger) -> Option<Doubt> {
    let Character { id, dashes, .. } = *owner?;
    doubt!(
        trigger == Trigger::Dash && dashes == 0,
        NeverHolds,
        ("{id} never dashes, so this is never set off", "{id} 不能衝刺，所以永遠不會發動"),
        ("choose another trigger", "請改用別的時機"),
    )
}
