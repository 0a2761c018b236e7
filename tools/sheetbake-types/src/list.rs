use std::{ops::Deref, slice};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The items of a list column. It dereferences to a slice.
///
/// ```
/// use sheetbake_types::List;
///
/// const REWARDS: List<u32> = List::new(&[10, 40]);
/// assert_eq!(REWARDS.iter().sum::<u32>(), 50);
/// assert_eq!(REWARDS.as_slice(), [10, 40]);
/// ```
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct List<T: 'static>(&'static [T]);

impl<T> List<T> {
    /// Wraps a static slice.
    pub const fn new(items: &'static [T]) -> Self {
        Self(items)
    }

    /// The items, with their full lifetime.
    pub const fn as_slice(self) -> &'static [T] {
        self.0
    }
}

impl<T> Clone for List<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for List<T> {}

impl<T> Default for List<T> {
    fn default() -> Self {
        Self(&[])
    }
}

impl<T> Deref for List<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        self.0
    }
}

impl<T> IntoIterator for List<T> {
    type Item = &'static T;
    type IntoIter = slice::Iter<'static, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.iter()
    }
}

/// Leaks the items, as deserializing does.
impl<T> FromIterator<T> for List<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self(Vec::from_iter(items).leak())
    }
}

impl<T: Serialize> Serialize for List<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for List<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self(Vec::deserialize(deserializer)?.leak()))
    }
}
