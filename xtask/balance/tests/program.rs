//! The program itself, on the project's workbooks. It asks only what holds for any valid content.

use std::{path::Path, process::Command};

use serde_json::{Value, json};

/// The exit code, standard output and standard error.
fn run(folder: &str, line: &str) -> (i32, String, String) {
    let mut program = Command::new(env!("CARGO_BIN_EXE_balance"));
    program.current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder));
    let output = program.args(line.split(' ')).args(["--lang", "en"]).output().unwrap();
    let [out, error] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    (output.status.code().unwrap(), out, error)
}

#[test]
fn every_game_gives_the_same_keys_and_the_same_runs_on_any_number_of_threads() {
    for (game, bot) in [("sanguopai", "expert"), ("survivors", "still"), ("rpg", "expert")] {
        let line = format!("balance --game {game} --bot {bot} --runs 2 --seed 4 --format json");
        let [alone, shared] = [1, 2].map(|it| run("../..", &format!("{line} --threads {it}")));
        assert_eq!((alone.0, &alone), (0, &shared));
        let result: Value = serde_json::from_str(&alone.1).unwrap();
        let heading = ["game", "bot", "seed", "runs"].map(|key| &result[key]);
        assert_eq!(json!(heading), json!([game, bot, 4, 2]));
        let stages = result["stages"].as_array().unwrap().iter();
        let lost: u64 = stages.map(|it| it["lost"].as_u64().unwrap()).sum();
        assert!(result["wins"].as_u64().unwrap() + lost <= 2, "{result}");
    }
}

#[test]
fn a_mistake_exits_with_2_and_unreadable_content_with_1() {
    for (folder, line, status, expected) in [
        ("../..", "balance --job thief", 2, "--job is an option of --game rpg"),
        ("../..", "balance --game rpg --tier earth", 2, "--game rpg has no difficulties"),
        ("../..", "balance --general zhang_jiao", 2, "--against"),
        ("../..", "score --hand K --enemy K,9", 2, "at least two cards"),
        (".", "balance", 1, "cannot be read"),
    ] {
        let (code, out, error) = run(folder, line);
        assert_eq!((code, out.as_str()), (status, ""), "{line}");
        assert!(error.contains(expected), "{error}");
    }
}
