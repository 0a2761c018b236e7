use sanguopai_art::{BACKDROP, ICON, portrait_cells};
use sanguopai_schema::sanguopai::{self, Condition, Content, Portrait};
use sheetbake::Pipeline;
use sheetbake_types::{Finding, Row, Table, message};

use crate::{Authored, Gallery, pictures::cells};

impl Authored for Content {
    const NAME: &'static str = "sanguopai";
    const LARGE_PICTURES: &'static [&'static str] = &[BACKDROP.folder, ICON.folder, "portraits"];

    fn extend(pipeline: Pipeline<Self>, gallery: Gallery) -> Pipeline<Self> {
        pipeline
            .notation::<Condition>()
            .check(sanguopai::check)
            .check(move |content| pictures(content, &gallery))
    }
}

fn pictures(content: &Content, gallery: &Gallery) -> Vec<Finding> {
    [
        portraits(content.generals, gallery, |row| row.portrait),
        portraits(content.enemies, gallery, |row| row.portrait),
        cells(content.schemes, gallery, |row| vec![("icon", ICON, row.icon)]),
        cells(content.relics, gallery, |row| vec![("icon", ICON, row.icon)]),
        cells(content.campaigns, gallery, |row| vec![("backdrop", BACKDROP, row.backdrop)]),
    ]
    .concat()
}

fn portraits<T: Row>(
    table: Table<T>,
    gallery: &Gallery,
    of: fn(&T) -> Option<Portrait>,
) -> Vec<Finding> {
    let mut findings =
        cells(table, gallery, |row| portrait_cells(&of(row).unwrap_or_default()).collect());
    let is_faceless = |portrait: Portrait| portrait.picture.or(portrait.face).is_none();
    for position in (0..table.len()).filter(|&at| of(&table.rows()[at]).is_some_and(is_faceless)) {
        let message =
            message!("a portrait made of layers needs a face", "用圖層組成的頭像必須有「臉」",);
        findings.push(Finding::in_cell::<T>(position, "portrait.face", message));
    }
    findings
}
