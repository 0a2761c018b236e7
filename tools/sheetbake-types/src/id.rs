use std::{
    cmp::Ordering,
    fmt,
    hash::{Hash, Hasher},
};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Row, marking};

/// A reference to a row of `T`'s table.
///
/// It holds the row's key, not its position, so sorting a sheet changes no saved game.
///
/// ```
/// use sheetbake_types::{Id, row};
///
/// #[derive(Clone, Copy)]
/// struct Item { id: Id<Item>, price: u32 }
/// row!(Item in "items", key id: u32);
///
/// let pearl = Id::<Item>::new(102);
/// assert_eq!(pearl.key(), 102);
/// assert_eq!(format!("{pearl:?}"), "items[102]");
/// assert_eq!(serde_json::to_string(&pearl).unwrap(), "102");
/// ```
pub struct Id<T: Row>(T::Key);

impl<T: Row> Id<T> {
    /// Refers to the row with this key.
    pub const fn new(key: T::Key) -> Self {
        Self(key)
    }

    /// The key, as the sheet has it.
    pub const fn key(self) -> T::Key {
        self.0
    }
}

// Derives would demand each trait of `T` itself, and a row holds its own `Id`.
impl<T: Row> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Row> Copy for Id<T> {}

impl<T: Row> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T: Row> Eq for Id<T> {}

impl<T: Row> PartialOrd for Id<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T: Row> Ord for Id<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.cmp(&other.0)
    }
}

impl<T: Row> Hash for Id<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

impl<T: Row> fmt::Debug for Id<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}[{:?}]", T::TABLE, self.0)
    }
}

impl<T: Row<Key: fmt::Display>> fmt::Display for Id<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, formatter)
    }
}

impl<T: Row<Key: Serialize>> Serialize for Id<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match marking::is_on() {
            true => serializer.collect_str(&format_args!("{self:?}")),
            false => self.0.serialize(serializer),
        }
    }
}

impl<'de, T: Row<Key: Deserialize<'de>>> Deserialize<'de> for Id<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        T::Key::deserialize(deserializer).map(Self)
    }
}
