//! The table that `set` edits, and the cells that a typed value goes into.

use std::collections::BTreeMap;

use sheetbake_import::{Heading, ImportedTable, Interpreter};
use sheetbake_model::{Schema, workbook::CellAddress};
use sheetbake_types::message;
use sheetbake_xlsx::{Cell, Value};

use super::{Refusal, spelling::Spelling};

/// The table as it stood before, but with room for a new row.
pub(super) struct Target<'a> {
    pub schema: &'a Schema,
    pub table: &'a ImportedTable,
    pub heading: &'a Heading,
    pub sheet: &'a str,
    pub interpreter: Interpreter<'a>,
    pub cells: BTreeMap<CellAddress, Cell>,
}

impl Target<'_> {
    /// A list that is spread over several columns has one item in each.
    pub fn cells_for(
        &self,
        row: u32,
        column: usize,
        typed: &str,
    ) -> Result<Vec<(CellAddress, Value)>, Refusal> {
        let (described, places) = (&self.schema.columns()[column], &self.heading.columns[column]);
        let (name, refuse) =
            (described.name(), |message| Refusal::new(message, self.table.source().clone()));
        let below = self.cells.range(CellAddress::new(self.heading.last_row + 1, 0)..);
        let neighbours =
            below.filter(|(at, _)| places.contains(&at.column)).map(|(_, cell)| &cell.value);
        let spelling = Spelling {
            interpreter: &self.interpreter,
            column,
            holds: &described.field().holds,
            neighbours: neighbours.collect(),
        };
        let values = match (places.len(), self.interpreter.items(column, typed)) {
            (0, _) => {
                let message =
                    message!("the sheet has no column {name}", "工作表還沒有 {name} 這一欄");
                return Err(refuse(message)
                    .with_help(message!("the sync command adds it", "sync 指令會加上它")));
            }
            (1, _) => vec![spelling.cell(typed)],
            (room, Some(items)) if items.len() <= room => {
                items.iter().map(|it| spelling.item_cell(it)).collect()
            }
            (room, Some(items)) => {
                let count = items.len();
                let message = message!(
                    "{name} is spread over {room} columns, which cannot hold {count} items",
                    "{name} 分散在 {room} 欄，放不下 {count} 項"
                );
                return Err(refuse(message).with_help(message!(
                    "add another column with that header",
                    "請再加一欄相同標題的欄位"
                )));
            }
            (_, None) => {
                let message = message!(
                    "it is not clear where the items of \"{typed}\" end",
                    "無法確定「{typed}」的各個項目在哪裡結束"
                );
                return Err(refuse(message).with_help(message!(
                    "write the list as [\"a\", \"b\"]",
                    "請把清單寫成 [\"a\", \"b\"]"
                )));
            }
        };
        let cells = places.iter().map(|&column| CellAddress::new(row, column));
        let cells = cells.zip(values.into_iter().chain(std::iter::repeat(Value::Empty)));
        Ok(cells
            .filter(|(at, value)| *value != Value::Empty || self.cells.contains_key(at))
            .collect())
    }
}
