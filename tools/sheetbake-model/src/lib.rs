//! What the parts of sheetbake share: a table's JSON Schema as a small closed model, the snapshot
//! format, and the names of things in a [`workbook`].
//!
//! This crate is an internal part of `sheetbake`, which is the one to depend on. Any release may
//! change it, except for the items that `sheetbake` re-exports.
//!
//! Importing, generating Rust and writing Markdown all work from this model, so none of them
//! interprets a schema again.
#![deny(missing_docs)]

mod error;
mod files;
mod parse;
mod references;
mod snapshot;
mod table;
pub mod workbook;

pub use error::SchemaError;
pub use files::SchemaFolder;
pub use references::check_references;
pub use snapshot::{Snapshot, text_of};
pub use table::{
    Blank, Choice, Choices, Column, Field, IntegerType, Kind, Layout, Map, NumberType, Outliers,
    Pattern, Record, Schema, Source, StatedHeader, Step, Type, TypeName, Union, Variant, Vertical,
};

/// The end of a schema's file name. What comes before it is the table's name.
pub const SCHEMA_SUFFIX: &str = ".schema.json";
