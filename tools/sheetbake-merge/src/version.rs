//! One version of a workbook, with the tables that a build would find in it.

use std::collections::{BTreeMap, HashMap};

use sheetbake_import::{ImportedTable, tables_in};
use sheetbake_model::{
    Kind, Schema, Type,
    workbook::{CellAddress, is_space},
};
use sheetbake_xlsx::{EditError, Sheet, Span, Workbook};

use crate::content::shown;

#[derive(Clone)]
pub(crate) struct Version {
    pub workbook: Workbook,
    /// By their sheets.
    pub tables: BTreeMap<String, Table>,
}

#[derive(Clone, Default)]
pub(crate) struct Table {
    pub header: Span,
    /// The schema's name for each column that has a header, or else that header.
    pub columns: BTreeMap<u32, String>,
    pub key_column: Option<u32>,
    pub data_rows: Vec<u32>,
    /// Whether any table has a column for its keys.
    pub is_referred_to: bool,
}

impl Version {
    /// `stem` is the workbook's name without its extension, which may be a table's.
    pub fn read(bytes: &[u8], stem: &str, schemas: &[Schema]) -> Result<Self, EditError> {
        let workbook = Workbook::from_bytes(bytes.to_vec())?;
        let table = |found: &ImportedTable| {
            let sheet = workbook.sheet(found.source().sheet.as_ref()?).ok()?;
            let schema = schemas.iter().find(|it| it.name == found.name())?;
            let mut columns = schemas.iter().flat_map(Schema::columns);
            let is_referred_to = columns.any(|it| refers_to(&it.field().holds, &schema.name));
            let table = Table { is_referred_to, ..Table::new(found, schema, sheet)? };
            Some((sheet.name().to_owned(), table))
        };
        let tables = tables_in(bytes, format!("{stem}.xlsx").as_ref(), schemas)
            .iter()
            .filter_map(table)
            .collect();
        Ok(Self { workbook, tables })
    }
}

fn refers_to(holds: &Type, table: &str) -> bool {
    match &holds.kind {
        Kind::List(item) => refers_to(item, table),
        Kind::Record(record) => record.fields.iter().any(|it| refers_to(&it.holds, table)),
        _ => holds.reference.as_deref() == Some(table),
    }
}

impl Table {
    fn new(found: &ImportedTable, schema: &Schema, sheet: &Sheet) -> Option<Self> {
        let heading = found.heading()?;
        let headers = sheet.row(heading.row).map(|(column, slot)| (column, shown(slot.cell())));
        let mut columns: BTreeMap<_, _> = headers.filter(|(_, it)| !it.trim().is_empty()).collect();
        let mut key_column = None;
        for (column, places) in schema.columns().iter().zip(&heading.columns) {
            columns.extend(places.iter().map(|place| (*place, column.name())));
            if schema.key == [column.name()] {
                key_column = places.first().copied();
            }
        }
        // A list may be spread over several columns of one name.
        let mut uses = HashMap::<String, usize>::new();
        for name in columns.values_mut() {
            let count = uses.entry(name.clone()).or_default();
            *count += 1;
            if *count > 1 {
                *name = format!("{name}[{count}]");
            }
        }
        let (header, data_rows) = ((heading.row, heading.last_row), found.data_rows().to_vec());
        Some(Self { header, columns, key_column, data_rows, is_referred_to: false })
    }

    pub fn is_data(&self, row: u32) -> bool {
        self.data_rows.binary_search(&row).is_ok()
    }

    /// The key that is typed in a row. One that a formula works out may change with the row's place.
    pub fn key(&self, sheet: &Sheet, row: u32) -> Option<String> {
        let cell = sheet.slot(CellAddress::new(row, self.key_column?))?.cell();
        let key = shown(cell).trim_matches(is_space).to_owned();
        (cell.formula.is_none() && !key.is_empty()).then_some(key)
    }

    /// The data rows that have each key.
    pub fn rows_by_key(&self, sheet: &Sheet) -> HashMap<String, Vec<u32>> {
        let mut rows = HashMap::<_, Vec<_>>::new();
        for &row in &self.data_rows {
            self.key(sheet, row).into_iter().for_each(|key| rows.entry(key).or_default().push(row));
        }
        rows
    }

    /// The key of each row that alone has it.
    pub fn keys(&self, sheet: &Sheet) -> HashMap<u32, String> {
        let unique = self.rows_by_key(sheet).into_iter().filter(|(_, rows)| rows.len() == 1);
        unique.map(|(key, rows)| (rows[0], key)).collect()
    }
}
