//! Reads spreadsheets into validated rows, and addresses each fault by its cell.
//!
//! This crate is an internal part of `sheetbake`, which is the one to depend on. Any release may
//! change it, except for the items that `sheetbake` re-exports.
//!
//! A file passes through:
//!
//! | Module | Turns | Into |
//! |---|---|---|
//! | `sources` | a folder | the sheets of each table |
//! | `formats` | bytes | cells, whatever the file format |
//! | `stream` | cells, on another thread | rows |
//! | `value` | one cell | one JSON value of its column's type |
//! | `table` | rows | a snapshot that jsonschema has validated |
//! | `references` | all tables | dangling references |
//! | `history` | the released ids, and the changes since | those that have vanished |
//! | `files` | values that name files | those that are missing |
//! | `groups` | all tables | what one group's build has of them |
//! | `links` | values that come from other workbooks | those that are out of date |
//! | `slips` | all tables, and their marks | values that are probably not meant |
//! | `conflicts` | every sheet | the marks that a merge has left |
#![deny(missing_docs)]

mod cell;
mod conflicts;
mod diagnostic;
mod files;
mod finder;
mod folder_reader;
mod formats;
mod grid;
mod groups;
mod history;
mod importer;
mod interpreter;
mod links;
mod look;
mod names;
mod notations;
mod progress;
mod references;
mod slips;
mod sources;
mod stream;
mod survey;
mod table;
mod value;

pub use conflicts::{CONFLICT_MARK, unsettled_conflict};
pub use diagnostic::{Code, Diagnostic, Place, Severity};
pub use finder::{files_of, tables_in};
pub use folder_reader::FolderReader;
pub use formats::{TextEncoding, quiet_on_damaged_files};
pub use grid::{Grid, GridCell, GridRow, Reading};
pub use groups::Group;
pub use history::{History, ID_CHANGES, ID_CHANGES_FILE, IdChange, RELEASED_IDS_FILE};
pub use importer::{Import, Importer};
pub use interpreter::Interpreter;
pub use links::linked_file;
pub use notations::Notations;
pub use progress::Progress;
pub use references::Reference;
pub use slips::{MARK_HEADERS, SlipSearch, is_mark_header};
pub use survey::{PartCell, RowReading, SheetText, Survey};
pub use table::{Heading, ImportedTable, RowAt, TableSheet};
pub use value::percentage;
