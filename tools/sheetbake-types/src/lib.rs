//! The types that baked tables are made of, and the hooks through which a game checks its content.
//!
//! Rows are `Copy` and borrow nothing but `'static` data, so one struct serves both a `static`
//! table and a table read from a workbook. The price is that deserializing a [`Text`], [`List`],
//! [`Map`] or [`Table`] leaks its memory: that is for tools and live reload, not for a shipped
//! game's loop.
//!
//! ```
//! use sheetbake_types::{Id, List, Table, Text, row};
//!
//! #[derive(Clone, Copy)]
//! struct Enemy {
//!     id: Id<Enemy>,
//!     morale: u32,
//!     tags: List<Text>,
//! }
//! row!(Enemy in "enemies", key id: Text);
//!
//! static ENEMIES: Table<Enemy> = Table::new(&[Enemy {
//!     id: Id::new(Text::new("deng_mao")),
//!     morale: 150,
//!     tags: List::new(&[Text::new("rebel")]),
//! }]);
//!
//! let enemy = ENEMIES.find("deng_mao").unwrap();
//! assert_eq!(ENEMIES[enemy.id].morale, 150);
//! assert_eq!(enemy.tags[0], "rebel");
//! ```
//!
//! The feature `schemars` gives these types their JSON Schemas, for the tool that imports
//! workbooks. This crate, `sheetbake` and `sheetbake-codegen` keep their interfaces from release to
//! release.
#![deny(missing_docs)]

mod check;
mod id;
#[cfg(feature = "schemars")]
mod json_schema;
mod list;
mod lookup;
mod map;
#[doc(hidden)]
pub mod marking;
mod message;
mod parts;
mod row;
#[cfg(feature = "simplified")]
mod simplified;
mod slip;
#[doc(hidden)]
pub mod spelling;
mod table;
mod text;

pub use check::{Finding, Notation};
pub use id::Id;
pub use list::List;
pub use lookup::Lookup;
pub use map::Map;
pub use message::{Language, Message};
pub use parts::Parts;
pub use row::Row;
pub use slip::Slip;
pub use table::Table;
pub use text::Text;
