//! A language from its row to the snapshot, with no Rust.

use std::fs;

use calamine::{Reader, open_workbook_auto};
use rust_xlsxwriter::Workbook;

use crate::{checkout::Checkout, row_with};

const HEADER: &str = "id,name,fallback,simplified,words\n代號,名稱,備用語言,轉成簡體,用詞\n";
const SIMPLIFIED: &str = "zh-Hans,简体中文,zh,yes,張角:大贤良师\n";
const JAPANESE: &str = "ja,日本語,,,\n";
const GENERALS: &str = "game/tables/data/sanguopai/generals.json";

/// With these languages besides the two of every text, and with no column of any other.
fn checkout_with(rows: &str) -> Checkout {
    let checkout = Checkout::generated();
    for game in fs::read_dir(checkout.path("content")).unwrap() {
        let path = game.unwrap().path().join("rest.xlsx");
        let mut copy = Workbook::new();
        for (name, cells) in open_workbook_auto(&path).unwrap().worksheets() {
            let is_kept = |column: &usize| {
                let header = cells[(0, *column)].to_string();
                match header.rsplit_once('.') {
                    _ if name == "vocabulary" => ["id", "zh", "en"].contains(&&*header),
                    Some((text, tag))
                        if cells.headers().unwrap().contains(&format!("{text}.zh")) =>
                    {
                        ["zh", "en"].contains(&tag)
                    }
                    _ => true,
                }
            };
            let kept = Vec::from_iter((0..cells.width()).filter(is_kept));
            let rows =
                cells.rows().map(|row| Vec::from_iter(kept.iter().map(|&it| row[it].to_string())));
            if name != "languages" {
                copy.add_worksheet().set_name(&name).unwrap().write_row_matrix(0, 0, rows).unwrap();
            }
        }
        copy.save(path).unwrap();
    }
    set_languages(&checkout, rows);
    checkout
}

fn set_languages(checkout: &Checkout, rows: &str) {
    let text = format!("{HEADER}zh,繁體中文,,,\nen,English,,,\n{rows}");
    let mut workbook = Workbook::new();
    let rows = text.lines().map(|line| line.split(','));
    workbook.add_worksheet().set_name("languages").unwrap().write_row_matrix(0, 0, rows).unwrap();
    workbook.save(checkout.path("content/common/languages.xlsx")).unwrap();
}

fn succeed(checkout: &Checkout, words: &str) -> String {
    let words = Vec::from_iter(words.split(' ').chain(["--lang", "en"]));
    let run = checkout.run(words[0], &words[1..]);
    assert_eq!(run.status, 0, "{}", run.stderr);
    run.stdout
}

#[test]
fn a_new_language_gets_columns_is_counted_and_changes_no_schema() {
    let checkout = checkout_with(JAPANESE);
    let counted = |stdout: &str| row_with(stdout, "ja (日本語) lacks").to_owned();
    let before = counted(&succeed(&checkout, "content"));
    assert!(!succeed(&checkout, "content --check").is_empty());
    let listed = succeed(&checkout, "untranslated ja sanguopai/generals");
    assert!(listed.contains("(a, name.ja): "), "{listed}");
    let words = succeed(&checkout, "untranslated ja rpg/vocabulary");
    assert!(words.contains("(look, ja): look; "), "{words}");

    succeed(&checkout, "sync");
    checkout.commit();
    succeed(&checkout, "set sanguopai/generals a name.ja=チョウカク");
    let diff = checkout.run("diff", &[]);
    assert!(diff.stderr.is_empty() && row_with(&diff.stdout, "チョウカク").contains("name.ja"));
    let stdout = succeed(&checkout, "content");
    assert!(counted(&stdout) != before && !stdout.contains("schema.json"), "{stdout}");
    assert_eq!(counted(&succeed(&checkout, "content")), counted(&stdout));
    assert!(checkout.read(GENERALS).contains(r#","ja":"チョウカク"}"#));
    assert!(checkout.read("target/content/sanguopai.rs").contains("Text::new(\"チョウカク\")"));
    let shorter = succeed(&checkout, "untranslated ja sanguopai/generals");
    assert_eq!(shorter.lines().count(), listed.lines().count() - 1);
    checkout.edit_generals(|sheet| {
        let [english, japanese] =
            ["name.en", "name.ja"].map(|it| sheet.address("a", it).into_bytes()[0]);
        assert_eq!(english + 1, japanese);
        sheet.set("a", "name.ja", "🀄🦀");
    });
    let stderr = checkout.content(&["--lang", "en"]).stderr;
    assert!(stderr.contains("font cannot draw") && stderr.contains("(a, name.ja)"), "{stderr}");

    set_languages(&checkout, "");
    let stderr = checkout.content(&["--lang", "en"]).stderr;
    assert!(
        stderr.contains("\"name.ja\" is not a column")
            && stderr.contains("give its language a row")
    );
}

#[test]
fn simplified_chinese_is_converted_unless_a_word_or_a_cell_says_otherwise() {
    let checkout = checkout_with(SIMPLIFIED);
    let name = |cells: &str| {
        succeed(&checkout, &format!("set sanguopai/generals a {cells}"));
        assert!(!succeed(&checkout, "content").contains("lacks"));
        let rows: serde_json::Value = serde_json::from_str(&checkout.read(GENERALS)).unwrap();
        let row = rows.as_array().unwrap().iter().find(|row| row["id"] == "a").unwrap();
        row["name"]["zh-Hans"].as_str().map(str::to_owned)
    };
    assert_eq!(name("name.zh=關雲長").unwrap(), "关云长");
    assert_eq!(name("name.zh=老張角").unwrap(), "老大贤良师");
    assert_eq!(name("name.zh=老王"), None);
    succeed(&checkout, "sync");
    assert_eq!(name("姓名.简体中文=王五").unwrap(), "王五");
}

#[test]
fn a_fault_is_told_once_and_in_the_language_that_has_it() {
    let checkout = checkout_with(&format!("{SIMPLIFIED}{JAPANESE}"));
    succeed(&checkout, "sync");
    for (cell, place) in [("text.zh={名}達成", "text.zh)"), ("text.ja={名}達成", "text.ja)")]
    {
        let run = checkout.run("set", &["common/texts", "achieved", cell, "--lang", "en"]);
        assert_eq!(run.stderr.matches("cannot fill in {名}").count(), 1, "{}", run.stderr);
        assert!(run.status == 1 && run.stderr.contains(place), "{}", run.stderr);
    }
    set_languages(&checkout, "ja,日本語,ja,,\n");
    let stderr = checkout.content(&["--lang", "en"]).stderr;
    assert_eq!(stderr.matches("loop: ja → ja").count(), 1, "{stderr}");
    assert_eq!(checkout.run("set", &["common/languages", "ja", "fallback=en"]).status, 0);
}

#[test]
fn conditions_and_choices_may_be_typed_in_simplified_chinese() {
    let checkout = checkout_with("");
    let snapshot = |cells: &str| {
        succeed(&checkout, &format!("set sanguopai/generals a {cells}"));
        succeed(&checkout, "content");
        checkout.read(GENERALS)
    };
    assert_eq!(
        snapshot("condition=点数>=17 faction=吴"),
        snapshot("condition=total>=17 faction=wu")
    );
}

#[test]
fn a_fault_of_a_skill_is_told_in_simplified_chinese_but_for_the_words_of_the_dropdowns() {
    let checkout = checkout_with("");
    let told = |cells: &str| {
        let words = ["sanguopai/generals", "a", "--lang", "zh-Hans"].into_iter();
        checkout.run("set", &Vec::from_iter(words.chain(cells.split(' ')))).stderr
    };
    for (cells, words) in [
        ("trigger=twenty_one condition=total>=22", "在“21點時”，“點數”一定是 21"),
        ("effect=add value=0", "必须是：不是 0 的数字"),
        ("#meant=whatever", "没有效果、全部拿走、零头"),
    ] {
        let told = told(cells);
        assert!(told.contains(words), "{told}");
    }
}
