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
#![cfg_attr(not(feature = "edit"), allow(dead_code, unused_imports))]

#[cfg(feature = "edit")]
mod axis;
#[cfg(feature = "edit")]
pub mod calculation;
#[cfg(feature = "edit")]
mod cell;
mod error;
#[cfg(feature = "edit")]
mod file;
#[cfg(feature = "edit")]
pub mod formula;
#[cfg(feature = "edit")]
mod guide;
#[cfg(feature = "edit")]
mod lines;
mod package;
#[cfg(feature = "edit")]
mod sheet;
#[cfg(feature = "edit")]
mod styles;
#[cfg(feature = "edit")]
mod turn;
#[cfg(feature = "edit")]
mod workbook;
mod xml;

#[cfg(feature = "edit")]
pub use axis::{Axis, Span};
#[cfg(feature = "edit")]
pub use cell::{Cell, Value};
pub use error::EditError;
#[cfg(feature = "edit")]
pub use file::{create, draft_of, refuse_if_open, save};
#[cfg(feature = "edit")]
pub use guide::{Dropdown, Guidance, Guide};
#[cfg(feature = "edit")]
pub use lines::LineMap;
pub use package::{Package, Relationship, SharedBytes};
#[cfg(feature = "edit")]
pub use sheet::{LineFormat, Rule, RuleKind, Sheet, Slot};
#[cfg(feature = "edit")]
pub use styles::{Property, Styles};
#[cfg(feature = "edit")]
pub use turn::Turn;
#[cfg(feature = "edit")]
pub use workbook::{Comment, DefinedName, Drawing, Edited, ExcelTable, Hyperlink, Workbook};
