//! The invariants of docs/architecture.md that the graph of crates can hold.

use std::{collections::BTreeSet, process::Command, sync::LazyLock};

use serde_json::Value;

const RULES_FOLDER: &str = "game/rules/";

static METADATA: LazyLock<Value> = LazyLock::new(|| {
    serde_json::from_str(&cargo("metadata --format-version 1 --no-deps")).unwrap()
});

fn cargo(arguments: &str) -> String {
    let mut cargo = Command::new(env!("CARGO"));
    let output = cargo.args(arguments.split(' ')).arg("--locked").output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn members_under(folder: &str) -> Vec<&'static Value> {
    let root = METADATA["workspace_root"].as_str().unwrap();
    let is_under = |package: &&Value| {
        let manifest = package["manifest_path"].as_str().unwrap();
        manifest[root.len() + 1..].replace('\\', "/").starts_with(folder)
    };
    let found = Vec::from_iter(METADATA["packages"].as_array().unwrap().iter().filter(is_under));
    assert!(!found.is_empty(), "no crate is under {folder}");
    found
}

fn name(package: &Value) -> &str {
    package["name"].as_str().unwrap()
}

/// The crates that a build of this package alone reaches. `cargo metadata` cannot tell: it unites
/// the features of the whole workspace.
fn reached_by(package: &str, edges: &str) -> BTreeSet<String> {
    let tree = cargo(&format!("tree --package {package} --edges {edges} --prefix none"));
    tree.lines().filter_map(|line| line.split(' ').next()).map(str::to_owned).collect()
}

#[track_caller]
fn assert_never_reaches(package: &str, edges: &str, prefixes: &[&str]) {
    let mut reached = reached_by(package, edges);
    assert!(reached.remove(package));
    reached.retain(|it| prefixes.iter().any(|prefix| it.starts_with(prefix)));
    assert!(reached.is_empty(), "{package} depends on {reached:?}");
}

#[test]
fn sheetbake_knows_nothing_of_our_games() {
    for package in members_under("tools/sheetbake") {
        assert_never_reaches(name(package), "normal,build,dev", &["sanguopai", "notan", "xtask"]);
    }
}

#[test]
fn a_workbook_edit_recompiles_neither_xtask_nor_the_rules() {
    for package in [members_under("xtask"), members_under(RULES_FOLDER)].concat() {
        assert_never_reaches(name(package), "normal,build", &["sanguopai-tables", "notan"]);
    }
}

#[test]
fn the_shipped_game_cannot_read_workbooks() {
    assert!(reached_by("sanguopai", "normal").contains("sanguopai-tables"));
    assert_never_reaches("sanguopai", "normal", &["calamine", "jsonschema", "sheetbake-import"]);
}

#[test]
fn the_rules_have_only_a_seeded_portable_generator() {
    for package in members_under(RULES_FOLDER) {
        let forbidden = ["getrandom", "chacha", "rand_chacha", "libc", "winit", "chrono", "time"];
        assert_never_reaches(name(package), "normal", &forbidden);
    }
}
