//! The flagship's workbooks.

use crate::{checkout::Checkout, row_with};

const GENERALS: &str = "game/tables/data/sanguopai/generals.json";

#[test]
fn an_edited_value_reaches_the_snapshot_and_the_card_text_in_both_languages() {
    let checkout = Checkout::generated();
    checkout.edit_generals(|sheet| sheet.set("zhang_jiao", "value", "77"));
    let run = checkout.content(&[]);
    assert_eq!(run.status, 0, "{}", run.stderr);
    assert!(run.stdout.contains("generals.json") && !run.stdout.contains("enemies.json"));
    assert!(row_with(&checkout.read(GENERALS), r#""zhang_jiao""#).contains(r#""value":77"#));
    assert!(checkout.read("docs/武將數值表.md").contains("獲勝時 +77 傷害"));
    assert!(checkout.read("docs/generated/sanguopai/generals.md").contains("On a win, +77 damage"));
}

#[test]
fn a_new_general_is_one_new_row_whose_choices_may_be_chinese() {
    let checkout = Checkout::generated();
    checkout.edit_generals(|sheet| {
        sheet.copy_row("zhang_jiao", "newcomer");
        sheet.set("newcomer", "name.zh", "新人");
        sheet.set("newcomer", "name.en", "Newcomer");
        sheet.set("newcomer", "faction", "蜀");
    });
    assert_eq!(checkout.content(&[]).status, 0);
    assert!(row_with(&checkout.read(GENERALS), "newcomer").contains(r#""faction":"shu""#));
    assert!(checkout.read("docs/generated/sanguopai/generals.md").contains("Newcomer"));
}

#[test]
fn a_failed_run_names_every_faulty_cell_and_writes_nothing() {
    let checkout = Checkout::generated();
    let before = checkout.read(GENERALS);
    let mut cells = Vec::new();
    checkout.edit_generals(|sheet| {
        sheet.set("zhang_jiao", "value", "77");
        for (general, column, text) in [
            ("guan_yu", "faction", "Shuu"),
            ("lu_xun", "chance", "often"),
            ("cao_cao", "condition", "total >"),
            ("xiahou_dun", "value", ""),
            ("xu_chu", "portrait.beard", "no_such_beard"),
            ("zhuge_liang", "name.en", "諸葛亮"),
            ("zhang_fei", "history.zh", "字益德 🐯"),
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
    checkout.edit_generals(|sheet| sheet.set("zhang_jiao", "value", "77"));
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

/// `samples/v1.xlsx` has every table and column of the first version of the workbooks. Never edit it.
#[test]
fn workbooks_of_the_first_version_open_whole() {
    let checkout = Checkout::generated();
    checkout.replace_workbooks("sanguopai", "v1.xlsx");
    let run = checkout.content(&[]);
    // A column that is no longer known would be a warning.
    assert_eq!((run.status, run.stderr.as_str()), (0, ""));
    let card = "獲勝時，若點數至少 17 且手牌同花";
    assert!(checkout.read("docs/武將數值表.md").contains(card));
}

#[test]
fn set_changes_the_real_workbooks_only_if_the_games_own_checks_pass() {
    let checkout = Checkout::generated();
    let set = |cell| checkout.run("set", &["sanguopai/generals", "zhang_jiao", cell]);
    assert_eq!(checkout.run("sync", &[]).status, 0);
    assert_eq!(set("數值=77").status, 0);
    assert!(set("portrait.face=no_such_face").stderr.contains("failed-check"));
    assert_eq!(checkout.content(&[]).status, 0);
    assert!(row_with(&checkout.read(GENERALS), "zhang_jiao").contains("\"value\":77"));
}
