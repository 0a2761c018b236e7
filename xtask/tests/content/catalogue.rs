//! `cargo xtask catalogue`.

use std::{fs, path::Path};

use browser::Browser;
use game_common::Authored;
use game_workbooks::{measured, pages::Pages};
use sheetbake::Report;

use crate::checkout::Checkout;

const PAGE: &str = "target/catalogue/index.html";

/// With one general of 50 damage committed, and then raised to 60.
fn tuned() -> Checkout {
    let checkout = Checkout::generated();
    let columns = [
        ("name.zh", "張角"),
        ("name.en", "Zhang Jiao"),
        ("trigger", "score"),
        ("effect", "add"),
        ("value", "50"),
    ];
    let blanks = ["condition", "target", "per", "chance", "limit", "limit_per"].map(|it| (it, ""));
    checkout.edit_generals(|sheet| {
        columns.iter().chain(&blanks).for_each(|it| sheet.set("c", it.0, it.1))
    });
    assert_eq!(checkout.content(&[]).status, 0);
    checkout.commit();
    checkout.edit_generals(|sheet| sheet.set("c", "value", "60"));
    checkout
}

fn fingerprint<C: Authored>(_: &Pages<C>, root: &Path) -> String {
    measured::fingerprint(&game_workbooks::load::<C>(root, &mut Report::default()).unwrap().0)
}

/// The items of the English patch notes.
fn notes(checkout: &Checkout) -> Vec<String> {
    let run = checkout.run("catalogue", &["--since", "HEAD", "--no-open"]);
    assert_eq!((run.status, run.stderr.as_str()), (0, ""));
    let notes = checkout.read("target/catalogue/patch-notes.en.md");
    notes.lines().filter(|it| it.trim_start().starts_with('-')).map(str::to_owned).collect()
}

#[test]
fn patch_notes_tell_each_change_once_in_the_words_of_the_card() {
    let checkout = tuned();
    checkout.edit_generals(|sheet| {
        sheet.copy_row("c", "newcomer");
        sheet.set("newcomer", "name.zh", "新人");
        sheet.set("newcomer", "name.en", "*New*");
    });
    checkout.edit("rpg", "monsters", |sheet| sheet.set("wolf", "hp", "9d9"));
    let notes = notes(&checkout);
    let [tuned, added, wolf] = &notes[..] else { panic!("{notes:#?}") };
    assert!(tuned.starts_with("- Zhang Jiao: ") && tuned.contains("+50 → +60"), "{tuned}");
    assert!(added.starts_with(r"- \*New\* (new): ") && added.contains("+60"), "{added}");
    assert!(wolf.contains(": hp: ") && wolf.ends_with(" → 9d9"), "{wolf}");
    assert!(checkout.read("target/catalogue/patch-notes.zh.md").contains("- 張角："));
    let simplified = checkout.read("target/catalogue/patch-notes.zh-Hans.md");
    assert!(
        simplified.contains("- 张角：") && simplified.matches("\n- ").count() == 3,
        "{simplified}"
    );
}

#[test]
fn a_revision_whose_workbooks_no_longer_read_is_taken_from_its_snapshot() {
    let checkout = tuned();
    let workbook = checkout.path("content/sanguopai/sample.xlsx");
    let today = fs::read(&workbook).unwrap();
    checkout.edit_generals(|sheet| sheet.set("id", "faction", "its former header"));
    checkout.commit();
    fs::write(workbook, today).unwrap();
    let notes = notes(&checkout);
    assert!(notes.len() == 1 && notes[0].contains("+50 → +60"), "{notes:#?}");

    let run = checkout.run("catalogue", &["--since", "v99", "--no-open", "--lang", "en"]);
    assert_eq!((run.status, &*run.stderr), (1, "error: git has no revision called \"v99\"\n"));
}

#[test]
fn a_renamed_row_is_told_once_and_a_retired_id_may_go_to_another_row() {
    let checkout = tuned();
    checkout.edit_generals(|sheet| {
        sheet.copy_row("c", "spare");
        sheet.set("spare", "name.zh", "備用");
        sheet.set("spare", "name.en", "Spare");
    });
    checkout.commit();
    for (task, arguments) in [
        ("rename", &["sanguopai/generals", "c", "between"][..]),
        ("rename", &["sanguopai/generals", "between", "teacher"]),
        ("retire", &["sanguopai/generals", "spare"]),
        ("rename", &["sanguopai/generals", "teacher", "spare"]),
        ("rename", &["rpg/monsters", "wolf", "hound"]),
    ] {
        let run = checkout.run(task, arguments);
        assert_eq!(run.status, 0, "{}", run.stderr);
    }
    checkout.edit_generals(|sheet| sheet.set("spare", "name.en", "Teacher"));
    let notes = notes(&checkout);
    let [name, id, named, retired, wolf] = &notes[..] else { panic!("{notes:#?}") };
    assert_eq!(
        [name, id, named],
        ["- Teacher", "  - id: c → spare", "  - name: Zhang Jiao → Teacher"]
    );
    assert!(retired.starts_with("- Spare (removed)"), "{retired}");
    assert!(wolf.ends_with(": id: wolf → hound"), "{wolf}");
}

#[test]
fn a_card_keeps_the_simplified_text_that_a_designer_typed() {
    let checkout = Checkout::generated();
    checkout.edit("rpg", "attacks", |sheet| sheet.add_column("name.zh-Hans", "親筆"));
    assert_eq!(checkout.run("catalogue", &["--no-open"]).status, 0);
    let page = checkout.read(PAGE);
    assert!(page.contains(r#""zh-Hans":"親筆："#) && !page.contains("亲笔"));
}

#[test]
fn strength_is_stale_after_a_change_of_the_rules_but_not_of_a_name() {
    let checkout = tuned();
    let fingerprint = fingerprint(&sanguopai_pages::PAGES, &checkout.path(""));
    fs::create_dir_all(checkout.path("docs/measured")).unwrap();
    let figures = format!(r#"{{"content": "{fingerprint}", "rows": {{}}}}"#);
    checkout.write(&measured::path("sanguopai"), &figures);
    let is_stale = |column, text| {
        checkout.edit_generals(|sheet| sheet.set("c", column, text));
        assert_eq!(checkout.run("catalogue", &["--no-open"]).status, 0);
        checkout.read(PAGE).contains(r#""isStale":true"#)
    };
    assert!(!is_stale("name.en", "Teacher"));
    assert!(is_stale("value", "70"));
}

#[test]
#[ignore = "needs Chromium"]
fn a_general_shows_its_portrait_its_card_its_change_and_its_stale_strength() {
    let checkout = tuned();
    let measure = r#"{"measure": "win_rate_change", "value": 0.031, "low": -0.01, "high": 0.05, "runs": 2000}"#;
    fs::create_dir_all(checkout.path("docs/measured")).unwrap();
    let measured = format!(r#"{{"content": "other", "rows": {{"generals": {{"c": {measure}}}}}}}"#);
    checkout.write("docs/measured/sanguopai.json", &measured);
    notes(&checkout);

    let browser = Browser::start(1400, 900);
    browser.open(&checkout.path(PAGE), "view=changes&lang=en");
    browser.expect("#view del, #view ins", &["+50", "+60"]);
    browser.click("#view .opener");
    browser.expect("#row .card-text b", &["+60"]);
    browser.expect(
        "#row .of-strength b, #row .of-strength .quiet",
        &["+3.1", "−1.0 to +5.0, over 2,000 runs"],
    );
    assert_eq!(browser.texts("#row .stale-notice").len(), 1);
    let width = "const it = document.querySelector('#row img'); return it.decode().then(() => it.naturalWidth)";
    assert!(browser.run(width).as_u64() >= Some(32));
    assert!(browser.complaints().is_empty());
}
