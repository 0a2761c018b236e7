//! Workbooks from lines of text, and back.

use std::sync::LazyLock;

use rust_xlsxwriter::{Formula, Workbook, Worksheet};
use serde_json::{Value, json};
use sheetbake_merge::{Merged, merge};
use sheetbake_model::Schema;
use sheetbake_types::{Language, Message};

pub const BASE: &str = "id,might,wit\nliu,70,75\nguan,95,71\nzhang,98,30";

/// `heroes` has a key and `keyless` has none. The rows of `levels` refer to each other, and a map
/// in `shops` refers to `goods`. The other tables each have one shape.
static SCHEMAS: LazyLock<Vec<Schema>> = LazyLock::new(|| {
    let (text, number) = (json!({ "type": "string" }), json!({ "type": "integer" }));
    let keyed = |columns: Value| json!({ "x-key": "id", "properties": columns });
    let list = |item: &Value| json!({ "type": "array", "items": item });
    let in_rows = |item: &Value| json!({ "type": "array", "items": item, "x-layout": "rows" });
    let map = |value: Value| json!({ "type": "object", "additionalProperties": value });
    let hero = json!({ "id": text, "might": number, "wit": number });
    let drop = json!({ "properties": { "item": text, "count": number } });
    let wave = json!({ "properties": { "item": text, "count": number, "drops": in_rows(&drop) } });
    let variant = |kind| json!({ "properties": { "kind": { "const": kind }, "by": number } });
    let side = json!({ "oneOf": [{ "const": "shu", "title": "蜀" }, { "const": "wei" }] });
    let tables = json!({
        "heroes": keyed(hero.clone()),
        "keyless": { "properties": hero },
        "stated": { "x-key": "id", "x-header": { "names": 2, "data": 4 }, "properties": hero },
        "levels": keyed(json!({ "id": number, "next": { "type": "integer", "x-ref": "levels" } })),
        "goods": keyed(json!({ "id": number })),
        "shops": keyed(json!({ "id": text, "stock": map(json!({ "type": "integer", "x-ref": "goods" })) })),
        "ranks": {
            "x-key": ["side", "rank"],
            "x-source": "data/*.xlsx#ranks*",
            "properties": { "side": side, "rank": number, "pay": number },
        },
        "quests": { "x-key": "id", "x-source": "cast.xlsx#quests*", "x-blank": ["-"], "properties": {
            "id": text, "gold": number,
            "drops": in_rows(&drop), "costs": in_rows(&drop), "waves": in_rows(&wave),
        }},
        "chests": keyed(json!({
            "id": text, "gold": number, "drops": list(&drop), "tags": list(&text),
            "stats": map(number.clone()), "effect": { "oneOf": [variant("heal"), variant("harm")] },
        })),
        "settings": { "x-vertical": { "names": "name", "values": "value" }, "properties": {
            "lives": { "type": "integer", "title": "生命" }, "gold": number, "speed": number,
            "tags": list(&text), "drops": list(&drop),
        }},
    });
    let tables = tables.as_object().unwrap().iter();
    tables.map(|(name, schema)| Schema::new(name, schema.clone()).unwrap()).collect()
});

const PATH: &str = "content/data/cast.xlsx";

/// A formula is written `=B2*2→140`, with its stored result, and with `;` for its commas.
pub fn write(sheet: &mut Worksheet, lines: &str) {
    for (row, line) in (0..).zip(lines.lines()) {
        for (column, text) in (0..).zip(line.split(',')).filter(|(_, text)| !text.is_empty()) {
            match (text.split_once('→'), text.parse::<f64>()) {
                (Some((formula, result)), _) => sheet.write(
                    row,
                    column,
                    Formula::new(formula.replace(';', ",")).set_result(result),
                ),
                (_, Ok(number)) => sheet.write(row, column, number),
                _ => sheet.write(row, column, text),
            }
            .unwrap();
        }
    }
}

pub fn book_of(sheets: &[(&str, &str)], finish: impl FnOnce(&mut Workbook)) -> Vec<u8> {
    let mut workbook = Workbook::new();
    for (name, lines) in sheets {
        write(workbook.add_worksheet().set_name(*name).unwrap(), lines);
    }
    finish(&mut workbook);
    workbook.save_to_buffer().unwrap()
}

pub fn furnished(lines: &str, furnish: impl FnOnce(&mut Worksheet)) -> Vec<u8> {
    book_of(&[("heroes", lines)], |it| furnish(it.worksheet_from_index(0).unwrap()))
}

pub fn plain(sheets: &[(&str, &str)]) -> Vec<u8> {
    book_of(sheets, |_| {})
}

pub fn merged(base: &[u8], ours: &[u8], theirs: &[u8]) -> Merged {
    let sides = ["ours", "theirs"].map(|it| Message::new(it, it));
    merge([base, ours, theirs], PATH.as_ref(), &SCHEMAS, Language::English, &sides).unwrap()
}

pub fn opened(merged: &Merged) -> sheetbake_xlsx::Workbook {
    sheetbake_xlsx::Workbook::from_bytes(merged.bytes.clone()).unwrap()
}

/// As [`write`] takes them.
pub fn lines(merged: &Merged, sheet: &str) -> String {
    let mut rows = Vec::<Vec<String>>::new();
    for (at, cell) in opened(merged).cells(sheet).unwrap() {
        rows.resize(at.row as usize + 1, Vec::new());
        rows[at.row as usize].resize(at.column as usize, String::new());
        let formula =
            cell.formula.map(|it| format!("={}→", it.replace(',', ";"))).unwrap_or_default();
        rows[at.row as usize].push(format!("{formula}{}", cell.value));
    }
    Vec::from_iter(rows.iter().map(|row| row.join(","))).join("\n")
}

/// The records of each sheet of the first table, as the importer reads them.
pub fn records(merged: &Merged) -> Vec<Vec<Value>> {
    let tables = sheetbake_import::tables_in(&merged.bytes, PATH.as_ref(), &SCHEMAS);
    let sheets = tables[0].sheets().iter();
    sheets.map(|sheet| sheet.readings.iter().map(|it| it.value.clone()).collect()).collect()
}

pub fn listing(workbook: &[u8]) -> String {
    sheetbake_merge::listing(workbook, PATH.as_ref(), &SCHEMAS).unwrap()
}

pub fn conflicts(merged: &Merged) -> Vec<&str> {
    merged.conflicts.iter().map(|conflict| conflict.message.en()).collect()
}

/// The three versions of one sheet merge to `expected`.
#[track_caller]
pub fn assert_merges(sheet: &str, versions: [&str; 3], expected: &str) {
    let [base, ours, theirs] = versions.map(|it| plain(&[(sheet, it)]));
    let result = merged(&base, &ours, &theirs);
    assert_eq!(conflicts(&result), [""; 0]);
    assert_eq!(lines(&result, sheet), expected);
}

/// As [`assert_merges`], whichever side is ours.
#[track_caller]
pub fn assert_merges_both_ways(sheet: &str, [base, ours, theirs]: [&str; 3], expected: &str) {
    assert_merges(sheet, [base, ours, theirs], expected);
    assert_merges(sheet, [base, theirs, ours], expected);
}

/// Both results, neither of which has a conflict.
#[track_caller]
pub fn clean_merges(base: &[u8], ours: &[u8], theirs: &[u8]) -> [Merged; 2] {
    let results = [merged(base, ours, theirs), merged(base, theirs, ours)];
    assert_eq!(results.each_ref().map(conflicts).concat(), [""; 0]);
    results
}

/// Whichever side is ours, there is a conflict that says this, and a mark.
#[track_caller]
pub fn assert_conflict(sheet: &str, versions: [&str; 3], said: &str) {
    let [base, ours, theirs] = versions.map(|it| plain(&[(sheet, it)]));
    for result in [merged(&base, &ours, &theirs), merged(&base, &theirs, &ours)] {
        assert!(conflicts(&result).iter().any(|it| it.contains(said)), "{:?}", conflicts(&result));
        assert!(lines(&result, sheet).contains("<<<<<<<"));
    }
}
