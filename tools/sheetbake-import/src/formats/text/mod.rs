//! csv and tsv, in any of the usual encodings and separators.

mod encoding;
mod fields;
mod rewrite;
mod row_count;

use std::{borrow::Cow, cmp::Reverse, collections::BTreeMap, ops::ControlFlow};

pub use encoding::TextEncoding;
use fields::Fields;
pub(crate) use rewrite::{quoted, with_fields};
pub(super) use row_count::refuse_too_many_rows;
use sheetbake_model::workbook::{CellAddress, MAX_COLUMNS, MAX_ROWS};
use sheetbake_types::message;

use super::{
    Book, CellSink, Layout, Sheet, convert,
    error_text::is_error_value,
    faults::{empty, too_many_columns, too_many_rows, unknown_format},
};
use crate::{
    Code,
    cell::Cell,
    diagnostic::Fault,
    look::Look,
    table::HEADER_SEARCH_ROWS,
    value::{DecimalMark, trim},
};

/// What helps to read a text file, which says nothing about itself.
pub(crate) struct TextHints<'a> {
    pub encoding: Option<TextEncoding>,
    /// Whether a field names a column.
    pub is_header: &'a dyn Fn(&str) -> bool,
    /// The separator to prefer where the header does not settle it.
    pub usual_separator: char,
}

pub(super) struct TextFile {
    text: String,
    separator: char,
    lines: usize,
    sheet: [Sheet; 1],
}

impl TextFile {
    pub fn open(bytes: &[u8], hints: &TextHints) -> Result<Self, Fault> {
        let mut text = encoding::decode(bytes, hints.encoding)?;
        if trim(&text).is_empty() {
            return Err(empty());
        }
        if is_markup(&text) {
            return Err(unknown_format());
        }
        cut_closing_fence(&mut text);
        let separator = take_sep_line(&mut text).unwrap_or_else(|| detect_separator(&text, hints));
        let count = |end| memchr::memchr_iter(end, text.as_bytes()).count();
        let lines = count(b'\n').max(count(b'\r'));
        let sheet = [Sheet { name: String::new(), is_visible: true }];
        let file = Self { text, separator, lines, sheet };
        if lines >= MAX_ROWS as usize {
            // Only counting, so that a file past the limit is refused before any row is kept.
            file.cells(0, &mut |_, _, _| ControlFlow::Continue(()))?;
        }
        Ok(file)
    }
}

impl Book for TextFile {
    fn sheets(&self) -> &[Sheet] {
        &self.sheet
    }

    fn layout(&self, _: usize) -> Result<Layout, Fault> {
        Ok(Layout { rows: u32::try_from(self.lines).ok(), ..Layout::default() })
    }

    fn cells(&self, _: usize, sink: &mut CellSink) -> Result<(), Fault> {
        for field in Fields::new(&self.text, self.separator) {
            let (address, text) = field.map_err(unclosed_quote)?;
            if !text.is_empty() && address.row >= MAX_ROWS {
                return Err(too_many_rows());
            }
            if address.column >= MAX_COLUMNS {
                return Err(too_many_columns());
            }
            // Empty fields are passed on too: they tell how wide the header is.
            if address.row < MAX_ROWS && sink(address, cell_of(text), Look::default()).is_break() {
                break;
            }
        }
        Ok(())
    }

    fn decimal_mark(&self) -> DecimalMark {
        match self.separator {
            ';' => DecimalMark::of_semicolon_file(
                Fields::new(&self.text, ';').flatten().map(|(_, field)| field),
            ),
            _ => DecimalMark::Point,
        }
    }

    fn is_text(&self) -> bool {
        true
    }
}

fn cell_of(field: Cow<'_, str>) -> Cell<'_> {
    // Exporters write `="007"` so that a spreadsheet keeps the zeros, and it shows `007`.
    let quoted = field.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
    match quoted.filter(|inside| !inside.replace("\"\"", "").contains('"')) {
        Some(inside) => Cell::Text(inside.replace("\"\"", "\"").into()),
        None if is_error_value(&field) => Cell::Error(field.trim().into()),
        None => convert::text(field),
    }
}

fn unclosed_quote(cell: CellAddress) -> Fault {
    Fault::new(
        Code::UnclosedQuote,
        message!(
            "the quotation mark that opens cell {cell} is not closed at the cell's end",
            "儲存格 {cell} 開頭的引號沒有在儲存格結尾處關閉"
        ),
    )
    .with_help(message!(
        "close it, and write a quotation mark inside a cell twice; or the file is incomplete",
        "請補上引號，儲存格內的引號要連寫兩個；也可能是檔案不完整"
    ))
}

/// Web pages and XML are often exported under the name of a spreadsheet.
fn is_markup(text: &str) -> bool {
    let start: String = trim(text).chars().take(16).flat_map(char::to_lowercase).collect();
    ["<?xml", "<html", "<!doctype", "<table", "%pdf-"].iter().any(|tag| start.starts_with(tag))
}

/// A table that was copied from a chat or a wiki may stand between two lines of backticks. The
/// first is passed over as any line above the header is, but the last would be a row.
fn cut_closing_fence(text: &mut String) {
    let rest = text.trim_end().trim_end_matches('`');
    let opens = || rest.lines().take(HEADER_SEARCH_ROWS).any(|line| line.starts_with("```"));
    if text[rest.len()..].starts_with("```") && rest.ends_with(['\r', '\n']) && opens() {
        text.truncate(rest.len());
    }
}

/// Excel's first line `sep=;`, which it does not count as a row.
fn take_sep_line(text: &mut String) -> Option<char> {
    let line = text.split(['\r', '\n']).next()?;
    let (key, rest) = line.trim_start_matches('"').split_once('=')?;
    let separator = rest.chars().next().filter(|_| key.eq_ignore_ascii_case("sep"))?;
    if !separator.is_ascii() || !rest.trim_matches([separator, '"']).is_empty() {
        return None;
    }
    let line_end = if text[line.len()..].starts_with("\r\n") { 2 } else { 1 };
    text.drain(..text.len().min(line.len() + line_end));
    Some(separator)
}

/// The separator under which one of the top rows names the most columns.
fn detect_separator(text: &str, hints: &TextHints) -> char {
    let fit = |&separator: &char| {
        let (mut best, mut named, mut row, mut rows_seen) = (0, 0, None, 0);
        for (address, field) in Fields::new(text, separator).map_while(Result::ok) {
            if trim(&field).is_empty() {
                continue;
            }
            if row.replace(address.row) != Some(address.row) {
                (named, rows_seen) = (0, rows_seen + 1);
            }
            if rows_seen > HEADER_SEARCH_ROWS || address.column >= MAX_COLUMNS {
                break;
            }
            named += usize::from((hints.is_header)(&field));
            best = best.max(named);
        }
        Reverse((best, (best == 0).then(|| evenness(text, separator))))
    };
    [hints.usual_separator, ',', ';', '\t', '|'].into_iter().min_by_key(fit).unwrap_or(',')
}

/// With no header in sight: how many of the top rows a separator cuts into equally many fields,
/// and into how many.
fn evenness(text: &str, separator: char) -> (usize, u32) {
    let mut widths = BTreeMap::new();
    for (address, _) in Fields::new(text, separator).map_while(Result::ok) {
        if address.row as usize >= HEADER_SEARCH_ROWS || address.column >= MAX_COLUMNS {
            break;
        }
        widths.insert(address.row, address.column);
    }
    let sharing = |width: &u32| (widths.values().filter(|it| *it == width).count(), *width);
    widths.values().filter(|&&width| width > 0).map(sharing).max().unwrap_or_default()
}
