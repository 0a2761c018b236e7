//! 錦囊寶物表: schemes and relics.

use sanguopai_schema::describe::{format_percent, scheme_text};

use crate::prelude::*;

pub const SUBJECT: Subject = Subject {
    title: ("錦囊寶物表", "Schemes and relics"),
    english_file: "schemes-and-relics.md",
    workbook: Some("goods.xlsx"),
    write,
};

fn write(page: &mut Page, content: &Content) {
    page.say((
        "價格是剛擊敗敵將氣勢的比例。錦囊在回合中使用，用完即消失；寶物不佔槽位，整局有效。",
        "A price is a share of the beaten enemy's morale. A scheme is used up during a round; a relic takes no slot and lasts the run.",
    ));
    schemes(page, content);
    relics(page, content);
}

fn schemes(page: &mut Page, content: &Content) {
    page.section(page.pick(("錦囊", "Schemes")));
    table!(page, content.schemes, |scheme| {
        Text("錦囊", "Scheme") =>
            pictures::icon(page, scheme.icon) + " " + &page.name_and_id(scheme.name, scheme.id),
        Number("價格", "Price") => format_percent(scheme.price_share),
        Text("效果", "Effect") => escape(&scheme_text(content, scheme, page.lang)),
        Text("解鎖成就", "Unlocked by") => unlocked_by(page, content, scheme),
    });
    page.histories(ORIGINS, content.schemes.iter().map(|scheme| (scheme.name, scheme.history)));
}

fn relics(page: &mut Page, content: &Content) {
    page.section(page.pick(("寶物", "Relics")));
    table!(page, content.relics, |relic| {
        let name = pictures::icon(page, relic.icon) + " " + &page.name_and_id(relic.name, relic.id);
        Text("寶物", "Relic") => name,
        Number("價格", "Price") => format_percent(relic.price_share),
        Text("效果", "Effect") => skill(page, content, relic),
    });
    page.histories(ORIGINS, content.relics.iter().map(|relic| (relic.name, relic.history)));
}
