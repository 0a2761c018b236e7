//! Which cells may bring which statuses.

use super::*;

pub fn plain(dice: Option<Dice>, column: Column) -> Verdict {
    let fault = message!("only damage can bring a status", "只有傷害可以附帶狀態");
    require!(dice.is_none_or(|dice| dice.status.is_none()), column, fault)
}

pub fn harmful(damage: Option<Dice>, column: Column) -> Verdict {
    let fault = message!("damage can bring only a harmful status", "傷害只能附帶負面狀態");
    require!(!damage.and_then(|dice| dice.status).is_some_and(Status::is_helpful), column, fault)
}

pub fn helpful(grants: Option<Status>, column: Column) -> Verdict {
    let fault = message!(
        "the hero gets this status, so it must be a helpful one; for a foe, write it in the damage, as 0d1+sleep",
        "這個狀態是給英雄的，必須是正面狀態；要給敵人請寫在傷害欄，例如 0d1+sleep",
    );
    require!(grants.is_none_or(Status::is_helpful), column, fault)
}
