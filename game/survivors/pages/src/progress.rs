//! 難度成就表: difficulties, unlocks and achievements.

use sheetbake::markdown::escape;
use survivors_schema::{Achievement, Content, Difficulty, Unlock, describe::Wording};

use super::{Page, Subject, lines, page::Column::Text, pictures::icon};

pub const SUBJECT: Subject = Subject {
    title: ("難度成就表", "Difficulties and achievements"),
    english_file: "progress.md",
    workbook: "progress.xlsx",
    write,
};

fn write(page: &mut Page, content: &Content) {
    let wording = Wording::new(content, page.lang);
    difficulties(page, content, wording);
    unlocks(page, content, wording);
    achievements(page, content, wording);
}

fn difficulties(page: &mut Page, content: &Content, wording: Wording) {
    let row = |row: &Difficulty| {
        [page.name_and_id(row.name, row.id), lines(page, wording.difficulty(row))]
    };
    let rows = content.ladder().into_iter().map(row).collect();
    page.section(page.pick(("難度", "Difficulties")));
    page.say((
        "通過一個地點，就會開放它的下一個難度。",
        "Clearing a place opens its next difficulty.",
    ));
    page.table([Text("難度", "Difficulty"), Text("規則", "Rules")], rows);
}

fn unlocks(page: &mut Page, content: &Content, wording: Wording) {
    let row = |unlock: &Unlock| {
        let Unlock { characters, weapons, relics, .. } = unlock;
        let characters = characters.iter().filter_map(|&id| Some(content.characters.get(id)?.name));
        let weapons = weapons.iter().filter_map(|&id| Some(content.weapons.get(id)?.name));
        let relics = relics.iter().filter_map(|&id| Some(content.relics.get(id)?.name));
        let opened = characters.chain(weapons).chain(relics).map(|name| page.text(name));
        [escape(&wording.unlock(unlock)), page.list(opened)]
    };
    let rows = content.unlocks.iter().map(row).collect();
    page.section(page.pick(("解鎖", "Unlocks")));
    page.say(("其餘內容一開始就開放。", "Everything else is open from the start."));
    page.table([Text("條件", "Condition"), Text("開放", "Opens")], rows);
}

fn achievements(page: &mut Page, content: &Content, wording: Wording) {
    let row = |row: &Achievement| {
        [
            icon(page, row.icon),
            page.name_and_id(row.name, row.id),
            escape(&wording.achievement(row)),
        ]
    };
    let rows = content.achievements.iter().map(row).collect();
    page.section(page.pick(("成就", "Achievements")));
    page.table([Text("圖示", "Icon"), Text("成就", "Achievement"), Text("目標", "Goal")], rows);
}
