//! Checks that every picture which a cell names is there and has the right size.

use sanguopai_art::{BACKDROP, ICON, Kind, portrait_cells};
use sanguopai_schema::sanguopai::{Content, Portrait};
use sheetbake_types::{Finding, Message, Row, Table, Text, message};

use crate::gallery::{ASSETS, Gallery};

pub fn check(content: &Content, gallery: &Gallery) -> Vec<Finding> {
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

fn cells<T: Row>(
    table: Table<T>,
    gallery: &Gallery,
    of: impl Fn(&T) -> Vec<(&'static str, Kind, Option<Text>)>,
) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (position, row) in table.iter().enumerate() {
        for (column, kind, cell) in of(row) {
            let fault = cell.and_then(|cell| fault(kind, cell, gallery));
            findings.extend(fault.map(|(message, help)| {
                Finding::in_cell::<T>(position, column, message).with_help(help)
            }));
        }
    }
    findings
}

/// What is wrong, and what to do about it.
fn fault(kind: Kind, cell: Text, gallery: &Gallery) -> Option<(Message, Message)> {
    let (name, Kind { width, height, .. }) = (kind.name(cell), kind);
    let file = format!("{ASSETS}/{name}.png");
    if !gallery.has(&name) {
        let likeness = |choice: &&str| strsim::damerau_levenshtein(choice, &cell.to_lowercase());
        let nearest = gallery.choices_in(kind.folder).min_by_key(likeness).unwrap_or_default();
        return Some((
            message!("there is no picture {file}", "找不到圖片 {file}"),
            message!(
                "add that file, or did you mean \"{nearest}\"?",
                "請加入這個檔案；還是想填「{nearest}」？"
            ),
        ));
    }
    let advice = message!(
        "save it as a PNG of {width}×{height} pixels",
        "請存成 {width}×{height} 像素的 PNG"
    );
    let back = gallery
        .find(&format!("{name}.back"))
        .map(|image| (format!("{ASSETS}/{name}.back.png"), image));
    let Some(image) = gallery.find(&name) else {
        return Some((
            message!("{file} cannot be read as a picture", "{file} 無法當作圖片讀取"),
            advice,
        ));
    };
    let mut files = [(file, image)].into_iter().chain(back);
    let (file, image) = files.find(|(_, image)| (image.width, image.height) != (width, height))?;
    let size = format!("{}×{}", image.width, image.height);
    Some((message!("{file} is {size} pixels", "{file} 的尺寸是 {size} 像素"), advice))
}
