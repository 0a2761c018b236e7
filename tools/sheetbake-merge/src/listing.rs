use sheetbake_model::Schema;
use sheetbake_xlsx::EditError;

use crate::{grid::shown, rows::RowId, version::Tables};

/// A workbook as one line for each cell, in an order that sorting the sheet does not change.
///
/// ```
/// # let text = r#"{ "x-key": "id", "properties": {
/// #     "id": { "type": "string" }, "price": { "type": "integer" } } }"#;
/// # let schemas = [sheetbake_model::Schema::parse("items", text).unwrap()];
/// # let with_prices = |axe: u32, bow: u32| {
/// #     let mut book = rust_xlsxwriter::Workbook::new();
/// #     let sheet = book.add_worksheet().set_name("items").unwrap();
/// #     sheet.write_column(0, 0, ["id", "axe", "bow"]).unwrap().write(0, 1, "price").unwrap();
/// #     sheet.write_column(1, 1, [axe, bow]).unwrap();
/// #     book.save_to_buffer().unwrap()
/// # };
/// let listing = sheetbake_merge::listing(&with_prices(40, 25), "shop", &schemas)?;
/// assert!(listing.ends_with("items bow id: bow\nitems bow price: 25\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn listing(workbook: &[u8], stem: &str, schemas: &[Schema]) -> Result<String, EditError> {
    let mut listing = String::new();
    for (sheet, grid) in (Tables { schemas, stem }).grids(workbook)? {
        let mut rows: Vec<_> = grid.rows.iter().collect();
        // A row without a key has only its place to go by.
        rows.sort_by_key(|(_, id)| matches!(id, RowId::Key(_)).then_some(*id));
        for (row, id) in rows {
            let name = if let RowId::Key(_) = id { id } else { &RowId::Position(*row) };
            for (column, cell) in grid.named_cells(id) {
                let line = format!("{sheet} {name} {column}: {}", shown(cell));
                for it in line.chars() {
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
