//! 規則數值表: the basic rules' numbers and the market's.

use game_workbooks::pages::settings::{list_settings, subject};
use sanguopai_schema::describe::format_number;

use crate::prelude::*;

pub const SUBJECT: Subject = subject(write);

fn write(page: &mut Page, content: &Content) {
    list_settings(page, &content.settings, |_| None);
    rarities(page, content);
}

fn rarities(page: &mut Page, content: &Content) {
    let total_weight = content.rarities.iter().map(|rarity| rarity.weight).sum();
    page.section(page.pick(("市集", "The market")));
    table!(page, content.rarities, |rarity| {
        let pool =
            content.generals.iter().filter(|each| each.rarity == rarity.id && !each.recruit_only);
        Text("稀有度", "Rarity") => page.text(rarity.name),
        Number("價格", "Price") => money(rarity.price as f64),
        Number("權重", "Weight") => format_number(rarity.weight),
        Number("出現機率", "Share of offers") => share(rarity.weight, total_weight),
        Number("可招募人數", "Generals in the pool") => pool.count().to_string(),
    });
}
