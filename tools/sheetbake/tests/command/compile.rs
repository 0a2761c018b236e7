//! Compiles and runs a game that takes in generated Rust, with warnings denied.

use std::{path::Path, process::Command};

use serde_json::json;

use crate::project::{Project, Run, in_repository, repository_file};

impl Project {
    /// Runs `main` in a package whose only dependency is `sheetbake-types`.
    pub fn run_game(&self, package: &str, main: &str) -> Run {
        self.run_package(package, main, "")
    }

    /// The same, with serde and schemars at hand.
    pub fn run_game_with_serde(&self, package: &str, main: &str) -> Run {
        let more = r#"
            sheetbake-types.features = ["schemars"]
            schemars = "1"
            serde = { version = "1", features = ["derive"] }
            serde_json = "1""#;
        self.run_package(package, main, more)
    }

    fn run_package(&self, package: &str, main: &str, more: &str) -> Run {
        let types = json!(in_repository("tools/sheetbake-types"));
        let manifest = format!(
            r#"
            package = {{ name = "{package}", edition = "2024" }}
            lints.rust.warnings = "deny"
            [workspace]
            [dependencies]
            sheetbake-types.path = {types}{more}"#
        );
        self.write("Cargo.toml", manifest);
        // The workspace's versions are the ones that are sure to be there offline.
        self.write("Cargo.lock", repository_file("Cargo.lock"));
        self.write("src/main.rs", main);
        let mut cargo = Command::new(env!("CARGO"));
        cargo.current_dir(self.path("")).args(["run", "--offline", "--quiet", "--color=never"]);
        cargo
            .arg("--target-dir")
            .arg(Path::new(env!("CARGO_TARGET_TMPDIR")).join("generated-rust"));
        cargo.env("CARGO_INCREMENTAL", "0").env("CARGO_PROFILE_DEV_DEBUG", "false");
        cargo.output().unwrap().into()
    }
}

pub fn main_with(body: &str) -> String {
    format!("include!(\"../generated/tables.rs\");\nfn main() {{\n{body}\n}}\n")
}
