use serde_json::{Value, json};

use crate::project::{Project, Run};

const HEROES: &str = "id,name,side,might\nzhang_fei,張飛,蜀,50\ncao_cao,曹操,wei,70\n";

fn committed(heroes: &str) -> Project {
    let project = Project::new();
    let schema = json!({ "x-key": "id", "required": ["side", "might"], "properties": {
        "id": { "type": "string" },
        "name": { "type": "string" },
        "side": { "oneOf": [{ "const": "shu", "title": "蜀" }, { "const": "wei" }] },
        "might": { "type": "integer", "title": "武力" },
    }});
    project.table("heroes", &schema, heroes);
    project.commit();
    project
}

fn diff(project: &Project, arguments: &str) -> Run {
    project.run(&format!("diff --schemas schemas --content content {arguments}"))
}

fn after(heroes: &str, arguments: &str) -> String {
    let project = committed(HEROES);
    project.write("content/heroes.csv", heroes);
    diff(&project, arguments).succeeded().stdout
}

#[test]
fn rows_are_named_with_what_changed_in_them() {
    let heroes = "id,name,side,might\nzhang_fei,張飛,蜀,60\nma_chao,,shu,90\n";
    let expected = "heroes
  ~ 張飛 (zhang_fei) might 50 → 60
  - 曹操 (cao_cao) removed
  + ma_chao added
      id ma_chao
      side shu
      might 90

Rows: 1 changed, 1 added, 1 removed.
";
    assert_eq!(after(heroes, ""), expected);
    assert!(after(heroes, "--lang zh").contains("張飛 (zhang_fei) 武力 (might) 50 → 60"));
}

#[test]
fn sorting_respelling_and_another_file_format_are_no_change() {
    let project = committed(HEROES);
    std::fs::remove_file(project.path("content/heroes.csv")).unwrap();
    let sheet = "武力,id,side,name\n70.0,cao_cao,wei,曹操\n５０,zhang_fei,shu,張飛";
    project.workbook("content/cast.xlsx", &[("heroes", sheet)]);
    assert_eq!(diff(&project, "").succeeded().stdout, "No changes.\n");
}

#[test]
fn a_revision_with_other_columns_and_faults_is_still_compared() {
    let project = committed("id,name,side,luck\nzhang_fei,張飛,shu,1\ncao_cao,曹操,wie,2\n");
    project.write("content/heroes.csv", HEROES);
    project.commit();
    let run = diff(&project, "HEAD~1").succeeded();
    for line in ["(zhang_fei) might (blank) → 50", "(cao_cao) side wie → wei", "Rows: 2 changed."]
    {
        assert!(run.stdout.contains(line), "{}", run.stdout);
    }
    assert!(run.stderr.contains("warning[unknown-column]"), "{}", run.stderr);
    assert!(run.stderr.contains("HEAD~1:content/heroes.csv"), "{}", run.stderr);
}

#[test]
fn rows_of_a_damaged_file_are_not_called_removed() {
    let project = committed(HEROES);
    project.write("content/heroes.csv", b"PK\x03\x04 cut short");
    let printed = diff(&project, "").succeeded().stdout;
    assert!(printed.ends_with("Rows: 2 missing or unreadable in one version.\n"), "{printed}");
}

#[test]
fn a_table_without_keys_is_compared_by_contents() {
    let project = committed(HEROES);
    let schema = json!({ "properties": { "gold": { "type": "integer" } } });
    project.table("rewards", &schema, "gold\n1\n2\n3\n");
    assert!(diff(&project, "").stdout.ends_with("Rows: 3 added.\n"));
    project.commit();
    project.write("content/rewards.csv", "gold\n3\n1\n5\n");
    assert_eq!(diff(&project, "").stdout, "rewards\n  ~ #3 gold 2 → 5\n\nRows: 1 changed.\n");
}

#[test]
fn a_cell_stays_text_in_every_form() {
    let heroes = HEROES.replace("曹操", "\"<b>|\n*x*\"");
    let markdown = after(&heroes, "--markdown");
    assert!(markdown.contains(r"| changed | name | 曹操 | &lt;b&gt;\|<br>\*x\* |"), "{markdown}");
    assert!(after(&heroes, "").contains(r"name 曹操 → <b>|\n*x*"));
    let line: Value = serde_json::from_str(&after(&heroes, "--format json")).unwrap();
    let expected = json!({
        "table": "heroes", "key": "cao_cao", "name": "<b>|\n*x*", "status": "changed",
        "kind": "row",
        "cells": [{ "column": "name", "old": "曹操", "new": "<b>|\n*x*", "kind": "value", "cell": "B3" }],
    });
    assert_eq!(line, expected);
}

#[test]
fn an_unknown_revision_is_named() {
    let run = diff(&committed(HEROES), "mian");
    assert_eq!((run.status, run.stdout.as_str()), (Some(1), ""));
    assert!(run.stderr.contains("no revision called \"mian\""), "{}", run.stderr);
}
