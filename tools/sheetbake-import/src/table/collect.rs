//! Validates each assembled row, and keeps it or its faults.

use std::collections::hash_map::Entry;

use sheetbake_model::workbook::CellAddress;
use sheetbake_types::message;

use super::{
    ImportedTable, Reference, TablePlan,
    assemble::{Assembled, Spot, key_text},
    explain::broken_rules,
    header::Header,
};
use crate::{
    Code, Diagnostic, Place, RowReading,
    diagnostic::{Fault, Folder},
    names::shortened,
};

pub(super) struct Collector<'a> {
    plan: &'a TablePlan<'a>,
    table: ImportedTable,
    /// Stands in for a column that the sheet lacks.
    first_sheet_column: u32,
    diagnostics: Folder,
}

impl<'a> Collector<'a> {
    pub fn new(plan: &'a TablePlan<'a>, header: &Header, source: Place) -> Self {
        let mut diagnostics = Folder::default();
        header.faults(plan, &source).into_iter().for_each(|fault| diagnostics.push(fault));
        let columns = plan.columns.iter().enumerate();
        let table = ImportedTable {
            source,
            heading: Some(header.heading(plan)),
            is_complete: true,
            has_all_keys: true,
            columns: columns.map(|(at, it)| (it.name.clone(), header.sheet_column(at))).collect(),
            ..ImportedTable::unread(&plan.schema.name)
        };
        let first_sheet_column = header.bindings.first().map_or(0, |it| it.sheet_column);
        Self { plan, table, first_sheet_column, diagnostics }
    }

    pub fn count_comment(&mut self) {
        self.table.comment_rows += 1;
    }

    pub fn warn(&mut self, cell: CellAddress, fault: Fault) {
        let source = &self.table.source;
        self.diagnostics.push_at(fault.code, cell, || fault.at(source.at(cell)).into_warning());
    }

    /// An error that no single value is to blame for.
    pub fn refuse(&mut self, cell: CellAddress, fault: Fault) {
        let source = &self.table.source;
        self.diagnostics.push_at(fault.code, cell, || fault.at(source.at(cell)));
        self.table.is_complete = false;
    }

    pub fn add(&mut self, row: u32, assembled: Assembled) {
        self.table.data_rows.push(row);
        let broken = broken_rules(self.plan, &assembled);
        let Assembled { row: value, mut faults, references, .. } = assembled;
        faults.extend(broken);
        let key = self.plan.key.and_then(|column| {
            let key = value.get(&self.plan.columns[column].name).map(key_text);
            self.note_key(row, column, key.as_deref(), &mut faults);
            key
        });
        for (spot, target, key) in references {
            self.note_reference(row, spot, target, key);
        }
        if self.plan.is_for_survey {
            let faulty_columns = faults.iter().map(|(spot, _)| spot.column).collect();
            self.table.readings.push(RowReading { row, value: value.clone(), faulty_columns });
        }
        if faults.is_empty() {
            self.table.snapshot.push(&value);
            return self.table.sheet_rows.push(row);
        }
        self.table.is_complete = false;
        faults.sort_by_key(|(spot, _)| self.address(row, *spot));
        for (spot, fault) in faults {
            let cell = self.address(row, spot);
            self.diagnostics.push_at(fault.code, cell, || {
                let plan = &self.plan.columns[spot.column];
                let (column, fault) = (Some(plan.name.clone()), plan.with_suggestion(fault));
                fault.at(Place { key: key.clone(), column, ..self.table.source.at(cell) })
            });
        }
    }

    pub fn finish(self) -> (ImportedTable, Vec<Diagnostic>) {
        (self.table, self.diagnostics.into_diagnostics())
    }

    fn address(&self, row: u32, spot: Spot) -> CellAddress {
        let sheet_column = spot.sheet_column.or(self.table.columns[spot.column].1);
        CellAddress::new(row, sheet_column.unwrap_or(self.first_sheet_column))
    }

    fn note_key(
        &mut self,
        row: u32,
        column: usize,
        key: Option<&str>,
        faults: &mut Vec<(Spot, Fault)>,
    ) {
        let spot = Spot { column, sheet_column: None };
        let Some(key) = key else {
            let is_blank =
                faults.iter().any(|(at, it)| at.column == column && it.code == Code::BlankCell);
            self.table.has_all_keys &= is_blank;
            return;
        };
        let first_row = match self.table.keys.entry(key.into()) {
            Entry::Vacant(vacant) => {
                vacant.insert(row);
                return;
            }
            Entry::Occupied(first) => *first.get(),
        };
        let (key, first, again) =
            (shortened(key), self.address(first_row, spot), self.address(row, spot));
        let message = message!(
            "the key \"{key}\" is used twice, at {first} and {again}",
            "主鍵「{key}」重複了，出現在 {first} 和 {again}"
        );
        let help = message!("give each row a key of its own", "請讓每一列都有自己的主鍵");
        faults.push((spot, Fault::new(Code::DuplicateKey, message).with_help(help)));
    }

    fn note_reference(&mut self, row: u32, spot: Spot, target: &str, key: String) {
        let reference =
            Reference { cell: self.address(row, spot), column: spot.column, key: key.into() };
        match self.table.references.iter_mut().find(|(table, _)| table == target) {
            Some((_, references)) => references.push(reference),
            None => self.table.references.push((target.to_owned(), vec![reference])),
        }
    }
}
