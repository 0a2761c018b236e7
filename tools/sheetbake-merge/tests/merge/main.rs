//! Three workbooks in, one out.

mod books;
mod excel_tables;
mod formulas;
mod furnishings;
mod properties;
mod rows;
mod sheets;
