//! Changes cells of an xlsx or xlsm workbook in place.
//!
//! This crate is an internal part of `sheetbake`, which is the one to depend on. Any release may
//! change it.
//!
//! It patches the XML of the sheets that change and copies every other part of the archive byte
//! for byte, so what it does not understand, it keeps. It calculates nothing: a formula that may
//! depend on a changed cell loses its stored result.
#![deny(missing_docs)]

pub mod calculation;
mod cell;
mod error;
mod file;
mod guide;
mod package;
mod precedents;
mod recalculation;
mod sheet;
mod turn;
mod workbook;
mod xml;

pub use cell::{Cell, Value};
pub use error::EditError;
pub use file::{create, draft_of, refuse_if_open, save};
pub use guide::{Dropdown, Guidance, Guide};
pub use turn::Turn;
pub use workbook::{Edited, Workbook};
