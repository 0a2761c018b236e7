//! Slips that a schema asks for, and the marks that silence them.

use serde_json::{Value, json};
use sheetbake::Code;
use sheetbake_types::Slip;

use crate::project::Project;

const ROWS: &str = "a,Axe,arms,10,\nb,Bow,arms,12,\nc,Club,arms,20,\nd,Dart,arms,30,\n";

fn schema() -> Value {
    json!({ "x-key": "id", "properties": {
        "id": { "type": "string" },
        "name": { "type": "string", "x-distinct": true },
        "kind": { "type": "string" },
        "price": { "type": "integer", "x-outliers": ["kind"] },
    } })
}

/// The further rows start in row 6.
fn items(further: &str) -> Project {
    let project = Project::new();
    project.table("items", &schema(), &format!("id,name,kind,price,#meant\n{ROWS}{further}\n"));
    project
}

fn told(project: &Project) -> Vec<String> {
    let run = project.build("--format json").succeeded();
    let brief = |it: &Value| format!("{} {}", it["code"], it["cell"]).replace('"', "");
    run.diagnostics().iter().map(brief).collect()
}

#[test]
fn every_kind_has_a_code_of_its_name() {
    for &slip in Slip::ALL {
        assert!(Code::from(slip).name() == slip.name() && Code::from(slip).is_slip());
    }
    assert!(!Code::UnknownColumn.is_slip());
}

#[test]
fn a_number_is_held_against_the_rows_of_its_own_kind() {
    assert_eq!(told(&items("e,Epee,arms,90,\nf,Fort,house,90000,")), [""; 0]);
    let project = items("e,Epee,arms,2500,");
    assert_eq!(told(&project), ["outlier D6"]);
    let stderr = project.build("--lang en").stderr;
    assert!(stderr.contains("from 10 to 30") && stderr.contains("those of 25."), "{stderr}");
}

#[test]
fn one_mark_on_either_row_settles_a_pair_of_names_but_not_a_third() {
    assert_eq!(told(&items("e,ＡＸＥ,arms,9,")), ["same-name B2", "same-name B6"]);
    assert_eq!(told(&items("e,長槍,arms,9,\nf,长枪,arms,9,")), ["same-name B6", "same-name B7"]);
    for rows in ["e,X,arms,9,同名\nf,X,arms,9,", "e,X,arms,9,\nf,X,arms,9,same-name"] {
        assert_eq!(told(&items(rows)), [""; 0]);
    }
    let three = items("e,X,arms,9,同名\nf,X,arms,9,\ng,X,arms,9,");
    assert_eq!(told(&three), ["same-name B7", "same-name B8"]);
}

#[test]
fn a_mark_silences_its_own_kind_and_changes_no_output() {
    let plain = items("e,Axe,arms,2500,");
    plain.build("").succeeded();
    let half = items("e,Axe,arms,2500,Same Name: a twin; outlier");
    assert_eq!(told(&half), ["outlier D6"]);
    for mark in ["同名、數值懸殊：國王專用", "same-name outlier", "\"[outlier]\n同名 (twin)\""]
    {
        let marked = items(&format!("e,Axe,arms,2500,{mark}"));
        assert_eq!(told(&marked), [""; 0], "{mark}");
        assert_eq!(marked.outputs(), plain.outputs());
    }
}

#[test]
fn a_misspelt_or_needless_mark_is_told_and_no_slip_fails_the_check() {
    let project = items("e,Epee,arms,2500,outlyer\nf,Foil,arms,9,同名\ng,Gun,arms,9,cut-off");
    // Only a game's own check could tell whether a text is cut off.
    assert_eq!(told(&project), ["outlier D6", "unknown-mark E6", "needless-mark E7"]);
    let run = project.build("--check --lang en").succeeded();
    assert!(run.stderr.contains("did you mean outlier"), "{}", run.stderr);
}

#[test]
fn a_row_that_only_names_itself_is_unused() {
    let project = Project::new();
    let schema = json!({ "x-key": "id", "x-referenced": true, "properties": {
        "id": { "type": "string" }, "next": { "type": "string", "x-ref": "rooms" } } });
    project.table("rooms", &schema, "id,next,＃刻意\nhall,yard,沒有用到\nyard,,\ncell,cell,\n");
    assert_eq!(told(&project), ["unused-row A4"]);
}

#[test]
fn set_tells_a_slip_and_marks_it_in_a_new_column() {
    let project = Project::new();
    project.schema("items", &schema());
    let sheet = format!("id,name,kind,price\n{}", ROWS.replace(",\n", "\n"));
    project.workbook("content/items.xlsx", &[("items", &sheet)]);
    let set =
        |cell| project.run(&format!("set items d {cell} --schemas schemas --content content"));
    assert!(set("price=9000").succeeded().stderr.contains("[outlier]"));
    assert_eq!(set("#刻意=數值懸殊").succeeded().stderr, "");
    assert_eq!(told(&project), [""; 0]);
    assert!(set("price=30").succeeded().stderr.contains("items!E5"));
    let replaced = set("#meant=同名").succeeded().stdout;
    assert!(replaced.contains("數值懸殊 → 同名"), "{replaced}");
    assert_eq!(set("#meant=").succeeded().stderr, "");
}

#[test]
fn an_annotation_that_cannot_be_honoured_is_refused() {
    for (column, named) in [
        (json!({ "type": "string", "x-outliers": true }), "x-outliers"),
        (json!({ "type": "integer", "x-outliers": ["knid"] }), "knid"),
        (json!({ "type": "integer", "x-distinct": true }), "x-distinct"),
    ] {
        let project = Project::new();
        project.table("items", &json!({ "properties": { "a": column } }), "a\n1\n");
        let run = project.build("");
        assert!(run.status == Some(1) && run.stderr.contains(named), "{}", run.stderr);
    }
}
