//! The names of Excel tables and of their columns, which formulas follow.

use sheetbake_model::workbook::CellAddress;

use super::ExcelTable;
use crate::{
    EditError, Value, Workbook,
    formula::{Change, is_same_name},
    xml::encode,
};

impl Workbook {
    /// Gives tables new names, all at once. Each is given as its old name and its new one.
    pub fn rename_tables(&mut self, names: &[(String, String)]) -> Result<(), EditError> {
        if names.is_empty() {
            return Ok(());
        }
        for (_, mut table) in self.scope()?.tables {
            if let Some((_, new)) = names.iter().find(|(old, _)| *old == table.name) {
                table.root = table.root.with("name", new).with("displayName", new);
                self.write_table(table)?;
            }
        }
        self.follow(Change::TablesRenamed(names))
    }

    /// Gives each column of a table its name in `names`. The headers must be made to agree.
    pub fn rename_table_columns(
        &mut self,
        mut table: ExcelTable,
        names: Vec<String>,
    ) -> Result<(), EditError> {
        let mut renamed = Vec::new();
        for ((column, old), new) in (table.area.first.column..).zip(table.columns()).zip(names) {
            if let Some(column) = table.column_mut(column).filter(|_| old != new) {
                column.set("name", encode(&new).replace('\n', "_x000a_"));
                renamed.extend((!old.is_empty()).then_some((old, Some(new))));
            }
        }
        let name = table.name.clone();
        self.write_table(table)?;
        if renamed.is_empty() {
            return Ok(());
        }
        self.follow(Change::TableColumns { table: &name, names: &renamed })
    }

    /// Excel calls a workbook corrupt unless each column's name is its header's text, and its own.
    pub(crate) fn name_table_columns(&mut self) -> Result<(), EditError> {
        for (index, stored) in self.scope()?.tables {
            // Its formulas may have followed another table's columns meanwhile.
            let tables = self.tables(&self.sheets[index].name)?;
            if let Some(table) = tables.into_iter().find(|it| it.name == stored.name) {
                let names = self.settle_headers(index, &table)?;
                self.rename_table_columns(table, names)?;
            }
        }
        Ok(())
    }

    /// Returns the columns' names, once each header that may have changed is fit to be one.
    fn settle_headers(
        &mut self,
        index: usize,
        table: &ExcelTable,
    ) -> Result<Vec<String>, EditError> {
        let is_redefined = self.redefined.contains(&table.name);
        let (sheet, mut names) = (&mut self.sheets[index], table.columns());
        let has_header = table.header_rows() > 0;
        for (offset, column) in (table.area.first.column..).take(names.len()).enumerate() {
            let at = CellAddress::new(table.area.first.row, column);
            let header = sheet.slot(at).filter(|_| has_header).map(|it| it.cell.value.clone());
            let header = header.unwrap_or_default();
            let is_outdated = is_redefined && header.to_string() != names[offset];
            let is_retyped = has_header && (sheet.edited.contains(&at) || is_outdated);
            if !names[offset].is_empty() && !is_retyped {
                continue;
            }
            names[offset].clear();
            names[offset] = free_name(&header.to_string(), &names);
            let text = Value::Text(names[offset].clone());
            if has_header && header != text {
                sheet.put(at, text)?;
            }
        }
        Ok(names)
    }
}

/// A blank header becomes one that marks a column of notes, and a repeated one gains spaces,
/// which no reader of the table minds.
fn free_name(header: &str, taken: &[String]) -> String {
    let mut name = if header.trim().is_empty() { "#".to_owned() } else { header.to_owned() };
    while taken.iter().any(|it| is_same_name(it, &name)) {
        name.push(' ');
    }
    name
}
