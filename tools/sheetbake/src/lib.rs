//! Bakes designers' spreadsheets into validated JSON, `static` Rust tables and Markdown.
//!
//! With JSON Schemas alone, use the `sheetbake` command. Use this library where the rows are Rust
//! structs, or the game has notations and checks of its own:
//!
//! ```
//! use sheetbake::{Outputs, Pipeline, Report};
//! use sheetbake_types::{Id, Table, Text, row};
//!
//! #[derive(Clone, Copy, serde::Deserialize, schemars::JsonSchema)]
//! struct Enemy {
//!     id: Id<Enemy>,
//!     /// # 氣勢
//!     morale: u32,
//! }
//! row!(Enemy in "enemies", key id: Text);
//!
//! #[derive(serde::Deserialize, schemars::JsonSchema)]
//! struct Content {
//!     enemies: Table<Enemy>,
//! }
//!
//! let folder = tempfile::tempdir()?;
//! std::fs::write(folder.path().join("enemies.csv"), "id,氣勢\ndong_zhuo,1.5萬\n")?;
//!
//! let mut report = Report::default();
//! let pipeline = Pipeline::<Content>::new("my_game");
//! let (content, tables) = pipeline.load(folder.path(), &mut report).unwrap();
//! assert_eq!(content.enemies.find("dong_zhuo").unwrap().morale, 15_000);
//!
//! let mut outputs = Outputs::default();
//! outputs.add_folder(folder.path().join("data"), tables.snapshot_files());
//! outputs.write(&mut report);
//! assert!(folder.path().join("data/enemies.json").exists());
//! # Ok::<(), std::io::Error>(())
//! ```
//!
//! # What stays compatible
//!
//! | Crate | Depend on it from |
//! |---|---|
//! | `sheetbake` | The tool that reads workbooks, or a game's live reload |
//! | `sheetbake-types` | The game, and wherever its rows are declared |
//! | `sheetbake-codegen` | A build script |
//!
//! These three keep their interfaces from release to release, except for what their documentation
//! hides. The other `sheetbake-*` crates are internal parts; of theirs, only what is re-exported
//! here is kept. The interface names traits of serde 1, schemars 1 and clap 4.
//!
//! # Features
//!
//! `edit` is on by default. It holds `set`, `sync`, `rename`, `diff` and the git drivers, with the formula
//! engine that they need. A program that only loads workbooks builds sooner without it.
#![deny(missing_docs)]
#![cfg_attr(not(feature = "edit"), allow(dead_code, unused_imports))]

#[cfg(feature = "edit")]
#[doc(hidden)]
pub mod catalogue;
#[cfg(feature = "edit")]
mod cli;
mod derive;
#[cfg(feature = "edit")]
mod diff;
#[cfg(feature = "edit")]
mod edit;
#[doc(hidden)]
pub mod git;
pub mod markdown;
mod outputs;
mod pipeline;
mod report;
mod tables;
mod translation;
mod watch;

#[cfg(feature = "edit")]
pub use cli::diff::Diff;
#[cfg(feature = "edit")]
pub use cli::git_drivers::{GitDriver, setup_git};
#[cfg(feature = "edit")]
#[doc(hidden)]
pub use cli::main;
#[cfg(feature = "edit")]
#[doc(hidden)]
pub use diff::rows::RowChange;
#[cfg(feature = "edit")]
pub use edit::{IdCommand, Refs, Rename, Retire, Set};
#[cfg(feature = "edit")]
#[doc(hidden)]
pub use edit::{Parameter, Trials};
pub use outputs::Outputs;
pub use pipeline::Pipeline;
#[doc(hidden)]
pub use report::place as place_text;
pub use report::{Report, ReportStyle, TableSummary};
pub use sheetbake_codegen::Generator;
pub use sheetbake_import::{Code, Diagnostic, Place, Severity, quiet_on_damaged_files};
pub use sheetbake_model::workbook::CellAddress;
pub use tables::Tables;
pub use translation::Translation;
pub use watch::Watcher;
