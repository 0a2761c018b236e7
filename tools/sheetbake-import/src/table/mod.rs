//! The rows of a table's sheets as validated records.

mod appearance;
mod assemble;
mod body;
mod collect;
mod columns_so_far;
mod explain;
mod extra_fields;
mod filled;
mod fit;
mod header;
mod imported;
mod marks;
mod merges;
mod percentages;
mod plan;
mod reader;
mod record;
mod shape;
mod totals;
mod totals_label;
mod vertical;
mod waiting;

pub(crate) use fit::Fit;
pub(crate) use header::HEADER_SEARCH_ROWS;
use header::HeaderNames;
pub use header::Heading;
pub(crate) use imported::Mention;
pub use imported::{ImportedTable, RowAt, TableSheet};
pub(crate) use percentages::Percentages;
pub(crate) use plan::TablePlan;
pub(crate) use reader::TableReader;
pub(crate) use totals_label::is_totals_label;
