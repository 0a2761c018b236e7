//! Refuses a text file of too many rows without loading it. This count errs low; the exact one is
//! made when the file is split into fields.

use std::io::BufRead;

use sheetbake_model::workbook::MAX_ROWS;

use crate::{
    diagnostic::Fault,
    formats::faults::{too_many_rows, unreadable},
};

/// What can stand before a quotation mark that opens a field, or that is the second of a pair.
const BEFORE_QUOTE: &[u8] = b",;\t|\r\n \"";

pub(crate) fn refuse_too_many_rows(mut file: impl BufRead) -> Result<(), Fault> {
    let (mut line_ends, mut is_quoted, mut last_byte) = (0_u32, false, b'\n');
    let start = file.fill_buf().map_err(unreadable)?;
    let has_sep_line = start.windows(4).take(5).any(|it| it.eq_ignore_ascii_case(b"sep="));
    let most_lines = MAX_ROWS + u32::from(has_sep_line);
    loop {
        let chunk = file.fill_buf().map_err(unreadable)?;
        // A zero is a sign of a workbook or of UTF-16, where other bytes look like line ends.
        if chunk.is_empty() || memchr::memchr(0, chunk).is_some() {
            return Ok(());
        }
        for at in memchr::memchr2_iter(b'\n', b'"', chunk) {
            if chunk[at] == b'"' {
                let before = at.checked_sub(1).map_or(last_byte, |before| chunk[before]);
                is_quoted = !is_quoted && BEFORE_QUOTE.contains(&before);
            } else if !is_quoted {
                line_ends += 1;
                // Blank lines may follow the last row.
                if line_ends >= most_lines && starts_row(&chunk[at + 1..]) {
                    return Err(too_many_rows());
                }
            }
        }
        let length = chunk.len();
        last_byte = chunk[length - 1];
        file.consume(length);
    }
}

fn starts_row(text: &[u8]) -> bool {
    text.iter().take_while(|&&byte| byte != b'\n').any(|byte| !BEFORE_QUOTE.contains(byte))
}

#[cfg(test)]
mod tests {
    use std::io::BufReader;

    use super::*;

    #[test]
    fn only_rows_count_and_not_line_breaks_in_cells_or_after_the_table() {
        let is_refused =
            |text: String| refuse_too_many_rows(BufReader::new(text.as_bytes())).is_err();
        let rows = MAX_ROWS as usize;
        assert!(is_refused("5\" nail\n".repeat(rows + 2)));
        assert!(!is_refused("sep=;\n".to_owned() + &"a\n".repeat(rows)));
        assert!(!is_refused("\"a\"\"\nb\"\n".repeat(rows)));
        assert!(!is_refused("a\n".repeat(rows) + &",\n".repeat(9)));
    }
}
