//! Slips, from the workbooks to what the commands print.

use serde_json::Value;

use crate::checkout::{Checkout, Finished};

/// The codes that a run in JSON has told of one general.
fn told(run: &Finished, key: &str) -> Vec<String> {
    assert_eq!(run.status, 0, "{}", run.stderr);
    let all = run.stderr.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let own = all.filter(|it| it["sheet"] == "generals" && it["key"] == key);
    own.map(|it| format!("{} {}", it["code"], it["column"]).replace('"', "")).collect()
}

#[test]
fn a_slip_is_told_on_every_run_until_it_is_marked_and_fails_none() {
    let checkout = Checkout::generated();
    let set = |cells: &[&str]| {
        checkout.run("set", &[&["sanguopai/generals", "c", "--format", "json"], cells].concat())
    };
    let content = |flags: &[&str]| checkout.content(&[&["--format", "json"], flags].concat());
    assert_eq!(told(&set(&["effect=multiply", "per=", "value=150"]), "c"), ["hundredfold value"]);
    for flags in [&[][..], &[], &["--check"]] {
        assert_eq!(told(&content(flags), "c"), ["hundredfold value"]);
    }
    assert_eq!(told(&set(&["#meant=差百倍"]), "c"), [""; 0]);
    assert_eq!(told(&content(&["--check"]), "c"), [""; 0]);
    assert_eq!(told(&set(&["value=1"]), "c"), ["no-effect value", "needless-mark #meant"]);
}

#[test]
fn names_are_compared_and_texts_are_measured() {
    let checkout = Checkout::generated();
    checkout.edit_generals(|sheet| {
        sheet.set("a", "name.zh", "同一人");
        sheet.set("b", "name.zh", "同一人");
        sheet.set("c", "name.en", "The Marquis of Hanshou Village, Lord of the Magnificent Beard");
        sheet.set("d", "history.zh", &"很長的生平。".repeat(99));
    });
    let run = checkout.content(&["--format", "json"]);
    for (key, slip) in
        [("b", "same-name name.zh"), ("c", "cut-off name.en"), ("d", "cut-off history.zh")]
    {
        assert!(told(&run, key).contains(&slip.to_owned()), "{}", run.stderr);
    }
}
