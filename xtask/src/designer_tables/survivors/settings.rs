//! 規則數值表: the basic rules' numbers, and the bounds of stats.

use sanguopai_schema::survivors::{Content, StatRow, describe::Wording};
use sheetbake::markdown::escape;

use super::{
    Page, Subject,
    page::Column::{Number, Text},
};
use crate::designer_tables::settings::{list_settings, subject};

pub const SUBJECT: Subject = subject(write);

fn write(page: &mut Page, content: &Content) {
    list_settings(page, &content.settings);
    let wording = Wording::new(content, page.lang);
    let row = |row: &StatRow| {
        let bound = |value: Option<f32>| {
            page.list(value.map(|value| escape(&wording.stat_value(row.id, value))))
        };
        [page.text(row.name), bound(row.least), bound(row.most)]
    };
    let bounded = content.stats.iter().filter(|row| row.least.or(row.most).is_some());
    let rows = bounded.map(row).collect();
    page.section(page.pick(("屬性的上下限", "Bounds of stats")));
    page.table([Text("屬性", "Stat"), Number("下限", "Least"), Number("上限", "Most")], rows);
}
