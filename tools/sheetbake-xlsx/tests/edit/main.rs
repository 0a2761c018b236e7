//! Edits of whole workbooks.

mod cells;
mod growth;
mod lines;
mod properties;
mod sample;
