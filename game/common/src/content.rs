//! The tables of `content/common`.

use sheetbake_types::Table;

use crate::{LanguageRow, Languages, TextRow};

record! {
    /// Every shared table. A field's name is the name of its sheet.
    #[derive(Default)]
    pub struct Content {
        pub texts: Table<TextRow>,
        #[cfg_attr(feature = "schemars", schemars(extend("x-optional" = true)))]
        pub languages: Table<LanguageRow>,
    }
}

impl Content {
    pub fn langs(&self) -> Languages {
        Languages::new(self.languages)
    }
}

#[cfg(feature = "schemars")]
impl crate::Authored for Content {
    const NAME: &'static str = "common";
    const CRATE: &'static str = env!("CARGO_CRATE_NAME");

    fn check(&self) -> Vec<sheetbake_types::Finding> {
        [crate::texts::check::<crate::UiKey>(self.texts), crate::languages::check(self.languages)]
            .concat()
    }

    fn needed_rows() -> Vec<(&'static str, Vec<&'static str>)> {
        vec![crate::needed::texts::<crate::TextRow, crate::UiKey>()]
    }
}
