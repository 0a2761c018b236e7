//! On-screen text, which every game keeps in the same way.

#[macro_use]
mod key;
mod check;
mod number;
mod row;
mod template;

pub(crate) use check::{check, check_rows};
pub use key::TextKey;
pub(crate) use number::with_sign;
pub use number::{format_number, format_percent, format_signed};
pub use row::TextRow;
pub use template::{fill, placeholders};
