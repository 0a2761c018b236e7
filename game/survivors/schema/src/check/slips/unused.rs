//! Rows that no run can come across.

use std::collections::BTreeSet;

use super::*;

pub(super) fn check(content: &Content) -> Vec<Finding> {
    let met = enemies_met(content);
    let by_weight =
        || message!("give it a weight above 0, or delete it", "請填上大於 0 的權重，或刪掉這一列");
    [
        each_cell(content.enemies, |row| [(column_of!(row.id), unmet(content, row, &met))]),
        each_cell(content.waves, |row| {
            let is_empty = row.boss.is_none() && content.spawns.iter().all(|it| it.wave != row.id);
            let doubt = doubt!(
                is_empty,
                NoEffect,
                ("no enemy comes in this wave", "這一波沒有任何敵人"),
                ("add rows for it to spawns", "請到 spawns 替它新增幾列"),
            );
            [(column_of!(row.id), doubt)]
        }),
        each_cell(content.objects, |row| {
            let is_placed = matches!(row.kind, ObjectKind::Altar | ObjectKind::Chest);
            let is_used = is_placed || row.weight + row.obstacle_weight > 0.0;
            [(column_of!(row.weight), unused(is_used, by_weight()))]
        }),
        each_cell(content.pickups, |row| {
            let is_placed = matches!(row.kind, PickupKind::Crystal | PickupKind::Token);
            let is_used = is_placed || row.supply_weight + row.obstacle_weight > 0.0;
            [(column_of!(row.obstacle_weight), unused(is_used, by_weight()))]
        }),
    ]
    .concat()
}

/// Those that waves and quests bring, and all that these split into or summon.
fn enemies_met(content: &Content) -> BTreeSet<Id<Enemy>> {
    let mut queue = Vec::from_iter(content.spawns.iter().map(|spawn| spawn.enemy));
    queue.extend(content.waves.iter().filter_map(|wave| wave.boss));
    queue.extend(content.quests.iter().filter_map(|quest| quest.enemy));
    queue.extend(content.furnishings.iter().filter_map(|row| row.obstacle));
    let stands = |enemy: &&Enemy| {
        enemy.kind == EnemyKind::Obstacle
            && content.waves.iter().any(|wave| wave.place == enemy.place && wave.obstacles > 0)
    };
    queue.extend(content.enemies.iter().filter(stands).map(|enemy| enemy.id));
    let mut met = BTreeSet::new();
    while let Some(id) = queue.pop() {
        if let Some(enemy) = content.enemies.get(id).filter(|_| met.insert(id)) {
            queue.extend(summoned(content, enemy).chain(enemy.splits_into));
        }
    }
    met
}

fn summoned(content: &Content, enemy: &Enemy) -> impl Iterator<Item = Id<Enemy>> {
    enemy.attacks.into_iter().filter_map(|&id| content.attacks.get(id)?.summons)
}

fn unmet(content: &Content, enemy: &Enemy, met: &BTreeSet<Id<Enemy>>) -> Option<Doubt> {
    let (slip, message) = match enemy.kind {
        _ if met.contains(&enemy.id) => return None,
        EnemyKind::Obstacle => {
            let help = message!(
                "give a wave of its place some obstacles",
                "請替這個地點的波次填上障礙物數量"
            );
            return unused(false, help);
        }
        _ if summoned(content, enemy).any(|id| id == enemy.id) => (
            Slip::NeverStarts,
            message!(
                "only this enemy summons its kind, so a first one never comes",
                "只有這種敵人自己會召喚牠，所以永遠不會有第一隻"
            ),
        ),
        EnemyKind::Fodder | EnemyKind::Elite | EnemyKind::MiniBoss | EnemyKind::Boss => (
            Slip::UnusedRow,
            message!(
                "this enemy is in no wave, and nothing that is brings it",
                "這種敵人不在任何一波，也沒有會出場的敵人召喚或分裂出牠"
            ),
        ),
    };
    let help = message!(
        "add a row for it to spawns, or delete it",
        "請到 spawns 替牠新增一列，或刪掉這一列"
    );
    Some(Doubt::new(slip, message, help))
}
