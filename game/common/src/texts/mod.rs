//! On-screen text, which every game keeps in the same way.

#[macro_use]
mod key;
mod check;
pub mod lines;
mod number;
mod row;
mod template;

pub use check::{check, check_rows};
pub use key::{Key, TextKey};
pub use number::{format_number, format_percent, format_signed, with_sign};
pub use row::TextRow;
pub use template::{fill, placeholders};
