//! `balance --against`, in real git repositories.

use std::fs;

use serde_json::{Value, json};

use crate::{commands::run_in, repository::Repository, workbooks::CONTENT};

fn balance(repository: &Repository, arguments: &str) -> (i32, String, String) {
    let arguments = Vec::from_iter(["balance"].into_iter().chain(arguments.split_whitespace()));
    run_in(repository.path(), &arguments)
}

fn printed(repository: &Repository, arguments: &str) -> String {
    let (code, out, error) = balance(repository, arguments);
    assert_eq!((code, error.as_str()), (0, ""));
    out
}

fn measured(repository: &Repository, arguments: &str) -> Value {
    serde_json::from_str(&printed(repository, &format!("{arguments} --format json"))).unwrap()
}

#[track_caller]
fn assert_refused(repository: &Repository, arguments: &str, status: i32, expected: &[&str]) {
    let (code, out, error) = balance(repository, &format!("{arguments} --runs 1 --lang en"));
    assert_eq!((code, out.as_str()), (status, ""), "{arguments}: {error}");
    assert!(expected.iter().all(|it| error.contains(it)), "{arguments}: {error}");
}

fn losses(figures: &Value, version: &str) -> Value {
    figures["stages"].as_array().unwrap().iter().map(|it| it["lost"][version].clone()).collect()
}

#[test]
fn sorting_and_rewording_change_exactly_nothing() {
    let repository = Repository::new();
    repository.edit("generals", "generals", |sheet| {
        sheet.0[2..].reverse();
        sheet.set("zhang_jiao", "history.en", "A healer.");
    });
    repository.edit("goods", "schemes", |sheet| sheet.0[2..].reverse());
    let result = measured(&repository, "--against HEAD --general 張角 --runs 2");
    assert_eq!(result["commit"], repository.git(&["rev-parse", "HEAD"]));
    assert_eq!(result["edits"], json!([]));
    for wins in [&result["usual"]["wins"], &result["given"]["wins"]] {
        let found = json!([wins["change"], wins["interval"], wins["direction"]]);
        assert_eq!(found, json!([0.0, [0.0, 0.0], "same"]));
    }
    let text = printed(&repository, "--against HEAD --bot naive --runs 9 --lang en");
    assert!(text.contains("No rule was edited") && text.contains("Exactly the same"), "{text}");
}

#[test]
fn each_side_is_what_plain_balance_finds_for_it() {
    const RUNS: &str = "--bot naive --runs 200 --seed 7";
    let repository = Repository::new();
    let plain_losses = || -> Value {
        let plain = measured(&repository, RUNS);
        plain["stages"].as_array().unwrap().iter().map(|it| it["lost"].clone()).collect()
    };
    let before = plain_losses();
    let tier = CONTENT.ladder()[0];
    let factor = (tier.morale_factor * 5.0).to_string();
    repository
        .edit("progress", "tiers", |it| it.set(&tier.id.to_string(), "morale_factor", &factor));
    let status = repository.git(&["status", "--porcelain"]);
    let usual = &measured(&repository, &format!("--against HEAD {RUNS} --threads 3"))["usual"];
    assert_eq!([losses(usual, "before"), losses(usual, "after")], [before, plain_losses()]);
    assert_eq!(usual["further"]["direction"], "down");
    assert_eq!(repository.git(&["status", "--porcelain"]), status);
}

#[test]
fn a_general_given_from_the_start_shows_what_their_edit_did() {
    let repository = Repository::new();
    repository.edit("generals", "generals", |it| it.set("zhang_jiao", "value", "5000"));
    let arguments = "--against HEAD --general zhang_jiao --bot naive --runs 100";
    let result = measured(&repository, arguments);
    let cells = json!([{ "column": "value", "before": 50.0, "after": 5000.0 }]);
    assert_eq!(
        result["edits"],
        json!([{ "table": "generals", "key": "zhang_jiao", "kind": "changed", "cells": cells }])
    );
    let given = &result["given"];
    assert_eq!(given["further"]["direction"], "up");
    let damage = |version: &str| given["mean_first_damage"][version].as_f64().unwrap();
    assert!((damage("after") - damage("before") - 4950.0).abs() < 1e-6, "{given}");
    assert_eq!(given["stronger"]["direction"], "up");
    // He is held in every battle, and fires on every win, of which a cleared stage takes one or more.
    for version in ["before", "after"] {
        let cleared = (given["mean_stages_cleared"][version].as_f64().unwrap() * 100.0).round();
        let lost = 100.0 - given["wins"][version].as_f64().unwrap();
        assert_eq!(given["generals"][0]["battles"][version].as_f64(), Some(cleared + lost));
        assert!(given["generals"][0]["firings"][version].as_f64().unwrap() > cleared / 2.0);
        assert_eq!(given["generals"][0]["bought"][version], 0);
    }
    let english = printed(&repository, &format!("{arguments} --lang en"));
    assert!(english.contains("generals Zhang Jiao: value 50 → 5000"), "{english}");
    let chinese = printed(&repository, &format!("{arguments} --lang zh-Hant"));
    assert!(chinese.contains("武將 張角：數值 50 → 5000"), "{chinese}");
    assert!(chinese.contains("開局就擁有張角"), "{chinese}");
}

#[test]
fn a_general_in_one_version_alone_is_bought_only_there() {
    let repository = Repository::new();
    repository.edit("generals", "generals", |sheet| {
        sheet.copy_row("zhang_jiao", "newcomer");
        let cells = [("name.zh", "新人"), ("name.en", "Newcomer"), ("value", "777")];
        let open = [("rarity", "common"), ("recruit_only", "no"), ("locked", "no")];
        cells.iter().chain(&open).for_each(|(column, text)| sheet.set("newcomer", column, text));
    });
    let added = measured(&repository, "--against HEAD --bot naive --runs 1000");
    let usage = &added["usual"]["generals"][0];
    assert_eq!(json!([added["edits"][0]["kind"], usage["general"]]), json!(["added", "newcomer"]));
    assert_eq!(json!([usage["bought"]["before"], usage["firings"]["before"]]), json!([0, 0]));
    assert!(usage["bought"]["after"].as_u64() > Some(0), "{usage}");

    repository.commit();
    repository.restore();
    let removed = measured(&repository, "--against HEAD --general Newcomer --bot naive --runs 20");
    let battles = &removed["given"]["generals"][0]["battles"];
    assert_eq!(json!([removed["edits"][0]["kind"], battles["after"]]), json!(["removed", 0]));
    assert!(battles["before"].as_u64() >= Some(20));
}

#[test]
fn an_old_revision_needs_no_texts_and_no_pictures() {
    let repository = Repository::new();
    fs::remove_file(repository.workbook("phrases")).unwrap();
    repository.edit("texts", "texts", |sheet| sheet.0[2][0] = "a_key_long_gone".to_owned());
    repository.edit("generals", "generals", |it| it.set("zhang_jiao", "portrait.face", "gone"));
    repository.commit();
    repository.git(&["tag", "--annotate", "舊版", "--message", "Old"]);
    repository.restore();
    let result = measured(&repository, "--against 舊版 --bot naive --runs 5");
    assert_eq!(result["usual"]["wins"]["direction"], "same");
}

#[test]
fn faulty_workbooks_are_named_with_their_revision() {
    let repository = Repository::new();
    repository.edit("generals", "generals", |it| it.set("zhang_jiao", "value", "plenty"));
    assert_refused(&repository, "--against HEAD", 1, &["generals.xlsx", "plenty"]);
    repository.commit();
    repository.restore();
    let expected = ["HEAD:content", "generals.xlsx", "plenty", "choose another revision"];
    assert_refused(&repository, "--against HEAD", 1, &expected);

    fs::remove_dir_all(repository.path().join("content")).unwrap();
    repository.commit();
    repository.restore();
    assert_refused(&repository, "--against HEAD", 1, &["HEAD has no workbooks"]);
}

#[test]
fn what_is_not_there_is_named() {
    let repository = Repository::new();
    for revision in ["mian", "--all", "^HEAD", "HEAD:content"] {
        let expected = format!("no commit \"{revision}\"");
        assert_refused(&repository, &format!("--against={revision}"), 2, &[&expected]);
    }
    assert_refused(
        &repository,
        "--against HEAD --general zhang_jaio",
        2,
        &["nearest is zhang_jiao"],
    );
    assert_refused(&repository, "--general zhang_jiao", 2, &["--against"]);
    assert_refused(&repository, "--against HEAD --report", 2, &["--report"]);

    let tier = CONTENT.ladder()[0].id.to_string();
    repository.edit("progress", "tiers", |sheet| {
        sheet.copy_row(&tier, "novel");
        let cells = [("name.zh", "新"), ("name.en", "Novel"), ("order", "99")];
        cells.iter().for_each(|(column, text)| sheet.set("novel", column, text));
    });
    assert_refused(&repository, "--against HEAD --tier novel", 2, &["HEAD has no tier novel"]);

    fs::rename(repository.path().join(".git"), repository.path().join("no_longer_git")).unwrap();
    assert_refused(&repository, "--against HEAD", 2, &["needs a git repository"]);
}
