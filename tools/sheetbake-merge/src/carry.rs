//! Writes the guest's changes to one sheet into the host.

use std::collections::BTreeSet;

use sheetbake_model::workbook::CellAddress;
use sheetbake_types::{Message, message};
use sheetbake_xlsx::{EditError, Value, Workbook};

use crate::{
    Conflict, MARK,
    conflict::Side,
    grid::{Grid, shown},
    rows::RowId,
};

pub(crate) struct Carrier<'a> {
    pub sheet: &'a str,
    pub base: &'a Grid,
    pub host: &'a Grid,
    pub guest: &'a Grid,
    pub guest_side: Side<'a>,
    pub workbook: &'a mut Workbook,
    pub conflicts: &'a mut Vec<Conflict>,
}

pub(crate) fn is_unchanged(base: &Grid, side: &Grid) -> bool {
    let mut ids = base.rows.values().chain(side.rows.values());
    ids.all(|id| base.contents(id) == side.contents(id))
}

impl Carrier<'_> {
    pub fn carry(&mut self) {
        let Self { base, host, guest, .. } = *self;
        if is_unchanged(base, guest) || is_unchanged(host, guest) {
            return;
        }
        // With no keys, there is no telling an inserted row from many edits.
        let has_keys = [host, guest].iter().all(|grid| grid.key_column.is_some());
        if !has_keys && !is_unchanged(base, host) {
            return self.not_carried(&message!(
                "both sides changed cells of this sheet, which is not a table",
                "雙方都修改了這張工作表的儲存格，而它不是資料表"
            ));
        }
        // Removals come last, so that no new row takes the place and comments of a removed one.
        let kept: BTreeSet<_> = guest.rows.values().collect();
        let removed = base.rows.values().filter(|id| !kept.contains(id));
        for id in guest.rows.values().chain(removed) {
            if let Err(error) = self.carry_row(id) {
                let (en, zh) = (error.to_string(), error.message().zh().to_owned());
                self.not_carried(&message!("{id}: {en}", "{id}：{zh}"));
            }
        }
    }

    fn carry_row(&mut self, id: &RowId) -> Result<(), EditError> {
        let Self { base, host, guest, .. } = *self;
        if base.contents(id) == guest.contents(id) {
            return Ok(());
        }
        match (base.row_of(id), host.row_of(id), guest.row_of(id)) {
            (_, None, None) => self.check_rewritten(id),
            (_, Some(row), None) if base.contents(id) == host.contents(id) => {
                self.workbook.remove_row(self.sheet, row)?;
            }
            (_, Some(_), None) => self.removed_and_changed(id, self.guest_side),
            (_, Some(row), Some(_)) => self.merge_cells(id, row)?,
            (in_base, None, Some(_)) => {
                if in_base.is_some() {
                    self.removed_and_changed(id, self.guest_side.other());
                }
                let row = self.workbook.append_row(self.sheet)?;
                for (column, cell) in guest.named_cells(id) {
                    self.write(id, row, &column, cell.value.clone())?;
                }
            }
        }
        Ok(())
    }

    fn merge_cells(&mut self, id: &RowId, row: u32) -> Result<(), EditError> {
        let [base, host, guest] = [self.base, self.host, self.guest].map(|it| it.contents(id));
        let (host_cells, guest_cells) = (self.host.named_cells(id), self.guest.named_cells(id));
        for column in base.keys().chain(guest.keys()).collect::<BTreeSet<_>>() {
            let [old, here, there] = [&base, &host, &guest].map(|cells| cells.get(column));
            let cell = guest_cells.get(column);
            if there == old || there == here {
                continue;
            }
            if here == old {
                // A formula is among the extras.
                if cell.is_none_or(|cell| cell.formula.is_none()) {
                    let value = cell.map(|cell| cell.value.clone()).unwrap_or_default();
                    self.write(id, row, column, value)?;
                }
                continue;
            }
            let mut texts = [host_cells.get(column), cell]
                .map(|it| it.map_or_else(String::new, |it| shown(it)));
            if self.guest_side.is_ours {
                texts.reverse();
            }
            let [ours, theirs] = texts;
            let mark = Value::Text(format!("{MARK}{ours} ======= {theirs} >>>>>>>"));
            let cell = self.host.column_of(column).map(|column| CellAddress::new(row, column));
            let cell =
                cell.filter(|at| self.workbook.replace(self.sheet, *at, mark.into()).is_ok());
            let [(our_en, our_zh), (their_en, their_zh)] =
                self.guest_side.sides.each_ref().map(|side| (side.en(), side.zh()));
            let message = message!(
                "{id} {column} is \"{ours}\" in {our_en} and \"{theirs}\" in {their_en}",
                "{id} 的 {column} 在{our_zh}是「{ours}」，在{their_zh}是「{theirs}」"
            );
            self.conflicts.push(Conflict { cell, ..Conflict::in_sheet(self.sheet, message) });
        }
        Ok(())
    }

    fn write(&mut self, id: &RowId, row: u32, column: &str, value: Value) -> Result<(), EditError> {
        // A column that the guest has added can stand where it does there, if that place is free.
        let added = self.guest.column_of(column).filter(|_| self.base.column_of(column).is_none());
        let free = added.filter(|at| !self.host.columns.contains_key(at));
        match self.host.column_of(column).or(free) {
            Some(at) => {
                self.workbook.replace(self.sheet, CellAddress::new(row, at), value.into())?
            }
            None => {
                let text = shown(&value.into());
                self.not_carried(&message!(
                    "{id} {column} \"{text}\"",
                    "{id} 的 {column}「{text}」"
                ));
            }
        }
        Ok(())
    }

    /// A row without a key that is gone from both sides may have been rewritten on both.
    fn check_rewritten(&mut self, id: &RowId) {
        let has_own = |side: &Grid, other: &Grid| {
            let mut ids = side.rows.values();
            ids.any(|id| self.base.row_of(id).is_none() && other.row_of(id).is_none())
        };
        let has_rewrite = has_own(self.host, self.guest) || has_own(self.guest, self.host);
        if matches!(id, RowId::Contents(..)) && has_rewrite {
            let message = message!(
                "both sides changed or removed the row {id}, which has no key; keep the right version",
                "雙方都修改或刪除了沒有主鍵的資料列 {id}；請留下正確的版本"
            );
            self.conflicts.push(Conflict::in_sheet(self.sheet, message));
        }
    }

    fn removed_and_changed(&mut self, id: &RowId, remover: Side) {
        let ((en, zh), (other_en, other_zh)) = (remover.names(), remover.other().names());
        let message = message!(
            "{id} was removed in {en} and changed in {other_en}; the changed row is kept",
            "{zh}刪除了 {id}，{other_zh}卻修改了它；目前保留修改後的資料列"
        );
        self.conflicts.push(Conflict::in_sheet(self.sheet, message));
    }

    fn not_carried(&mut self, what: &Message) {
        self.conflicts.push(Conflict::in_sheet(self.sheet, self.guest_side.not_carried(what)));
    }
}
