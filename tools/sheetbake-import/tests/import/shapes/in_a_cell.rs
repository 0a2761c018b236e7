//! Objects, maps and unions in one cell.

use super::*;

fn cell(text: &str) -> Sheet {
    Sheet::typed(&["id|v", "a"]).with((1, 1), crate::grid::Cell::Text(text.into()))
}

fn rewards() -> Value {
    list_of(with(reward(), "x-pattern", "{item}[,{count}]"))
}

#[test]
fn a_pattern_forgives_spaces_and_full_width_marks() {
    let expected = json!([[{ "item": "axe", "count": 2 }, { "item": "bow", "count": 1 }]]);
    for text in [
        "axe,2;bow",
        " axe ， ２ ； bow ；",
        "axe,2\nbow",
        r#"[{"item":"axe","數量":2},{"item":"bow"}]"#,
    ] {
        assert_eq!(values(cell(text), rewards()), expected, "{text}");
    }
}

#[test]
fn a_cell_that_does_not_fit_names_its_item_and_shows_an_example() {
    let told = told(cell("axe,2; bow,many"), rewards());
    assert!(told.starts_with("v.2.count: \"many\""), "{told}");
    assert!(told.ends_with("the form is `{item}[,{count}]`, as in `abc,1`"), "{told}");
    assert_eq!(faults(cell("axe,2,3"), rewards()), ["B2 bad-form"]);
    assert_eq!(faults(cell(r#"[{"item":"axe","cuont":2}]"#), rewards()), ["B2 bad-form"]);
}

#[test]
fn a_broken_rule_names_its_item() {
    assert!(
        told(cell("axe; bow,0"), rewards()).starts_with("v.2.count is 0, but must be at least 1")
    );
    assert!(told(cell("等級:100"), unlock()).starts_with("v.level is 100, but must be at most 99"));
}

#[test]
fn a_map_keeps_its_order_and_refuses_a_key_twice() {
    let map =
        json!({ "additionalProperties": { "type": "integer" }, "x-pattern": "{key}:{value}" });
    assert_eq!(
        values(cell("防禦：-1；攻擊:5"), map.clone()).to_string(),
        r#"[{"防禦":-1,"攻擊":5}]"#
    );
    assert_eq!(faults(cell("a:1; a:2"), map.clone()), ["B2 duplicate-key"]);
    assert_eq!(faults(cell(r#"{"a":1,"a":2}"#), map), ["B2 duplicate-key"]);
}

#[test]
fn a_union_goes_by_its_value_its_title_or_json() {
    for text in ["level:8", "等級：8", r#"{"kind":"level","level":8}"#] {
        assert_eq!(
            values(cell(text), unlock()),
            json!([{ "kind": "level", "level": 8 }]),
            "{text}"
        );
    }
    assert!(told(cell("rank:8"), unlock()).ends_with("like one of `等級:5`, `任務:abc`"));
}

#[test]
fn a_separator_splits_there_and_nowhere_else() {
    let lines = with(list_of(json!({ "type": "string" })), "x-separator", "|");
    assert_eq!(values(cell("Halt, thief; go|Well"), lines), json!([["Halt, thief; go", "Well"]]));
}
