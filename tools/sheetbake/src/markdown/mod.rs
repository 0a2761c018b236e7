//! Markdown in which a cell's text stays text.

mod cells;
mod escape;
mod limits;
mod page;
mod reference;
mod table;

pub(crate) use cells::{cell_text, plain_text};
pub use escape::escape;
pub(crate) use page::table_page;
pub(crate) use reference::column_reference;
pub use table::Table;
