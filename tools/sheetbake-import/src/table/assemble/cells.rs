//! Reads the cells that each hold a whole value, or whole items of one.

use serde_json::Value;
use sheetbake_model::{Type, workbook::CellAddress};
use sheetbake_types::message;

use super::{Assembler, Part, Turn};
use crate::{
    Code,
    diagnostic::Fault,
    table::{filled::Filled, header::duplicate_column},
    value::{ListReader, ValueReader, missing_item, repeated_key},
};

impl<'a> Assembler<'a, '_> {
    /// `None` if they are blank, or if a fault has been noted.
    pub(super) fn whole_cells(
        &mut self,
        reader: &ValueReader<'a>,
        holds: &'a Type,
        parts: &[Part],
    ) -> Option<Value> {
        let (own, later) = parts.split_at(parts.partition_point(|it| it.at.row <= self.first_row));
        for filled in later.iter().filter_map(|it| it.filled) {
            if filled.is_own && !reader.is_unticked(&filled.cell) {
                self.fault(filled.at, in_further_row(self.first_row));
            }
        }
        if let ValueReader::List(list) = reader {
            return self.spread_list(list, own);
        }
        let (mut first, mut value) = (None::<&Filled>, None);
        for filled in own.iter().filter_map(|it| it.filled) {
            if let Some(first) = first.filter(|_| !reader.can_be_spread()) {
                self.refuse_second(filled, first);
                continue;
            }
            first = Some(filled);
            match reader.read(&filled.cell, self.shape.mark) {
                Ok(read) => {
                    self.note_read(filled, holds, &read);
                    self.note_percentages(filled, holds, &read);
                    value = Some(self.joined(value, read, filled.at));
                }
                Err(fault) => self.unreadable(filled.at, reader, fault),
            }
        }
        value
    }

    /// The entries of a map may stand in several cells.
    fn joined(&mut self, so_far: Option<Value>, read: Value, cell: CellAddress) -> Value {
        match (so_far, read) {
            (Some(Value::Object(mut entries)), Value::Object(more)) => {
                for (key, value) in more {
                    if entries.insert(key.clone(), value).is_some() {
                        self.fault(cell, repeated_key(&key));
                    }
                }
                entries.into()
            }
            (_, read) => read,
        }
    }

    fn spread_list(&mut self, list: &ListReader<'a>, parts: &[Part]) -> Option<Value> {
        // A cell that is merged across the list's columns holds the whole list.
        let is_one_item = |filled: &Filled| parts.len() > 1 && !filled.is_wide;
        let mut items = Vec::new();
        for filled in parts.iter().filter_map(|it| it.filled) {
            self.add_items(list, filled, is_one_item(filled), &mut items);
        }
        let last = parts.iter().rposition(|it| it.filled.is_some())?;
        if parts[last].filled.is_some_and(is_one_item)
            && let Some(gap) = parts[..last].iter().find(|it| it.filled.is_none())
        {
            self.note_gap(list, gap.at);
        }
        (!items.is_empty()).then(|| items.into())
    }

    pub(super) fn add_items(
        &mut self,
        list: &ListReader<'a>,
        filled: &Filled,
        is_one_item: bool,
        items: &mut Vec<Value>,
    ) {
        let (mark, before, mut number) = (self.shape.mark, items.len(), items.len());
        let take = |read: Result<Value, Fault>| {
            number += 1;
            let turn = Turn::Item { index: items.len(), number };
            match read {
                Ok(item) => {
                    self.after(turn, |it| it.note_read(filled, list.holds.item(), &item));
                    items.push(item);
                }
                Err(fault) if list.item.is_compound() => {
                    self.after(turn, |it| it.fault(filled.at, fault))
                }
                // The message quotes a plain item.
                Err(fault) => self.unreadable(filled.at, &list.item, fault),
            }
        };
        let split = match is_one_item {
            true => list.read_item(&filled.cell, mark, take),
            false => list.read_each(&filled.cell, mark, take),
        };
        split.unwrap_or_else(|fault| self.fault(filled.at, fault));
        let own = Value::Array(items.split_off(before));
        self.note_percentages(filled, list.holds, &own);
        if let Value::Array(own) = own {
            items.extend(own);
        }
    }

    /// Numbers mean what their places mean, such as a price at each level. Names seldom do.
    pub(super) fn note_gap(&mut self, list: &ListReader, cell: CellAddress) {
        match list.item.is_numeric() {
            _ if list.holds.has_gaps => {}
            true => self.fault(cell, missing_item()),
            false => self.done.warnings.push((self.spot(cell), missing_item())),
        }
    }

    /// The collector makes suggestions for whole columns, and only for the faults that it tells.
    fn unreadable(&mut self, cell: CellAddress, reader: &ValueReader, fault: Fault) {
        self.fault(cell, if self.way.is_empty() { fault } else { reader.with_suggestion(fault) });
    }

    fn refuse_second(&mut self, second: &Filled, first: &Filled) {
        let (plan, header) = (self.shape.plan, &self.shape.header);
        // A header that is written twice has been reported already.
        if header.bindings[second.binding].is_overhang {
            let title = CellAddress::new(header.row, first.at.column);
            let fault = match self.way.is_empty() && plan.schema.layout.vertical.is_none() {
                true => duplicate_column(&plan.columns[self.column].name, title),
                false => surplus(),
            };
            self.fault(second.at, fault);
        }
    }
}

pub(super) fn surplus() -> Fault {
    let message = message!(
        "this cell is one more than its header has values for",
        "這個標題底下放不了這麼多值，這一格是多出來的"
    );
    Fault::new(Code::MisplacedValue, message).with_help(message!(
        "clear it; a note belongs in a column whose header starts with #",
        "請清空這一格；備註請寫在標題以 # 開頭的欄位"
    ))
}

fn in_further_row(first_row: u32) -> Fault {
    let row = first_row + 1;
    let message = message!(
        "this row has no key, so it goes on with row {row}, and only the list's columns may be filled",
        "這一列沒有主鍵，所以是第 {row} 列的延續，只能填清單的欄位"
    );
    Fault::new(Code::MisplacedValue, message).with_help(message!(
        "if it is a record of its own, give it a key; if not, clear this cell",
        "如果它是另一筆資料，請填上主鍵；如果不是，請清空這一格"
    ))
}
