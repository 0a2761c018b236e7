use std::{fmt::Debug, hash::Hash};

/// One row of a table. Implement it with [`row!`](crate::row).
///
/// ```
/// use sheetbake_types::{Id, Row, row};
///
/// #[derive(Clone, Copy)]
/// struct Item { id: Id<Item>, price: u32 }
/// row!(Item in "items", key id: u32);
///
/// fn describe<T: Row>(row: &T) -> String {
///     format!("{} {:?}", T::TABLE, row.key())
/// }
/// assert_eq!(describe(&Item { id: Id::new(102), price: 2500 }), "items 102");
/// assert_eq!(Item::KEY_COLUMN, Some("id"));
/// ```
pub trait Row: Copy + 'static {
    /// The table's name, which is also the name of its sheet.
    const TABLE: &'static str;
    /// The column that identifies a row, if one alone does.
    const KEY_COLUMN: Option<&'static str>;
    /// The columns that together identify a row.
    const KEY_COLUMNS: &'static [&'static str] = Self::KEY_COLUMN.as_slice();
    /// What the key column holds: [`Text`](crate::Text), an integer or a choice. For several
    /// columns it is a tuple of their fields, and without a key `()`.
    type Key: Copy + Ord + Hash + Debug + 'static;

    /// This row's key.
    fn key(&self) -> Self::Key;
}

/// Implements [`Row`] for a struct.
///
/// ```
/// use sheetbake_types::{Id, Row, Text, row};
///
/// // A key of text or of integers is an `Id` of the row itself.
/// #[derive(Clone, Copy)]
/// struct General { id: Id<General> }
/// row!(General in "generals", key id: Text);
///
/// // A key that is a choice is the enum itself.
/// #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
/// enum Rarity { Common, Rare }
/// #[derive(Clone, Copy)]
/// struct Price { rarity: Rarity, price: u32 }
/// row!(Price in "prices", choice key rarity: Rarity);
///
/// // A key of several columns is a tuple of the fields as they are.
/// #[derive(Clone, Copy)]
/// struct Level { general: Id<General>, level: u8 }
/// row!(Level in "levels", key (general: Id<General>, level: u8));
///
/// // A table needs no key.
/// #[derive(Clone, Copy)]
/// struct Settings { hands: u8 }
/// row!(Settings in "settings");
///
/// assert_eq!(Price { rarity: Rarity::Rare, price: 600 }.key(), Rarity::Rare);
/// assert_eq!(Level::KEY_COLUMNS, ["general", "level"]);
/// assert_eq!(Settings::KEY_COLUMN, None);
/// ```
#[macro_export]
macro_rules! row {
    ($row:ident in $table:literal) => {
        $crate::row!(@impl $row, $table, None, (), |_row| ());
    };
    ($row:ident in $table:literal, key $field:ident: $key:ty) => {
        $crate::row!(@impl $row, $table, Some(stringify!($field)), $key, |row| row.$field.key());
    };
    ($row:ident in $table:literal, choice key $field:ident: $key:ty) => {
        $crate::row!(@impl $row, $table, Some(stringify!($field)), $key, |row| row.$field);
    };
    ($row:ident in $table:literal, key ($first:ident: $head:ty $(, $field:ident: $key:ty)+ $(,)?)) => {
        impl $crate::Row for $row {
            const TABLE: &'static str = $table;
            const KEY_COLUMN: Option<&'static str> = None;
            const KEY_COLUMNS: &'static [&'static str] = &[stringify!($first) $(, stringify!($field))+];
            type Key = ($head $(, $key)+);

            fn key(&self) -> Self::Key {
                (self.$first $(, self.$field)+)
            }
        }
    };
    (@impl $row:ty, $table:literal, $column:expr, $key:ty, |$this:ident| $value:expr) => {
        impl $crate::Row for $row {
            const TABLE: &'static str = $table;
            const KEY_COLUMN: Option<&'static str> = $column;
            type Key = $key;

            fn key(&self) -> Self::Key {
                let $this = self;
                $value
            }
        }
    };
}
