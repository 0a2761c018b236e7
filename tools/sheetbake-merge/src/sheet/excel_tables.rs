//! Merges Excel tables, which have the same names in all versions by now.

use sheetbake_model::workbook::Area;
use sheetbake_types::message;
use sheetbake_xlsx::{EditError, ExcelTable, Workbook};

use super::SheetMerge;
use crate::three_way::{GUEST, HOST, each, winner};

type Versions<'a> = [Option<&'a ExcelTable>; 3];

impl SheetMerge<'_, '_> {
    pub(super) fn excel_tables(&mut self) -> Result<(), EditError> {
        let all = each(self.workbooks(), |workbook| workbook.tables(self.name))?;
        let is_new = |it: &&ExcelTable| all[HOST].iter().all(|own| own.name != it.name);
        for name in all[HOST].iter().chain(all[GUEST].iter().filter(is_new)).map(|it| &it.name) {
            let versions = all.each_ref().map(|tables| tables.iter().find(|it| it.name == *name));
            let area = self.merged_data_area(versions.map(|it| it.map(|it| it.area)));
            let look = winner(&versions.map(|it| it.map(ExcelTable::look)));
            let (spot, what) =
                (self.spot(None), message!("the Excel table {name}", "Excel 表格 {name}"));
            match (look.and(area), versions[HOST], versions[GUEST]) {
                (None, ..) => self.conflicts.both_changed(spot, &what),
                (Some(None), Some(own), _) => self.host.remove_table(self.name, own)?,
                (Some(Some(area)), Some(own), _) => self.update_table(own, area, versions)?,
                (Some(Some(area)), None, Some(theirs)) => {
                    if !self.host.add_table(self.name, theirs, area)? {
                        self.conflicts.not_carried(spot, &what);
                    }
                }
                (Some(_), None, _) => {}
            }
        }
        Ok(())
    }

    /// Where both sides changed a column, its cells conflict, and those tell of it.
    fn update_table(
        &mut self,
        own: &ExcelTable,
        area: Area,
        versions: Versions,
    ) -> Result<(), EditError> {
        let mut table = own.clone();
        if let Some(theirs) = versions[GUEST] {
            let guest_wins = |part: &dyn Fn(&ExcelTable) -> Option<String>| {
                winner(&versions.map(|it| it.and_then(part))) == Some(GUEST)
            };
            if guest_wins(&|it| Some(it.look())) {
                table.take_look(theirs);
            }
            if guest_wins(&ExcelTable::criteria) {
                table.take_criteria(theirs);
            }
            if table.area != area {
                table.set_area(area);
            }
            for column in area.first.column..=area.last.column {
                if guest_wins(&|it| Some(self.formulas().normal(&it.column_formula(column)?))) {
                    table.take_column_formula(theirs, column);
                }
                if guest_wins(&|it| Some(it.column_total(column))) {
                    table.take_column_total(theirs, column);
                }
            }
        }
        self.host.update_table(table, area)
    }

    /// Excel calls a workbook corrupt if a filter or merged cells reach into a table. `is_allowed`
    /// says that the host had such merged cells before.
    pub(super) fn keep_tables_clear(&mut self, is_allowed: bool) -> Result<(), EditError> {
        let (tables, sheet) = (self.host.tables(self.name)?, self.host.sheet_mut(self.name)?);
        // The table has a filter of its own.
        if sheet.filter_area().is_some_and(|area| tables.iter().any(|it| it.area.overlaps(area))) {
            sheet.remove_filter();
        }
        let is_allowed = is_allowed || merged_in_table(self.guest, self.name)?.is_some();
        if let Some(area) = merged_in_table(self.host, self.name)?.filter(|_| !is_allowed) {
            let sheet = self.host.sheet_mut(self.name)?;
            let mut areas = sheet.merged_areas();
            areas.retain(|area| tables.iter().all(|it| !it.area.overlaps(*area)));
            sheet.set_merged_areas(areas);
            let message = message!(
                "one side merged cells, such as {area}, in what the other made an Excel table, which cannot hold them; they are unmerged, so fill in the blanks",
                "一方合併了儲存格（例如 {area}），另一方卻把那裡設成不能有合併儲存格的 Excel 表格；已取消合併，請補上空白的儲存格"
            );
            self.conflicts.add(self.spot(area.first), message);
        }
        Ok(())
    }
}

pub(super) fn merged_in_table(workbook: &Workbook, sheet: &str) -> Result<Option<Area>, EditError> {
    let (tables, areas) = (workbook.tables(sheet)?, workbook.sheet(sheet)?.merged_areas());
    Ok(areas.into_iter().find(|area| tables.iter().any(|it| it.area.overlaps(*area))))
}
