//! Turns sheetbake's snapshots into `static` Rust tables. Use it from a build script:
//!
//! ```
//! # let package = tempfile::tempdir()?;
//! # let (root, out_dir) = (package.path(), package.path());
//! # for folder in ["schemas", "data"] { std::fs::create_dir(root.join(folder))?; }
//! # let schema = r#"{ "properties": { "hp": { "type": "integer" } } }"#;
//! # std::fs::write(root.join("schemas/heroes.schema.json"), schema)?;
//! # std::fs::write(root.join("data/heroes.json"), "[]")?;
//! // `root` is Cargo's `CARGO_MANIFEST_DIR`, and `out_dir` its `OUT_DIR`.
//! println!("cargo::rerun-if-changed=schemas");
//! println!("cargo::rerun-if-changed=data");
//! let generator = sheetbake_codegen::Generator::new();
//! let rust = generator.generate_from(root.join("schemas"), root.join("data"))?;
//! assert!(rust.contains("pub static HEROES"));
//! std::fs::write(out_dir.join("tables.rs"), rust)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The result suits `include!` as well as `mod`. It needs only `sheetbake-types`, and `serde` if
//! [`Generator::serde`] asks for it.
//!
//! This crate, `sheetbake` and `sheetbake-types` keep their interfaces from release to release.
//! What their documentation hides is no part of that.
#![deny(missing_docs)]

mod data;
mod declare;
mod error;
mod file;
mod folders;
mod generator;
mod names;
mod shape;

pub use error::Error;
#[doc(hidden)]
pub use file::RustFile;
pub use generator::Generator;
