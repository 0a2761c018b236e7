//! The invariants of docs/architecture.md that the graph of crates can hold.

use std::{collections::BTreeSet, fs, path::Path, process::Command, sync::LazyLock};

use serde_json::Value;

const ROOMS: [&str; 5] = ["schema", "rules", "screens", "pages", "bot"];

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

fn root() -> &'static Path {
    Path::new(METADATA["workspace_root"].as_str().unwrap())
}

/// Each folder of `game` that has rules.
fn games() -> Vec<String> {
    let folders = fs::read_dir(root().join("game")).unwrap().map(|entry| entry.unwrap());
    let games = folders.filter(|entry| entry.path().join("rules").is_dir());
    let games = Vec::from_iter(games.map(|entry| entry.file_name().into_string().unwrap()));
    assert!(!games.is_empty());
    games
}

fn rules() -> Vec<&'static Value> {
    games().iter().flat_map(|game| members_under(&format!("game/{game}/rules/"))).collect()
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
        assert_never_reaches(name(package), "normal,build,dev", &["game-", "notan", "xtask"]);
    }
}

#[test]
fn a_workbook_edit_recompiles_neither_xtask_nor_the_rules() {
    for package in [members_under("xtask"), rules()].concat() {
        assert_never_reaches(name(package), "normal,build", &["game-tables", "notan"]);
    }
}

#[test]
fn only_the_balance_program_compiles_the_bots() {
    assert_never_reaches("xtask", "normal,build", &["playtest"]);
}

#[test]
fn the_shipped_game_cannot_read_workbooks() {
    assert!(reached_by("sanguopai", "normal").contains("game-tables"));
    assert_never_reaches("sanguopai", "normal", &["calamine", "jsonschema", "sheetbake-import"]);
}

#[test]
fn the_shipped_game_converts_no_text() {
    assert!(reached_by("xtask", "normal").contains("hanconv"));
    assert_never_reaches("sanguopai", "normal", &["hanconv"]);
}

#[test]
fn the_rules_have_only_a_seeded_portable_generator() {
    for package in rules() {
        let forbidden = ["getrandom", "chacha", "rand_chacha", "libc", "winit", "chrono", "time"];
        assert_never_reaches(name(package), "normal", &forbidden);
    }
}

#[test]
fn the_shared_crates_know_no_game() {
    let games = games();
    let rooms = games.iter().flat_map(|game| members_under(&format!("game/{game}/")));
    let rooms = Vec::from_iter(rooms.map(name));
    for shared in ["common", "engine", "window", "host", "workbooks"] {
        assert_never_reaches(&format!("game-{shared}"), "normal,build", &rooms);
    }
    assert_never_reaches("playtest", "normal,build,dev", &rooms);
    assert_never_reaches("game-engine", "normal", &["notan", "game-window", "game-host"]);
}

#[test]
fn every_game_has_the_same_rooms_and_knows_no_other() {
    for game in games() {
        let own = Vec::from_iter(members_under(&format!("game/{game}/")).into_iter().map(name));
        for room in ROOMS {
            assert!(own.contains(&&*format!("{game}-{room}")), "{game} has no {room}");
        }
        let others =
            Vec::from_iter(games().into_iter().filter(|it| *it != game).map(|it| it + "-"));
        for package in own {
            assert_never_reaches(
                package,
                "normal,build",
                &Vec::from_iter(others.iter().map(String::as_str)),
            );
        }
    }
}

/// Clippy looks for its settings in a crate's own folder, so each game's rules have a copy.
#[test]
fn the_rules_of_every_game_are_linted_alike() {
    let read =
        |game: String| fs::read_to_string(root().join(format!("game/{game}/rules/clippy.toml")));
    assert_eq!(games().into_iter().map(|it| read(it).unwrap()).collect::<BTreeSet<_>>().len(), 1);
}
