//! Parses a workbook's formulas, with its names and tables.

use ironcalc_base::{
    expressions::{
        parser::{Node, Parser, new_parser_english, static_analysis::add_implicit_intersection},
        types::CellReferenceRC,
        utils::quote_name,
    },
    types::{Table, TableColumn},
};
use sheetbake_model::workbook::{Area, CellAddress, column_letters};

use super::{BookCell, BookInput, SheetInput, TableInput, model::from_one, rewriting};

/// Excel's own limit, in characters.
const LONGEST_FORMULA: usize = 8192;

pub(super) struct Translator<'a> {
    book: &'a BookInput<'a>,
    parser: Parser<'a>,
    /// How far down each sheet has cells.
    pub rows_used: Vec<u32>,
    /// Each name and table with its sheet and its formula.
    names: Vec<(String, Option<u32>, String)>,
}

pub(super) struct Translation {
    /// In R1C1 notation, with brackets around every operation, some of which IronCalc would drop.
    pub text: String,
    pub precedents: Vec<(usize, Area)>,
    /// About how many cells of ranges it visits.
    pub cost: u64,
}

impl<'a> Translator<'a> {
    pub fn new(book: &'a BookInput<'a>) -> Self {
        let sheet_of = |table: &TableInput| book.sheets[table.sheet].name;
        let defined = book.names.iter().map(|it| {
            (it.name.to_owned(), it.sheet.map(|sheet| sheet as u32), it.formula.to_owned())
        });
        let bodies =
            book.tables.iter().map(|it| (it.name.to_owned(), None, body(it, sheet_of(it))));
        let names: Vec<_> = defined.chain(bodies).collect();
        let tables = book.tables.iter().map(|it| (it.name.to_owned(), table(it, sheet_of(it))));
        // IronCalc narrows a name to one cell only if its text looks like this.
        let as_ranges = names.iter().map(|(name, sheet, _)| (name.clone(), *sheet, "A:A".into()));
        let sheets = book.sheets.iter().map(|sheet| sheet.name.to_owned());
        let parser = new_parser_english(sheets.collect(), as_ranges.collect(), tables.collect());
        let end =
            |sheet: &SheetInput| sheet.cells.iter().map(|(at, _)| at.row + 1).max().unwrap_or(0);
        Self { book, parser, names, rows_used: book.sheets.iter().map(end).collect() }
    }

    /// `None` for a formula that cannot be worked out.
    pub fn translate(&mut self, text: &str, cell: BookCell, is_array: bool) -> Option<Translation> {
        let mut node = self.parse(text, cell)?;
        add_implicit_intersection(&mut node, true);
        rewriting::rewrite(self, &node, cell, is_array)
    }

    /// What a name or a table stands for in the formulas of the sheet `user`.
    pub fn meaning(&mut self, name: &str, sheet: Option<u32>, user: usize) -> Option<Node> {
        let (name, mut names) = (name.to_lowercase(), self.names.iter());
        let (.., formula) =
            names.find(|(it, own, _)| *own == sheet && it.to_lowercase() == name)?;
        // A reference that moves with the formula is stored as it is seen from A1.
        self.parse(&formula.clone(), (user, CellAddress::new(0, 0)))
    }

    fn parse(&mut self, text: &str, (sheet, at): BookCell) -> Option<Node> {
        let (sheet, (row, column)) = (self.book.sheets[sheet].name.to_owned(), from_one(at));
        // Without the brackets, the parser would pass over an ending that it does not understand.
        let parse =
            || self.parser.parse(&format!("({text})"), &CellReferenceRC { sheet, row, column });
        (text.chars().count() <= LONGEST_FORMULA).then(parse)
    }
}

/// What a table's bare name stands for.
fn body(table: &TableInput, sheet: &str) -> String {
    let Area { first, last } = table.area;
    let (top, bottom) =
        (first.row + 1 + table.header_rows, (last.row + 1).saturating_sub(table.totals_rows));
    let [left, right] = [first.column, last.column].map(column_letters);
    format!("{}!${left}${top}:${right}${bottom}", quote_name(sheet))
}

fn table(table: &TableInput, sheet: &str) -> Table {
    let column = |name: &String| TableColumn { name: name.clone(), ..TableColumn::default() };
    Table {
        name: table.name.to_owned(),
        display_name: table.name.to_owned(),
        sheet_name: sheet.to_owned(),
        reference: table.area.to_string(),
        header_row_count: table.header_rows,
        totals_row_count: table.totals_rows,
        columns: table.columns.iter().map(column).collect(),
        header_row_dxf_id: None,
        data_dxf_id: None,
        totals_row_dxf_id: None,
        style_info: Default::default(),
        has_filters: false,
    }
}
