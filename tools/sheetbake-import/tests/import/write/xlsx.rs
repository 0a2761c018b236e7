use rust_xlsxwriter::{Format, Formula, Workbook};

use super::{CHINESE_GENERAL, serial};
use crate::grid::{Cell, Sheet};

pub fn write(sheets: &[Sheet]) -> Vec<u8> {
    let mut workbook = Workbook::new();
    let [date, general] = ["m月d日", CHINESE_GENERAL].map(|it| Format::new().set_num_format(it));
    let first_visible = sheets.iter().position(|sheet| !sheet.is_hidden);
    for (position, sheet) in sheets.iter().enumerate() {
        let page = workbook.add_worksheet().set_name(&sheet.name).unwrap();
        page.set_active(Some(position) == first_visible).set_hidden(sheet.is_hidden);
        for (first, last) in &sheet.merges {
            page.merge_range(first.0, first.1, last.0, last.1, "", &Format::new()).unwrap();
        }
        for (&(row, column), cell) in &sheet.cells {
            match cell {
                Cell::Text(text) => page.write(row, column, text),
                Cell::Number(number) => page.write(row, column, *number),
                Cell::ChineseGeneral(it) => page.write_with_format(row, column, *it, &general),
                Cell::Boolean(flag) => page.write(row, column, *flag),
                Cell::Date(day) => page.write_with_format(row, column, serial(*day), &date),
                Cell::NotAvailable => {
                    page.write(row, column, Formula::new("NA()").set_result("#N/A"))
                }
            }
            .unwrap();
        }
    }
    workbook.save_to_buffer().unwrap()
}
