//! 改牌銘文表: the edits and inscriptions that change the deck.

use sanguopai_schema::describe::{edit_text, format_percent, inscription_text};

use crate::prelude::*;

pub const SUBJECT: Subject = Subject {
    title: ("改牌銘文表", "Edits and inscriptions"),
    english_file: "edits-and-inscriptions.md",
    workbook: Some("deck.xlsx"),
    write,
};

fn write(page: &mut Page, content: &Content) {
    page.say((
        "價格是剛擊敗敵將氣勢的比例。改牌與銘文整局有效，而敵我雙方抽的是同一副牌。",
        "A price is a share of the beaten enemy's morale. Edits and inscriptions last the run, and both sides draw from the one deck.",
    ));
    edits(page, content);
    inscriptions(page, content);
}

fn edits(page: &mut Page, content: &Content) {
    page.section(page.pick(("改牌", "Edits")));
    table!(page, content.edits, |row| {
        Text("改牌", "Edit") =>
            pictures::icon(page, row.icon) + " " + &page.name_and_id(row.name, row.id),
        Number("價格", "Price") => format_percent(row.price_share),
        Text("效果", "Effect") => escape(&edit_text(content, row, page.lang)),
    });
    page.histories(ORIGINS, content.edits.iter().map(|row| (row.name, row.history)));
}

fn inscriptions(page: &mut Page, content: &Content) {
    page.section(page.pick(("銘文", "Inscriptions")));
    page.say((
        "手上每有一張刻著銘文的牌，它的技能就發動一次。",
        "An inscription fires once for each card in hand that bears it.",
    ));
    table!(page, content.inscriptions, |row| {
        Text("銘文", "Inscription") =>
            pictures::icon(page, row.icon) + " " + &page.name_and_id(row.name, row.id),
        Number("價格", "Price") => format_percent(row.price_share),
        Text("效果", "Effect") => escape(&inscription_text(content, row, page.lang)),
    });
    page.histories(ORIGINS, content.inscriptions.iter().map(|row| (row.name, row.history)));
}
