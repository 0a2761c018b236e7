//! Nested values over several columns.

use super::*;
use crate::read::assert_rows;

fn axe_and_bow() -> Value {
    json!([[{ "item": "axe", "count": 2 }, { "item": "bow", "count": 1 }]])
}

fn map() -> Value {
    json!({ "additionalProperties": { "type": "integer" } })
}

#[test]
fn items_go_by_their_numbers_or_by_a_header_that_comes_again() {
    for rows in [
        ["id|v.1.item|v.1.count|v.2.item|v.2.count|v.3.item", "a|axe|2|bow"],
        ["v.10.道具|id|V．9．數量|v.9.item", "bow|a|2|axe"],
        ["id|v.item|v.count|v.item|v.count", "a|axe|2|bow"],
    ] {
        let expected = json!([{ "id": "a", "v": axe_and_bow()[0] }]);
        assert_rows(Format::ALL, &[Sheet::typed(&rows)], &keyed(list_of(reward())), expected);
    }
}

#[test]
fn a_fault_is_at_the_cell_of_its_part() {
    let sheet = Sheet::typed(&[
        "id|v.1.item|v.1.count|v.2.item|v.2.count",
        "a|axe|x",
        "b|axe|1||3",
        "c|axe|1|bow|0",
        "d|||bow",
    ]);
    let all = ["C2 not-a-number", "D3 blank-cell", "E4 out-of-range", "B5 unclear-list?"];
    assert_eq!(faults(sheet, list_of(reward())), all);
}

#[test]
fn a_part_that_is_headed_twice_or_misspelt_is_told() {
    let faults = |header| faults(Sheet::typed(&[header, "a"]), list_of(reward()));
    assert_eq!(faults("id|v.1.item|v.1.道具"), ["C1 duplicate-column"]);
    assert_eq!(faults("id|v|v.1.item"), ["C1 duplicate-column"]);
    assert_eq!(faults("id|v.1.item|v.1.cuont"), ["C1 unknown-column?"]);
}

#[test]
fn a_column_of_boxes_makes_no_item_by_itself() {
    let mut item = reward();
    item["properties"]["bound"] = json!({ "type": "boolean" });
    let sheet = Sheet::typed(&["id|v.1.item|v.1.bound|v.2.item|v.2.bound", "a|axe|FALSE||FALSE"]);
    assert_eq!(
        values(sheet, list_of(item)),
        json!([[{ "item": "axe", "count": 1, "bound": false }]])
    );
    let flags = Sheet::typed(&["id|v.1|v.2", "a|TRUE|FALSE"]);
    assert_eq!(values(flags, list_of(json!({ "type": "boolean" }))), json!([[true, false]]));
}

#[test]
fn a_map_has_a_column_for_each_key_in_the_sheets_order() {
    let dotted = Sheet::typed(&["id|v.防禦|v.攻擊|v.1.5", "a|-1|5|2", "b||3"]);
    assert_eq!(values(dotted, map()).to_string(), r#"[{"防禦":-1,"攻擊":5,"1.5":2},{"攻擊":3}]"#);
    let below = Sheet::typed(&["id|v", "|防禦|攻擊", "a|-1|5"]).merged((0, 1), (0, 2));
    assert_eq!(values(below.merged((0, 0), (1, 0)), map()), json!([{ "防禦": -1, "攻擊": 5 }]));
    let closed = with(map(), "propertyNames", json!({ "enum": ["atk", "def"] }));
    assert_eq!(faults(Sheet::typed(&["id|v.atk|v.dfe", "a|1|2"]), closed), ["C2 unknown-choice"]);
}

#[test]
fn a_union_takes_only_its_variants_cells() {
    let sheet = |row| Sheet::typed(&["id|v.kind|v.level|v.quest", row]);
    assert_eq!(
        values(sheet("a|任務||rats"), unlock()),
        json!([{ "kind": "quest", "quest": "rats" }])
    );
    assert_eq!(values(sheet("a"), unlock()), json!([null]));
    assert_eq!(faults(sheet("a|quest|8|rats"), unlock()), ["C2 misplaced-value"]);
    assert_eq!(faults(sheet("a||8"), unlock()), ["B2 blank-cell"]);
    assert_eq!(faults(sheet("a|level"), unlock()), ["C2 blank-cell"]);
    assert_eq!(faults(sheet("a|level|100"), unlock()), ["C2 out-of-range"]);
}

#[test]
fn fields_stand_in_order_under_a_merged_header_in_every_format() {
    let sheet = Sheet::typed(&["id|v||||name", "a|axe|2|bow||chest"]).merged((0, 1), (0, 4));
    let rows = json!([{ "id": "a", "name": "chest", "v": axe_and_bow()[0] }]);
    assert_rows(Format::ALL, &[sheet], &keyed(list_of(reward())), rows);
    let sheet = |row| Sheet::typed(&["id|v", row]).merged((0, 1), (0, 3));
    assert_eq!(values(sheet("a|axe|2"), reward()), json!([{ "item": "axe", "count": 2 }]));
    assert_eq!(faults(sheet("a|axe|2|3"), reward()), ["D2 misplaced-value"]);
    let json = sheet(r#"a|[{"item":"axe","count":2},{"item":"bow"}]"#);
    assert_eq!(values(json, list_of(reward())), axe_and_bow());
}

#[test]
fn a_variant_decides_what_the_cells_after_its_tag_are() {
    let mut plain = unlock();
    plain["oneOf"].as_array_mut().unwrap().iter_mut().for_each(|it| {
        it.as_object_mut().unwrap().remove("x-pattern");
    });
    let sheet = |rows: &[&str]| Sheet::typed(&[&["id|v"], rows].concat()).merged((0, 1), (0, 3));
    let both = json!([{ "kind": "level", "level": 8 }, { "kind": "quest", "quest": "8" }]);
    assert_eq!(values(sheet(&["a|等級|8", "b|任務|8"]), plain.clone()), both);
    assert_eq!(faults(sheet(&["a|等級|8|9"]), plain), ["D2 misplaced-value"]);
}

#[test]
fn the_next_row_may_name_the_fields() {
    let sheet =
        Sheet::typed(&["id|v", "|數量|道具|count|item", "a|2|axe||bow"]).merged((0, 1), (0, 4));
    let rows = json!([{ "id": "a", "v": axe_and_bow()[0] }]);
    assert_rows(Format::WORKBOOKS, &[sheet], &keyed(list_of(reward())), rows);
    let data = Sheet::typed(&["id|v", "a|item"]).merged((0, 1), (0, 2));
    assert_eq!(values(data, reward()), json!([{ "item": "item", "count": 1 }]));
}

#[test]
fn a_merged_label_over_the_real_header_is_no_header() {
    let schema = with(keyed(reward()), "required", json!(["v"]));
    let sheet = Sheet::typed(&["id|v||remark", "id|v.count|v.item|name", "a|2|axe|chest"]);
    let rows = json!([{ "id": "a", "name": "chest", "v": { "item": "axe", "count": 2 } }]);
    assert_eq!(outcome(sheet.merged((0, 1), (0, 2)), &schema).clean_rows(), rows);
}

#[test]
fn an_alias_of_a_nested_field_is_a_whole_header() {
    let mut item = reward();
    item["properties"]["item"]["x-aliases"] = json!(["drop:ID"]);
    let sheet = || Sheet::typed(&["id|drop:ID", "a|axe"]);
    assert_eq!(values(sheet(), item.clone()), json!([{ "item": "axe", "count": 1 }]));
    assert_eq!(values(sheet(), list_of(item)), json!([[{ "item": "axe", "count": 1 }]]));
}

#[test]
fn typed_totals_of_nested_columns_are_no_data() {
    let sheet = Sheet::typed(&["id|name|v.a|v.b", "x|X|1|10", "y|Y|2|20", "合計||3|30"]);
    assert_eq!(faults(sheet, map()), ["A4 totals-row?"]);
}

#[test]
fn headers_with_no_numbers_may_go_field_by_field() {
    let sheet = Sheet::typed(&["id|v.item|v.item|v.count|v.count", "a|axe|bow|2"]);
    assert_eq!(values(sheet, list_of(reward())), axe_and_bow());
}

#[test]
fn a_label_under_a_maps_header_is_no_key() {
    let sheet = Sheet::typed(&["id|v", "##type|map<string,int>", "|atk|def", "a|1|2"]);
    assert_eq!(values(sheet.merged((0, 1), (0, 2)), map()), json!([{ "atk": 1, "def": 2 }]));
}

#[test]
fn a_misspelt_name_in_the_next_row_is_told_as_one() {
    let sheet = Sheet::typed(&["id|v", "|item|cuont", "a|axe|2"]).merged((0, 1), (0, 2));
    assert_eq!(faults(sheet, reward()), ["C2 unknown-column?"]);
}

#[test]
fn json_under_a_merged_header_is_never_a_fields_text() {
    let sheet = Sheet::typed(&["id|v", r#"a|[{"item":"axe"}]|2"#]).merged((0, 1), (0, 2));
    assert_eq!(faults(sheet, list_of(reward())), ["C2 misplaced-value"]);
}

#[test]
fn a_column_that_variants_share_is_not_judged_by_the_first() {
    let variant =
        |kind| json!({ "properties": { "kind": { "const": kind }, "x": { "type": kind } } });
    let union = json!({ "oneOf": [variant("boolean"), variant("integer")] });
    assert_eq!(faults(Sheet::typed(&["id|v.kind|v.x", "a||0"]), union), ["B2 blank-cell"]);
}

#[test]
fn a_part_with_no_column_says_so() {
    let told = told(Sheet::typed(&["id|v.1.count", "a|2"]), list_of(reward()));
    assert!(told.starts_with("v.1.item: ") && told.ends_with("add one with that header"), "{told}");
}

#[test]
fn items_that_lose_their_merged_header_in_a_text_file_are_told() {
    let schema = keyed(list_of(json!({ "type": "integer" })));
    let outcome = read(b"id,v,,name\na,1,2,axe\nb,1,ask Lin,bow\n", &schema);
    assert_eq!(outcome.faults(), ["C2 extra-fields?"]);
}

#[test]
fn a_broken_rule_names_an_item_as_its_header_does() {
    let sheet = Sheet::typed(&["id|v.0.item|v.0.count", "a|axe|0"]);
    assert!(told(sheet, list_of(reward())).starts_with("v.0.count is 0"));
}

#[test]
fn the_rules_of_a_map_are_told_at_its_entries() {
    let sheet = || Sheet::typed(&["id|v.atk|v.Def", "a|1|2"]);
    let lower_case = with(map(), "propertyNames", json!({ "pattern": "^[a-z]+$" }));
    assert_eq!(faults(sheet(), lower_case), ["C2 broken-rule"]);
    let told = told(sheet(), with(map(), "maxProperties", 1));
    assert!(told.starts_with("the number of items in v is 2, but must be at most 1"), "{told}");
}
