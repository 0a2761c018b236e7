//! `tune`, on workbooks with formulas. With a die of 20 sides, a hurdle of height `h` is cleared by
//! `21 - h` throws in 20, and every batch here is a multiple of 20 runs.

use std::fs;

use rust_xlsxwriter::{Formula, Workbook};
use serde_json::{Value, json};

use super::Checkout;
use crate::Failure;

const BOOK: &str = "content/dice/course.xlsx";
const CSV_FILES: [&str; 2] = ["content/dice/hurdles.csv", "content/dice/levels.csv"];

/// The ditch is 2 high, and the wall 8, by `formula`. So 65% of easy runs are won, and 45% of hard.
fn course(formula: &str) -> Checkout {
    let (checkout, mut book) = (Checkout::new(), Workbook::new());
    CSV_FILES.iter().for_each(|it| fs::remove_file(checkout.0.path().join(it)).unwrap());
    let sheet = book.add_worksheet().set_name("hurdles").unwrap();
    let rows = [
        ["id", "name.zh", "name.en", "colour", "height"],
        ["編號", "中文", "英文", "顏色", "高度"],
        ["ditch", "溝", "Ditch", "red", ""],
        ["wall", "牆", "Wall", "red", ""],
    ];
    sheet.write_row_matrix(0, 0, rows).unwrap().write(2, 4, 2).unwrap();
    sheet.write(3, 4, Formula::new(formula).set_result("8")).unwrap();
    let sheet = book.add_worksheet().set_name("levels").unwrap();
    let rows = [
        ["id", "name.zh", "name.en", "handicap", "min_win_rate", "max_win_rate"],
        ["編號", "中文", "英文", "讓分", "下限", "上限"],
        ["easy", "易", "Easy", "", "60%", "80%"],
        ["hard", "難", "Hard", "4", "20%", "30%"],
    ];
    sheet.write_row_matrix(0, 0, rows).unwrap();
    book.add_worksheet().set_name("#curve").unwrap().write_column(0, 1, [4.0, 7.0]).unwrap();
    for (name, meaning) in
        [("growth", "='#curve'!$B$1"), ("spare", "='#curve'!$B$2"), ("one", "=1")]
    {
        book.define_name(name, meaning).unwrap();
    }
    checkout.write(BOOK, book.save_to_buffer().unwrap());
    checkout
}

fn curve() -> Checkout {
    course("ROUND(E3*growth*one,0)")
}

impl Checkout {
    /// Whether it succeeded, and its result.
    fn tune(&self, words: &str) -> (bool, Value) {
        match self.run(&format!("tune {words} --sides 20 --format json")) {
            Ok(text) => (true, serde_json::from_str(&text).unwrap()),
            Err(Failure::Unmet(text)) => (false, serde_json::from_str(&text).unwrap()),
            Err(other) => panic!("{other:?}"),
        }
    }

    fn refusal(&self, words: &str) -> String {
        match self.run(&format!("tune {words} --sides 20 --lang en")).unwrap_err() {
            Failure::Workbooks(report) => format!("{:?}", report.diagnostics()),
            other => other.message().en().to_owned(),
        }
    }

    fn book(&self) -> Vec<u8> {
        fs::read(self.0.path().join(BOOK)).unwrap()
    }

    fn win_rates(&self) -> Value {
        let all = self.json("--tier all --sides 20");
        all["tiers"].as_array().unwrap().iter().map(|it| it["win_rate"].clone()).collect()
    }
}

#[test]
fn every_tier_stands_against_its_target() {
    let checkout = curve();
    let all = checkout.json("--tier all --sides 20");
    let standing =
        |at: usize| json!([all["tiers"][at]["tier"], all["tiers"][at]["target"]["standing"]]);
    assert_eq!([standing(0), standing(1)], [json!(["easy", "within"]), json!(["hard", "above"])]);
    let text = checkout.balance("--tier all --sides 20 --runs 600 --lang en").unwrap();
    assert!(text.ends_with("Hard: ABOVE 20–30%"), "{text}");
    assert_eq!(checkout.json("--bot cheat")["target"], Value::Null);
}

#[test]
fn a_tiers_own_cell_is_tuned_to_its_target_and_leaves_the_others_alone() {
    let (checkout, line) = (curve(), "dice/levels 難 handicap");
    let before = checkout.book();
    let (is_met, result) = checkout.tune(line);
    let figures =
        [&result["tier"], &result["aim"], &result["value"], &result["confirmed"]["win_rate"]];
    assert_eq!((is_met, json!(figures)), (true, json!(["hard", 0.25, 8.0, 0.25])));
    assert_eq!(json!([result["tiers"][0]["unchanged"], result["written"]]), json!([true, false]));
    assert!(checkout.book() == before);
    assert_eq!(checkout.tune(&format!("{line} --write")).1["written"], true);
    assert_eq!(checkout.win_rates(), json!([0.65, 0.25]));
    assert_eq!(checkout.tune("dice/levels easy handicap --win-rate 50").1["value"], 3.0);
}

#[test]
fn a_cell_that_formulas_read_is_tuned_however_it_is_named() {
    for words in [
        "dice/hurdles growth",
        "dice GROWTH",
        "dice/course.xlsx curve!B1",
        "dice/course '#curve'!$B$1",
        "dice/#curve B1",
        "dice/hurdles one",
        "dice/hurdles Ditch height",
    ] {
        let checkout = curve();
        let (is_met, result) =
            checkout.tune(&format!("{words} --tier hard --win-rate 25% --write"));
        assert!(is_met, "{result}");
        assert_eq!(checkout.win_rates(), json!([0.45, 0.25]), "{words}");
        assert_eq!(result["tiers"][0]["leaves_target"], true);
        let wall = result["edits"].as_array().unwrap().last().unwrap();
        assert_eq!(wall["cells"], json!([{ "column": "height", "before": 8, "after": 12 }]));
        assert!(checkout.refusal("dice/hurdles wall height").contains("=ROUND(E3*growth*one,0)"));
    }
}

#[test]
fn nothing_is_written_unless_the_aim_is_met() {
    let checkout = curve();
    let before = checkout.book();
    for (words, status) in [
        // The handicap cannot be less than none.
        ("dice/levels hard handicap --win-rate 90%", "out_of_reach"),
        ("dice/levels hard handicap --win-rate 20% --range 0..5", "out_of_reach"),
        // The wall is 8 or 12.
        ("dice/hurdles ditch height --win-rate 55%", "missed"),
        ("dice/levels hard handicap --tier easy", "no_effect"),
        ("dice spare", "no_effect"),
    ] {
        let (is_met, result) = checkout.tune(&format!("{words} --write"));
        assert_eq!((is_met, result["status"].as_str()), (false, Some(status)), "{words}");
    }
    assert!(checkout.book() == before);
    assert!(checkout.refusal("dice spare").contains("changes nothing that the rules read"));
}

#[test]
fn a_formula_that_cannot_be_worked_out_is_named() {
    let text = course("E3*growth+0*RAND()").refusal("dice growth");
    assert!(
        text.contains("course.xlsx, hurdles!E4") && text.contains("cannot be worked out"),
        "{text}"
    );
}

#[test]
fn a_formula_that_does_not_round_makes_its_cell_a_whole_number() {
    assert_eq!(course("E3*growth").tune("dice growth --win-rate 35%").1["value"], 7.0);
}

#[test]
fn an_open_workbook_can_be_tried_but_not_written() {
    let checkout = curve();
    checkout.write("content/dice/~$course.xlsx", "");
    assert!(checkout.tune("dice/levels hard handicap").0);
    assert!(checkout.refusal("dice/levels hard handicap --write").contains("OpenElsewhere"));
}

#[test]
fn a_sweep_gives_a_table_and_a_chart() {
    let checkout = curve();
    let (_, result) = checkout.tune("dice growth --sweep=-1..5 --step 2 --tier all --runs 40");
    let rates = |tier: usize| {
        let values = result["sweep"][tier]["values"].as_array().unwrap().iter();
        Value::from_iter(values.map(|it| json!([it["value"], it["win_rate"]])))
    };
    assert_eq!(rates(0), json!([[1.0, 0.95], [3.0, 0.75], [5.0, 0.55]]));
    assert_eq!(rates(1), json!([[1.0, 0.75], [3.0, 0.55], [5.0, 0.35]]));
    assert_eq!(result["refused"][0]["value"], -1.0);
    let chart = fs::read_to_string(checkout.0.path().join(result["chart"].as_str().unwrap()));
    assert_eq!(chart.unwrap().matches("<circle").count(), 6);
}

#[test]
fn a_mistake_in_the_command_is_named() {
    let checkout = curve();
    for (words, expected) in [
        ("dise/levels hard handicap", "one of dice"),
        ("dice/level hard handicap", "the tables are"),
        ("dice/levels hrad handicap", "the nearest is hard"),
        ("dice/levels handicap", "say which row"),
        ("dice/hurdles wall colour", "does not hold a number"),
        ("dice/hurdles grwth", "growth (course.xlsx)"),
        ("dice curve!C9", "does not hold a number"),
        ("dice hurdles!E4", "holds the formula"),
        ("dice growth --win-rate 100%", "below 100%"),
        ("dice growth --bot cheat", "give --win-rate"),
        ("dice growth --tier all", "choose one --tier"),
        ("dice growth --sweep 3", "is not a range"),
        ("dice growth --sweep 1..9 --step 0.001", "larger --step"),
        ("dice/levels hard handicap --step 0.5", "multiples of 1"),
        ("dice/levels hard handicap --range=-9..-1", "hold no value"),
    ] {
        let refusal = checkout.refusal(words);
        assert!(refusal.contains(expected), "{words}: {refusal}");
    }
}
