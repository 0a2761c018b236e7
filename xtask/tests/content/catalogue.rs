//! `cargo xtask catalogue`.

use std::fs;

use browser::Browser;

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
