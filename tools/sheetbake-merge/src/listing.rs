//! A workbook as text, for `git diff`.

use std::path::Path;

use sheetbake_model::{Schema, workbook::column_letters};
use sheetbake_xlsx::EditError;

use crate::{content::shown, version::Version};

/// A workbook as one line for each cell, in an order that sorting the sheet does not change.
///
/// ```
/// let text = r#"{ "x-key": "id", "properties": {
///     "id": { "type": "string" }, "price": { "type": "integer" } } }"#;
/// let schemas = [sheetbake_model::Schema::parse("items", text).unwrap()];
/// let mut book = rust_xlsxwriter::Workbook::new();
/// let rows = [["id", "price"], ["bow", "25"], ["axe", "40"]];
/// book.add_worksheet().set_name("items")?.write_row_matrix(0, 0, rows)?;
///
/// let bytes = book.save_to_buffer()?;
/// let listing = sheetbake_merge::listing(&bytes, "shop.xlsx".as_ref(), &schemas)?;
/// assert!(listing.ends_with("items bow id: bow\nitems bow price: 25\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn listing(workbook: &[u8], path: &Path, schemas: &[Schema]) -> Result<String, EditError> {
    let Version { workbook, mut tables } = Version::read(workbook, path, schemas)?;
    let (mut names, mut listing) = (workbook.sheet_names(), String::new());
    names.sort();
    for name in &names {
        let (sheet, table) = (workbook.sheet(name)?, tables.remove(name).unwrap_or_default());
        let keys = table.keys(sheet);
        // A row without a key has only its place to go by.
        let mut rows: Vec<_> =
            sheet.rows().map(|row| (keys.get(&table.start_of(row)), row)).collect();
        rows.sort();
        for (key, row) in rows {
            let key = match key {
                Some(key) if table.is_further(row) => {
                    format!("{key} #{}", row - table.start_of(row) + 1)
                }
                Some(key) => key.clone(),
                None => format!("#{}", row + 1),
            };
            let cells = sheet.row(row).map(|(column, slot)| {
                let header = table.columns.get(&column).cloned();
                (
                    header.unwrap_or_else(|| format!("[{}]", column_letters(column))),
                    shown(slot.cell()),
                )
            });
            let mut cells: Vec<_> = cells.filter(|(_, text)| !text.is_empty()).collect();
            cells.sort();
            for (column, text) in cells {
                for it in format!("{name} {key} {column}: {text}").chars() {
                    if it.is_control() {
                        listing.extend(it.escape_debug())
                    } else {
                        listing.push(it)
                    }
                }
                listing.push('\n');
            }
        }
    }
    Ok(listing)
}
