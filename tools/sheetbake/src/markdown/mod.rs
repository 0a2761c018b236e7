//! Markdown in which a cell's text stays text.

mod cells;
mod escape;
mod limits;
mod links;
mod page;
mod reference;
mod shapes;
mod table;

pub(crate) use cells::{cell_text, plain_text};
pub use escape::escape;
pub(crate) use links::name_columns;
pub(crate) use page::Pages;
pub(crate) use reference::column_reference;
pub use table::Table;
