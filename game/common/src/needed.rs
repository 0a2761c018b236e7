//! The rows of wording that a game's code asks for, as `Authored::needed_rows` lists them.

use sheetbake_types::Row;

use crate::{Choice, TextKey};

/// A row of the table `T` for each of the keys `K`.
pub fn texts<T: Row, K: TextKey>() -> (&'static str, Vec<&'static str>) {
    (T::TABLE, K::ALL.iter().map(|key| key.id()).collect())
}

/// A row for each choice that is a key of the table.
pub fn choices<T: Row<Key: Choice>>() -> (&'static str, Vec<&'static str>) {
    (T::TABLE, T::Key::ALL.iter().map(|choice| choice.key()).collect())
}
