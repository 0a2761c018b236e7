//! `balance --game rpg`.

use std::path::Path;

use serde_json::{Value, json};

use crate::{
    commands::run_in,
    repository::Repository,
    survivors::{column, total},
    workbooks::root,
};

fn run(folder: &Path, arguments: &str) -> (i32, String, String) {
    run_in(folder, &Vec::from_iter("balance --game rpg".split(' ').chain(arguments.split(' '))))
}

fn played(folder: &Path, arguments: &str) -> Value {
    let (code, out, error) = run(folder, &format!("--format json {arguments}"));
    assert_eq!((code, error.as_str()), (0, ""), "{arguments}");
    serde_json::from_str(&out).unwrap()
}

#[test]
fn every_job_finishes_the_main_line_and_each_run_is_accounted_for() {
    let result = played(&root(), "--runs 50 --seed 3");
    let heading = ["bot", "seed", "runs", "stuck", "stuck_runs"].map(|key| &result[key]);
    assert_eq!(json!(heading), json!(["expert", 3, 50, 0, []]));
    assert!(column(&result, "jobs", "wins").iter().all(|it| it.as_u64() > Some(0)), "{result}");
    for (list, least) in [("jobs", 5), ("races", 8), ("backgrounds", 5)] {
        assert!(column(&result, list, "id").len() >= least, "{list}");
        assert_eq!(total(&result, list, "runs"), 50, "{list}");
    }
    let [wins, died, off_quest] =
        ["wins", "died", "lost_off_quest"].map(|key| result[key].as_u64().unwrap());
    assert_eq!(wins + died, 50);
    assert_eq!(result["win_rate"], wins as f64 / 50.0);
    let [quests, places, killers] =
        ["stages", "deadly_places", "killers"].map(|list| total(&result, list, "lost"));
    assert_eq!([quests + off_quest, places, killers], [died; 3]);
}

#[test]
fn every_quest_can_be_finished() {
    let result = played(&root(), "--bot thorough --runs 10");
    assert_eq!(result["stuck"], 0, "{result}");
    let done = column(&result, "stages", "done");
    assert!(done.len() >= 9 && done.iter().all(|it| it.as_u64() > Some(0)), "{result}");
}

#[test]
fn a_seed_gives_the_same_result_on_any_number_of_threads() {
    let jobs = |options: &str| played(&root(), &format!("--runs 5 {options}"))["jobs"].take();
    let first = jobs("--seed 5 --threads 1");
    assert_eq!(first, jobs("--seed 5 --threads 2"));
    assert_ne!(first, jobs("--seed 6"));
}

#[test]
fn a_job_is_found_by_name_and_a_mistake_is_named() {
    let (_, out, _) = run(&root(), "--runs 1 --job 牧師 --lang zh-Hant");
    assert!(out.contains("各職業的勝率") && out.contains("牧師") && !out.contains("戰士"), "{out}");
    for (arguments, expected) in [
        ("--job wizzard", "no job \"wizzard\"; the nearest is wizard"),
        ("--weapon bell", "--weapon is an option of --game survivors"),
        ("--tier earth", "--game rpg has no difficulties"),
        ("--bot still", "choose --bot expert or thorough"),
    ] {
        let (code, _, error) = run(&root(), &format!("{arguments} --lang en"));
        assert!(code == 2 && error.contains(expected), "{error}");
    }
    let (code, _, error) = run_in(&root(), &["balance", "--job", "thief", "--lang", "en"]);
    assert!(code == 2 && error.contains("--job is an option of --game rpg"), "{error}");
}

#[test]
fn against_shows_what_an_edit_did() {
    let repository = Repository::new();
    repository.edit("rpg/monsters", "attacks", |attacks| {
        for attack in ["kings_blade", "kings_command", "grave_cold"] {
            attacks.set(attack, "damage", "0d1+9999");
        }
    });
    let result = played(repository.path(), "--runs 6 --job fighter --against HEAD");
    let wins = &result["usual"]["wins"];
    assert!(wins["before"].as_u64() > Some(0) && wins["after"] == 0, "{result}");
    assert_eq!(&result["jobs"][0]["wins"], wins);
}
