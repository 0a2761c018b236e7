//! Reads the changed table back. Whatever the layout, only what was asked for may have changed.

use serde_json::{Map, Value as Json};
use sheetbake_import::{ImportedTable, RowAt};
use sheetbake_model::{Column, Step};
use sheetbake_types::message;
use sheetbake_xlsx::Workbook;

use super::{
    asked::{Asked, is_nothing},
    record::{Target, read_rows},
};
use crate::edit::{Refusal, layout::Layout};

pub(super) struct Expected<'a> {
    pub target: &'a Target<'a>,
    /// Where the record stands among all of the table's.
    pub position: usize,
    pub is_added: bool,
    pub asked: &'a Asked,
    pub fields: &'a Map<String, Json>,
    /// The changed workbook, and the table's sheets in it.
    pub workbook: &'a Workbook,
    pub sheets: &'a [usize],
}

impl Expected<'_> {
    /// `table` must have no fault.
    pub fn check(&self, table: &ImportedTable) -> Result<(), Refusal> {
        let Target { schema, table: before, .. } = self.target;
        let readings = before.sheets().iter().flat_map(|sheet| &sheet.readings);
        let mut old = Vec::from_iter(readings.map(|reading| &reading.value));
        if self.is_added {
            old.insert(self.position, &Json::Null);
        }
        let layouts = Layout::all(schema, table).filter(|_| table.snapshot().len() == old.len());
        let Some(layouts) = layouts else {
            return Err(Refusal::new(
                message!(
                    "the row would be read as a comment, a blank or a part of another, or would change which rows are read",
                    "這一列會被當成備註、空白列或另一筆資料的一部分，或是會改變哪些列被讀取"
                ),
                self.target.layouts[self.sheets[0]].read.source.clone(),
            ));
        };
        let sheets = layouts.iter().enumerate();
        let starts = sheets
            .flat_map(|(sheet, it)| it.read.data_rows.iter().map(move |&row| RowAt { sheet, row }));
        let (columns, fields) = (schema.columns(), Json::Object(self.fields.clone()));
        for (position, ((new, old), start)) in
            table.snapshot().rows().zip(old).zip(starts).enumerate()
        {
            let is_own = position == self.position;
            for column in columns.iter().filter(|_| is_own || new != *old) {
                let name = column.path().next().map_or("", |field| &field.name);
                let wanted = match self.asked.field(name) {
                    _ if !is_own => old,
                    _ if self.fields.contains_key(name) => &fields,
                    Asked::Kept if !self.is_added => old,
                    _ => continue,
                };
                let [read, wanted] =
                    [&new, wanted].map(|it| column.value(it).unwrap_or(&Json::Null));
                if !is_same(read, wanted) && !self.is_calculated(&layouts, start, column) {
                    let mut place = layouts[start.sheet].read.source.clone();
                    (place.key, place.column) = (schema.key_text(&new), Some(column.name()));
                    let name = column.name();
                    let message = message!(
                        "in this sheet, {name} would then be read as {read} and not as {wanted}",
                        "在這張工作表中，{name} 會被讀成 {read}，而不是 {wanted}"
                    );
                    let help = message!(
                        "make the change in a spreadsheet program",
                        "請改用試算表程式修改"
                    );
                    return Err(Refusal::new(message, place).with_help(help));
                }
            }
        }
        Ok(())
    }

    /// A formula may give any record a new value.
    fn is_calculated(&self, layouts: &[Layout], start: RowAt, column: &Column) -> bool {
        let path = Vec::from_iter(column.path().map(|field| Step::Field(field.name.clone())));
        let is_vertical = self.target.is_vertical();
        let own = layouts.iter().enumerate().filter(|(at, _)| is_vertical || *at == start.sheet);
        let file = &self.target.layouts[self.sheets[0]].read.source.file;
        own.map(|it| it.1).filter(|it| it.read.source.file == *file).any(|layout| {
            let Ok(sheet) = self.workbook.sheet(layout.name()) else { return false };
            let rows = read_rows(layout, if is_vertical { layout.top() } else { start.row });
            let columns = layout.paths.iter().filter(|it| it.1.starts_with(&path));
            let mut cells =
                columns.flat_map(|it| rows.iter().map(|&row| layout.heading.address(row, it.0)));
            let is_result = |at| {
                sheet.slot(at).is_some_and(|it| it.cell().formula.is_some() || it.is_array_result())
            };
            cells.any(|at| {
                is_result(at)
                    || (sheet.slot(at).is_none_or(|it| it.cell().is_empty())
                        && sheet.merged_area(at).is_some_and(|area| is_result(area.first)))
            })
        })
    }
}

/// An empty list reads as none, and a column of numbers reads `2` as `2.0`.
fn is_same(read: &Json, wanted: &Json) -> bool {
    match (read, wanted) {
        (Json::Number(one), Json::Number(other)) if one.is_f64() || other.is_f64() => {
            one.as_f64() == other.as_f64()
        }
        (Json::Array(read), Json::Array(wanted)) => {
            read.len() == wanted.len() && read.iter().zip(wanted).all(|it| is_same(it.0, it.1))
        }
        (Json::Object(one), Json::Object(other)) => {
            one.keys().chain(other.keys()).all(|name| is_same(&read[name], &wanted[name]))
        }
        _ => read == wanted || (is_nothing(read) && is_nothing(wanted)),
    }
}
