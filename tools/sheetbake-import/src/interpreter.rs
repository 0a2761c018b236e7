//! Reads text from outside a sheet as the importer would read it inside one.

use serde_json::Value;
use sheetbake_model::{Schema, SchemaError, Step};
use sheetbake_types::{Message, message};

use crate::{
    Notations,
    cell::Cell,
    names::{listed, shortened},
    table::TablePlan,
    value::{DecimalMark, ValueReader},
};

/// Understands one table's headers and values.
///
/// ```
/// use sheetbake_import::{Interpreter, Notations};
///
/// let text = r#"{ "x-key": "id", "properties": {
///     "id": { "type": "string" }, "morale": { "type": "integer", "title": "氣勢" } } }"#;
/// let schema = sheetbake_model::Schema::parse("heroes", text).unwrap();
/// let interpreter = Interpreter::new(&schema, &Notations::default()).unwrap();
///
/// assert_eq!(interpreter.column("氣勢"), Ok(1));
/// assert_eq!(interpreter.values(1, "1.5萬"), Some(vec![15_000.into()]));
/// assert_eq!(interpreter.values(1, "high"), None);
/// ```
pub struct Interpreter<'a>(TablePlan<'a>);

impl<'a> Interpreter<'a> {
    /// Fails as an import of the table would.
    pub fn new(schema: &'a Schema, notations: &Notations) -> Result<Self, SchemaError> {
        TablePlan::new(schema, notations).map(Self)
    }

    /// Where the column of this name, title or alias stands in the schema, or what to write instead.
    pub fn column(&self, header: &str) -> Result<usize, Message> {
        let TablePlan { headers, columns, .. } = &self.0;
        let labelled = || columns.iter().position(|it| it.column.label() == header);
        headers.column(header).or_else(labelled).ok_or_else(|| {
            match headers.nearest(&shortened(header), |_| true) {
                Some(column) => {
                    let name = columns[column].titled();
                    message!("did you mean {name}?", "是不是要寫 {name}？")
                }
                None => {
                    let all = listed(columns.iter().map(|column| column.name.clone()));
                    message!("the columns are {all}", "可用的欄位有 {all}")
                }
            }
        })
    }

    /// The value of a cell with this text, or each item of a list. `None` if it has a fault.
    pub fn values(&self, column: usize, text: &str) -> Option<Vec<Value>> {
        let (reader, cell) = (&self.0.columns.get(column)?.reader, Cell::Text(text.into()));
        let mut values = Vec::new();
        if !reader.is_blank(&cell) {
            match reader {
                ValueReader::List(list) => {
                    list.read_each(&cell, DecimalMark::Point, |it| values.push(it.ok())).ok()?;
                }
                _ => values.push(reader.read(&cell, DecimalMark::Point).ok()),
            }
        }
        values.into_iter().collect()
    }

    /// The text of each item of a list that is typed into one cell. `None` if that is unclear.
    pub fn items(&self, column: usize, text: &str) -> Option<Vec<String>> {
        let ValueReader::List(list) = &self.0.columns.get(column)?.reader else { return None };
        let mut items = Vec::new();
        list.split(text, DecimalMark::Point, |item| items.push(item.to_owned())).ok()?;
        Some(items)
    }

    /// A text that one cell reads as this value, or as this part of the column's value.
    pub fn text_of(&self, column: usize, path: &[Step], value: &Value) -> Option<String> {
        self.0.columns.get(column)?.reader.at(path)?.text_of(value)
    }
}
