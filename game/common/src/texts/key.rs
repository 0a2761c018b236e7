//! How a game asks for the words on its screens.

use sheetbake_types::Table;

use super::{TextRow, fill};
use crate::{Content, Lang, UiKey};

/// A row that a game needs in its `texts`.
pub trait TextKey: Copy + std::fmt::Debug + 'static {
    const ALL: &'static [Self];

    /// The row's id: the variant's name in snake case.
    fn id(self) -> &'static str;

    fn placeholders(self) -> &'static [&'static str];

    /// The text, with `values` for its placeholders in the order in which the key declares them.
    /// A missing row shows as its id.
    fn text(self, texts: &Table<TextRow>, lang: Lang, values: &[&str]) -> String {
        debug_assert_eq!(values.len(), self.placeholders().len(), "values for {self:?}");
        let template = texts.find(self.id()).map_or(self.id(), |row| row.text.get(lang));
        let named = self.placeholders().iter().copied().zip(values.iter().copied());
        fill(template, &Vec::from_iter(named))
    }
}

/// A key that a game with the content `C` may ask for: one of its own, or a common one.
pub trait Key<C>: TextKey {
    fn texts(own: &C, common: &Content) -> Table<TextRow>;
}

impl<C> Key<C> for UiKey {
    fn texts(_: &C, common: &Content) -> Table<TextRow> {
        common.texts
    }
}

/// Declares a game's `UiKey`, each variant with the names of its placeholders. A leading
/// `in Content;` says whose `texts` they are looked up in.
#[macro_export]
macro_rules! ui_keys {
    (in $content:ty; $($keys:tt)*) => {
        $crate::ui_keys!($($keys)*);

        impl $crate::Key<$content> for UiKey {
            fn texts(own: &$content, _: &$crate::Content) -> sheetbake_types::Table<$crate::TextRow> {
                own.texts
            }
        }
    };
    ($($key:ident $(($($placeholder:ident),*))?,)*) => {
        /// A row that the game needs in `texts`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
        #[strum(serialize_all = "snake_case")]
        pub enum UiKey {
            $($key,)*
        }

        impl $crate::TextKey for UiKey {
            const ALL: &'static [Self] = &[$(Self::$key),*];

            fn id(self) -> &'static str {
                self.into()
            }

            fn placeholders(self) -> &'static [&'static str] {
                match self {
                    $(Self::$key => &[$($(stringify!($placeholder)),*)?],)*
                }
            }
        }
    };
}
