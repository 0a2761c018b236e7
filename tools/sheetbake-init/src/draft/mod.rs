//! A schema while it is being tried, and what is to be said of it.

mod field;
mod layout;
mod notes;
mod shape;

pub(crate) use field::{Doubt, Field, Holds, Repeat};
pub(crate) use notes::looser_type;
use serde_json::{Map, Value, json};
pub(crate) use shape::{Choices, List, Piece, Shape};
use shape::{object, with};
use sheetbake_import::Diagnostic;

use crate::sheets::{Part, Table};

pub(crate) struct Draft<'a> {
    pub table: &'a Table<'a>,
    pub fields: Vec<Field<'a>>,
    pub key: Vec<String>,
    /// The field that holds each row's groups.
    pub row_groups: Option<String>,
    /// How many rows it should have. One of them may take several of a sheet.
    pub records: usize,
    /// The cells that keep it from having a key, or a field from being one.
    pub warnings: Vec<Diagnostic>,
}

impl Draft<'_> {
    pub fn schema(&self) -> Value {
        let (header, parts) = (&self.table.header, &self.table.parts);
        let sources = Vec::from_iter(parts.iter().map(|it| it.sheet.source().to_string()));
        let mut ignored =
            Vec::from_iter(parts.iter().flat_map(|it| &it.ignored).map(|it| it.to_string()));
        ignored.sort();
        ignored.dedup();
        // The search would stop at a row of labels or notes above the names.
        let is_topmost = |it: &Part| {
            it.sheet
                .grid
                .rows
                .iter()
                .take_while(|row| row.number < header.names)
                .all(|row| row.cells.len() < 2)
        };
        let is_stated = header.data > header.names + 1 || !parts.iter().all(is_topmost);
        let rows = json!({ "names": header.names + 1, "data": header.data + 1 });
        let vertical = header
            .vertical
            .as_ref()
            .map(|(names, values)| json!({ "names": names, "values": values }));
        let mut schema =
            json!({ "$schema": "https://json-schema.org/draft/2020-12/schema", "type": "object" });
        for (keyword, value) in [
            ("x-source", one_or_more(&sources)),
            ("x-header", is_stated.then_some(rows)),
            ("x-vertical", vertical),
            ("x-comment-mark", header.has_hash_comments.then_some(json!("#"))),
            ("x-ignore", (!ignored.is_empty()).then(|| json!(ignored))),
            ("x-key", one_or_more(&self.key)),
            ("x-groups", self.table.groups().map(|it| json!(it))),
            ("x-row-groups", self.row_groups.as_deref().map(Into::into)),
        ] {
            schema = with(schema, keyword, value);
        }
        let mut definitions = Map::new();
        let schema = object(
            schema,
            self.fields.iter().map(|it| it.property("", &mut definitions)).collect(),
        );
        with(schema, "$defs", (!definitions.is_empty()).then(|| definitions.into()))
    }

    /// The schema as its file has it.
    pub fn text(&self) -> String {
        layout::text(&self.schema())
    }
}

fn one_or_more(all: &[String]) -> Option<Value> {
    match all {
        [] => None,
        [one] => Some(json!(one)),
        _ => Some(json!(all)),
    }
}
