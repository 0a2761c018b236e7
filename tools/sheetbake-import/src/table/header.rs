//! One row taken as a header: which of the sheet's columns hold which of the table's.

use std::collections::BTreeMap;

use sheetbake_model::workbook::CellAddress;
use sheetbake_types::message;

use super::{Heading, TablePlan, merges::Merges};
use crate::{
    Code, Diagnostic, Place,
    cell::Cell,
    diagnostic::Fault,
    names::{listed, shortened},
    stream::SheetRow,
};

pub(crate) struct Header {
    pub row: u32,
    /// From left to right.
    pub bindings: Vec<Binding>,
    /// Sheet columns headed `##…`, which mark comment rows.
    pub comment_columns: Vec<u32>,
    /// The last sheet column that the row has a cell for, even an empty one.
    pub last_column: u32,
    pub unknown: Vec<(u32, String)>,
}

pub(crate) struct Binding {
    pub sheet_column: u32,
    pub column: usize,
    pub text: String,
    /// Whether the header reaches here only by being merged from the left.
    pub is_overhang: bool,
}

impl Header {
    pub(super) fn new(row: &SheetRow, merges: &Merges, plan: &TablePlan) -> Self {
        let mut cells: BTreeMap<u32, (Option<&Cell>, bool)> =
            row.cells.iter().map(|(column, cell)| (*column, (Some(cell), false))).collect();
        for merge in merges.open() {
            let first = merge.area.first.column;
            cells.extend(merge.columns().map(|it| (it, (merge.value.as_ref(), it > first))));
        }
        let mut header = Self {
            row: row.number,
            bindings: Vec::new(),
            comment_columns: Vec::new(),
            last_column: cells.keys().next_back().copied().unwrap_or(0),
            unknown: Vec::new(),
        };
        for (sheet_column, (cell, is_overhang)) in cells {
            let Some(text) = cell.and_then(Cell::text).filter(|it| !it.is_empty()) else {
                continue;
            };
            let text = text.into_owned();
            // `#` and `＃` are the same key on a Chinese keyboard.
            let hashes = text.chars().take_while(|it| matches!(it, '#' | '＃')).count();
            match plan.headers.column(&text) {
                Some(column) => {
                    header.bindings.push(Binding { sheet_column, column, text, is_overhang })
                }
                None if hashes >= 2 => header.comment_columns.push(sheet_column),
                None if hashes == 0 && !is_overhang => header.unknown.push((sheet_column, text)),
                None => {}
            }
        }
        header
    }

    pub fn sheet_column(&self, column: usize) -> Option<u32> {
        self.bindings.iter().find(|it| it.column == column).map(|it| it.sheet_column)
    }

    pub fn heading(&self, plan: &TablePlan) -> Heading {
        let holding = |column| {
            let bindings = self.bindings.iter().filter(|it| it.column == column);
            bindings.map(|it| it.sheet_column).collect()
        };
        let misspelt = self.unknown.iter().filter_map(|(sheet_column, text)| {
            Some((plan.headers.nearest(text, |it| self.sheet_column(it).is_none())?, *sheet_column))
        });
        let columns = (0..plan.columns.len()).map(holding).collect();
        let last_row = self.row.saturating_add(plan.schema.layout.header_rows.saturating_sub(1));
        Heading { row: self.row, last_row, columns, misspelt: misspelt.collect() }
    }

    fn missing(&self, plan: &TablePlan) -> Vec<usize> {
        let is_missing =
            |&it: &usize| plan.columns[it].column.is_required() && self.sheet_column(it).is_none();
        (0..plan.columns.len()).filter(is_missing).collect()
    }

    pub fn fits(&self, plan: &TablePlan) -> bool {
        !self.bindings.is_empty() && self.missing(plan).is_empty()
    }

    /// How much the row looks like the header, right or misspelt.
    pub fn likeness(&self, plan: &TablePlan) -> usize {
        let near =
            self.unknown.iter().filter(|(_, text)| plan.headers.nearest(text, |_| true).is_some());
        2 * self.bindings.iter().filter(|it| !it.is_overhang).count() + near.count()
    }

    pub fn faults(&self, plan: &TablePlan, sheet: &Place) -> Vec<Diagnostic> {
        let at = |sheet_column| sheet.at(CellAddress::new(self.row, sheet_column));
        let mut missing = self.missing(plan);
        let mut faults = Vec::new();
        for (sheet_column, text) in &self.unknown {
            let meant = plan.headers.nearest(text, |it| self.sheet_column(it).is_none());
            let text = shortened(text);
            if let Some(position) = missing.iter().position(|&column| Some(column) == meant) {
                let name = plan.columns[missing.remove(position)].titled();
                let help = message!(
                    "this header says \"{text}\"; did you mean {name}?",
                    "這個標題寫的是「{text}」，是不是要寫 {name}？"
                );
                faults.push(missing_column(&name).with_help(help).at(at(*sheet_column)));
            } else {
                let fault = unknown_column(&text, meant, plan).at(at(*sheet_column));
                faults.push(if plan.schema.row.is_closed { fault } else { fault.into_warning() });
            }
        }
        let first = self.bindings.first().map_or(0, |binding| binding.sheet_column);
        for column in missing {
            let help = message!("add it to this header row", "請在這一列標題中加上它");
            faults
                .push(missing_column(&plan.columns[column].titled()).with_help(help).at(at(first)));
        }
        for binding in self.bindings.iter().filter(|it| !it.is_overhang) {
            let plan = &plan.columns[binding.column];
            let first = self.sheet_column(binding.column).unwrap_or(binding.sheet_column);
            if first != binding.sheet_column && !plan.is_list() {
                let fault = duplicate_column(&plan.name, CellAddress::new(self.row, first));
                faults.push(fault.at(at(binding.sheet_column)));
            }
        }
        faults
    }
}

fn missing_column(name: &str) -> Fault {
    let message = message!("the required column {name} is missing", "缺少必填欄位 {name}");
    Fault::new(Code::MissingColumn, message)
}

fn unknown_column(text: &str, meant: Option<usize>, plan: &TablePlan) -> Fault {
    let help = match meant {
        Some(column) => {
            let name = plan.columns[column].titled();
            message!(
                "did you mean {name}? If it holds notes, start its header with #",
                "是不是要寫 {name}？如果這一欄是備註，請在標題前加上 #"
            )
        }
        None => {
            let all = listed(plan.columns.iter().map(|column| column.name.clone()));
            message!(
                "if it holds notes, start its header with #. The columns are {all}",
                "如果這一欄是備註，請在標題前加上 #。可用的欄位有 {all}"
            )
        }
    };
    let message = message!(
        "\"{text}\" is not a column of this table, so its cells are not read",
        "「{text}」不是這張表的欄位，它的內容不會被讀取"
    );
    Fault::new(Code::UnknownColumn, message).with_help(help)
}

pub(super) fn duplicate_column(name: &str, first: CellAddress) -> Fault {
    let message = message!(
        "the column {name} stands here and also at {first}",
        "欄位 {name} 同時出現在這裡和 {first}"
    );
    Fault::new(Code::DuplicateColumn, message).with_help(message!(
        "keep one of them; a header that starts with # makes the other a column of notes",
        "請只保留一欄；在另一欄的標題前加上 #，它就會成為備註"
    ))
}
