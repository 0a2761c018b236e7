//! Writes a row's cell in the column `#meant`, which no schema has.

use sheetbake_import::MARK_HEADERS;
use sheetbake_model::workbook::CellAddress;
use sheetbake_types::{Message, message};
use sheetbake_xlsx::{Axis, EditError, LineFormat, Value, Workbook};

use super::write::described;
use crate::edit::layout::Layout;

/// In characters: enough for two kinds.
const WIDTH: f64 = 22.0;

/// Adds the column if the sheet lacks it. Says what has changed.
pub(super) fn write(
    workbook: &mut Workbook,
    layout: &Layout,
    row: u32,
    text: &str,
) -> Result<Vec<Message>, EditError> {
    let (name, heading, mut done) = (layout.name(), layout.heading, Vec::new());
    let column = match layout.read.mark_columns.first() {
        Some(&column) => column,
        None => {
            let column = add_column(workbook, layout)?;
            let (at, header) = (CellAddress::new(heading.row, column), MARK_HEADERS[0]);
            done.push(message!(
                "{name}!{at}: the new column {header}",
                "{name}!{at}：新欄位 {header}"
            ));
            column
        }
    };
    // A sort would leave the marks behind if they stood outside the filter.
    if workbook.widen_filter(name, (heading.row, heading.last_row), column)? && done.is_empty() {
        done.push(message!(
            "{name}: the filter takes in the marks",
            "{name}：篩選範圍已包含標記欄"
        ));
    }
    let (at, text) = (CellAddress::new(row, column), text.trim());
    let value = if text.is_empty() { Value::Empty } else { Value::Text(text.to_owned()) };
    let old = workbook.sheet(name)?.slot(at).map(|slot| described(slot.cell(), ""));
    if workbook.set(name, at, value)? {
        let (old, new) = (old.unwrap_or_default(), text.replace(char::is_control, " "));
        done.push(match (old.is_empty(), new.is_empty()) {
            (_, true) => message!("{name}!{at}: no longer marked", "{name}!{at}：已取消標記"),
            (true, _) => message!("{name}!{at}: marked {new}", "{name}!{at}：已標記 {new}"),
            _ => message!(
                "{name}!{at}: {old} → {new}. To keep several kinds, part them with commas",
                "{name}!{at}：{old} → {new}。要保留好幾種，請用逗號分隔"
            ),
        });
    }
    Ok(done)
}

fn add_column(workbook: &mut Workbook, layout: &Layout) -> Result<u32, EditError> {
    let (name, heading) = (layout.name(), layout.heading);
    let last = layout.paths.last().map_or(0, |it| it.0);
    let column = workbook.add_column(name, (heading.row, heading.last_row), last)?;
    let sheet = workbook.sheet_mut(name)?;
    for (row, header) in (heading.row..=heading.last_row).zip(MARK_HEADERS) {
        let at = CellAddress::new(row, column);
        sheet.set_style(at, sheet.style(CellAddress::new(row, last)));
        sheet.put(at, Value::Text(header.to_owned()))?;
    }
    let format = LineFormat { size: Some(WIDTH), ..LineFormat::default() };
    sheet.set_line_format(Axis::Columns, (column, column), format);
    Ok(column)
}
