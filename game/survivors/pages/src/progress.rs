//! 難度成就表: difficulties, unlocks and achievements.

use survivors_schema::{Unlock, describe::Wording};

use crate::prelude::*;

pub const SUBJECT: Subject = Subject {
    title: ("難度成就表", "Difficulties and achievements"),
    english_file: "progress.md",
    workbook: Some("progress.xlsx"),
    write,
};

fn write(page: &mut Page, content: &Content) {
    let wording = Wording::new(content, page.lang);
    difficulties(page, content, wording);
    unlocks(page, content, wording);
    achievements(page, content, wording);
}

fn difficulties(page: &mut Page, content: &Content, wording: Wording) {
    page.section(page.pick(("難度", "Difficulties")));
    page.say((
        "通過一個地點，就會開放它的下一個難度。",
        "Clearing a place opens its next difficulty.",
    ));
    table!(page, content.ladder(), |row| {
        Text("難度", "Difficulty") => page.name_and_id(row.name, row.id),
        Text("規則", "Rules") => lines(page, wording.difficulty(row)),
    });
}

fn unlocks(page: &mut Page, content: &Content, wording: Wording) {
    page.section(page.pick(("解鎖", "Unlocks")));
    page.say(("其餘內容一開始就開放。", "Everything else is open from the start."));
    table!(page, content.unlocks, |unlock| {
        let Unlock { characters, weapons, relics, .. } = unlock;
        let characters = characters.iter().filter_map(|&id| Some(content.characters.get(id)?.name));
        let weapons = weapons.iter().filter_map(|&id| Some(content.weapons.get(id)?.name));
        let relics = relics.iter().filter_map(|&id| Some(content.relics.get(id)?.name));
        let opened = characters.chain(weapons).chain(relics).map(|name| page.text(name));
        Text("條件", "Condition") => escape(&wording.unlock(unlock)),
        Text("開放", "Opens") => page.list(opened),
    });
}

fn achievements(page: &mut Page, content: &Content, wording: Wording) {
    page.section(page.pick(("成就", "Achievements")));
    table!(page, content.achievements, |row| {
        Text("圖示", "Icon") => icon(page, row.icon),
        Text("成就", "Achievement") => page.name_and_id(row.name, row.id),
        Text("目標", "Goal") => escape(&wording.achievement(row)),
    });
}
