//! 難度成就表: tiers and achievements.

use sanguopai_schema::{
    Achievement, Content, Tier,
    describe::{achievement_text, tier_lines},
};
use sheetbake::markdown::escape;

use super::{
    Subject,
    page::{Column::Text, Page},
    unlocked_by,
};

pub const SUBJECT: Subject = Subject {
    title: ("難度成就表", "Tiers and achievements"),
    english_file: "tiers-and-achievements.md",
    workbook: "progress.xlsx",
    write,
};

fn write(page: &mut Page, content: &Content) {
    tiers(page, content);
    achievements(page, content);
}

fn tiers(page: &mut Page, content: &Content) {
    let row = |tier: &Tier| {
        [
            page.name_and_id(tier.name, tier.id),
            page.text(tier.description),
            page.list(tier_lines(content, tier, page.lang).iter().map(|line| escape(line))),
            unlocked_by(page, content, tier),
        ]
    };
    let rows = content.ladder().into_iter().map(row).collect();
    page.section(page.pick(("難度", "Tiers")));
    let columns = [
        Text("難度", "Tier"),
        Text("說明", "Description"),
        Text("規則變動", "What it changes"),
        Text("解鎖成就", "Unlocked by"),
    ];
    page.table(columns, rows);
}

fn achievements(page: &mut Page, content: &Content) {
    let row = |achievement: &Achievement| {
        let Achievement { generals, schemes, tiers, .. } = achievement;
        let generals = generals.iter().filter_map(|&id| Some(content.generals.get(id)?.name));
        let schemes = schemes.iter().filter_map(|&id| Some(content.schemes.get(id)?.name));
        let tiers = tiers.iter().filter_map(|&id| Some(content.tiers.get(id)?.name));
        [
            page.name_and_id(achievement.name, achievement.id),
            escape(&achievement_text(content, achievement, page.lang)),
            page.list(tiers.chain(generals).chain(schemes).map(|name| page.text(name))),
        ]
    };
    let rows = content.achievements.iter().map(row).collect();
    page.section(page.pick(("成就", "Achievements")));
    page.table([Text("成就", "Achievement"), Text("目標", "Goal"), Text("解鎖", "Unlocks")], rows);
}
