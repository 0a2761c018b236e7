//! The content of the workbooks as `static` tables, so that the game parses nothing at start-up.
//!
//! `cargo xtask content` writes `data/` and `schemas/`, and the build script bakes them. If the
//! generated code does not compile, a row struct has changed: run that command.

mod sanguopai {
    include!(concat!(env!("OUT_DIR"), "/sanguopai.rs"));
}

pub use sanguopai::CONTENT;
