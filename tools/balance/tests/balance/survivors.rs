//! `balance --game survivors`.

use std::path::Path;

use serde_json::{Value, json};

use crate::{commands::run_in, repository::Repository, workbooks::root};

fn run(folder: &Path, arguments: &str) -> (i32, String, String) {
    let arguments = format!("balance --game survivors {arguments}");
    run_in(folder, &Vec::from_iter(arguments.split_whitespace()))
}

fn played_in(folder: &Path, arguments: &str) -> Value {
    let (code, out, error) = run(folder, &format!("{arguments} --format json"));
    assert_eq!((code, error.as_str()), (0, ""));
    serde_json::from_str(&out).unwrap()
}

fn played(arguments: &str) -> Value {
    played_in(&root(), arguments)
}

pub fn column<'a>(result: &'a Value, list: &str, key: &str) -> Vec<&'a Value> {
    result[list].as_array().unwrap().iter().map(|row| &row[key]).collect()
}

pub fn total(result: &Value, list: &str, key: &str) -> u64 {
    column(result, list, key).iter().map(|it| it.as_u64().unwrap()).sum()
}

#[test]
fn the_bot_can_win_with_every_character() {
    let everyone = played("--bot still --runs 12");
    assert!(column(&everyone, "characters", "id").len() >= 4);
    for character in column(&everyone, "characters", "id") {
        let character = character.as_str().unwrap();
        let mut results =
            (1..=20).map(|seed| played(&format!("--character {character} --runs 1 --seed {seed}")));
        let won = results.find(|it| it["wins"] == 1).unwrap_or_else(|| panic!("{character}"));
        assert_eq!(column(&won, "characters", "id"), [character]);
        assert!(won["mean_altars"].as_f64() > Some(0.0), "{won}");
        assert!(won["stages"][0]["mean_purchases"].as_f64() > Some(0.0), "{won}");
    }
}

#[test]
fn standing_still_loses_with_every_weapon_and_each_run_is_accounted_for() {
    let result = played("--bot still --runs 36 --seed 7");
    let figures = ["bot", "seed", "runs", "wins", "win_rate"].map(|key| &result[key]);
    assert_eq!(json!(figures), json!(["still", 7, 36, 0, 0.0]));
    assert!((result["interval"][1].as_f64().unwrap() - 0.0964).abs() < 1e-4);
    assert!(result["tier"].is_string() && column(&result, "weapons", "id").len() >= 12);
    for list in ["characters", "weapons", "places"] {
        assert_eq!(total(&result, list, "runs"), 36, "{list}");
    }
    assert_eq!([total(&result, "stages", "lost"), total(&result, "killers", "lost")], [36, 36]);
}

#[test]
fn a_seed_gives_the_same_result_on_any_number_of_threads() {
    let result = played("--runs 2 --seed 5 --threads 1");
    assert_eq!(result, played("--runs 2 --seed 5 --threads 2"));
    let stages =
        |seed: u64| played(&format!("--bot still --runs 2 --seed {seed}"))["stages"].take();
    assert_ne!(stages(5), stages(6));
}

#[test]
fn rows_are_found_by_name_and_told_in_the_language_asked_for() {
    let (_, out, _) =
        run(&root(), "--bot still --runs 1 --character 法師 --place 魔化研究所 --lang zh-Hant");
    for expected in ["1 局中獲勝 0 局", "法師", "魔化研究所", "最常見的敗因"] {
        assert!(out.contains(expected), "{out}");
    }
}

#[test]
fn a_mistake_is_named() {
    let cases = [
        ("--character mgae", "no character \"mgae\"; the nearest is mage"),
        ("--difficulty nightmar", "the nearest is nightmare"),
        ("--character mage --weapon bell", "bell is a weapon of cleric, not of mage"),
        ("--tier nightmar", "the nearest is nightmare"),
        ("--report", "--report is an option of --game sanguopai"),
        ("--bot naive", "choose --bot expert or still"),
    ];
    for (arguments, expected) in cases {
        let (code, out, error) = run(&root(), &format!("{arguments} --lang en"));
        assert_eq!((code, out.as_str()), (2, ""), "{arguments}");
        assert!(error.contains(expected), "{error}");
    }
    for (option, value) in [("--weapon", "bell"), ("--bot", "still")] {
        let (code, _, error) = run_in(&root(), &["balance", option, value, "--lang", "en"]);
        assert!(code == 2 && error.contains("--game"), "{error}");
    }
}

#[test]
fn against_shows_what_an_edit_did() {
    let repository = Repository::new();
    repository.edit("survivors/characters", "weapons", |weapons| {
        for (column, value) in [("attack", "100000"), ("cooldown", "0.1"), ("range", "600")] {
            weapons.set("tesla_coil", column, value);
        }
    });
    let result =
        played_in(repository.path(), "--bot still --runs 2 --weapon tesla_coil --against HEAD");
    let wins = &result["usual"]["wins"];
    assert_eq!(json!([wins["before"], wins["after"], wins["change"]]), json!([0, 2, 1.0]));
    assert_eq!(&result["weapons"][0]["wins"], wins);
}
