//! The content of the workbooks as `static` tables, so that the game parses nothing at start-up.
//!
//! `cargo xtask content` writes `data/` and `schemas/`, and the build script bakes each folder in
//! them into a `static` of that name in capitals, such as `COMMON`. If the generated code does not
//! compile, a row struct has changed: run that command.

#[cfg(feature = "fixtures")]
pub mod fixtures;

/// The tables of one folder of workbooks.
pub trait Baked {
    fn baked() -> &'static Self;
}

include!(concat!(env!("OUT_DIR"), "/tables.rs"));
