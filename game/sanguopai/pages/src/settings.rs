//! 規則數值表: the basic rules' numbers and the market's.

use game_workbooks::pages::{
    cells::share,
    settings::{list_settings, subject},
};
use sanguopai_schema::{Content, RarityRow, describe::format_number};

use super::{
    Subject, money,
    page::{
        Column::{Number, Text},
        Page,
    },
};

pub const SUBJECT: Subject = subject(write);

fn write(page: &mut Page, content: &Content) {
    list_settings(page, &content.settings, |_| None);
    rarities(page, content);
}

fn rarities(page: &mut Page, content: &Content) {
    let total_weight = content.rarities.iter().map(|rarity| rarity.weight).sum();
    let row = |rarity: &RarityRow| {
        let pool =
            content.generals.iter().filter(|each| each.rarity == rarity.id && !each.recruit_only);
        [
            page.text(rarity.name),
            money(rarity.price as f64),
            format_number(rarity.weight),
            share(rarity.weight, total_weight),
            pool.count().to_string(),
        ]
    };
    let rows = content.rarities.iter().map(row).collect();
    page.section(page.pick(("市集", "The market")));
    let columns = [
        Text("稀有度", "Rarity"),
        Number("價格", "Price"),
        Number("權重", "Weight"),
        Number("出現機率", "Share of offers"),
        Number("可招募人數", "Generals in the pool"),
    ];
    page.table(columns, rows);
}
