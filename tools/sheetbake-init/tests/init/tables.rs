//! Which sheets are tables, and what they are called.

use serde_json::json;

use crate::folder::Folder;

#[test]
fn numbered_sheets_and_files_are_joined_unless_a_key_is_in_both() {
    let started = Folder::new()
        .workbook(
            "all.xlsx",
            &[("stage1", "id¦hp\n1¦5"), ("stage2", "id¦hp\n2¦6"), ("boss", "id¦hp\n3¦7")],
        )
        .file("wave_1.csv", "id,size\n1,5\n")
        .file("wave_2.csv", "id,size\n1,6\n")
        .start();
    assert_eq!(started.names(), ["stage", "boss", "wave_1", "wave_2"]);
    assert_eq!(started.rows("stage"), &json!([{ "id": 1, "hp": 5 }, { "id": 2, "hp": 6 }]));
}

#[test]
fn tables_of_one_name_are_told_apart() {
    let text = "id,text\nok,x\n";
    let started = Folder::new()
        .file("en/ui.csv", text)
        .file("zh/ui.csv", text)
        .file("index.csv", text)
        .start();
    assert_eq!(started.names(), ["en_ui", "index_table", "zh_ui"]);
}

#[test]
fn what_is_no_table_is_passed_over_with_a_reason() {
    let sheets = [
        ("heroes", "id¦hp\n1¦5"),
        ("#draft", "id¦hp\n2¦6"),
        ("help", "Read me\nFill in each sheet, and never change the first row of any of them."),
        ("map", "0¦1\n1¦1"),
        ("unused", ""),
    ];
    let readme = "Hello, this is our folder, with tables.\nDo not touch, please.\n";
    let started = Folder::new().workbook("all.xlsx", &sheets).file("README.txt", readme).start();
    assert_eq!(started.names(), ["heroes"]);
    let why: Vec<_> = started.proposal.passed_over.iter().map(|it| it.why.en()).collect();
    let none = "no table was found in it";
    assert_eq!(why, [none, "its name starts with #", none, none]);
}
