//! Excel tables stay whole, and in step with their cells and with the formulas that name them.

use rust_xlsxwriter::{Format, Table, TableColumn, Worksheet};
use sheetbake_merge::Merged;
use sheetbake_xlsx::ExcelTable;

use crate::books::*;

/// Over all of `rows`. A column of formulas is a calculated one.
fn add_table(sheet: &mut Worksheet, name: &str, rows: &str) {
    let cells: Vec<Vec<_>> = rows.lines().map(|row| row.split(',').collect()).collect();
    let columns = cells[0].iter().zip(&cells[1]).map(|(header, first)| {
        let column = TableColumn::new().set_header(*header);
        match first.split_once('→') {
            Some((formula, _)) => column.set_formula(formula),
            None => column,
        }
    });
    let table = Table::new().set_name(name).set_columns(&Vec::from_iter(columns));
    sheet.add_table(0, 0, cells.len() as u32 - 1, cells[0].len() as u16 - 1, &table).unwrap();
    write(sheet, rows);
}

fn book(name: &str, rows: &str, sums: &str) -> Vec<u8> {
    book_of(&[("heroes", ""), ("sums", sums)], |it| {
        add_table(it.worksheet_from_index(0).unwrap(), name, rows);
    })
}

fn table(result: &Merged) -> ExcelTable {
    opened(result).tables("heroes").unwrap().remove(0)
}

#[test]
fn a_new_formula_and_a_new_row_follow_a_renamed_table_and_column() {
    let renamed = book("Cast", &BASE.replace("wit", "#brains"), "");
    let longer = book("Old", &format!("{BASE}\nma,1,24"), "=SUM(Old[wit])→200");
    for result in clean_merges(&book("Old", BASE, ""), &renamed, &longer) {
        assert_eq!(lines(&result, "sums"), "=SUM(Cast['#brains])→200");
        assert_eq!(table(&result).area.to_string(), "A1:C5");
    }
}

#[test]
fn each_side_may_give_a_new_table_the_same_name() {
    let with = |sheet, number| {
        book_of(&[("heroes", BASE), (sheet, &format!(",,=SUM(Table1[a])→{number}"))], |it| {
            add_table(it.worksheet_from_index(1).unwrap(), "Table1", &format!("a\n{number}"));
        })
    };
    for result in clean_merges(&plain(&[("heroes", BASE)]), &with("one", 1), &with("two", 2)) {
        assert!(lines(&result, "one").ends_with("→1\n1"));
        assert!(lines(&result, "two").ends_with("→2\n2"));
    }
}

#[test]
fn a_new_table_or_filter_takes_in_the_other_sides_rows_columns_and_headers() {
    let base = plain(&[("heroes", BASE), ("sums", "")]);
    let larger = "id,might,brains,luck\nliu,70,75,1\nguan,95,71,2\nzhang,98,30,3\nma,1,2,4";
    let larger = plain(&[("heroes", larger), ("sums", "")]);
    let filtered = furnished(BASE, |it| _ = it.autofilter(0, 0, 3, 2).unwrap());
    for result in clean_merges(&base, &book("Cast", BASE, ""), &larger) {
        assert_eq!(table(&result).area.to_string(), "A1:D5");
        assert_eq!(table(&result).columns(), ["id", "might", "brains", "luck"]);
    }
    let filter = |result: &Merged| opened(result).sheet("heroes").unwrap().filter_area();
    for result in clean_merges(&base, &filtered, &larger) {
        assert_eq!(filter(&result).unwrap().to_string(), "A1:D5");
    }
    for result in clean_merges(&base, &filtered, &book("Cast", BASE, "")) {
        assert_eq!(filter(&result), None);
    }
}

#[test]
fn each_side_may_add_a_calculated_column_which_the_others_new_row_gets() {
    let base = book("Cast", "id,might\na,1", "");
    let ours = book("Cast", "id,might,wit\na,1,=B2*2→2", "");
    let theirs = book("Cast", "luck,id,might\n=C2*3→3,a,1\n=C3*3→15,b,5", "");
    for result in clean_merges(&base, &ours, &theirs) {
        assert!(lines(&result, "heroes").ends_with("=C3*3→15,b,5,=C3*2→10"));
        let formulas = [0, 3].map(|column| table(&result).column_formula(column).unwrap());
        assert_eq!(formulas, ["C2*3", "C2*2"]);
    }
}

#[test]
fn merged_cells_in_the_other_sides_new_table_are_a_conflict() {
    let rows = "id,might,wit\nliu,70,75\nguan,95,";
    let joined = furnished(rows, |it| {
        it.merge_range(1, 2, 2, 2, "", &Format::new()).unwrap().write(1, 2, 75).unwrap();
    });
    let tabled = furnished("", |it| add_table(it, "Cast", rows));
    let result = merged(&furnished(rows, |_| {}), &joined, &tabled);
    assert!(conflicts(&result)[0].contains("C2:C3"));
    assert_eq!(opened(&result).sheet("heroes").unwrap().merged_areas(), []);
}
