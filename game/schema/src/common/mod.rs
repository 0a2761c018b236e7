//! The words of the screens that every game shares.

mod ui_text;

use sheetbake_types::{Finding, Table};

pub use crate::{Localized, TextRow};
pub use ui_text::UiKey;

record! {
    /// Every shared table. A field's name is the name of its sheet.
    #[derive(Default)]
    pub struct Content {
        pub texts: Table<TextRow>,
    }
}

/// Every fault that a schema cannot find.
pub fn check(content: &Content) -> Vec<Finding> {
    crate::texts::check::<UiKey>(content.texts)
}
