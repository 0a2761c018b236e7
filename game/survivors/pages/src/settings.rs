//! 規則數值表: the basic rules' numbers, and the bounds of stats.

use game_workbooks::pages::settings::{list_settings, subject};
use survivors_schema::describe::Wording;

use crate::prelude::*;

pub const SUBJECT: Subject = subject(write);

fn write(page: &mut Page, content: &Content) {
    list_settings(page, &content.settings, |_| None);
    let wording = Wording::new(content, page.lang);
    let bounded = content.stats.iter().filter(|row| row.least.or(row.most).is_some());
    page.section(page.pick(("屬性的上下限", "Bounds of stats")));
    table!(page, bounded, |row| {
        let bound = |value: Option<f32>| {
            page.list(value.map(|value| escape(&wording.stat_value(row.id, value))))
        };
        Text("屬性", "Stat") => page.text(row.name),
        Number("下限", "Least") => bound(row.least),
        Number("上限", "Most") => bound(row.most),
    });
}
