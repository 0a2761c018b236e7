//! Three workbooks in, one out.

mod books;
mod excel_tables;
mod formulas;
mod furnishings;
mod properties;
mod records;
mod rows;
mod shape_properties;
mod shapes;
mod sheets;
