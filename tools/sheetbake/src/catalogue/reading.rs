//! From a row's values to the cells that show them.

use std::collections::{BTreeMap, HashMap};

use serde_json::Value;
use sheetbake_import::Notations;
use sheetbake_model::{Choice, Kind, Record, Schema, Type, TypeName};

use super::{
    cell::{Cell, Target},
    columns::strands,
    languages::{Tongue, Words},
};
use crate::markdown::plain_text;

/// JavaScript rounds whole numbers beyond this.
const EXACT: u128 = 1 << 53;

/// Gives the number of the picture at a path of the project, if a browser can show it.
pub(super) type FindPicture<'a> = dyn FnMut(&str) -> Option<usize> + 'a;

/// Finds the rows that values refer to.
pub(super) struct Keys<'a>(Vec<(&'a Schema, HashMap<String, usize>)>);

impl<'a> Keys<'a> {
    pub fn new(tables: &[(&'a Schema, Vec<Value>)]) -> Self {
        let keys = |(schema, rows): &(&'a Schema, Vec<Value>)| {
            let keys =
                rows.iter().zip(0..).filter_map(|(row, at)| Some((schema.key_text(row)?, at)));
            (*schema, keys.collect())
        };
        Self(tables.iter().map(keys).collect())
    }

    /// Besides `x-ref`, a named set of choices refers to the table that has it for its key.
    fn find(&self, holds: &Type, value: &Value) -> Option<Target> {
        let is_target = |schema: &Schema| match (&holds.reference, &holds.kind) {
            (Some(table), _) => schema.name == *table,
            (None, Kind::Choice(choices)) if choices.name != TypeName::Anonymous => {
                schema.key_field().is_some_and(|key| key.holds.kind == holds.kind)
            }
            _ => false,
        };
        let table = self.0.iter().position(|(schema, _)| is_target(schema))?;
        Some((table, *self.0[table].1.get(&plain_text(value))?))
    }
}

pub(super) struct Reader<'a, 'p> {
    pub keys: &'a Keys<'a>,
    pub notations: &'a Notations,
    pub languages: &'a [Tongue],
    pub find_picture: &'a mut FindPicture<'p>,
    pub is_percentage: &'a dyn Fn(f64) -> bool,
    /// The row whose key is being read, which is no link to itself.
    pub key_of: Option<Target>,
}

impl Reader<'_, '_> {
    pub fn cell(&mut self, value: &Value, holds: &Type) -> Cell {
        if value.is_null() {
            return Cell::Blank;
        }
        if let Some(written) =
            holds.notation.as_ref().and_then(|it| self.notations.write(it, value))
        {
            let mut links = Vec::new();
            holds.visit(value, &mut |holds, value| links.extend(self.keys.find(holds, value)));
            return Cell::Written { written, links };
        }
        if let Some(to) = self.keys.find(holds, value).filter(|it| Some(*it) != self.key_of) {
            return Cell::Link { to };
        }
        if let Some(pattern) = &holds.file {
            let file = plain_text(value);
            if let Some(picture) = (self.find_picture)(&pattern.replace("{}", &file)) {
                return Cell::Picture { file, picture };
            }
        }
        match (&holds.kind, value) {
            (Kind::Choice(choices), _) if let Some(at) = choices.position(value) => {
                choice(&choices.all[at])
            }
            (Kind::List(item), Value::Array(items)) if !items.is_empty() => {
                Cell::List(items.iter().map(|it| self.cell(it, item)).collect())
            }
            (Kind::Map(map), Value::Object(entries)) if !entries.is_empty() => {
                let part = |(key, value): (&String, &Value)| {
                    (self.cell(&key.as_str().into(), &map.key), self.cell(value, &map.value))
                };
                Cell::Parts { kind: None, parts: entries.iter().map(part).collect() }
            }
            (Kind::Record(record), _) => self.record(value, record, None),
            (Kind::Union(union), _) if let Some((tag, variant)) = union.variant_of(value) => {
                self.record(value, &variant.record, Some(Box::new(choice(tag))))
            }
            (_, Value::Number(number)) => match (number.as_i128(), number.as_f64()) {
                (Some(whole), _) if whole.unsigned_abs() > EXACT => Cell::Text(whole.to_string()),
                (_, Some(percent)) if (self.is_percentage)(percent) => Cell::Percent { percent },
                _ => Cell::Number(number.clone()),
            },
            (_, Value::Bool(is_on)) => Cell::Switch(*is_on),
            (_, Value::String(text)) if !text.is_empty() => Cell::Text(text.clone()),
            _ => Cell::Blank,
        }
    }

    fn record(&mut self, value: &Value, record: &Record, kind: Option<Box<Cell>>) -> Cell {
        let (strands, mut parts) = (strands(record, self.languages), Vec::new());
        for strand in &strands {
            let cell = together(strand.fields.iter().map(|(language, field)| {
                (language.clone(), self.cell(&value[&field.name], &field.holds))
            }));
            if kind.is_none() && strands.len() == 1 && strand.stem.is_empty() {
                return cell;
            }
            if !cell.is_blank() {
                parts.push((Cell::Label { label: strand.label() }, cell));
            }
        }
        Cell::Parts { kind, parts }
    }
}

/// One cell of no language, or the translations of one text.
pub(super) fn together(cells: impl Iterator<Item = (Option<String>, Cell)>) -> Cell {
    let mut languages = BTreeMap::new();
    for (language, cell) in cells.filter(|(_, cell)| !cell.is_blank()) {
        let Some(language) = language else { return cell };
        languages.insert(language, cell);
    }
    if languages.is_empty() { Cell::Blank } else { Cell::Translated { languages } }
}

fn choice(choice: &Choice) -> Cell {
    let words = Words::label(&choice.text(), choice.title.as_deref());
    Cell::Choice { choice: choice.text(), words }
}
