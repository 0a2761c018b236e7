//! Keys that the merge itself would make wrong.

use sheetbake_model::workbook::CellAddress;
use sheetbake_types::message;
use sheetbake_xlsx::{Axis, EditError, formula};

use super::SheetMerge;
use crate::three_way::{BASE, SIDES};

impl SheetMerge<'_, '_> {
    /// A key such as `=ROW()-1` changes when its row moves. Its side may have typed the number that
    /// it saw into another table, and that would now lead to the other side's row.
    pub(super) fn renumbered_keys(&mut self) -> Result<(), EditError> {
        let Some(table) = self.layout.table.as_ref().filter(|it| it.is_referred_to) else {
            return Ok(());
        };
        let [column] = table.key_columns[..] else { return Ok(()) };
        let sheet = self.host.sheet(self.name)?;
        let is_renumbered = |at: &CellAddress| {
            let sources = self.layout.axis(Axis::Rows).lines[at.row as usize];
            let has_moved = SIDES.iter().filter_map(|side| sources[*side]).any(|it| it != at.row);
            let text = sheet.slot(*at).and_then(|it| it.cell().formula.as_deref());
            let mut words = text.into_iter().flat_map(formula::names);
            sources[BASE].is_none() && has_moved && words.any(|it| it.eq_ignore_ascii_case("ROW"))
        };
        let mut keys = table.data_rows.iter().map(|row| CellAddress::new(*row, column));
        if let Some(at) = keys.find(is_renumbered) {
            let message = message!(
                "the keys are worked out from the rows' numbers, and the new rows from {at} down now have other keys than they were given; check what refers to them",
                "主鍵是由列號算出的，而從 {at} 起的新資料列，主鍵已和新增時不同；請檢查引用它們的地方"
            );
            self.conflicts.add(self.spot(at), message);
        }
        Ok(())
    }
}
