//! The objects and pickups that the rules count on.

use super::*;

pub fn check(content: &Content) -> Vec<Finding> {
    let mut findings = each_row(content.objects, |row| object(content, row));
    for kind in [ObjectKind::Altar, ObjectKind::Chest] {
        if content.objects.iter().all(|object| object.kind != kind) {
            findings.push(missing::<MapObject>(kind));
        }
    }
    if content.pickups.iter().all(|pickup| pickup.kind != PickupKind::Crystal) {
        findings.push(missing::<Pickup>(PickupKind::Crystal));
    }
    let has_supplies = content.pickups.iter().any(|pickup| pickup.supply_weight > 0.0);
    findings.extend(each_row(content.enemies, |row| {
        let fault = message!("no pickup has a supply weight", "沒有任何掉落物填了補給權重");
        require!(has_supplies || row.supplies == 0.0, row.supplies, fault)
    }));
    findings
}

fn missing<T: Row>(kind: impl Choice) -> Finding {
    let (key, label) = (kind.key(), kind.label());
    Finding::in_table::<T>(message!(
        "the game needs a row of the kind {key}",
        "遊戲需要一列種類為「{label}」的資料"
    ))
}

fn object(content: &Content, row: &MapObject) -> Verdict {
    require!(
        row.kind != ObjectKind::Gamble || !content.gambles.is_empty(),
        row.kind,
        "the table gambles has no row to draw",
        "賭局結果表沒有任何一列可抽"
    )?;
    if row.kind != ObjectKind::Altar {
        return Ok(());
    }
    let by_wave = || {
        message!(
            "the wave sets how many altars there are: leave this blank",
            "祭壇的數量由波次決定，這一格請留空"
        )
    };
    require!(row.weight == 0.0, row.weight, by_wave())?;
    require!(row.obstacle_weight == 0.0, row.obstacle_weight, by_wave())?;
    needed(row.used_picture.is_some(), column_of!(row.used_picture), row.kind)
}
