//! What reading a table needs, worked out once from its schema.

use jsonschema::{Draft, Validator};
use sheetbake_model::{Column, Kind, Schema, SchemaError};
use sheetbake_types::{Message, message};

use super::HeaderNames;
use crate::{Notations, diagnostic::Fault, value::ValueReader};

pub(crate) struct TablePlan<'a> {
    pub schema: &'a Schema,
    pub columns: Vec<ColumnPlan<'a>>,
    pub headers: HeaderNames,
    /// `None` where the table is only to be found, and not judged.
    pub validator: Option<Validator>,
    /// Where the key stands in `columns`.
    pub key: Option<usize>,
    /// Whether faulty rows are kept too, and a header may lack a required column.
    pub is_for_survey: bool,
}

pub(crate) struct ColumnPlan<'a> {
    pub column: Column<'a>,
    pub name: String,
    pub reader: ValueReader<'a>,
    pub has_references: bool,
}

impl ColumnPlan<'_> {
    pub fn is_list(&self) -> bool {
        matches!(self.reader, ValueReader::List(_))
    }

    /// Adds to the fault of a misspelt choice what may have been meant.
    pub fn with_suggestion(&self, mut fault: Fault) -> Fault {
        let reader = if let ValueReader::List(item) = &self.reader { item } else { &self.reader };
        match (reader, fault.misspelt.take()) {
            (ValueReader::Choice(choices), Some(text)) => {
                fault.with_help(choices.suggestion(&text))
            }
            _ => fault,
        }
    }

    /// `morale (氣勢)`, or the name alone.
    pub fn titled(&self) -> String {
        let (name, label) = (&self.name, self.column.label());
        if label == *name { label } else { format!("{name} ({label})") }
    }
}

impl<'a> TablePlan<'a> {
    pub fn new(schema: &'a Schema, notations: &Notations) -> Result<Self, SchemaError> {
        let plan_of = |column: Column<'a>| {
            let (name, holds) = (column.name(), &column.field().holds);
            let reader = ValueReader::new(holds, &name, notations)
                .map_err(|message| SchemaError::new(&schema.name, &name, message))?;
            Ok(ColumnPlan { column, name, reader, has_references: holds.has_references() })
        };
        let columns = schema.columns().into_iter().map(plan_of).collect::<Result<_, _>>()?;
        let validator = validator(schema).map_err(|why| SchemaError::new(&schema.name, "", why))?;
        Ok(Self::of_columns(schema, columns, Some(validator)))
    }

    /// A plan that checks no rule and no reference, and takes a notation for plain text.
    pub fn for_finding(schema: &'a Schema) -> Self {
        let plan_of = |column: Column<'a>| {
            let (name, holds) = (column.name(), &column.field().holds);
            let reader = ValueReader::new(holds, &name, &Notations::default());
            let reader = reader.unwrap_or_else(|_| match holds.kind {
                Kind::List(_) if holds.notation.is_none() => {
                    ValueReader::List(Box::new(ValueReader::Text))
                }
                _ => ValueReader::Text,
            });
            ColumnPlan { column, name, reader, has_references: false }
        };
        Self::of_columns(schema, schema.columns().into_iter().map(plan_of).collect(), None)
    }

    fn of_columns(
        schema: &'a Schema,
        columns: Vec<ColumnPlan<'a>>,
        validator: Option<Validator>,
    ) -> Self {
        Self {
            schema,
            key: columns.iter().position(|column| Some(&column.name) == schema.key.first()),
            headers: HeaderNames::new(columns.iter().map(|plan| &plan.column)),
            is_for_survey: false,
            validator,
            columns,
        }
    }
}

fn validator(schema: &Schema) -> Result<Validator, Message> {
    let mut json = schema.json.clone();
    // Rows are checked as 2020-12 whichever draft is named, and nothing is ever fetched.
    json.as_object_mut().map(|keywords| keywords.shift_remove("$schema"));
    jsonschema::options()
        .with_draft(Draft::Draft202012)
        .should_validate_formats(true)
        // JSON Schema's own `date-time` and `time` demand a time zone, which no cell has.
        .with_format("date-time", |text: &str| crate::value::iso_date_time(text).is_some())
        .with_format("time", crate::value::is_time)
        .build(&json)
        .map_err(|error| {
            let (keyword, found) = (error.instance_path().as_str(), error.instance());
            let found = crate::names::shortened(&found.to_string());
            message!(
                "{found} is not a valid value for the keyword at `{keyword}`",
                "{found} 不是關鍵字 `{keyword}` 可用的值"
            )
        })
}
