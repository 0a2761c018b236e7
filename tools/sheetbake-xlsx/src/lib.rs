//! Changes an xlsx or xlsm workbook in place, as a spreadsheet program would.
//!
//! This crate is an internal part of `sheetbake`, which is the one to depend on. Any release may
//! change it.
//!
//! It keeps every byte that it need not change, so what it does not understand, it keeps.
//!
//! | Module | Knows |
//! |---|---|
//! | `package`, `xml` | the zip archive, and XML that is written back as it was read |
//! | `axis`, `lines` | where each row or column goes when some are inserted, deleted or moved |
//! | `formula` | the references in a formula, and how they follow |
//! | `sheet` | one sheet's own part: cells, merged cells, rules and settings |
//! | `styles` | what the number of a cell's style stands for |
//! | `workbook` | what spans several parts: tabs, names, Excel tables, comments and drawings |
//! | `calculation` | which results an edit changes, and what they become |
#![deny(missing_docs)]

mod axis;
pub mod calculation;
mod cell;
mod error;
mod file;
pub mod formula;
mod guide;
mod lines;
mod package;
mod sheet;
mod styles;
mod turn;
mod workbook;
mod xml;

pub use axis::{Axis, Span};
pub use cell::{Cell, Value};
pub use error::EditError;
pub use file::{create, draft_of, refuse_if_open, save};
pub use guide::{Dropdown, Guidance, Guide};
pub use lines::LineMap;
pub use package::{Package, Relationship, SharedBytes};
pub use sheet::{LineFormat, Rule, RuleKind, Sheet, Slot};
pub use styles::{Property, Styles};
pub use turn::Turn;
pub use workbook::{Comment, DefinedName, Drawing, Edited, ExcelTable, Hyperlink, Workbook};
