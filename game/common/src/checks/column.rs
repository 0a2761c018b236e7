//! Names of columns that the compiler has checked.

use std::fmt;

use sheetbake_types::{Finding, Message, Row};

/// The column that a check points at. [`column_of!`](crate::column_of) makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Column(&'static str);

impl Column {
    #[doc(hidden)]
    pub const fn named_by_macro(name: &'static str) -> Self {
        Self(name)
    }

    /// A fault in this column of the row at `position`.
    pub fn finding<T: Row>(self, position: usize, message: Message) -> Finding {
        Finding::in_cell::<T>(position, self.0, message)
    }

    /// This field of an item of `list`, counted from 1. The name is leaked.
    pub fn in_item(self, list: Self, item: usize) -> Self {
        Self(format!("{}.{item}.{}", list.0, self.0).leak())
    }

    /// The column of a [`Localized`](crate::Localized) that holds one language. The name is
    /// leaked, so ask for it only once there is a fault.
    pub fn in_language(self, tag: &str) -> Self {
        Self(format!("{}.{tag}", self.0).leak())
    }
}

impl fmt::Display for Column {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.0)
    }
}

/// The column of a field, given with a row or with its type. An optional group takes a `?`.
///
/// ```
/// # use game_common::{Localized, TextRow, column_of};
/// # use sheetbake_types::message;
/// struct Line { topic: Option<Localized> }
/// let finding = column_of!(Line, topic?.zh).finding::<TextRow>(3, message!("blank", "空白"));
/// assert_eq!(finding.cell, Some((3, "topic.zh")));
/// ```
///
/// A misspelt field does not compile:
///
/// ```compile_fail,E0609
/// game_common::column_of!(game_common::TextRow, text.zn);
/// ```
#[macro_export]
macro_rules! column_of {
    (@name $first:ident $($(?)? . $inner:ident)*) => {
        $crate::checks::Column::named_by_macro(concat!(stringify!($first) $(, ".", stringify!($inner))*))
    };
    ($row:ident . $($field:tt)+) => {{
        let _ = || Some($row.$($field)+);
        $crate::column_of!(@name $($field)+)
    }};
    ($row:ty, $($field:tt)+) => {{
        let _ = |row: &$row| Some(row.$($field)+);
        $crate::column_of!(@name $($field)+)
    }};
}
