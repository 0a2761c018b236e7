//! The command line, on a small game in a real git repository.

mod dice;
mod tuning;

use std::{fs, path::Path, process::Command};

use game_workbooks::measured;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{Failure, Game, cli};

const HURDLES: &str = "ditch,溝,Ditch,2,red\nwall,牆,Wall,4,red\n";
const FONTS: &str = "game/assets/fonts";

struct Checkout(TempDir);

impl Checkout {
    /// Half of the runs are won, as its one commit has it.
    fn new() -> Self {
        let checkout = Self(TempDir::new().unwrap());
        let fonts = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(FONTS);
        for font in
            fs::read_dir(fonts).unwrap().map(Result::unwrap).filter(|it| it.path().is_file())
        {
            let name = format!("{FONTS}/{}", font.file_name().display());
            checkout.write(&name, fs::read(font.path()).unwrap());
        }
        checkout.set_hurdles(HURDLES);
        checkout.set_levels("easy,易,Easy\n");
        checkout.git("init");
        checkout.commit();
        checkout
    }

    fn write(&self, path: &str, contents: impl AsRef<[u8]>) {
        let path = self.0.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    fn set_hurdles(&self, rows: &str) {
        let header = "id,name.zh,name.en,height,colour\n編號,中文,英文,高度,顏色";
        self.write("content/dice/hurdles.csv", format!("{header}\n{rows}"));
    }

    fn set_levels(&self, rows: &str) {
        let header = "id,name.zh,name.en\n編號,中文,英文";
        self.write("content/dice/levels.csv", format!("{header}\n{rows}"));
    }

    fn commit(&self) {
        self.git("add --all content");
        self.git("commit --message Edit");
    }

    fn git(&self, arguments: &str) -> String {
        let mut git = Command::new("git");
        // In a git hook, these would point every command at the project's own repository.
        git.env_remove("GIT_DIR").env_remove("GIT_WORK_TREE").env_remove("GIT_INDEX_FILE");
        git.env("GIT_CONFIG_NOSYSTEM", "1").env("GIT_CONFIG_GLOBAL", self.0.path().join("absent"));
        git.args(["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]);
        let output = git.current_dir(&self.0).args(arguments.split(' ')).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap().trim().to_owned()
    }

    fn balance(&self, options: &str) -> Result<String, Failure> {
        self.run(&format!("balance {options}"))
    }

    fn run(&self, command: &str) -> Result<String, Failure> {
        let (games, line) = ([Game::of::<dice::Dice>()], format!("tool {command}"));
        let matches = cli::command(&games).try_get_matches_from(line.split(' '))?;
        cli::run(&games, self.0.path(), &matches)
    }

    fn json(&self, options: &str) -> Value {
        serde_json::from_str(&self.balance(&format!("{options} --format json")).unwrap()).unwrap()
    }
}

#[test]
fn a_seed_gives_the_same_runs_on_any_number_of_threads() {
    let checkout = Checkout::new();
    let result = checkout.json("--seed 4 --threads 1");
    let figures =
        ["game", "bot", "tier", "seed", "runs", "wins", "win_rate"].map(|key| &result[key]);
    assert_eq!(json!(figures), json!(["dice", "fair", "easy", 4, 60, 30, 0.5]));
    assert_eq!(result, checkout.json("--seed 4 --threads 5"));
    assert_ne!(result["cleared"], checkout.json("--seed 5")["cleared"]);
}

#[test]
fn wording_pictures_and_the_order_of_rows_change_exactly_nothing() {
    let checkout = Checkout::new();
    checkout.set_levels("easy,易,Easy\nhard,難,Hard\n");
    checkout.commit();
    checkout.set_levels("hard,難,Hard\neasy,易,Easy\n");
    checkout.set_hurdles("ditch,河,Moat,2,red\nwall,牆,Wall,4,blue\n");
    let result = checkout.json("--against HEAD");
    assert_eq!(
        json!([result["commit"], result["edits"]]),
        json!([checkout.git("rev-parse HEAD"), []])
    );
    let wins = &result["usual"]["wins"];
    assert_eq!(json!([wins["interval"], wins["direction"]]), json!([[0.0, 0.0], "same"]));
}

#[test]
fn an_edit_is_listed_with_what_it_did_to_each_stage() {
    let checkout = Checkout::new();
    checkout.set_hurdles("wall,牆,Wall,6,red\n");
    let status = checkout.git("status --porcelain");
    let result = checkout.json("--against HEAD");
    let cells = json!([{ "column": "height", "before": 4, "after": 6 }]);
    let edits = json!([
        { "table": "hurdles", "key": "ditch", "kind": "removed" },
        { "table": "hurdles", "key": "wall", "kind": "changed", "cells": cells },
    ]);
    assert_eq!(result["edits"], edits);
    let stages = result["usual"]["stages"].as_array().unwrap().iter();
    let stages = stages
        .map(|it| json!([it["hurdle"], it["stage"], it["lost"]["before"], it["lost"]["after"]]));
    assert_eq!(Value::from_iter(stages), json!([["wall", 1, 20, 50], ["ditch", null, 10, 0]]));
    let text = checkout.balance("--against HEAD --lang en").unwrap();
    for expected in ["Wall (wall) height 4 → 6", "Win rate: 50.0% → 16.7%", "The game got harder"]
    {
        assert!(text.contains(expected), "{text}");
    }
    assert_eq!(checkout.git("status --porcelain"), status);
}

#[test]
fn a_revision_is_read_through_the_filters_that_git_lfs_uses() {
    let checkout = Checkout::new();
    // This filter stores a file as the hash of a blob that holds it.
    let config = fs::read_to_string(checkout.0.path().join(".git/config")).unwrap();
    let filter = "clean = git hash-object -w --stdin\nsmudge = git cat-file blob $(cat)\n";
    checkout.write(".git/config", format!("{config}[filter \"pointer\"]\n{filter}"));
    checkout.write(".gitattributes", "hurdles.csv filter=pointer\n");
    checkout.set_hurdles("wall,牆,Wall,6,red\n");
    checkout.commit();
    assert!(!checkout.git("show HEAD:content/dice/hurdles.csv").contains("wall"));
    assert_eq!(checkout.json("--against :/Edit")["usual"]["wins"]["before"], 10);
}

#[test]
fn faulty_workbooks_are_named_with_their_revision() {
    let checkout = Checkout::new();
    checkout.set_hurdles("wall,牆,Wall,plenty,red\n");
    assert!(matches!(checkout.balance("--against HEAD"), Err(Failure::Workbooks(_))));
    checkout.commit();
    checkout.set_hurdles(HURDLES);
    let Err(Failure::Content(_, faults)) = checkout.balance("--against HEAD") else { panic!() };
    let file = faults.diagnostics()[0].place.file.as_deref();
    assert_eq!(file, Some(Path::new("HEAD:content/dice/hurdles.csv")));

    checkout.git("rm -r --cached --force content");
    checkout.git("commit --message Empty");
    let Err(Failure::Other(message)) = checkout.balance("--against HEAD") else { panic!() };
    assert!(message.en().starts_with("HEAD has no workbooks"), "{message:?}");
}

#[test]
fn what_is_not_there_is_named() {
    let checkout = Checkout::new();
    let assert_refused = |options: &str, expected: &str| {
        let Err(Failure::Usage(message)) = checkout.balance(options) else { panic!("{options}") };
        assert!(message.en().contains(expected), "{message:?}");
    };
    for revision in ["mian", "--all", "^HEAD", "HEAD:content"] {
        assert_refused(&format!("--against={revision}"), &format!("called \"{revision}\""));
    }
    assert_refused("--bot expert", "choose --bot fair or cheat");
    assert_refused("--difficulty eazy", "the nearest is easy");
    assert_refused("--report --sides 8", "--sides");
    checkout.set_levels("easy,易,Easy\nhard,難,Hard\n");
    assert_refused("--against HEAD --tier 難", "HEAD has no tier hard");
    checkout.write(".git/HEAD", "");
    assert_refused("--against HEAD", "needs a git repository");
}

#[test]
fn a_report_has_every_bot_on_every_tier() {
    let checkout = Checkout::new();
    checkout.set_levels("easy,易,Easy\nhard,難,Hard\n");
    let files = json!(["docs/dice.md", "docs/measured/dice.json"]);
    assert_eq!(checkout.json("--report --runs 12")["files"], files);
    let page = fs::read_to_string(checkout.0.path().join("docs/dice.md")).unwrap();
    for expected in
        ["--game dice --report --runs 12 --seed 1", "| Hard 難 | 50.0% (25.4–74.6) | 100.0%"]
    {
        assert!(page.contains(expected), "{page}");
    }
}

#[test]
fn a_report_says_which_rules_it_measured() {
    let checkout = Checkout::new();
    let root = checkout.0.path();
    let today = || measured::fingerprint(&crate::load::<dice::Content>(root).unwrap().0);
    checkout.balance("--report --runs 12").unwrap();
    let read = |path: &str| fs::read_to_string(root.join(path)).unwrap();
    let easy =
        json!({ "measure": "win_rate", "value": 0.5, "low": 0.2538, "high": 0.7462, "runs": 12 });
    let figures: Value = serde_json::from_str(&read("docs/measured/dice.json")).unwrap();
    assert_eq!(figures, json!({ "content": today(), "rows": { "levels": { "easy": easy } } }));
    assert!(read("docs/dice.md").contains(&today()));
    checkout.set_hurdles("wall,壁,Rampart,4,blue\nditch,溝,Ditch,2,red\n");
    assert_eq!(measured::last(root, "dice"), Some(today()));
    checkout.set_hurdles("ditch,溝,Ditch,2,red\nwall,牆,Wall,5,red\n");
    assert_ne!(measured::last(root, "dice"), Some(today()));
}
