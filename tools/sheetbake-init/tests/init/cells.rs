//! What is guessed from cells alone.

use serde_json::{Value, json};

use crate::folder::{Folder, Started, sheet};

fn column(name: &str, cells: &[&str]) -> Started {
    let rows = (1..).zip(cells).map(|(id, cell)| format!("{id}¦{cell}\n"));
    sheet(&format!("id¦{name}\n{}", String::from_iter(rows)))
}

#[track_caller]
fn values(name: &str, cells: &[&str]) -> Value {
    let started = column(name, cells);
    started.rows("t").as_array().unwrap().iter().map(|row| row[name].clone()).collect()
}

#[test]
fn plain_values_get_their_types() {
    assert_eq!(values("a", &["5", "1.2萬", "'-3"]), json!([5, 12_000, -3]));
    assert_eq!(values("a", &["5", "25%"]), json!([5.0, 0.25]));
    assert_eq!(values("a", &["是", "", "no"]), json!([true, null, false]));
    assert_eq!(values("a", &["2024-03-09", "2024年3月10日"]), json!(["2024-03-09", "2024-03-10"]));
    assert_eq!(values("a", &["40", "2,500"]), json!([40, 2500]));
}

#[test]
fn what_could_be_read_in_two_ways_stays_text() {
    for cells in [
        ["'007", "'012"],
        ["'1E5", "'2E3"],
        ["1,100", "2,500"],
        ["101,102", "103,104"],
        ["1:10", "2:20"],
        ["Halt, thief", "Well, well"],
        ["你好，世界", "再見，朋友"],
        ["'123456789012345678901", "'2"],
    ] {
        assert_eq!(values("a", &cells), json!(cells.map(|it| it.trim_start_matches('\''))));
    }
    assert_eq!(values("a", &["1", "0"]), json!([1, 0]));
}

#[test]
fn lists_and_objects_are_found_in_cells() {
    assert_eq!(values("a", &["1;2", "3"]), json!([[1, 2], [3]]));
    assert_eq!(values("a", &["a b|c", "d"]), json!([["a b", "c"], ["d"]]));
    assert_eq!(values("a", &["突擊、鼓舞", "火計"]), json!([["突擊", "鼓舞"], ["火計"]]));
    assert_eq!(values("a", &["7*0.5", "8"]), json!([{ "part1": 7, "part2": 0.5 }, { "part1": 8 }]));
    let pair = |item: &str, count: u8| json!({ "part1": item, "part2": count });
    let rewards = json!([[pair("axe", 5), pair("bow", 1)], [pair("cap", 2)]]);
    assert_eq!(values("a", &["axe,5；bow，1", "cap,2"]), rewards);
    assert_eq!(values("a", &["axe|5;bow|1", "cap|2"]), rewards);
}

#[test]
fn json_in_cells_is_typed() {
    assert_eq!(values("a", &["[[1,2],[3]]", "[[4]]"]), json!([[[1, 2], [3]], [[4]]]));
    assert_eq!(
        values("a", &[r#"[{"id":1,"n":2},{"id":3}]"#]),
        json!([[{ "id": 1, "n": 2 }, { "id": 3 }]])
    );
    assert_eq!(values("a", &[r#"{"hp":1}"#, r#"{"mp":2}"#]), json!([{ "hp": 1 }, { "mp": 2 }]));
}

#[test]
fn a_choice_needs_words_that_come_again_and_again() {
    let choices = |name, cells: &[&str]| column(name, cells).column("t", name)["enum"].clone();
    assert_eq!(choices("mood", &["glad", "sad"].repeat(4)), json!(["glad", "sad"]));
    assert_eq!(choices("mood", &["glad", "sad"].repeat(2)), Value::Null);
    assert_eq!(choices("陣營", &["蜀", "魏"].repeat(2)), json!(["蜀", "魏"]));
    assert_eq!(choices("name", &["Rat", "Bat"].repeat(4)), Value::Null);
    assert_eq!(choices("mood", &["glad", "Glad"].repeat(4)), Value::Null);
}

#[test]
fn an_odd_cell_loosens_its_column_and_is_told() {
    let started = column("hp", &["1", "2", "3O", "4", "5"]);
    assert_eq!(
        (&started.rows("t")[2]["hp"], started.told()),
        (&json!("3O"), vec!["looser-type B4".into()])
    );
    assert_eq!(started.column("t", "hp")["$comment"], "It would hold whole numbers, but for B4.");
    assert_eq!(column("hp", &["1", "a", "b"]).told(), [""; 0]);
}

#[test]
fn a_dash_among_numbers_and_a_word_among_dates_are_blanks_and_are_said_to_be() {
    assert_eq!(values("a", &["5", "-"]), json!([5, null]));
    assert_eq!(values("a", &["left", "-"]), json!(["left", "-"]));
    let started = column("a", &["2024-03-09", "TBD"]);
    assert_eq!(started.rows("t")[1], json!({ "id": 2 }));
    assert!(started.notes().contains(&"TBD counts as blank: a"));
}

#[test]
fn only_a_column_with_no_blank_is_required() {
    let started = sheet("id¦a¦b\n1¦5¦\n2¦6¦7");
    assert_eq!(started.schema("t")["required"], json!(["id", "a"]));
}

#[test]
fn a_fault_that_no_type_takes_is_left_for_the_build_to_tell() {
    let started = Folder::new().file("t.csv", "id,hp\na,5\nb,#REF!\n").try_start();
    assert_eq!(started.told(), ["error-value B3"]);
    assert_eq!(
        (started.column("t", "hp")["type"].as_str(), started.faults.len()),
        (Some("integer"), 1)
    );
    assert!(started.notes().contains(&"only 1 of its 2 rows can be read"));
}

#[test]
fn a_row_of_totals_does_not_become_data() {
    let started = Folder::new().file("t.csv", "id,name,hp\n1,a,5\n2,b,6\n合計,,11\n").try_start();
    assert_eq!(started.rows("t").as_array().unwrap().len(), 2);
    assert_eq!(started.told(), ["totals-row A4"]);
}

#[test]
fn a_gap_among_numbers_keeps_each_in_its_place() {
    let started = sheet("id¦price¦price¦price\na¦1¦¦3\nb¦4¦5¦6");
    assert_eq!(started.rows("t")[0], json!({ "id": "a", "price_1": 1, "price_3": 3 }));
    assert_eq!(started.told(), ["looser-type C2"]);
    assert_eq!(sheet("id¦drop[]¦drop[]\na¦¦3\nb¦4¦5").rows("t")[0]["drop"], json!([3]));
}

#[test]
fn a_text_file_is_split_where_its_rows_come_out_even() {
    let started = Folder::new().file("t.csv", "id;weight;tags\na;1,5;x,y,z,w\nb;2;x,y\n").start();
    assert_eq!(
        started.rows("t")[0],
        json!({ "id": "a", "weight": 1.5, "tags": ["x", "y", "z", "w"] })
    );
}
