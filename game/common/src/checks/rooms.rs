//! The boxes that texts must fit on screen, so that a check need not draw the screens.

use sheetbake_types::{Row, Table};

use super::Column;
use crate::{Lang, Localized, texts::lines::wrap_by};

/// What a box shows of a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Room {
    /// In pixels.
    pub width: i32,
    pub lines: usize,
}

impl Room {
    pub const fn line(width: i32) -> Self {
        Self { width, lines: 1 }
    }
}

/// Measures text as the game does, from the width of each character.
#[derive(Clone, Copy)]
pub struct Ruler<'a>(pub &'a dyn Fn(char) -> i32);

impl Ruler<'_> {
    pub fn wrap(self, text: &str, width: i32) -> Vec<&str> {
        wrap_by(text, width, self.0)
    }
}

/// A cell of text, and the box that it must fit.
#[derive(Clone, Copy, Debug)]
pub struct BoxedText {
    pub table: &'static str,
    pub position: usize,
    /// The group of columns, without the language.
    pub column: Column,
    /// That of its language.
    pub tag: &'static str,
    pub text: &'static str,
    pub room: Room,
}

/// `of` gives a row's text in a column, if it has one, and the room for it in a language.
pub fn boxed_with<T: Row>(
    table: Table<T>,
    column: Column,
    of: impl Fn(&T, Lang) -> Option<(Localized, Room)>,
) -> Vec<BoxedText> {
    let mut boxed = Vec::new();
    for (position, row) in table.iter().enumerate() {
        let Some(((texts, chinese), (_, english))) = of(row, Lang::Zh).zip(of(row, Lang::En))
        else {
            continue;
        };
        boxed.extend(texts.cells().map(|(tag, text)| {
            // An added language is given the room of the one that it is written like.
            let has_words = tag != Lang::Zh.tag() && text.contains(|it: char| it.is_lowercase());
            let room = if has_words || tag == Lang::En.tag() { english } else { chinese };
            BoxedText { table: T::TABLE, position, column, tag, text, room }
        }));
    }
    boxed
}

/// The texts of a column that all have the same room: `boxed!(content.cards, name, CARD_NAME)`.
#[macro_export]
macro_rules! boxed {
    ($table:expr, $field:ident, $room:expr) => {
        $crate::checks::rooms::boxed_with(
            $table,
            $crate::column_of!(@name $field),
            |row, _| Option::<$crate::Localized>::from(row.$field).map(|text| (text, $room)),
        )
    };
}
