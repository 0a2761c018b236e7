//! What reading a table needs, worked out once from its schema.

use jsonschema::{Draft, Validator};
use sheetbake_model::{Column, Kind, Schema, SchemaError};
use sheetbake_types::{Message, message};

use super::HeaderNames;
use crate::{
    Notations,
    value::{ReaderSettings, ValueReader},
};

pub(crate) struct TablePlan<'a> {
    pub schema: &'a Schema,
    pub columns: Vec<ColumnPlan<'a>>,
    pub headers: HeaderNames<'a>,
    /// `None` where the table is only to be found, and not judged.
    pub validator: Option<Validator>,
    /// Where the key's columns stand in `columns`.
    pub key: Vec<usize>,
    /// Whether a record may go on over several rows.
    pub has_rows: bool,
    /// Whether faulty rows are kept too, and a header may lack a required column.
    pub is_for_survey: bool,
}

pub(crate) struct ColumnPlan<'a> {
    pub column: Column<'a>,
    pub name: String,
    pub reader: ValueReader<'a>,
    /// Whether its values name rows of a table, or files.
    pub has_mentions: bool,
    pub has_fractions: bool,
}

impl ColumnPlan<'_> {
    /// `morale (氣勢)`, or the name alone.
    pub fn titled(&self) -> String {
        let (name, label) = (&self.name, self.column.label());
        if label == *name { label } else { format!("{name} ({label})") }
    }
}

impl<'a> TablePlan<'a> {
    pub fn new(schema: &'a Schema, notations: &Notations) -> Result<Self, SchemaError> {
        let plan = Self::unchecked(schema, Some(notations))?;
        let validator = validator(schema).map_err(|why| SchemaError::new(&schema.name, "", why))?;
        Ok(Self { validator: Some(validator), ..plan })
    }

    /// A plan that checks no rule. With no notations, it takes each for plain text and cannot fail.
    pub fn unchecked(
        schema: &'a Schema,
        notations: Option<&Notations>,
    ) -> Result<Self, SchemaError> {
        let settings = ReaderSettings { notations, blank_words: &schema.layout.blank_words };
        let plan_of = |column: Column<'a>| {
            let (name, holds) = (column.name(), &column.field().holds);
            let reader = ValueReader::new(holds, &name, settings)
                .map_err(|message| SchemaError::new(&schema.name, &name, message))?;
            let has_mentions = holds.any(&|it| it.reference.is_some() || it.file.is_some());
            let has_fractions = holds.any(&|it| matches!(it.kind, Kind::Number(_)));
            Ok(ColumnPlan { column, name, reader, has_mentions, has_fractions })
        };
        let columns: Vec<_> =
            schema.columns().into_iter().map(plan_of).collect::<Result<_, _>>()?;
        let position = |name: &String| columns.iter().position(|column| column.name == *name);
        Ok(Self {
            schema,
            key: schema.key.iter().filter_map(position).collect(),
            headers: HeaderNames::new(&schema.row, columns.iter().map(|plan| &plan.column)),
            has_rows: schema.row.fields.iter().any(|field| field.holds.has_rows()),
            is_for_survey: false,
            validator: None,
            columns,
        })
    }

    /// Whether a text could head a column of the table's sheets.
    pub fn is_header(&self, text: &str) -> bool {
        let mut titles = self.schema.layout.vertical.iter().flat_map(|it| [&it.names, &it.values]);
        self.headers.path(text).is_some() || titles.any(|it| it == text.trim())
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
