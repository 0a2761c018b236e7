//! Finds the columns of names and values in a sheet of settings.

use std::ops::ControlFlow;

use sheetbake_model::{
    Vertical,
    workbook::{Area, CellAddress, loosely},
};
use sheetbake_types::message;

use crate::{
    Code, Diagnostic, Place,
    cell::Cell,
    diagnostic::Fault,
    formats::{Book, Layout},
    look::Look,
    stream::{RowSink, SheetRow, stream_rows},
    table::{
        HEADER_SEARCH_ROWS, TablePlan,
        extra_fields::{Excess, LineWidths},
        marks::MarkCells,
        shape::{after_comment_mark, has_own_comment_mark},
    },
    value::DecimalMark,
};

#[derive(Default)]
pub(in crate::table) struct Settings {
    /// That of the names, and that of the values.
    pub(super) columns: [Column; 2],
    pub(super) title_row: Option<u32>,
    /// The rows in which a picture lies over the value.
    pub(super) pictures: Vec<u32>,
    pub(super) mark: DecimalMark,
    pub(super) comment_rows: usize,
    pub(super) marks: MarkCells,
    /// Each with whether it is an error.
    faults: Vec<(CellAddress, Fault, bool)>,
}

#[derive(Default)]
pub(super) struct Column {
    pub number: u32,
    pub cells: Vec<(u32, Cell<'static>, Look)>,
    /// The first and last row of each cell that is merged downward.
    pub merges: Vec<(u32, u32)>,
}

impl Settings {
    /// `None` if the table is not vertical, or the sheet lacks its titles.
    pub fn read(book: &dyn Book, sheet: usize, plan: &TablePlan) -> Result<Option<Self>, Fault> {
        let Some(vertical) = &plan.schema.layout.vertical else { return Ok(None) };
        let mut titles = TitleSearch { vertical, plan, rows: 0, found: None };
        stream_rows(book, sheet, &mut titles)?;
        let [names, values] = vertical.letters();
        let by_letters = || Some((None, [names?, values?], 0));
        let Some((row, numbers, last_column)) = titles.found.or_else(by_letters) else {
            return Ok(None);
        };
        // `x-header-rows` is for sheets that run across. A pipeline may give it to every table.
        let below_titles = row.map_or(0, |row| row + 1);
        let first_row = plan.schema.layout.stated.map_or(below_titles, |stated| stated.data);
        let settings = Self {
            columns: numbers.map(|number| Column { number, ..Column::default() }),
            title_row: first_row.checked_sub(1),
            mark: book.decimal_mark(),
            ..Self::default()
        };
        let line_widths = book.is_text().then(LineWidths::default);
        let last_column = row.and(Some(last_column));
        let mut rows = Rows {
            plan,
            settings,
            first_row,
            last_column,
            last_value_column: 0,
            covering: Vec::new(),
            line_widths,
        };
        stream_rows(book, sheet, &mut rows)?;
        Ok(Some(rows.settings))
    }

    pub(super) fn faults(&mut self, sheet: &Place) -> Vec<Diagnostic> {
        let faults = self.faults.drain(..).map(|(cell, fault, is_error)| {
            let diagnostic = fault.at(sheet.at(cell));
            if is_error { diagnostic } else { diagnostic.into_warning() }
        });
        faults.collect()
    }
}

struct TitleSearch<'a> {
    vertical: &'a Vertical,
    plan: &'a TablePlan<'a>,
    rows: usize,
    /// The row, the columns of names and values, and the row's last column.
    found: Option<(Option<u32>, [u32; 2], u32)>,
}

impl RowSink for TitleSearch<'_> {
    fn begin(&mut self, _: Layout) {}

    fn row(&mut self, row: &SheetRow) -> ControlFlow<()> {
        let stated = self.plan.schema.layout.stated.map(|it| it.names);
        if stated.is_some_and(|it| row.number < it) || row.cells.iter().all(|it| it.1.is_blank()) {
            return ControlFlow::Continue(());
        }
        let wanted = [&self.vertical.names, &self.vertical.values];
        let titled = wanted.map(|title| {
            let is_it = |cell: &Cell| cell.text().is_some_and(|it| loosely(&it) == loosely(title));
            row.cells.iter().find(|(_, cell)| is_it(cell)).map(|(column, _)| *column)
        });
        // One of the two may be given by its letters, and the other by its title.
        let columns = match (titled, self.vertical.letters()) {
            ([Some(names), Some(values)], _)
            | ([Some(names), None], [None, Some(values)])
            | ([None, Some(values)], [Some(names), None]) => Some([names, values]),
            _ => None,
        };
        let last = row.cells.last().map_or(0, |(column, _)| *column);
        self.found = columns.map(|columns| (Some(row.number), columns, last));
        self.rows += 1;
        let is_over = self.found.is_some() || stated.is_some() || self.rows >= HEADER_SEARCH_ROWS;
        if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

struct Rows<'a> {
    plan: &'a TablePlan<'a>,
    settings: Settings,
    first_row: u32,
    /// That of the titles, or else of the first setting.
    last_column: Option<u32>,
    /// The last column that the title of the values is merged over.
    last_value_column: u32,
    /// The merged areas that reach the values from a column for people.
    covering: Vec<Area>,
    line_widths: Option<LineWidths>,
}

impl RowSink for Rows<'_> {
    fn begin(&mut self, layout: Layout) {
        for column in &mut self.settings.columns {
            let is_own =
                |it: &&Area| it.first.column == column.number && it.first.row >= self.first_row;
            column.merges =
                layout.merges.iter().filter(is_own).map(|it| (it.first.row, it.last.row)).collect();
            column.merges.retain(|(top, end)| top < end);
        }
        let title = self
            .settings
            .title_row
            .map(|row| CellAddress::new(row, self.settings.columns[1].number));
        let wide = layout.merges.iter().find(|it| Some(it.first) == title);
        self.last_value_column = wide.map_or(0, |it| it.last.column);
        let [names, values] = [0, 1].map(|it| self.settings.columns[it].number);
        self.covering = layout.merges;
        self.covering.retain(|it| {
            let columns = it.first.column..=it.last.column;
            it.first.column < values && columns.contains(&values) && !columns.contains(&names)
        });
    }

    fn row(&mut self, row: &SheetRow) -> ControlFlow<()> {
        if row.number >= self.first_row {
            self.take(row);
        } else if Some(row.number) == self.settings.title_row {
            self.refuse_further_titles(row);
            self.settings.marks.take_titles(row);
        }
        ControlFlow::Continue(())
    }
}

impl Rows<'_> {
    /// Whether a cell has the title of the names, or that of the values.
    fn has_title(&self, cell: Option<&Cell>, which: usize) -> bool {
        let titles = self.plan.schema.layout.vertical.as_ref().map(|it| [&it.names, &it.values]);
        let text = cell.and_then(Cell::text);
        text.zip(titles).is_some_and(|(text, titles)| loosely(&text) == loosely(titles[which]))
    }

    /// The settings of a second block, beside the first, would be lost.
    fn refuse_further_titles(&mut self, row: &SheetRow) {
        let values = self.settings.columns[1].number;
        for (column, cell) in &row.cells {
            if *column != values && self.has_title(Some(cell), 1) {
                let at = CellAddress::new(row.number, *column);
                self.settings.faults.push((at, second_column_of_values(), true));
            }
        }
    }

    fn take(&mut self, row: &SheetRow) {
        if [0, 1].iter().all(|&it| self.has_title(row.cell(self.settings.columns[it].number), it)) {
            return;
        }
        let Settings { columns, faults, .. } = &mut self.settings;
        let [names, values] = [0, 1].map(|it| columns[it].number);
        let [name, value] = [names, values].map(|it| row.cell(it).filter(|cell| !cell.is_blank()));
        let at = |column| CellAddress::new(row.number, column);
        let first = row.cells.first().filter(|(column, _)| *column < names.min(values));
        if name.into_iter().chain(first.map(|it| &it.1)).any(|it| after_comment_mark(it).is_some())
            || has_own_comment_mark(row, self.plan)
        {
            self.settings.comment_rows += 1;
            return;
        }
        let is_under_name = columns[0].merges.iter().any(|it| (it.0..=it.1).contains(&row.number));
        let names_of_table = &self.plan.headers;
        match (name.and_then(Cell::text), value) {
            // The title of a section has no value to lose.
            (Some(text), None) if !is_under_name && names_of_table.path(&text).is_none() => {
                let meant =
                    names_of_table.nearest(&text, |it| self.plan.columns[it].column.is_required());
                if meant.is_none() {
                    return;
                }
            }
            (None, Some(_)) if !is_under_name => faults.push((at(values), nameless(), true)),
            _ => {}
        }
        if self.covering.iter().any(|area| area.contains(at(values))) {
            faults.push((at(values), covered_value(), true));
        }
        let beside = row
            .cells
            .iter()
            .filter(|(column, _)| (values + 1..=self.last_value_column).contains(column));
        faults.extend(
            beside.filter(|it| !it.1.is_blank()).map(|it| (at(it.0), beside_value(), true)),
        );
        let end = row.cells.last().map_or(values, |(column, _)| values.max(*column));
        let (widths, last) = (self.line_widths.as_mut(), *self.last_column.get_or_insert(end));
        faults.extend(widths.and_then(|it| it.excess(row, last, [values].into_iter())).map(
            |excess| match excess {
                Excess::Remark(column, fault) => (at(column), fault, false),
                Excess::SplitNumber(column, fault) => (at(column), fault, true),
            },
        ));
        for column in columns {
            let cell = row.cell(column.number).map(|cell| cell.clone().into_owned());
            column.cells.extend(cell.map(|cell| (row.number, cell, row.look(column.number))));
        }
        self.settings.marks.take(row.number, |column| row.cell(column));
        self.settings.pictures.extend(row.pictures.contains(&at(values)).then_some(row.number));
    }
}

fn nameless() -> Fault {
    let message =
        message!("this value has no setting's name in its row", "這個值所在的列沒有設定的名稱");
    Fault::new(Code::MisplacedValue, message).with_help(message!(
        "write the name; to leave the row out, put ## in the place of the name",
        "請填上名稱；若要略過這一列，請在名稱的位置填 ##"
    ))
}

fn second_column_of_values() -> Fault {
    let message = message!(
        "a sheet of settings has one column of values, and this one is not read",
        "設定的工作表只能有一欄是值，這一欄不會被讀取"
    );
    Fault::new(Code::DuplicateColumn, message).with_help(message!(
        "move these settings below the others; if they are notes, start this title with #",
        "請把這些設定移到其他設定的下方；如果它們是備註，請在這個標題前加上 #"
    ))
}

fn covered_value() -> Fault {
    let message = message!(
        "the cell for the value is merged with the one to its left, which may hold a value or a remark",
        "填值的儲存格和左邊合併了，無法確定裡面是值還是備註"
    );
    Fault::new(Code::MisplacedValue, message).with_help(message!(
        "unmerge them, and type any value here",
        "請取消合併；有值的話請填在這一格"
    ))
}

fn beside_value() -> Fault {
    let message = message!(
        "a setting has one cell for its value, and this one is not read",
        "每項設定只有一格可以填值，這一格不會被讀取"
    );
    Fault::new(Code::MisplacedValue, message).with_help(message!(
        "write a list in the first cell, or repeat the name in a row for each item",
        "清單請寫在第一格，或每個項目各用一列並重複名稱"
    ))
}
