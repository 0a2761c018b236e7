//! Seeded random cells, tables and damage.

use chrono::NaiveDate;
use proptest::{
    collection::vec,
    option,
    prelude::*,
    sample::{Index, select},
    test_runner::{Config, RngSeed},
};
use serde_json::{Map, Value, json};

use crate::{
    grid::{Cell, Sheet},
    read::{assert_rows, read, table_of},
    write::{Format, unzipped, xls, zipped},
};

const COLUMNS: [&str; 6] = ["text", "whole", "number", "flag", "day", "list"];

fn every_type() -> Value {
    json!({ "type": "object", "required": ["id"], "properties": {
        "id": { "type": "integer" },
        "text": { "type": "string" },
        "whole": { "type": "integer" },
        "number": { "type": "number" },
        "flag": { "type": "boolean" },
        "day": { "type": "string", "format": "date" },
        "list": { "type": "array", "items": { "type": "integer" } },
    } })
}

/// A cell, and the value that it means.
type Meant = (Cell, Value);

fn day() -> impl Strategy<Value = NaiveDate> {
    (693_700..800_000).prop_map(|days| NaiveDate::from_num_days_from_ce_opt(days).unwrap())
}

fn row() -> impl Strategy<Value = Vec<Option<Meant>>> {
    let fifteen_digits = || -999_999_999_999_999..=999_999_999_999_999_i64;
    let text = "[a-z曹\"'<=,;][a-z0-9操𠮷 \t\n\"'<>&,;|\\\\]{0,12}[a-z。\"]";
    let number = (fifteen_digits(), -25..=0).prop_map(|(digits, power)| {
        let number: f64 = format!("{digits}e{power}").parse().unwrap();
        (Cell::Number(number), json!(number))
    });
    let list = vec(-999..999, 1..4).prop_map(|items| {
        (Cell::Text(Vec::from_iter(items.iter().map(i32::to_string)).join("、")), json!(items))
    });
    [
        text.prop_map(|it| (Cell::Text(it.clone()), json!(it))).boxed(),
        fifteen_digits().prop_map(|it| (Cell::Number(it as f64), json!(it))).boxed(),
        number.boxed(),
        any::<bool>().prop_map(|it| (Cell::Boolean(it), json!(it))).boxed(),
        day().prop_map(|it| (Cell::Date(it), json!(it.to_string()))).boxed(),
        list.boxed(),
    ]
    .map(|cell| option::weighted(0.8, cell))
    .to_vec()
}

fn table() -> impl Strategy<Value = (Sheet, Value)> {
    (vec(row(), 0..8), 0..40_u32, 0..30_u16).prop_map(|(rows, down, across)| {
        let (mut sheet, mut meant) =
            (Sheet::typed(&[&format!("id|{}", COLUMNS.join("|"))]), vec![]);
        for (id, row) in (1..).zip(rows) {
            let mut object = Map::from_iter([("id".into(), json!(id))]);
            sheet.cells.insert((id, 0), Cell::Number(id.into()));
            for ((column, name), cell) in (1..).zip(COLUMNS).zip(row) {
                let Some((cell, value)) = cell else { continue };
                sheet.cells.insert((id, column), cell);
                object.insert(name.into(), value);
            }
            meant.push(object);
        }
        (sheet.moved(down, across), json!(meant))
    })
}

fn column_of(cells: impl IntoIterator<Item = String>) -> Vec<u8> {
    let mut sheet = Sheet::typed(&["id|value"]);
    for (row, text) in (1..).zip(cells) {
        sheet = sheet.with((row, 0), Cell::Number(row.into())).with((row, 1), Cell::Text(text));
    }
    Format::Csv.write(&[sheet])
}

fn values(cells: impl IntoIterator<Item = String>, column: Value) -> Vec<Value> {
    let rows = read(&column_of(cells), &table_of(column)).clean_rows();
    rows.as_array().unwrap().iter().map(|row| row["value"].clone()).collect()
}

fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

fn full_width(text: &str) -> String {
    text.chars().filter_map(|ascii| char::from_u32(u32::from(ascii) + 0xFEE0)).collect()
}

proptest! {
    #![proptest_config(Config {
        cases: 64, rng_seed: RngSeed::Fixed(21), failure_persistence: None, ..Config::default()
    })]

    #[test]
    fn a_table_is_read_as_it_was_written((sheet, rows) in table()) {
        assert_rows(Format::ALL, &[sheet], &every_type(), rows);
    }

    #[test]
    fn every_spelling_of_a_whole_number_is_exact(bits in 0..63, number in 0..=i64::MAX as u64) {
        let number = number >> bits;
        let spellings = [
            format!("+{number}"),
            format!("{number}.00"),
            format!("${}", grouped(number)),
            full_width(&grouped(number)),
            format!("{}.{:04}萬", number / 10_000, number % 10_000),
            format!("{number}00%"),
        ];
        prop_assert_eq!(values(spellings, json!({ "type": "integer" })), vec![json!(number); 6]);
    }

    #[test]
    fn a_percentage_is_the_decimal_that_was_meant(share in 0..10_000) {
        let typed = format!("{}.{:02}%", share / 100, share % 100);
        let meant: f64 = format!("0.{share:04}").parse().unwrap();
        prop_assert_eq!(values([typed], json!({ "type": "number" })), [json!(meant)]);
    }

    #[test]
    fn every_certain_spelling_of_a_day_is_that_day(day in day()) {
        let formats = ["%Y/%-m/%-d", "%Y.%m.%d", "%Y年%-m月%-d日", "%-d %b %Y", "%B %-d, %Y"];
        let typed = formats.map(|format| day.format(format).to_string());
        let column = json!({ "type": "string", "format": "date" });
        prop_assert_eq!(values(typed, column), vec![json!(day.to_string()); 5]);
    }

    #[test]
    fn any_cell_gives_a_row_or_a_fault(
        cells in vec("[-+0-9０-９.,，、 eE%$×萬千/:年月日T²]{1,12}|\\PC{1,6}", 5),
        column in select(&COLUMNS[..]),
    ) {
        let schema = table_of(every_type()["properties"][column].clone());
        let outcome = read(&column_of(cells), &schema);
        let mut faulty: Vec<_> = (outcome.diagnostics.iter())
            .flat_map(|fault| fault.place.cell.iter().chain(&fault.also))
            .collect();
        faulty.sort();
        faulty.dedup();
        prop_assert_eq!(outcome.rows.as_array().unwrap().len() + faulty.len(), 5);
    }

    #[test]
    fn a_spoilt_file_never_panics(
        (sheet, _) in table(),
        part: Index,
        changes in vec(any::<(Index, u8)>(), 1..4),
    ) {
        let spoil = |bytes: &mut [u8]| changes.iter().for_each(|(at, byte)| *at.get_mut(bytes) = *byte);
        let sheets = [sheet];
        let (mut text, mut stream) = (Format::Csv.write(&sheets), xls::stream(&sheets));
        spoil(&mut text);
        spoil(&mut stream);
        let archives = Format::ZIPPED.iter().map(|format| {
            let mut parts = unzipped(&format.write(&sheets));
            spoil(&mut part.get_mut(&mut parts).1);
            zipped(parts)
        });
        for bytes in archives.chain([text, xls::container("Workbook", &stream)]) {
            let outcome = read(&bytes, &every_type());
            prop_assert!(outcome.diagnostics.iter().all(|fault| fault.place.file.is_some()));
        }
    }
}
