//! The headers of Luban and Sora, whose rows say in column A what they are.

use sheetbake_import::{GridRow, Reading};

use super::{Header, Style};
use crate::sheets::Sheet;

pub(super) fn style(sheet: &Sheet) -> Option<Style> {
    let corner = sheet.text(0, 0);
    let is_luban = ["##var", "##type", "##group", "##comment", "##column", "##row"]
        .iter()
        .any(|it| corner.starts_with(it));
    match corner {
        "@table" => Some(Style::Sora),
        "##" => Some(Style::Luban),
        _ => is_luban.then_some(Style::Luban),
    }
}

pub(super) fn find(sheet: &Sheet) -> Option<Header> {
    let style = style(sheet)?;
    let mut header = Header { style, first_column: 1, ..Header::default() };
    let mut names = None;
    for row in &sheet.grid.rows {
        let (mark, at) = (sheet.text(row.number, 0), Some(row.number));
        let word = match style {
            Style::Sora => mark.strip_prefix(['#', '@']),
            _ => mark.strip_prefix("##"),
        };
        let Some(word) = word else { break };
        match word.trim_start_matches("row#").split('#').next().unwrap_or_default() {
            "var" | "+" if names.is_some() => header.inner_names.push(row.number),
            "var" | "field" => names = at,
            "" | "row" if row.number == 0 => names = at,
            "type" => header.types = at,
            "group" | "groups" => header.groups = at,
            "input" | "rule" => header.options = at,
            "table" | "scope" => {}
            // It must be read on the day that its mark is taken away.
            _ if is_data(row) => break,
            "desc" if style == Style::Sora => header.remarks = at,
            _ if header.labels.is_none() => header.labels = at,
            _ => header.remarks = header.remarks.or(at),
        }
        header.data = row.number + 1;
    }
    header.names = names?;
    if style == Style::Sora {
        let stated = |name: &str| {
            let cell = sheet.cells(0).iter().find(|it| &*it.text == name)?;
            Some(sheet.text(0, cell.column + 1).to_owned()).filter(|it| !it.is_empty())
        };
        header.table = stated("@table");
        header.key = Some(Vec::from_iter(stated("@key")));
    } else {
        header.tags = Some(0);
    }
    Some(header)
}

fn is_data(row: &GridRow) -> bool {
    row.cells.get(1).is_some_and(|it| matches!(it.reading, Reading::Number(_)))
}
