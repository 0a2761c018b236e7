//! The `sheetbake` command, as a studio with only JSON Schemas uses it.

mod build;
mod compile;
mod derived_schemas;
mod diagnostics;
mod diff;
mod diff_notes;
mod diff_shapes;
mod docs;
mod edit;
mod every_shape;
mod files;
mod games;
mod generated_rust;
mod git_operations;
mod init;
mod key_constants;
mod library;
mod markdown;
mod merge;
mod project;
mod project_file;
mod read;
mod repository;
mod scripts;
mod shared_definitions;
mod watch;
