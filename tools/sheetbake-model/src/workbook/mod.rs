//! How cells, headers and the parts of a workbook's archive are named.
//!
//! Reading, editing and merging must agree on these.

mod address;
mod area;
mod names;
mod parts;

pub use address::{CellAddress, MAX_COLUMNS, MAX_ROWS, column_letters, parse_column, parse_row};
pub use area::Area;
pub use names::{is_space, loosely};
pub use parts::{linked_part, relationships_part};
