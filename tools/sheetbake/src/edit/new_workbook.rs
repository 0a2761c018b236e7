//! A workbook for a table that has none.

use std::{io::Write, path::Path};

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
    (0..schema.header_rows).zip([column.name(), column.label()])
}

/// Never replaces a file.
pub(super) fn create(path: &Path, schema: &Schema) -> Result<(), Refusal> {
    let write = || -> Result<(), Box<dyn std::error::Error>> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        let mut file = builder.prefix(".new").tempfile_in(path.parent().unwrap_or(path))?;
        file.write_all(&bytes(schema)?)?;
        file.persist_noclobber(path)?;
        Ok(())
    };
    write().map_err(|cause| {
        let message = message!("the workbook cannot be made: {cause}", "無法建立活頁簿：{cause}");
        Refusal::new(message, Place::file(path))
    })
}

fn bytes(schema: &Schema) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    // With a longer name, the table is found by its file.
    sheet.set_name(schema.name.chars().take(LONGEST_SHEET_NAME).collect::<String>())?;
    sheet.set_freeze_panes(schema.header_rows, 1)?;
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
