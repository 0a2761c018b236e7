//! Keeps each assembled record of a table, or its faults.

use std::collections::hash_map::Entry;

use sheetbake_model::workbook::{CellAddress, MAX_ROWS};
use sheetbake_types::message;

use super::{
    ImportedTable, Mention, RowAt, TablePlan, TableSheet, assemble::Assembled, filled::Spot,
    header::Header, shape::Shape,
};
use crate::{
    Code, Diagnostic, PartCell, Place, RowReading,
    diagnostic::{Fault, Folder},
    names::{sheet_name, shortened},
};

pub(super) struct Collector<'a> {
    plan: &'a TablePlan<'a>,
    pub table: ImportedTable,
    /// For each sheet, the faults of its header and then the others.
    faults: Vec<(Vec<Diagnostic>, Folder)>,
    /// While vertical settings are read: each of their sheets, and its columns of names and values.
    /// Their cells then come as rows 0 and 1, with `MAX_ROWS` columns for each sheet.
    pub turned: Vec<(usize, [u32; 2])>,
}

impl<'a> Collector<'a> {
    pub fn new(plan: &'a TablePlan<'a>) -> Self {
        let table = ImportedTable {
            is_complete: true,
            has_all_keys: true,
            columns: plan.columns.iter().map(|it| it.name.clone()).collect(),
            ..ImportedTable::unread(&plan.schema.name)
        };
        Self { plan, table, faults: Vec::new(), turned: Vec::new() }
    }

    /// What comes after this is of that sheet.
    pub fn begin(&mut self, source: Place) -> usize {
        self.table.sheets.push(TableSheet { source, ..TableSheet::default() });
        self.faults.push(Default::default());
        self.table.sheets.len() - 1
    }

    pub fn settle_header(&mut self, header: &Header) {
        let Some(sheet) = self.table.sheets.last_mut() else { return };
        (sheet.heading, sheet.is_read) = (Some(header.heading(self.plan)), true);
        let faults = header.faults_in_row(self.plan, &sheet.source);
        self.note_header_faults(self.faults.len() - 1, faults);
    }

    pub fn note_header_faults(&mut self, sheet: usize, faults: Vec<Diagnostic>) {
        self.table.is_complete &= faults.iter().all(|it| it.code != Code::StruckThrough);
        self.faults[sheet].0.extend(faults);
    }

    /// Faults that may have kept rows of the sheet from being read.
    pub fn fail(&mut self, sheet: usize, faults: Vec<Diagnostic>) {
        (self.table.is_complete, self.table.has_all_keys) = (false, false);
        self.tell(sheet, faults);
    }

    pub fn tell(&mut self, sheet: usize, faults: Vec<Diagnostic>) {
        faults.into_iter().for_each(|fault| self.faults[sheet].1.push(fault));
    }

    pub fn count_comment(&mut self) {
        self.table.comment_rows += 1;
    }

    pub fn warn(&mut self, cell: CellAddress, fault: Fault) {
        self.push(cell, fault.code, |place| fault.at(place).into_warning());
    }

    /// An error that no single value is to blame for.
    pub fn refuse(&mut self, cell: CellAddress, fault: Fault) {
        self.push(cell, fault.code, |place| fault.at(place));
        self.table.is_complete = false;
    }

    pub fn add(&mut self, shape: &Shape, rows: &[u32], assembled: Assembled) {
        let Assembled { row: value, mut faults, warnings, mentions, percentages, .. } = assembled;
        let Assembled { skipped_items, origins, .. } = assembled;
        let (plan, start) = (self.plan, self.note_rows(rows));
        let key = plan.key.first().and_then(|&column| {
            let key = plan.schema.key_text(&value);
            self.note_key(start, shape.spot(rows[0], column), key.as_deref(), &mut faults);
            key
        });
        for (spot, holds, text) in mentions {
            let ((sheet, cell), position) = (self.locate(spot.cell), self.table.snapshot.len());
            let mention = Mention::new(sheet, cell, spot.column, position, text);
            self.table.note_mention(holds, mention);
        }
        warnings.into_iter().for_each(|(spot, fault)| self.warn(spot.cell, fault));
        if plan.is_for_survey {
            let faulty_columns = faults.iter().map(|(spot, _)| spot.column).collect();
            let parts = origins.into_iter().map(|(path, origin)| {
                let (sheet, address) = self.locate(origin.spot.cell);
                (path, PartCell { sheet, address, is_whole: origin.is_read })
            });
            let (row, value, parts) = (start.row, value.clone(), parts.collect());
            let reading = RowReading { row, value, faulty_columns, parts };
            self.table.sheets[start.sheet].readings.push(reading);
        }
        if faults.is_empty() {
            self.table.snapshot.push(&value);
            self.table.percentages.extend(self.table.starts.len(), percentages);
            let skipped = skipped_items.into_iter().map(|(column, item)| (start, column, item));
            self.table.skipped_items.extend(skipped);
            return self.table.starts.push(start);
        }
        self.table.is_complete = false;
        faults.sort_by_key(|(spot, _)| spot.cell);
        for (spot, fault) in faults {
            let column = &plan.columns[spot.column];
            self.push(spot.cell, fault.code, |place| {
                let fault = column.reader.with_suggestion(fault).in_column(&column.name);
                fault.at(Place { key: key.clone(), column: Some(column.name.clone()), ..place })
            });
        }
    }

    pub fn finish(self) -> (ImportedTable, Vec<Diagnostic>) {
        let faults = self.faults.into_iter();
        let all = faults.flat_map(|(first, others)| [first, others.into_diagnostics()]);
        (self.table, all.flatten().collect())
    }

    /// The sheet of a cell, and its address there.
    fn locate(&self, cell: CellAddress) -> (usize, CellAddress) {
        match self.turned.get((cell.column / MAX_ROWS) as usize) {
            Some(&(sheet, [names, values])) => {
                let column = if cell.row == 0 { names } else { values };
                (sheet, CellAddress::new(cell.column % MAX_ROWS, column))
            }
            None => (self.table.sheets.len() - 1, cell),
        }
    }

    pub fn place(&self, cell: CellAddress) -> Place {
        let (sheet, cell) = self.locate(cell);
        self.table.sheets[sheet].source.at(cell)
    }

    fn push(&mut self, cell: CellAddress, code: Code, describe: impl FnOnce(Place) -> Diagnostic) {
        let (sheet, cell) = self.locate(cell);
        let source = &self.table.sheets[sheet].source;
        self.faults[sheet].1.push_at(code, cell, || describe(source.at(cell)));
    }

    /// Returns where the record starts.
    fn note_rows(&mut self, rows: &[u32]) -> RowAt {
        if let Some(&(sheet, [_, values])) = self.turned.first() {
            return RowAt { sheet, row: values };
        }
        let start = RowAt { sheet: self.table.sheets.len() - 1, row: rows[0] };
        let sheet = &mut self.table.sheets[start.sheet];
        sheet.data_rows.push(rows[0]);
        sheet.further_rows.extend(&rows[1..]);
        start
    }

    fn note_key(
        &mut self,
        start: RowAt,
        spot: Spot,
        key: Option<&str>,
        faults: &mut Vec<(Spot, Fault)>,
    ) {
        let Some(key) = key else {
            let is_blank = |(at, it): &(Spot, Fault)| {
                self.plan.key.contains(&at.column) && it.code == Code::BlankCell
            };
            self.table.has_all_keys &= faults.iter().any(is_blank);
            return;
        };
        let first = match self.table.keys.entry(key.into()) {
            Entry::Vacant(vacant) => {
                vacant.insert(start);
                return;
            }
            Entry::Occupied(first) => *first.get(),
        };
        let earlier = &self.table.sheets[first.sheet];
        let first = match earlier.cell(first.row, spot.column) {
            Some(cell) if first.sheet != start.sheet => {
                format!("{} {cell}", sheet_name(&earlier.source))
            }
            _ => CellAddress::new(first.row, spot.cell.column).to_string(),
        };
        let (key, again) = (shortened(key), spot.cell);
        let message = message!(
            "the key \"{key}\" is used twice, at {first} and {again}",
            "主鍵「{key}」重複了，出現在 {first} 和 {again}"
        );
        let help = match self.plan.has_rows {
            true => message!(
                "give each record a key of its own, and leave it blank in the record's further rows",
                "請讓每筆資料都有自己的主鍵；同一筆資料接下來的列，主鍵請留白"
            ),
            false => message!("give each row a key of its own", "請讓每一列都有自己的主鍵"),
        };
        faults.push((spot, Fault::new(Code::DuplicateKey, message).with_help(help)));
    }
}
