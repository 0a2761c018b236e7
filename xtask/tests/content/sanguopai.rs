//! SanGuoPai's workbooks.

use std::{fs, path::Path};

use crate::{
    checkout::{Checkout, copy_folder},
    row_with,
};

const GENERALS: &str = "game/tables/data/sanguopai/generals.json";

#[test]
fn an_edited_value_reaches_the_snapshot_and_the_card_text_in_both_languages() {
    let checkout = Checkout::generated();
    checkout.edit_generals(|sheet| sheet.set("c", "value", "77"));
    let run = checkout.content(&[]);
    assert_eq!(run.status, 0, "{}", run.stderr);
    assert!(run.stdout.contains("generals.json") && !run.stdout.contains("enemies.json"));
    assert!(row_with(&checkout.read(GENERALS), r#""c""#).contains(r#""value":77"#));
    for page in ["docs/武將數值表.md", "docs/generated/sanguopai/generals.md"] {
        assert!(row_with(&checkout.read(page), "`c`").contains("77"), "{page}");
    }
}

#[test]
fn a_new_general_is_one_new_row_whose_choices_may_be_chinese() {
    let checkout = Checkout::generated();
    checkout.edit_generals(|sheet| {
        sheet.copy_row("c", "newcomer");
        sheet.set("newcomer", "name.zh", "新人");
        sheet.set("newcomer", "name.en", "Newcomer");
        sheet.set("newcomer", "faction", "魏");
    });
    assert_eq!(checkout.content(&[]).status, 0);
    assert!(row_with(&checkout.read(GENERALS), "newcomer").contains(r#""faction":"wei""#));
    assert!(checkout.read("docs/generated/sanguopai/generals.md").contains("Newcomer"));
}

#[test]
fn a_failed_run_names_every_faulty_cell_and_writes_nothing() {
    let checkout = Checkout::generated();
    let before = checkout.read(GENERALS);
    let mut cells = Vec::new();
    checkout.edit_generals(|sheet| {
        sheet.set("c", "value", "77");
        for (general, column, text) in [
            ("d", "faction", "Shuu"),
            ("d", "chance", "often"),
            ("d", "condition", "total >"),
            ("e", "value", ""),
            ("a", "portrait.beard", "no_such_beard"),
            ("b", "name.en", "諸葛亮"),
            ("f", "history.zh", "字益德 🐯"),
        ] {
            sheet.set(general, column, text);
            cells
                .push(format!("generals!{} ({general}, {column})", sheet.address(general, column)));
        }
    });
    let run = checkout.content(&["--lang", "en"]);
    assert_eq!(run.status, 1);
    for cell in cells {
        assert!(run.stderr.contains(&cell), "{cell} is not in:\n{}", run.stderr);
    }
    assert_eq!(checkout.read(GENERALS), before);
}

#[test]
fn check_names_stale_outputs_and_leaves_them() {
    let checkout = Checkout::generated();
    assert_eq!(checkout.content(&["--check"]).status, 0);
    let before = checkout.read(GENERALS);
    checkout.edit_generals(|sheet| sheet.set("c", "value", "77"));
    let run = checkout.content(&["--check"]);
    assert_eq!(run.status, 1);
    assert!(run.stderr.contains("generals.json") && run.stderr.contains("武將數值表.md"));
    assert_eq!(checkout.read(GENERALS), before);
}

#[test]
fn a_broken_snapshot_is_repaired() {
    let checkout = Checkout::generated();
    let before = checkout.read(GENERALS);
    checkout.write(GENERALS, "<<<<<<< not JSON");
    assert_eq!(checkout.content(&[]).status, 0);
    assert_eq!(checkout.read(GENERALS), before);
}

#[test]
fn set_changes_the_workbooks_only_if_the_games_own_checks_pass() {
    let checkout = Checkout::generated();
    let set = |cell| checkout.run("set", &["sanguopai/generals", "c", cell]);
    assert_eq!(checkout.run("sync", &[]).status, 0);
    assert_eq!(set("數值=77").status, 0);
    assert!(set("portrait.face=no_such_face").stderr.contains("failed-check"));
    assert_eq!(checkout.content(&[]).status, 0);
    assert!(row_with(&checkout.read(GENERALS), r#""c""#).contains("\"value\":77"));
}

#[test]
fn a_further_effect_is_blamed_at_its_cell_even_after_a_blank_one() {
    let checkout = Checkout::generated();
    let mut cells = Vec::new();
    checkout.edit_generals(|sheet| {
        for column in ["1.effect", "1.value", "2.effect", "2.value"] {
            sheet.add_column(&format!("also.{column}"), "");
        }
        for (general, item) in [("c", 1), ("d", 2)] {
            sheet.set(general, &format!("also.{item}.effect"), "multiply");
            let column = format!("also.{item}.value");
            sheet.set(general, &column, "-1");
            cells.push(format!(
                "generals!{} ({general}, {column})",
                sheet.address(general, &column)
            ));
        }
    });
    let run = checkout.content(&["--lang", "en"]);
    assert!(cells.iter().all(|cell| run.stderr.contains(cell)), "{cells:?}: {}", run.stderr);
}

/// The sample is a release's whole folder, from before skills had several effects. Never edit it.
#[test]
fn older_workbooks_read_the_same_once_sync_has_added_the_new_wording() {
    let (checkout, folder) = (Checkout::generated(), "content/sanguopai");
    fs::remove_dir_all(checkout.path(folder)).unwrap();
    let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/sanguopai-v2");
    copy_folder(&sample, &checkout.path(folder));
    assert!(checkout.content(&["--lang", "en"]).stderr.contains("cargo xtask sync"));
    let succeeds = |task, arguments: &[&str]| {
        let run = checkout.run(task, arguments);
        assert_eq!(run.status, 0, "{}", run.stderr);
    };
    let card = || {
        succeeds("content", &[]);
        row_with(&checkout.read("docs/generated/sanguopai/generals.md"), "`zhang_jiao`").to_owned()
    };
    succeeds("sync", &[]);
    assert!(card().contains("| On a win, +50 damage |"));
    assert_eq!(checkout.read(GENERALS).matches("skill_name").count(), 150);
    let further =
        ["also.1.effect=multiply", "also.1.value=2", "also.1.condition=點數=20 或 點數=21"];
    succeeds("set", &[&["sanguopai/generals", "zhang_jiao", "value=60"][..], &further].concat());
    assert!(card().contains("+60 damage; if your total is exactly 20 or 21, ×2 damage"));
}
