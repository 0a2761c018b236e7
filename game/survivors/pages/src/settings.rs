//! 規則數值表: the basic rules' numbers, and the bounds of stats.

use game_workbooks::pages::settings::{list_settings, subject};
use sheetbake::markdown::escape;
use survivors_schema::{Content, StatRow, describe::Wording};

use super::{
    Page, Subject,
    page::Column::{Number, Text},
};

pub const SUBJECT: Subject = subject(write);

fn write(page: &mut Page, content: &Content) {
    list_settings(page, &content.settings, |_| None);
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
