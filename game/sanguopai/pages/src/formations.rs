//! 陣法數值表: the named hands that the market trains.

use sanguopai_schema::describe::{format_percent, formation_text};

use crate::prelude::*;

pub const SUBJECT: Subject = Subject {
    title: ("陣法數值表", "Formations"),
    english_file: "formations.md",
    workbook: Some("formations.xlsx"),
    write,
};

fn write(page: &mut Page, content: &Content) {
    page.say((
        "陣法要在市集操練過才有效果。價格是剛擊敗敵將氣勢的比例。",
        "A formation gives nothing until it is trained in the market. A price is a share of the beaten enemy's morale.",
    ));
    table!(page, content.formations, |row| {
        let at = |level| escape(&formation_text(content, row, level, page.lang));
        Text("陣法", "Formation") =>
            pictures::icon(page, row.icon) + " " + &page.name_and_id(row.name, row.id),
        Number("價格", "Price") => format_percent(row.price_share),
        Number("每級漲價", "Each further level") => format!("×{}", decimal(row.price_growth)),
        Text("第 1 級", "Level 1") => at(1),
        Text("第 3 級", "Level 3") => at(3),
    });
    page.histories(ORIGINS, content.formations.iter().map(|row| (row.name, row.history)));
}
