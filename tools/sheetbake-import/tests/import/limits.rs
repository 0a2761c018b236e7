//! Input past a limit is refused by the limit's name.

use crate::{
    grid::{Cell, Sheet},
    read::{read, units},
    write::{Format, edited},
};

const ROWS: u32 = 1_048_576;

fn plain() -> Sheet {
    Sheet::typed(&["id|max_hp", "a|1"])
}

#[track_caller]
fn assert_past(limit: &str, bytes: &[u8]) {
    let outcome = read(bytes, &units());
    assert_eq!(outcome.faults(), ["too-large"]);
    assert!(outcome.diagnostics[0].message.en().contains(limit), "{outcome:?}");
}

#[test]
fn the_last_row_is_read_and_the_next_is_refused() {
    let text = |rows: u32| format!("id,max_hp{}a,1\n", "\n".repeat(rows as usize - 1));
    assert_eq!(read(text(ROWS).as_bytes(), &units()).clean_rows()[0]["id"], "a");
    assert_past("1,048,576 rows", text(ROWS + 1).as_bytes());

    let with_row = |row| [plain().with((row, 5), Cell::Number(1.0))];
    for format in [Format::Xlsb, Format::Ods] {
        assert_past("1,048,576 rows", &format.write(&with_row(ROWS)));
    }
    assert_past(
        "1,048,576 rows",
        &edited(&Format::Xlsx.write(&with_row(ROWS - 1)), "1048576", "1048577"),
    );
}

/// Sets the unpacked size that the archive's directory gives for each part.
fn claiming(size: u32, mut archive: Vec<u8>) -> Vec<u8> {
    const SIZE_FIELD: usize = 24;
    for entry in Vec::from_iter(memchr::memmem::find_iter(&archive, b"PK\x01\x02")) {
        archive[entry + SIZE_FIELD..][..4].copy_from_slice(&size.to_le_bytes());
    }
    archive
}

#[test]
fn a_workbook_is_refused_by_its_unpacked_size_before_it_is_unpacked() {
    for format in Format::ZIPPED {
        assert_past("1 GiB", &claiming(600 << 20, format.write(&[plain()])));
    }
}

#[test]
fn a_workbook_cannot_hide_its_size() {
    let modest = claiming(10, Format::Xlsx.write(&[plain()]));
    assert_eq!(read(&modest, &units()).faults(), ["damaged-file"]);
}

#[test]
fn repetition_in_an_ods_counts_toward_the_limits() {
    let repeated = |rows: u32, columns: u32| {
        let row = format!(r#"<table:table-row table:number-rows-repeated="{rows}">"#);
        let cell = format!(r#"<table:table-cell table:number-columns-repeated="{columns}" "#);
        let one_cell = Format::Ods.write(&[Sheet::typed(&["x"])]);
        edited(&edited(&one_cell, "<table:table-row>", &row), "<table:table-cell ", &cell)
    };
    assert_past("1 GiB", &repeated(ROWS, 16_384));
    assert_past("1,048,576 rows", &repeated(u32::MAX, 1));
    assert_past("16,384 columns", &repeated(1, u32::MAX));
}
