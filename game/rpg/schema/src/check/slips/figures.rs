//! Numbers that the rules make something else of, or nothing.

use super::*;

pub(super) fn check(content: &Content) -> Vec<Finding> {
    let top = content.levels.iter().map(|row| row.level).max().unwrap_or(u32::MAX);
    let money = |gold| odd_money(content, gold);
    [
        each_cell(content.traits, |row| {
            [
                (column_of!(row.amount), amount(row)),
                (column_of!(row.level), too_late(row.level, top)),
            ]
        }),
        each_cell(content.spells, |row| spell(row, top)),
        each_cell(content.items, |row| {
            [
                (column_of!(row.price), money(row.price)),
                (column_of!(row.armour), bare(row)),
                (column_of!(row.jobs), unreadable(content, row)),
            ]
        }),
        each_cell(content.shops, |row| [(column_of!(row.multiplier), tenths(row.multiplier))]),
        each_cell(content.statuses, |row| {
            [(column_of!(row.chance), share(row.chance, f64::INFINITY))]
        }),
        each_cell(content.backgrounds, |row| [(column_of!(row.gold), money(row.gold))]),
        each_cell(content.quests, |row| [(column_of!(row.gold), money(row.gold))]),
        each_cell(content.places, |row| [(column_of!(row.inn), row.inn.and_then(money))]),
        each_cell(content.dialogue, |row| {
            [(column_of!(row.cost), money(row.cost)), (column_of!(row.gold), money(row.gold))]
        }),
        each_cell(content.settings, settings),
    ]
    .concat()
}

/// Chinese names a shop's share in tenths: 七折 is 70%.
fn tenths(share: f64) -> Option<Doubt> {
    let (percent, meant) = (typed(share * 100.0), typed(share * 10.0));
    doubt!(
        share >= 5.0,
        Hundredfold,
        (
            "this is a share, so the shop asks {percent}% of the list price",
            "這一格是比例，所以商店會收標價的 {percent}%"
        ),
        ("for {meant}%, type {meant}%", "若要 {share} 折，請填 {meant}%"),
    )
}

fn amount(row: &Trait) -> Option<Doubt> {
    use TraitEffect::*;
    let (amount, key, label) = (row.amount, row.effect.key(), row.effect.label());
    match row.effect {
        DarkVision | Immunity | InbornSpell => doubt!(
            amount != 0,
            NoEffect,
            ("the effect {key} does not read its amount", "效果「{label}」不會用到數值"),
            ("clear it, or choose another effect", "請清空這一格，或改用別的效果"),
        ),
        Backstab if amount == 1 => doubt!(
            true,
            NoEffect,
            ("×1 leaves the damage as it is", "×1 不會改變傷害"),
            ("for twice the damage, type 2", "傷害加倍請填 2"),
        ),
        Backstab => {
            let meant = (amount + 50).div_euclid(100).max(2);
            doubt!(
                amount >= 15,
                Hundredfold,
                (
                    "this multiplies the damage by {amount}, and is not a percentage",
                    "這一格會把傷害乘以 {amount}，不是百分比"
                ),
                ("for ×{meant}, type {meant}", "若要 ×{meant}，請填 {meant}"),
            )
        }
        Bargaining => doubt!(
            amount >= 100,
            TakesAll,
            (
                "this takes {amount}% off, so everything sells at the lowest price",
                "這一格會折價 {amount}%，所有東西都變成最低價"
            ),
            ("for a tenth off, type 10", "若要九折，請填 10"),
        ),
        Learning => {
            let meant = amount / 100;
            doubt!(
                amount >= 500,
                Hundredfold,
                (
                    "this is in percent, so it gives {amount}% more experience",
                    "這一格的單位是百分比，會多得 {amount}% 的經驗"
                ),
                ("for {meant}%, type {meant}", "若要 {meant}%，請填 {meant}"),
            )
        }
        ExtraSkills | SaveBonus | Luck | Savage | Stonecunning | Hit | Damage | Armour | Health
        | Mana | Carrying | Initiative | Stealth | ExtraAttacks | SpellPower | Healing | Smite => {
            None
        }
    }
}

fn too_late(level: u32, top: u32) -> Option<Doubt> {
    doubt!(
        level > top,
        NeverHolds,
        (
            "no hero reaches level {level}, as the last is {top}",
            "等級最高只到 {top}，沒有英雄能升到 {level} 級"
        ),
        ("ask for {top} or less, or add rows to levels", "請填 {top} 以下，或到 levels 增加等級"),
    )
}

fn spell(row: &Spell, top: u32) -> [(Column, Option<Doubt>); 5] {
    let ignored = |is_ignored| {
        doubt!(
            is_ignored,
            NoEffect,
            (
                "the spell has no damage or healing for this to act on",
                "這個法術沒有可以套用這一格的傷害或治療"
            ),
            ("clear it, or give the spell some", "請清空這一格，或替法術填上傷害或治療"),
        )
    };
    let (growth, is_harmless) = (row.growth, row.damage.is_none());
    let lost = doubt!(
        growth > 0.0 && top > 1 && growth * ((top - 1) as f32) < 1.0,
        StrayFraction,
        (
            "this is {growth} points a level and not a share, so even at level {top} it is rounded away",
            "這一格是每級 {growth} 點，不是比例，就算到了 {top} 級也會被捨去"
        ),
        ("for one point every two levels, type 0.5", "若要每兩級多 1 點，請填 0.5"),
    );
    [
        (column_of!(row.level), too_late(row.level, top)),
        (
            column_of!(row.growth),
            ignored(growth > 0.0 && is_harmless && row.heals.is_none()).or(lost),
        ),
        (column_of!(row.halved), ignored(row.halved && is_harmless)),
        (column_of!(row.drains), ignored(row.drains && is_harmless)),
        (column_of!(row.undead_only), ignored(row.undead_only && is_harmless)),
    ]
}

fn odd_money(content: &Content, gold: f64) -> Option<Doubt> {
    let in_gold = content.coins.get(content.settings.first()?.gold_coin)?.value;
    let (coins, smallest) = (gold * f64::from(in_gold), typed(1.0 / f64::from(in_gold)));
    let rounded = typed(coins.round() / f64::from(in_gold));
    doubt!(
        gold < 1.0 && (coins - coins.round()).abs() > 1e-6,
        StrayFraction,
        (
            "no coins make {gold} gold, so it is rounded to {rounded}",
            "沒有錢幣能湊出 {gold} 金，會被捨入成 {rounded}"
        ),
        (
            "sums are in gold, and the smallest coin is {smallest}",
            "金額以金幣計，最小的錢幣是 {smallest}"
        ),
    )
}

fn bare(item: &Item) -> Option<Doubt> {
    let protects = item.armour != 0 || item.hit != 0 || !item.traits.is_empty() || item.light;
    doubt!(
        matches!(item.kind, ItemKind::Armour | ItemKind::Shield) && !protects,
        NoEffect,
        ("with an armour of 0, wearing it changes nothing", "護甲是 0，穿戴它不會有任何差別"),
        ("type how much it lowers armour class, such as 1", "請填它能降低多少防禦等級，例如 1"),
    )
}

fn unreadable(content: &Content, item: &Item) -> Option<Doubt> {
    let spell = content.spells.get(item.spell?)?;
    let id = spell.id;
    doubt!(
        item.kind == ItemKind::Book && !spell.jobs.iter().any(|&job| item.suits(job)),
        NeverHolds,
        (
            "none of the jobs that can use this book can learn {id}",
            "能使用這本書的職業都學不會「{id}」"
        ),
        ("name one of the spell's jobs, or clear this cell", "請填上該法術的職業，或清空這一格"),
    )
}

fn settings(row: &Settings) -> [(Column, Option<Doubt>); 4] {
    let worthless = doubt!(
        row.sell_share == 0.0,
        TakesAll,
        ("with a share of 0, shops pay nothing for anything", "比例是 0，賣任何東西都拿不到錢"),
        ("for a quarter of the list price, type 25%", "若要標價的四分之一，請填 25%"),
    );
    let any = f64::INFINITY;
    [
        (column_of!(row.sell_share), worthless.or(share(row.sell_share, any))),
        (column_of!(row.gold_per_xp), share(row.gold_per_xp, 10.0)),
        (column_of!(row.charisma_discount), share(row.charisma_discount, any)),
        (column_of!(row.haggle_discount), share(row.haggle_discount, any)),
    ]
}
