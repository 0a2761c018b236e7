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

fn pair(pattern: &str, kind: &str) -> Value {
    json!({ "x-pattern": pattern, "properties": { "a": { "type": kind }, "b": { "type": kind } } })
}

#[test]
fn a_number_keeps_the_digits_that_its_format_hides() {
    let shown = |number, code, text| {
        Sheet::typed(&["id|v", "a"]).with((1, 1), crate::grid::Cell::Formatted(number, code, text))
    };
    let range = || pair("{a}[~{b}]", "number");
    assert_eq!(values(shown(1.26, "0.0", "1.3"), range()), json!([{ "a": 1.26 }]));
    assert_eq!(values(shown(0.126, "0%", "13%"), range()), json!([{ "a": 0.126 }]));
    assert_eq!(values(shown(0.126, "0%", "13%"), pair("{a}%", "number")), json!([{ "a": 12.6 }]));
    assert_eq!(
        values(shown(7.0, "000", "007"), pair("{a}[~{b}]", "string")),
        json!([{ "a": "007" }])
    );
}

#[test]
fn faulty_json_is_not_taken_for_a_parts_text() {
    let one = || with(reward(), "x-pattern", "{item}[,{count}]");
    let map = json!({ "additionalProperties": { "type": "string" }, "x-pattern": "{key}:{value}" });
    for text in ["{'item':'axe'}", "{item:axe}", "{“item”:“axe”}", r#"[{ "item":"axe"}]"#] {
        for holds in [one(), map.clone()] {
            assert_eq!(faults(cell(text), holds), ["B2 bad-form"], "{text}");
        }
    }
    assert_eq!(values(cell("{hero}: hi,2"), one()), json!([{ "item": "{hero}: hi", "count": 2 }]));
    assert_eq!(values(cell("{1:2}"), pair(r"\{{a}:{b}\}", "integer")), json!([{ "a": 1, "b": 2 }]));
}

#[test]
fn an_item_in_brackets_is_not_two() {
    let pairs = list_of(pair("{a}[,{b}]", "integer"));
    assert_eq!(faults(cell("[1001,5]"), pairs), ["B2 not-a-number"]);
    let lists = list_of(list_of(json!({ "type": "integer" })));
    assert_eq!(values(cell("[1,2]"), lists.clone()), json!([[[1, 2]]]));
    assert_eq!(values(cell("[[1],[2]]"), lists), json!([[[1], [2]]]));
}

#[test]
fn a_times_sign_takes_no_letter_from_a_name() {
    let counted = |pattern| with(reward(), "x-pattern", pattern);
    let two = json!([{ "item": "box", "count": 2 }]);
    for text in ["box x2", "boxx2", "box×2", "box X 2"] {
        assert_eq!(values(cell(text), counted("{item}x{count}")), two, "{text}");
    }
    assert_eq!(values(cell("box×2"), counted("{item}[*{count}]")), two);
    for text in ["box*2", "box 2"] {
        assert_eq!(faults(cell(text), counted("{item}x{count}")), ["B2 bad-form"], "{text}");
    }
}

#[test]
fn a_space_does_not_join_two_numbers() {
    assert_eq!(faults(cell("1 2 300"), pair("{a} {b}", "integer")), ["B2 bad-form"]);
    let spaced = with(list_of(json!({ "type": "integer" })), "x-separator", " ");
    assert_eq!(values(cell("1\u{3000}200 3"), spaced), json!([[1, 200, 3]]));
}

#[test]
fn a_blank_word_is_no_entry_of_a_map() {
    let map = json!({ "additionalProperties": { "type": "string" }, "x-pattern": "{key}:{value}" });
    let rows = outcome(cell("a:null; b:x"), &with(keyed(map), "x-blank", "null")).clean_rows();
    assert_eq!(rows[0]["v"], json!({ "b": "x" }));
}
