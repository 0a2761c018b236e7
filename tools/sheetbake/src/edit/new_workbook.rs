//! A workbook for a table that has none.

use std::path::{Path, PathBuf};

use rust_xlsxwriter::{Color, Format, Workbook, XlsxError};
use sheetbake_model::{Column, Kind, Schema};
use sheetbake_types::message;

use super::Refusal;
use crate::Place;

const REQUIRED: Color = Color::RGB(0xF4_CC_CC);
const OPTIONAL: Color = Color::RGB(0xE7_E6_E6);
const LONGEST_SHEET_NAME: usize = 31;

/// The header's cells from the top: the name, then the label if there is a row for it.
pub(super) fn header_texts(
    schema: &Schema,
    column: &Column,
) -> impl Iterator<Item = (u32, String)> {
    (0..schema.layout.header_rows).zip([column.name(), column.label()])
}

pub(super) fn path(folder: &Path, table: &str) -> PathBuf {
    folder.join(format!("{table}.xlsx"))
}

/// Never replaces a file.
pub(super) fn create(path: &Path, schema: &Schema) -> Result<(), Refusal> {
    let write = || -> Result<(), Box<dyn std::error::Error>> {
        Ok(sheetbake_xlsx::create(path, &bytes(schema)?)?)
    };
    write().map_err(|cause| {
        let message = message!("the workbook cannot be made: {cause}", "無法建立活頁簿：{cause}");
        Refusal::new(message, Place::file(path))
    })
}

fn sheet_name(table: &str) -> String {
    // Excel keeps this name for itself. An underscore does not count when a sheet is looked for.
    if table.eq_ignore_ascii_case("history") {
        return format!("{table}_");
    }
    // With a longer name, the table is found by its file.
    table.chars().take(LONGEST_SHEET_NAME).collect()
}

fn bytes(schema: &Schema) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.set_name(sheet_name(&schema.name))?;
    sheet.set_freeze_panes(schema.layout.header_rows, 1)?;
    for (at, column) in (0..=u16::MAX).zip(schema.columns()) {
        let colour = if column.is_required() { REQUIRED } else { OPTIONAL };
        let format = Format::new().set_bold().set_background_color(colour);
        for (row, text) in header_texts(schema, &column) {
            sheet.write_string_with_format(row, at, text, &format)?;
        }
        let width = column.name().len().max(2 * column.label().chars().count()).clamp(10, 40);
        sheet.set_column_width(at, width as f64 + 2.0)?;
        // So that a spreadsheet program does not turn 1-2 into a date.
        if matches!(column.field().holds.kind, Kind::Text | Kind::VerbatimText | Kind::List(_)) {
            sheet.set_column_format(at, &Format::new().set_num_format("@"))?;
        }
    }
    workbook.save_to_buffer()
}
