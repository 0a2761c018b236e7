//! The program itself, as `cargo xtask` starts it.

use std::{path::Path, process::Command};

use serde_json::{Value, json};

use crate::{
    repository::forget_git,
    workbooks::{CONTENT, root},
};

/// The exit code, standard output and standard error.
pub fn run_in(folder: &Path, arguments: &[&str]) -> (i32, String, String) {
    let mut program = Command::new(env!("CARGO_BIN_EXE_balance"));
    // A repository that happens to lie around a test's folder is not the test's.
    program.env("GIT_CEILING_DIRECTORIES", folder.parent().unwrap());
    forget_git(&mut program);
    let output = program.current_dir(folder).args(arguments).output().unwrap();
    let [out, error] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    (output.status.code().unwrap(), out, error)
}

fn score(hand: &str, enemy: &str, more: &str) -> (i32, String, String) {
    let mut arguments = vec!["score", "--hand", hand, "--enemy", enemy];
    arguments.extend(more.split_whitespace());
    run_in(&root(), &arguments)
}

fn scored(hand: &str, enemy: &str, more: &str) -> Value {
    let (code, out, error) = score(hand, enemy, &format!("{more} --format json"));
    assert_eq!((code, error.as_str()), (0, ""));
    serde_json::from_str(&out).unwrap()
}

#[test]
fn score_gives_the_designs_worked_figures() {
    let cases = [
        ("K 6", "10 9 5", "", json!(["win", 256, 256])),
        ("A K", "10 9", "", json!(["win", 231, 231])),
        ("2 3 4 5 6", "10 9", "--generals 張角", json!(["win", 240, 290])),
        ("K Q", "10 J", "--generals zhang_jiao", json!(["push", 240, 0])),
        ("K 7", "10 9", "", json!(["lose", 255, 0])),
        ("K Q 2", "10 6 9", "", json!(["bust", 0, 0])),
    ];
    for (hand, enemy, more, expected) in cases {
        let sheet = scored(hand, enemy, more);
        assert_eq!(json!([sheet["outcome"], sheet["base"], sheet["damage"]]), expected, "{hand}");
    }
}

#[test]
fn cards_take_the_suits_given_or_else_the_next_that_is_free() {
    let sheet = scored("２，2 kh", "K♠️ K ♣A", "");
    assert_eq!(
        json!([sheet["hand"], sheet["enemy"]]),
        json!([["2♠", "2♥", "K♥"], ["K♠", "K♦", "A♣"]])
    );
}

#[test]
fn the_breakdown_is_in_the_language_asked_for() {
    let (_, out, _) = score("K Q", "10 9", "--generals zhang_jiao --lang zh-Hant");
    assert!(out.contains("240  基礎傷害：20 × 11 + 20") && out.contains("290  +50 張角"), "{out}");
}

#[test]
fn a_mistake_is_named_with_what_was_probably_meant() {
    let cases = [
        ("K 6", "--generals zhang_jaio", "no general \"zhang_jaio\"; the nearest is zhang_jiao"),
        ("K 6", "--generals zhang_jiao，張角", "named twice"),
        ("K 11", "", "\"11\" is not a card; the nearest is J"),
        ("K Qx", "", "the nearest is Q"),
        ("Kh K♥", "", "K♥ is there twice"),
        ("9 9 9 9", "", "only four cards of rank 9"),
        ("K", "", "at least two cards"),
    ];
    for (hand, more, expected) in cases {
        let (code, out, error) = score(hand, "10 9", &format!("{more} --lang en"));
        assert_eq!((code, out.as_str()), (2, ""), "{hand}");
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn balance_prints_only_its_json() {
    let tier = CONTENT.ladder().last().unwrap().id.to_string();
    let arguments =
        ["balance", "--bot", "naive", "--tier", &tier, "--runs", "30", "--format", "json"];
    let result: Value = serde_json::from_str(&run_in(&root(), &arguments).1).unwrap();
    let lost: u64 =
        result["stages"].as_array().unwrap().iter().map(|it| it["lost"].as_u64().unwrap()).sum();
    assert_eq!(
        json!([result["tier"], result["runs"], result["win_rate"]]),
        json!([tier, 30, (30 - lost) as f64 / 30.0])
    );
    assert_eq!(run_in(&root(), &["balance", "--tier", "no_such_tier"]).0, 2);
}

#[test]
fn content_that_cannot_be_read_gets_its_diagnostics() {
    let (code, out, error) =
        run_in(Path::new(env!("CARGO_MANIFEST_DIR")), &["balance", "--lang", "en"]);
    assert_eq!((code, out.as_str()), (1, ""));
    assert!(error.contains("cannot be read"), "{error}");
}
