use sheetbake_edit::EditError;
use sheetbake_model::Schema;

use crate::{grid::shown, rows::RowId, version::Tables};

/// A workbook as one line for each cell, in an order that sorting the sheet does not change.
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
