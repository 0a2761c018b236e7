//! The rows of one sheet as a validated table.

mod appearance;
mod assemble;
mod body;
mod collect;
mod columns_so_far;
mod explain;
mod extra_fields;
mod header;
mod header_names;
mod header_search;
mod heading;
mod imported;
mod merges;
mod plan;
mod reader;
mod shape;
mod totals;
mod totals_label;
mod waiting;

use header_names::HeaderNames;
pub(crate) use header_search::{HEADER_SEARCH_ROWS, HeaderSearch};
pub use heading::Heading;
pub use imported::ImportedTable;
pub(crate) use imported::Reference;
pub(crate) use plan::TablePlan;
pub(crate) use reader::TableReader;
