//! Merges xlsx workbooks three-way, by key and column.
//!
//! This crate is an internal part of `sheetbake`, which is the one to depend on. Any release may
//! change it.
//!
//! One side's file is the *host*, and the cells that the other side, the *guest*, has changed are
//! written into it. All else, such as formulas, formats and pictures, is *extras*, which stay as
//! the host has them. The result is then read back, and any change to the guest's extras that it
//! lacks is a conflict. Their side is the host if that loses less.
#![deny(missing_docs)]

mod carry;
mod conflict;
mod extras;
mod grid;
mod listing;
mod merge;
mod rows;
mod version;

pub use conflict::{Conflict, MARK, marked_cells};
pub use listing::listing;
pub use merge::{Merged, merge};
