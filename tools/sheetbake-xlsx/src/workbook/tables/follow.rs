//! How Excel tables follow a change to the workbook.

use sheetbake_model::workbook::CellAddress;

use crate::{
    Axis, EditError, LineMap, Workbook,
    formula::Change,
    sheet::{follow_anchored, follow_filter},
};

impl Workbook {
    pub(crate) fn follow_table_formulas(
        &mut self,
        index: usize,
        change: Change,
    ) -> Result<(), EditError> {
        let sheet = self.sheets[index].name.clone();
        for mut table in self.tables(&sheet)? {
            let (top, header_rows) = (table.area.first, table.header_rows());
            let moved = change.map_of(&sheet).and_then(|map| map.cell(top)).unwrap_or(top);
            // A column's formula is written as it reads in the first row of data.
            let anchors = [top, moved].map(|it| CellAddress::new(it.row + header_rows, it.column));
            table.root.visit(&mut |it| match it.name() {
                "calculatedColumnFormula" => {
                    it.set_text(&follow_anchored(&it.text(), change, &sheet, anchors.into()));
                }
                "totalsRowFormula" => it.set_text(&change.follow(&it.text(), Some(&sheet))),
                _ => {}
            });
            self.write_table(table)?;
        }
        Ok(())
    }

    pub(crate) fn move_tables(&mut self, sheet: &str, map: &LineMap) -> Result<(), EditError> {
        for mut table in self.tables(sheet)? {
            let is_gone = |row: u32| map.axis == Axis::Rows && map.line(row).is_none();
            let has_header = table.header_rows() == 0 || !is_gone(table.area.first.row);
            let Some(area) = map.area(table.area).filter(|_| has_header) else {
                self.remove_table(sheet, &table)?;
                continue;
            };
            if is_gone(table.area.last.row) {
                table.root.unset("totalsRowCount");
            }
            if let Some(filter) = table.root.child_mut("autoFilter") {
                follow_filter(filter, map);
            }
            let old = table.columns();
            table.resize(area, |column| {
                if map.axis == Axis::Columns { map.source(column) } else { Some(column) }
            });
            let (name, new) = (table.name.clone(), table.columns());
            self.write_table(table)?;
            let gone: Vec<_> =
                old.into_iter().filter(|it| !new.contains(it)).map(|it| (it, None)).collect();
            if !gone.is_empty() {
                self.follow(Change::TableColumns { table: &name, names: &gone })?;
            }
        }
        Ok(())
    }
}
