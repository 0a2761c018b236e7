//! Keys, and the columns that hold them.

use serde_json::{Value, json};

use crate::folder::{Folder, Started, sheet};

fn beside_items(heroes: &str) -> Started {
    let folder = Folder::new().file("items.csv", "id,price\n1,5\n2,6\n3,7\n");
    folder.file("spells.csv", "id,cost\nfire,1\nice,2\n").file("heroes.csv", heroes).start()
}

#[test]
fn a_key_is_a_column_that_is_called_one_or_comes_first() {
    let key = |lines| sheet(lines).schema("t")["x-key"].clone();
    assert_eq!(key("name¦ID\na¦9\nb¦3"), "ID");
    assert_eq!(key("level¦xp\n1¦10\n2¦30"), "level");
    assert_eq!(key("hero¦level¦hp\nma¦1¦5\nma¦2¦6\nlu¦1¦7\nlu¦2¦8"), json!(["hero", "level"]));
    assert_eq!(key("weight¦item\n30¦a\n10¦b\n20¦c"), Value::Null);
}

#[test]
fn a_key_that_is_used_twice_costs_no_row_and_is_told() {
    let started = sheet("id¦hp\na¦1\nb¦2\na¦3");
    assert_eq!(started.rows("t").as_array().unwrap().len(), 3);
    assert_eq!(
        (&started.schema("t")["x-key"], started.told()),
        (&Value::Null, vec!["looser-type A4".into()])
    );
}

#[test]
fn a_reference_is_known_by_its_header_or_by_its_words() {
    let started = beside_items("id,StartItemId,knows,level\nma,1,fire; ice,1\nlu,0,ice,2\n");
    assert_eq!(started.column("heroes", "StartItemId")["x-ref"], "items");
    assert_eq!(started.column("heroes", "knows")["items"]["x-ref"], "spells");
    assert_eq!(started.column("heroes", "level"), &json!({ "type": "integer" }));
    assert_eq!(started.rows("heroes")[1], json!({ "id": "lu", "knows": ["ice"], "level": 2 }));
}

#[test]
fn a_missing_row_is_told_at_its_cell() {
    let started = beside_items("id,item_id\nma,1\nlu,4\n");
    assert_eq!(
        (&started.rows("heroes")[1]["item_id"], started.told()),
        (&json!(4), vec!["looser-type B3".into()])
    );
    assert_eq!(started.proposal.diagnostics[0].message.en(), "items has no row \"4\"");
}

#[test]
fn a_picture_that_is_named_after_its_row_is_no_reference() {
    assert_eq!(sheet("id¦art\nrat¦rat\nbat¦bat").column("t", "art"), &json!({ "type": "string" }));
}
