//! A table's JSON Schema as a small closed model, and the snapshot format.
//!
//! This crate is a part of `sheetbake`, which is the one to depend on. Importing, generating Rust
//! and writing Markdown all work from this model, so none of them interprets a schema again.
#![warn(missing_docs)]

mod choices;
mod column;
mod defaults;
mod error;
mod keywords;
mod limits;
mod parse;
mod references;
mod refusals;
mod snapshot;
mod table;

pub use column::Column;
pub use error::SchemaError;
pub use parse::MAX_DEPTH;
pub use references::check_references;
pub use snapshot::Snapshot;
pub use table::{
    Blank, Choice, Choices, Field, IntegerType, Kind, NumberType, Record, Schema, Type, TypeName,
};

/// The end of a schema's file name. What comes before it is the table's name.
pub const SCHEMA_SUFFIX: &str = ".schema.json";
