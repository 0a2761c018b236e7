//! 難度成就表: tiers and achievements.

use sanguopai_schema::{
    Achievement,
    describe::{achievement_text, tier_lines},
};

use crate::prelude::*;

pub const SUBJECT: Subject = Subject {
    title: ("難度成就表", "Tiers and achievements"),
    english_file: "tiers-and-achievements.md",
    workbook: Some("progress.xlsx"),
    write,
};

fn write(page: &mut Page, content: &Content) {
    tiers(page, content);
    achievements(page, content);
}

fn tiers(page: &mut Page, content: &Content) {
    page.section(page.pick(("難度", "Tiers")));
    table!(page, content.ladder(), |tier| {
        Text("難度", "Tier") => page.name_and_id(tier.name, tier.id),
        Text("說明", "Description") => page.text(tier.description),
        Text("規則變動", "What it changes") =>
            page.list(tier_lines(content, tier, page.lang).iter().map(|line| escape(line))),
        Text("解鎖成就", "Unlocked by") => unlocked_by(page, content, tier),
    });
}

fn achievements(page: &mut Page, content: &Content) {
    page.section(page.pick(("成就", "Achievements")));
    table!(page, content.achievements, |achievement| {
        let Achievement { generals, schemes, tiers, lords, .. } = achievement;
        let generals = generals.iter().filter_map(|&id| Some(content.generals.get(id)?.name));
        let schemes = schemes.iter().filter_map(|&id| Some(content.schemes.get(id)?.name));
        let tiers = tiers.iter().filter_map(|&id| Some(content.tiers.get(id)?.name));
        let lords = lords.iter().filter_map(|&id| Some(content.lords.get(id)?.name));
        let lords = lords.map(|name| page.pick(("主公", "Lord ")).to_owned() + &page.text(name));
        Text("成就", "Achievement") => page.name_and_id(achievement.name, achievement.id),
        Text("目標", "Goal") => escape(&achievement_text(content, achievement, page.lang)),
        Text("解鎖", "Unlocks") =>
            page.list(tiers.chain(generals).chain(schemes).map(|name| page.text(name)).chain(lords)),
    });
}
