use crate::grid::{Cell, Sheet};

/// As Excel writes it: every line is as wide as the widest.
pub fn write(sheet: &Sheet, separator: &str) -> Vec<u8> {
    let rows = sheet.cells.keys().map(|at| at.0).max().unwrap_or(0);
    let columns = sheet.cells.keys().map(|at| at.1).max().unwrap_or(0);
    let field = |at| match sheet.cells.get(&at) {
        Some(Cell::Text(text)) if text.contains(['"', '\n', '\r']) || text.contains(separator) => {
            format!("\"{}\"", text.replace('"', "\"\""))
        }
        Some(Cell::Text(text)) => text.clone(),
        Some(Cell::Number(number) | Cell::ChineseGeneral(number)) if number.abs() >= 1e15 => {
            format!("{number:.5E}").replace('E', "E+")
        }
        Some(Cell::Number(number) | Cell::ChineseGeneral(number)) => number.to_string(),
        Some(Cell::Boolean(flag)) => flag.to_string().to_uppercase(),
        Some(Cell::Date(day)) => day.format("%Y/%-m/%-d").to_string(),
        Some(Cell::NotAvailable) => "#N/A".into(),
        Some(Cell::Formatted(.., shown)) if shown.contains(separator) => format!("\"{shown}\""),
        Some(Cell::Formatted(.., shown)) => shown.to_string(),
        Some(Cell::Corrected(old, new)) => format!("{old}{new}"),
        Some(Cell::Hour(hour)) => format!("{hour}:00"),
        None => String::new(),
    };
    let line = |row| Vec::from_iter((0..=columns).map(|it| field((row, it)))).join(separator);
    (0..=rows).map(|row| line(row) + "\r\n").collect::<String>().into()
}
