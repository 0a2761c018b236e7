//! The `sheetbake` command, as a studio with only JSON Schemas uses it.

mod build;
mod diagnostics;
mod docs;
mod generated_rust;
mod library;
mod markdown;
mod project;
mod read;
