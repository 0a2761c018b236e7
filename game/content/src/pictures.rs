//! Checks that every picture which a cell names is there and has the right size.

use sanguopai_art::Kind;
use sheetbake_types::{Finding, Message, Row, Table, Text, message};

use crate::gallery::{ASSETS, Gallery};

/// `of` gives the columns of a row that name a picture, each with its kind and its cell.
pub fn cells<T: Row>(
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
