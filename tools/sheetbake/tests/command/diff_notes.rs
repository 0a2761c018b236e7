//! What `diff` says of headers, notes, and sheets that are no table.

use rust_xlsxwriter::{Format, Note, Workbook};
use serde_json::{Value, json};

use crate::project::Project;

const BOOK: &str = "content/shop.xlsx";
const DIFF: &str = "diff --schemas schemas --content content";
const ITEMS: (&str, &str) = ("items", "id,cost\naxe,10");

type Sheets<'a> = &'a [(&'a str, &'a str)];

fn shop() -> Project {
    let project = Project::new();
    let schema = json!({ "x-key": "id", "required": ["id", "cost"], "properties": {
        "id": { "type": "string" },
        "cost": { "type": "integer", "title": "價格" },
        "tags": { "type": "array", "items": { "type": "string" } },
    }});
    project.schema("items", &schema);
    project
}

fn edited(old: Sheets, new: Sheets) -> Project {
    let project = shop();
    project.workbook(BOOK, old);
    project.commit();
    project.workbook(BOOK, new);
    project
}

/// Without the blank line and the summary.
fn changes(old: Sheets, new: Sheets) -> Vec<String> {
    let printed = edited(old, new).run(DIFF).succeeded().stdout;
    let mut lines: Vec<_> = printed.lines().filter(|it| !it.is_empty()).map(String::from).collect();
    lines.pop();
    lines
}

fn table_changes(old: &str, new: &str) -> Vec<String> {
    changes(&[("items", old)], &[("items", new)]).into_iter().skip(1).collect()
}

fn rate_changes(old: &str, new: &str) -> Vec<String> {
    changes(&[ITEMS, ("rates", old)], &[ITEMS, ("rates", new)]).into_iter().skip(1).collect()
}

#[test]
fn the_header_is_the_one_that_a_build_takes() {
    let [old, new] = [10, 12].map(|cost| format!("id,what it costs\nid,cost\naxe,{cost}"));
    assert_eq!(table_changes(&old, &new), ["  ~ axe cost 10 → 12"]);
}

#[test]
fn changes_come_in_the_sheets_order_and_spelling() {
    let old = "tags,價格,id,tags\na,1萬,zeal,b\n,5,gone,\n,7,axe,";
    let new = "tags,價格,id,tags\na,1.5萬,zeal,c\n,cheap,axe,";
    let expected = [
        "  ~ zeal tags a, b → a, c",
        "  ~ zeal 價格 (cost) 1萬 → 1.5萬",
        "  - gone removed",
        "  ~ axe 價格 (cost) 7 → cheap",
    ];
    assert_eq!(table_changes(old, new), expected);
}

#[test]
fn notes_follow_their_row_and_column() {
    let old = "Shop\nid,cost,# why,\naxe,1,heavy,ask\n// soon,bows\nclub,2,,";
    let moved = "Shop\ncost,# why,id,,\n2,,club\n1,heavy,axe,,ask";
    assert_eq!(table_changes(&old.replace("// soon,bows", ""), moved), [""; 0]);
    let new = "Our shop\nid,cost,# why,\nclub,2,,new\n// soon,slings\naxe,1,light,ask";
    let expected = [
        "  ~ A1 Shop → Our shop",
        "  ~ club D (blank) → new",
        "  ~ // soon (B4) bows → slings",
        "  ~ axe # why heavy → light",
    ];
    assert_eq!(table_changes(old, new), expected);
}

#[test]
fn a_sheet_that_is_no_table_is_compared_cell_by_cell() {
    let project = edited(&[ITEMS, ("rates", "growth,13")], &[ITEMS, ("rates", "growth,17")]);
    let expected = "shop.xlsx (rates)\n  ~ growth (B1) 13 → 17\n\nOther cells: 1 changed.\n";
    assert_eq!(project.run(DIFF).stdout, expected);
    let markdown = project.run(&format!("{DIFF} --markdown")).stdout;
    assert!(markdown.contains("| growth (B1) | changed |  | 13 | 17 |"), "{markdown}");
    let line = project.run(&format!("{DIFF} --format json")).stdout;
    let expected = json!({
        "table": "shop.xlsx (rates)", "key": "B1", "name": "growth", "status": "changed",
        "kind": "cell",
        "cells": [{ "column": "B", "old": "13", "new": "17", "kind": "note", "cell": "B1" }],
    });
    assert_eq!(serde_json::from_str::<Value>(&line).unwrap(), expected);
}

#[test]
fn an_inserted_row_or_column_shifts_nothing_else() {
    let old = "growth,13\ntax,5\nluck,2";
    let inserted = ["  + A1 decay", "  + B1 1", "  ~ growth (B2) 13 → 17"];
    assert_eq!(rate_changes(old, "decay,1\ngrowth,17\ntax,5\nluck,2"), inserted);
    assert_eq!(rate_changes(old, "growth,,13\ntax,%,5\nluck,,2"), ["  + tax (B2) %"]);
    assert_eq!(rate_changes(old, "growth,13\nluck,2"), ["  - A2 tax", "  - B2 5"]);
    assert_eq!(rate_changes("a,1,2", "a,2,1").len(), 2);
}

#[test]
fn a_renamed_sheet_is_still_itself_and_a_damaged_one_has_lost_no_cells() {
    let old = [ITEMS, ("rates", "growth,13\ntax,5")];
    let renamed = changes(&old, &[ITEMS, ("#rates", "growth,13\ntax,6")]);
    assert_eq!(renamed, ["shop.xlsx (#rates)", "  ~ tax (B2) 5 → 6"]);
    let project = edited(&old, &old);
    project.write(BOOK, b"PK\x03\x04 cut short");
    assert!(!project.run(DIFF).succeeded().stdout.contains("rates"));
}

#[test]
fn a_row_without_a_key_is_paired_with_the_one_most_like_it() {
    let project = Project::new();
    let text = json!({ "type": "string" });
    let schema = json!({ "properties": { "from": text, "item": text, "odds": text } });
    project.table("loot", &schema, "from,item,odds\nrat,tail,5\nbat,wing,7\n");
    project.commit();
    project.write("content/loot.csv", "from,item,odds\nbat,wing,9\n");
    assert!(project.run(DIFF).stdout.starts_with("loot\n  - #1 removed\n  ~ #1 odds 7 → 9\n"));
}

#[test]
fn a_number_is_shown_in_its_format_and_compared_without_it() {
    let project = shop();
    let save = |cost: f64, rate: f64, rate_format: &str| {
        let [money, share] = ["#,##0", rate_format].map(|it| Format::new().set_num_format(it));
        let mut book = Workbook::new();
        let items = book.add_worksheet().set_name("items").unwrap();
        items.write_row_matrix(0, 0, [["id", "cost"], ["axe", ""]]).unwrap();
        items.write_with_format(1, 1, cost, &money).unwrap();
        book.add_worksheet().write_with_format(0, 0, rate, &share).unwrap();
        project.write(BOOK, book.save_to_buffer().unwrap());
    };
    save(1500.0, 0.15, "0%");
    project.commit();
    save(1500.0, 0.15, "0.00");
    assert_eq!(project.run(DIFF).stdout, "No changes.\n");
    save(2500.0, 0.154, "0%");
    let printed = project.run(DIFF).stdout;
    assert!(printed.contains("axe cost 1,500 → 2,500"), "{printed}");
    assert!(printed.contains("A1 15% → 15% (0.154)"), "{printed}");
}

#[test]
fn a_comment_follows_its_cell() {
    let project = shop();
    let save = |rows: [[&str; 2]; 3], axe_row, on_axe: &str, on_rate: &str| {
        let note = |text: &str| Note::new(text).add_author_prefix(false);
        let mut book = Workbook::new();
        let items = book.add_worksheet().set_name("items").unwrap();
        items.write_row_matrix(0, 0, rows).unwrap();
        items.insert_note(axe_row, 1, &note(on_axe)).unwrap();
        book.add_worksheet().insert_note(2, 2, &note(on_rate)).unwrap();
        project.write(BOOK, book.save_to_buffer().unwrap());
    };
    save([["id", "cost"], ["axe", "1"], ["bow", "2"]], 1, "cheap", "soon");
    project.commit();
    let sorted = [["id", "cost"], ["bow", "2"], ["axe", "1"]];
    save(sorted, 2, "cheap", "soon");
    assert_eq!(project.run(DIFF).stdout, "No changes.\n");
    save(sorted, 2, "fair", "never");
    let printed = project.run(DIFF).stdout;
    assert!(printed.contains("  ~ axe cost [comment] cheap → fair\n"), "{printed}");
    assert!(printed.contains("  ~ C3 [comment] soon → never\n"), "{printed}");
}
