//! Two versions of the tables, compared by key and column.

mod compare;
mod lenient;
pub(crate) mod print;
mod version;

pub(crate) use compare::compare;
pub(crate) use version::{Rows, Version};
