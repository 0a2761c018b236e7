//! Two versions of a folder: tables compared by key and column, and all else cell by cell.

mod change;
mod grid;
mod pairing;
pub(crate) mod print;
pub(crate) mod rows;
mod sheets;
mod table;
mod version;

use sheetbake_model::Schema;

pub(crate) use change::Changes;
use print::Printer;
pub(crate) use version::Version;

/// The changes of each table, then of each other sheet.
pub(crate) fn compare(
    schemas: &[Schema],
    versions: [&Version; 2],
    printer: &Printer,
) -> Vec<Changes> {
    let tables = schemas.iter().enumerate();
    let tables = tables.map(|(at, schema)| table::changes(schema, at, versions, printer));
    tables.chain(sheets::changes(versions)).filter(|it| !it.entries.is_empty()).collect()
}
