//! Merges xlsx workbooks three-way, by key and column.
//!
//! This crate is an internal part of `sheetbake`, which is the one to depend on. Any release may
//! change it.
//!
//! One side's file is the *host*, and what the other side, the *guest*, has changed is written into
//! it. Ours is the host, unless theirs holds something that cannot be carried from file to file.
//!
//! 1. `tabs` gives the base, the host and the guest the same sheets under the same names.
//! 2. `align` works out which rows and columns are the same in each, and their merged order.
//!    A record of several rows moves as one, and its items are aligned within it.
//! 3. All three are rearranged into that order, as a spreadsheet program would do it. A cell, and
//!    a reference to it, now have the same address in each. `table_names` does as much for the
//!    names of Excel tables.
//! 4. `sheet` merges what is at each address, and `names` the defined names.
//! 5. `keys` checks the keys over all the sheets of each table.
#![deny(missing_docs)]

mod align;
mod conflict;
mod content;
mod keys;
mod listing;
mod lost_inputs;
mod merge;
mod names;
mod references;
mod sheet;
mod table;
mod table_names;
mod tabs;
mod three_way;
mod version;

pub use conflict::Conflict;
pub use listing::listing;
pub use merge::{Merged, merge};
