//! What each table is called.

use sheetbake_model::workbook::loosely;

use super::{Style, Table};
use crate::words::{Names, as_name, is_among, without_number};

/// What a sheet is called when nobody has named it.
const UNNAMED: &str = "sheet 工作表 表 tabelle feuille hoja シート 시트 data table property ";
/// Windows has no files of these names, and a build lists its pages in the last.
const RESERVED: &str = "con prn aux nul com lpt index";

pub(super) fn name(tables: &mut [Table], taken: &[String]) {
    let wanted: Vec<_> = tables.iter().map(|it| wanted(it, tables)).collect();
    let mut names = Names::default();
    taken.iter().for_each(|it| drop(names.claim(it)));
    let mut claimed = Vec::new();
    for (table, name) in tables.iter().zip(&wanted) {
        let sheet = table.parts[0].sheet;
        let namesakes = tables.iter().zip(&wanted).filter(|(_, it)| loosely(it) == loosely(name));
        let others: Vec<_> = namesakes.map(|(it, _)| it.parts[0].sheet).collect();
        let owner = match others.iter().any(|it| it.folder() != sheet.folder()) {
            true => sheet.folder().rsplit('/').next().unwrap_or_default(),
            false if others.len() > 1 && loosely(&sheet.stem) != loosely(name) => &sheet.stem,
            false => "",
        };
        let name = [as_name(owner), name.clone()].join("_");
        let name = name.trim_matches('_');
        claimed.push(match name.is_empty() || is_among(without_number(name), RESERVED) {
            true => names.claim(format!("{name}_table").trim_matches('_')),
            false => names.claim(name),
        });
    }
    tables.iter_mut().zip(claimed).for_each(|(table, name)| table.name = name);
}

fn wanted(table: &Table, all: &[Table]) -> String {
    if let Some(name) = &table.header.table {
        return as_name(name);
    }
    let sheet = table.parts[0].sheet;
    let stem = match table.parts.iter().all(|it| it.sheet.path == sheet.path) {
        true => bare_stem(&sheet.stem),
        false => without_number(bare_stem(&sheet.stem)),
    };
    let own = match table.parts.len() {
        1 => sheet.name(),
        _ => without_number(sheet.name()),
    };
    let neighbours = all.iter().filter(|it| it.parts[0].sheet.path == sheet.path);
    let is_alone = neighbours.count() == 1;
    let is_unnamed = is_among(without_number(own), UNNAMED);
    // Other tools name a table after its file.
    let is_file = table.header.style != Style::Plain && (is_alone || table.parts.len() > 1);
    match (is_file || (is_unnamed && is_alone), is_unnamed) {
        (true, _) => as_name(stem),
        (_, true) => format!("{}_{}", as_name(stem), as_name(sheet.name())),
        _ => as_name(own),
    }
}

/// Without ET's groups in `Unit@s`, or what Luban adds in `#shop.Item-道具表`.
fn bare_stem(stem: &str) -> &str {
    match stem.strip_prefix('#') {
        Some(rest) => rest.split('-').next().and_then(|it| it.rsplit('.').next()).unwrap_or(rest),
        None => stem.split('@').next().unwrap_or(stem),
    }
}
