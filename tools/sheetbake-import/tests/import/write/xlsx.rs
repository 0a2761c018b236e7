use rust_xlsxwriter::{Format, Formula, Table, Workbook};

use super::{edited, format_code, number};
use crate::grid::{Cell, Sheet};

pub fn write(sheets: &[Sheet]) -> Vec<u8> {
    let mut workbook = Workbook::new();
    let first_visible = sheets.iter().position(|sheet| !sheet.is_hidden);
    for (position, sheet) in sheets.iter().enumerate() {
        let page = workbook.add_worksheet().set_name(&sheet.name).unwrap();
        page.set_active(Some(position) == first_visible).set_hidden(sheet.is_hidden);
        for (first, last) in &sheet.merges {
            page.merge_range(first.0, first.1, last.0, last.1, "", &Format::new()).unwrap();
        }
        if let Some((row, column)) = sheet.table_end {
            page.add_table(0, 0, row, column, &Table::new().set_total_row(true)).unwrap();
        }
        for (&at @ (row, column), cell) in &sheet.cells {
            let mut format = Format::new().set_num_format(format_code(cell));
            if sheet.struck.contains(&at) {
                format = format.set_font_strikethrough();
            }
            let result = match cell {
                Cell::Text(text) => text.clone(),
                Cell::Boolean(flag) => flag.to_string().to_uppercase(),
                _ => number(cell).map_or("#N/A".into(), |number| number.to_string()),
            };
            let formula = sheet.formulas.get(&at).map(|formula| formula.text(at));
            match cell {
                _ if let Some(formula) = formula => page.write_with_format(
                    row,
                    column,
                    Formula::new(formula).set_result(result),
                    &format,
                ),
                Cell::Text(text) => page.write_with_format(row, column, text, &format),
                Cell::Boolean(flag) => page.write_with_format(row, column, *flag, &format),
                Cell::NotAvailable => {
                    page.write(row, column, Formula::new("NA()").set_result(result))
                }
                Cell::Corrected(old, new) => {
                    let struck = Format::new().set_font_strikethrough();
                    page.write_rich_string(row, column, &[(&struck, old), (&Format::new(), new)])
                }
                _ => page.write_with_format(row, column, number(cell).unwrap(), &format),
            }
            .unwrap();
        }
    }
    let bytes = workbook.save_to_buffer().unwrap();
    // The results are true ones, as if a spreadsheet program had saved them.
    let has_formulas = sheets.iter().any(|sheet| !sheet.formulas.is_empty());
    if has_formulas { edited(&bytes, r#"fullCalcOnLoad="1""#, "") } else { bytes }
}
