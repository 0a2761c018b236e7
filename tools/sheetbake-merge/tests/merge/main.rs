//! Three workbooks in, one out.

mod books;
mod formulas;
mod furnishings;
mod properties;
mod rows;
mod sheets;
