//! What the rows of every game share: languages, texts, pictures and the parts of checks. It also
//! holds the rows of `content/common`, the words of the shared screens.
//!
//! In each game's schema, a struct's fields are the sheet's columns and its enums are the
//! dropdowns. Doc comments are the designer's help: a `# title` in Chinese, then English, then the
//! same in Chinese after `zh:`.
//!
//! This crate is a part of SanGuoPai, not a library: its Rust interface may change in any release.

#[macro_use]
mod declare;
#[macro_use]
pub mod texts;

#[cfg(feature = "schemars")]
mod authored;
pub mod checks;
mod content;
mod id_changes;
pub mod languages;
mod localized;
pub mod needed;
mod pictures;
mod table;
mod ui_text;

#[cfg(feature = "schemars")]
pub use authored::{Asset, AssetCell, Authored, Notations, asset_cells_with};
pub use content::Content;
pub use declare::Choice;
pub use id_changes::{IdChange, Loss, NewChanges, named_stand_in, replace_retired, retired};
pub use languages::{Lang, LanguageRow, Languages};
pub use localized::Localized;
pub use pictures::{Image, Kind, Rgba, Shape};
pub use texts::{
    Key, TextKey, TextRow, fill, format_number, format_percent, format_signed, placeholders,
};
pub use ui_text::UiKey;
