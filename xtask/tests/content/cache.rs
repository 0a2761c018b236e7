//! A run that skips unchanged games gives what a run from nothing gives.

use std::fs;

use crate::checkout::Checkout;

#[test]
fn outputs_that_were_edited_deleted_or_added_are_mended_when_no_workbook_has_changed() {
    let checkout = Checkout::generated();
    let snapshots = "game/tables/data/common";
    let [edited, stray] = ["texts", "gone"].map(|table| format!("{snapshots}/{table}.json"));
    checkout.write(&edited, "[]");
    checkout.write(&stray, "[]");
    fs::remove_dir_all(checkout.path("docs")).unwrap();
    assert_eq!(checkout.content(&[]).status, 0);
    let check = checkout.content(&["--check"]);
    assert_eq!(check.status, 0, "{}", check.stderr);

    let skipped = checkout.content(&[]).stdout;
    fs::remove_dir_all(checkout.path("target/content")).unwrap();
    let tables = |stdout: &str| stdout.split("\n\n").next().unwrap().to_owned();
    assert_eq!(tables(&checkout.content(&[]).stdout), tables(&skipped));
}

#[test]
fn a_deleted_font_picture_or_sound_is_noticed() {
    let checkout = Checkout::generated();
    for folder in ["fonts", "icons", "music"] {
        let (place, aside) = (checkout.path("game/assets").join(folder), checkout.path("aside"));
        fs::rename(&place, &aside).unwrap();
        assert_eq!(checkout.content(&[]).status, 1, "{folder}");
        fs::rename(&aside, &place).unwrap();
    }
}

#[test]
fn a_stale_balance_page_is_mentioned_on_every_run_and_fails_only_dist() {
    let checkout = Checkout::generated();
    fs::create_dir(checkout.path("docs/measured")).unwrap();
    checkout.write("docs/measured/rpg.json", r#"{ "content": "other", "rows": {} }"#);
    for arguments in [&["--lang", "en"][..], &["--lang", "en", "--check"]] {
        let run = checkout.content(arguments);
        assert_eq!(run.status, 0, "{}", run.stderr);
        assert!(run.stdout.contains("balance --game rpg --report"), "{}", run.stdout);
    }
    let dist = checkout.run("dist", &[]);
    assert!(dist.status == 1 && dist.stderr.contains("--game rpg --report"), "{}", dist.stderr);
}
