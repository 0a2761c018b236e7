//! Reads text from outside a sheet as the importer would read it inside one.

use serde_json::Value;
use sheetbake_model::{Schema, SchemaError, Step, Type};
use sheetbake_types::{Message, message};

use crate::{
    Code, Diagnostic, Notations, Place,
    cell::Cell,
    diagnostic::Fault,
    names::{listed, shortened},
    table::TablePlan,
    value::{DecimalMark, ReaderSettings, ValueReader},
};

/// Understands one table's headers and values. Each type that it is given must be of that table.
///
/// ```
/// use sheetbake_import::{Interpreter, Notations};
/// use sheetbake_model::Step;
///
/// let text = r#"{ "properties": {
///     "costs": { "type": "array", "items": { "type": "integer" }, "title": "花費" } } }"#;
/// let (schema, notations) = (sheetbake_model::Schema::parse("heroes", text).unwrap(), Notations::default());
/// let interpreter = Interpreter::new(&schema, &notations).unwrap();
/// assert_eq!(interpreter.path("花費.2"), Ok(vec![Step::Field("costs".into()), Step::Item(2)]));
///
/// let costs = &schema.row.fields[0].holds;
/// let value = interpreter.read(costs, "costs", "5；1萬").unwrap();
/// assert_eq!(interpreter.text_of(costs, &value).unwrap(), "5; 10000");
/// assert_eq!(interpreter.items(costs, "5；1萬").unwrap(), ["5", "1萬"]);
/// assert!(interpreter.read(costs, "costs", "high").is_err());
/// ```
pub struct Interpreter<'a> {
    plan: TablePlan<'a>,
    notations: &'a Notations,
}

impl<'a> Interpreter<'a> {
    /// Fails as an import of the table would.
    pub fn new(schema: &'a Schema, notations: &'a Notations) -> Result<Self, SchemaError> {
        Ok(Self { plan: TablePlan::new(schema, notations)?, notations })
    }

    /// The steps from a row to the group, column or part that a text names, or what to write
    /// instead. An item that is given no number is [`Step::EachRow`].
    pub fn path(&self, text: &str) -> Result<Vec<Step>, Message> {
        let TablePlan { headers, columns, .. } = &self.plan;
        let labelled = || {
            let column = columns.iter().position(|it| it.column.label() == text)?;
            Some(headers.path_of_column(column).to_vec())
        };
        headers.typed_path(text).or_else(labelled).ok_or_else(|| {
            let mut parts = Vec::from_iter(headers.fields_after(text).iter().map(|it| &it.name));
            parts.sort();
            parts.dedup();
            match headers.nearest(&shortened(text), |_| true) {
                _ if let Some(doubt) = self.plan.doubt_of_script(text) => doubt,
                _ if !parts.is_empty() => {
                    let all = listed(parts.into_iter().cloned());
                    message!("it may end in one of {all}", "它的結尾可以是 {all} 之一")
                }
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

    /// The value of a cell with this text, which is `null` for a blank. A fault has no place yet,
    /// and calls the value `name`.
    pub fn read(&self, holds: &'a Type, name: &str, text: &str) -> Result<Value, Box<Diagnostic>> {
        let placeless = |fault: Fault| Box::new(fault.in_column(name).at(Place::default()));
        let (reader, cell) =
            (self.reader(holds, name).map_err(placeless)?, Cell::Text(text.into()));
        match &reader {
            ValueReader::List(_) if reader.is_blank(&cell) && !cell.is_blank() => {
                Ok(Value::Array(Vec::new()))
            }
            _ if reader.is_blank(&cell) => Ok(Value::Null),
            _ => reader
                .read(&cell, DecimalMark::Point)
                .map_err(|fault| placeless(reader.with_suggestion(fault))),
        }
    }

    /// The text of each item of a list that is typed into one cell. `None` if that is unclear.
    pub fn items(&self, holds: &'a Type, text: &str) -> Option<Vec<String>> {
        let ValueReader::List(list) = self.reader(holds, "").ok()? else { return None };
        let mut items = Vec::new();
        list.split(text, DecimalMark::Point, |item| items.push(item.to_owned())).ok()?;
        Some(items)
    }

    /// A text that one cell reads as this value.
    pub fn text_of(&self, holds: &'a Type, value: &Value) -> Option<String> {
        self.reader(holds, "").ok()?.text_of(value)
    }

    /// By the type and not by a path, as variants of a union may give one name different types.
    fn reader(&self, holds: &'a Type, name: &str) -> Result<ValueReader<'a>, Fault> {
        let blank_words = &self.plan.schema.layout.blank_words;
        let settings = ReaderSettings { notations: Some(self.notations), blank_words };
        ValueReader::new(holds, name, settings).map_err(|why| Fault::new(Code::BadNotation, why))
    }
}
