//! 規則數值表: the basic rules' numbers and the market's.

use game_workbooks::pages::settings::{list_settings, subject};
use sanguopai_schema::{RarityRow, describe::format_number};

use crate::prelude::*;

pub const SUBJECT: Subject = subject(write);

fn write(page: &mut Page, content: &Content) {
    list_settings(page, &content.settings, |_| None);
    rarities(page, content);
}

fn rarities(page: &mut Page, content: &Content) {
    let last = content.stages().len().saturating_sub(1).max(1);
    page.section(page.pick(("市集", "The market")));
    table!(page, content.rarities, |rarity| {
        let pool =
            content.generals.iter().filter(|each| each.rarity == rarity.id && !each.recruit_only);
        Text("稀有度", "Rarity") => page.text(rarity.name),
        Number("價格", "Price") => money(rarity.price as f64),
        Number("權重", "Weight") => format_number(rarity.weight),
        Number("第一個市集的機率", "Share of the first offers") => share_after(content, rarity, 1),
        Number("最後一個市集的機率", "Share of the last") => share_after(content, rarity, last),
        Number("可招募人數", "Generals in the pool") => pool.count().to_string(),
    });
}

/// How many of the offers have this rarity once so many stages are won.
fn share_after(content: &Content, rarity: &RarityRow, stages: usize) -> String {
    let weight = |it: &RarityRow| it.weight * it.growth.unwrap_or(1.0).powf(stages as f64);
    share(weight(rarity), content.rarities.iter().map(weight).sum())
}
