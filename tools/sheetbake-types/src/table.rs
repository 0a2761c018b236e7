use std::{
    borrow::Borrow,
    cmp::Ordering,
    ops::{Deref, Index},
    slice,
};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Id, Parts, Row};

/// The rows of one table, in sheet order. It dereferences to a slice.
///
/// ```
/// use sheetbake_types::{Id, Table, row};
///
/// #[derive(Clone, Copy)]
/// struct Item { id: Id<Item>, price: u32 }
/// row!(Item in "items", key id: u32);
///
/// const ROWS: &[Item] =
///     &[Item { id: Id::new(102), price: 2500 }, Item { id: Id::new(101), price: 40 }];
/// static ITEMS: Table<Item> = Table::indexed(ROWS, &[1, 0]);
///
/// assert_eq!(ITEMS[Id::new(101)].price, 40);
/// assert_eq!(ITEMS.find(&102).unwrap().price, 2500);
/// assert!(ITEMS.get(Id::new(7)).is_none());
/// assert_eq!(ITEMS.position(&101), Some(1));
/// assert_eq!(Table::new(ITEMS.rows()).position(&101), Some(1));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Table<T: Row> {
    rows: &'static [T],
    /// Positions in order of key. Empty when look-ups scan the rows.
    by_key: &'static [u32],
}

impl<T: Row> Table<T> {
    /// A table whose look-ups scan the rows.
    pub const fn new(rows: &'static [T]) -> Self {
        Self { rows, by_key: &[] }
    }

    /// A table with binary search: `by_key` lists every row's position, in order of key.
    ///
    /// # Panics
    ///
    /// If the two differ in length.
    pub const fn indexed(rows: &'static [T], by_key: &'static [u32]) -> Self {
        assert!(rows.len() == by_key.len(), "the index must list every row");
        Self { rows, by_key }
    }

    /// The rows, with their full lifetime.
    pub const fn rows(&self) -> &'static [T] {
        self.rows
    }

    /// The row that `id` refers to.
    pub fn get(&self, id: Id<T>) -> Option<&'static T> {
        self.find(&id.key())
    }

    /// The row with this key, such as `"zhang_jiao"`, `&1001` or `&(hero.id, 2)`.
    pub fn find<K: Ord + ?Sized>(&self, key: &K) -> Option<&'static T>
    where
        T::Key: Borrow<K>,
    {
        self.position(key).map(|position| &self.rows[position])
    }

    /// The row with this key of several columns, each part given as to [`find`](Self::find). So a
    /// part may be text that is not `'static`.
    ///
    /// ```
    /// use sheetbake_types::{Table, Text, row};
    ///
    /// #[derive(Clone, Copy)]
    /// struct Level { hero: Text, level: u8, hp: u32 }
    /// row!(Level in "levels", key (hero: Text, level: u8));
    ///
    /// let level = |(hero, level, hp)| Level { hero: Text::new(hero), level, hp };
    /// let levels = Table::from_iter([("xu", 1, 12), ("ma", 2, 14), ("ma", 1, 10)].map(level));
    /// let typed = "MA".to_lowercase();
    /// assert_eq!(levels.find_parts((typed.as_str(), &2)).unwrap().hp, 14);
    /// assert!(levels.find_parts(("xu", &2)).is_none());
    /// ```
    pub fn find_parts<P>(&self, parts: P) -> Option<&'static T>
    where
        T::Key: Parts<P>,
    {
        self.search(|key| key.compare(&parts)).map(|position| &self.rows[position])
    }

    /// Where in [`rows`](Self::rows) the row with this key stands.
    pub fn position<K: Ord + ?Sized>(&self, key: &K) -> Option<usize>
    where
        T::Key: Borrow<K>,
    {
        self.search(|own| own.borrow().cmp(key))
    }

    fn search(&self, compare: impl Fn(T::Key) -> Ordering) -> Option<usize> {
        if self.by_key.is_empty() {
            return self.rows.iter().position(|row| compare(row.key()).is_eq());
        }
        let compare = |&position: &u32| compare(self.rows[position as usize].key());
        self.by_key.binary_search_by(compare).ok().map(|found| self.by_key[found] as usize)
    }
}

/// For references read from the tables themselves, which the import has checked.
///
/// # Panics
///
/// If no row has that key. Use [`Table::get`] for an `Id` from anywhere else, such as a save.
impl<T: Row> Index<Id<T>> for Table<T> {
    type Output = T;

    fn index(&self, id: Id<T>) -> &T {
        self.get(id).unwrap_or_else(|| panic!("{id:?} is not a row"))
    }
}

impl<T: Row> Deref for Table<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        self.rows
    }
}

impl<T: Row> Default for Table<T> {
    fn default() -> Self {
        Self::new(&[])
    }
}

impl<T: Row> IntoIterator for Table<T> {
    type Item = &'static T;
    type IntoIter = slice::Iter<'static, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.rows.iter()
    }
}

/// Leaks the rows, as deserializing does.
impl<T: Row> FromIterator<T> for Table<T> {
    fn from_iter<I: IntoIterator<Item = T>>(rows: I) -> Self {
        let rows: &[T] = Vec::from_iter(rows).leak();
        let mut by_key: Vec<u32> = (0..).take(rows.len()).collect();
        by_key.sort_by_key(|&position| rows[position as usize].key());
        Self::indexed(rows, by_key.leak())
    }
}

impl<T: Row + PartialEq> PartialEq for Table<T> {
    fn eq(&self, other: &Self) -> bool {
        self.rows == other.rows
    }
}

impl<T: Row + Serialize> Serialize for Table<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.rows.serialize(serializer)
    }
}

impl<'de, T: Row + Deserialize<'de>> Deserialize<'de> for Table<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::deserialize(deserializer).map(Self::from_iter)
    }
}
