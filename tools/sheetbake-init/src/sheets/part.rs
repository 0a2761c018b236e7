//! The columns and rows that one sheet gives to a table.

use std::{collections::BTreeMap, ops::RangeInclusive};

use sheetbake_import::{GridCell, GridRow, Reading};

use super::{
    Column, Definitions, Header, Sheet, Strip, Style, Value,
    reader::{Reader, gather_repeated},
    sheet::{cell_in, is_txt},
};
use crate::words::is_short;

pub(crate) struct Part<'a> {
    pub sheet: &'a Sheet,
    pub header: Header,
    pub columns: Vec<Column<'a>>,
    /// How many rows hold data.
    pub rows: usize,
    pub tags: Option<Strip<'a>>,
    /// The headers that another row marks as notes.
    pub ignored: Vec<&'a str>,
    /// The sheet columns that have cells and are not read.
    pub unread: Vec<u32>,
}

impl<'a> Part<'a> {
    pub(super) fn new(sheet: &'a Sheet, header: Header, definitions: &Definitions) -> Self {
        let (mut columns, mut ignored) = (Vec::new(), Vec::new());
        let is_note = |text: &str| text.starts_with(['#', '＃']);
        for cell in sheet.cells(header.names) {
            if cell.column < header.first_column || is_note(&cell.text) || cell.text.is_empty() {
                continue;
            }
            match header.groups.is_some_and(|row| is_note(sheet.text(row, cell.column))) {
                true => ignored.push(&*cell.text),
                false => columns.push(cell),
            }
        }
        let spans = Vec::from_iter(columns.iter().map(|it| sheet.span(header.names, it.column)));
        let rows = data_rows(sheet, &header, &spans);
        let reader = Reader { sheet, header: &header, definitions, cells: by_column(sheet, &rows) };
        let columns = gather_repeated(columns.into_iter().map(|it| reader.column(it)));
        let tags = header.tags.map(|it| reader.strip(it)).filter(|it| !it.values.is_empty());
        let is_read = |line| columns.iter().any(|it| reads(it, line)) || header.tags == Some(line);
        let unread = reader.cells.keys().copied().filter(|&it| !is_read(it)).collect();
        Self { sheet, header, columns, rows: rows.len(), tags, ignored, unread }
    }

    /// A page of prose has a first row too.
    pub(super) fn is_table(&self) -> bool {
        let Some(first) = self.columns.first() else { return false };
        let rows = &self.sheet.grid.rows;
        let is_even = 5 * rows.iter().filter(|it| it.cells.len() > 1).count() >= 4 * rows.len();
        let has_names = self.columns.iter().all(|it| is_short(it.header));
        match (self.header.style, self.columns.len()) {
            (Style::Plain, _) if is_txt(&self.sheet.grid.place) => {
                let is_name = |it: &Column| {
                    it.header.split(' ').count() < 3 && !it.header.ends_with(['.', '。'])
                };
                is_even && self.columns.iter().all(is_name) && has_names && self.rows > 0
            }
            (Style::Plain, 1) => {
                has_names && self.rows > 0 && first.values().all(|it| is_short(it.text))
            }
            _ => true,
        }
    }
}

fn reads(column: &Column, line: u32) -> bool {
    match &column.children[..] {
        [] => column.strips.iter().any(|it| it.line() == Some(line)),
        children => children.iter().any(|it| reads(it, line)),
    }
}

/// Without comments, totals, and the formulas that are filled down below the last row.
fn data_rows<'a>(
    sheet: &'a Sheet,
    header: &Header,
    spans: &[RangeInclusive<u32>],
) -> Vec<&'a GridRow> {
    let is_named = |cell: &&GridCell| {
        let at = spans.partition_point(|it| *it.end() < cell.column);
        spans.get(at).is_some_and(|it| it.contains(&cell.column))
    };
    let leftmost = spans.first().map(|it| *it.start());
    let is_comment = |row: &GridRow| {
        let marks = [leftmost, header.tags].into_iter().filter_map(|it| cell_in(&row.cells, it?));
        let mut marks = marks.map(|it| &it.text);
        marks.any(|text| ["##", "//", "＃＃", "／／"].iter().any(|it| text.starts_with(it)))
            || (header.has_hash_comments && row.cells[0].text.starts_with('#'))
    };
    let is_names = |row: &GridRow| {
        row.cells.len() > 1
            && row.cells.iter().all(|it| *it.text == *sheet.text(header.names, it.column))
    };
    let is_data = |row: &&GridRow| {
        row.cells.iter().any(|it| is_named(&it))
            && !is_comment(row)
            && !is_names(row)
            && !row.may_be_totals
    };
    let mut rows: Vec<_> = sheet.rows_from(header.data).iter().filter(is_data).collect();
    let is_typed_in = |row: &&GridRow| {
        row.cells.iter().filter(is_named).any(|it| !it.is_formula && it.reading != Reading::Boolean)
            || leftmost.is_some_and(|it| cell_in(&row.cells, it).is_some())
    };
    rows.truncate(rows.iter().rposition(is_typed_in).map_or(rows.len(), |last| last + 1));
    rows
}

fn by_column<'a>(sheet: &'a Sheet, rows: &[&'a GridRow]) -> BTreeMap<u32, Vec<Value<'a>>> {
    let mut cells = BTreeMap::<_, Vec<_>>::new();
    for row in rows {
        for cell in &row.cells {
            cells.entry(cell.column).or_default().push(Value::new(sheet, row.number, cell));
        }
    }
    for merge in &sheet.grid.merges {
        let Ok(top) = rows.binary_search_by_key(&merge.first.row, |it| it.number) else { continue };
        let Some(cell) = cell_in(&rows[top].cells, merge.first.column) else { continue };
        let below = rows[top + 1..].iter().take_while(|it| it.number <= merge.last.row);
        let own = below.filter(|it| cell_in(&it.cells, cell.column).is_none());
        let inherited =
            own.map(|it| Value { is_inherited: true, ..Value::new(sheet, it.number, cell) });
        cells.entry(cell.column).or_default().extend(inherited);
    }
    cells.values_mut().for_each(|values| values.sort_by_key(|it| it.at));
    cells
}
