//! How a record's value in one column has changed, down to the parts that have cells of their own.

use serde_json::Value;
use sheetbake_import::PartCell;
use sheetbake_model::{Field, Kind, Step, Type};

use super::{
    Records, Table,
    side::{Record, Side, Spot},
};
use crate::{
    diff::{
        change::{CellChange, CellKind, Contents},
        pairing::{self, Pair},
    },
    markdown::cell_text,
};

/// One version of a column's value, or of a part of it.
struct Part<'a> {
    side: &'a Side<'a>,
    record: &'a Record<'a>,
    /// The column, and the JSON path from its value.
    path: (usize, Vec<String>),
    holds: &'a Type,
    /// `None` for a blank.
    value: Option<&'a Value>,
}

/// What the two versions of a part have in common.
struct Name<'a> {
    /// In the schema's names, and in its titles.
    spellings: [String; 2],
    field: Option<&'a Field>,
    /// The steps from the part to each sheet column within it.
    steps: Vec<&'a [Step]>,
}

type Parts<'a> = [Option<Part<'a>>; 2];

impl Table<'_> {
    pub(super) fn values(&self, records: Records, column: usize) -> Vec<CellChange> {
        let values = [0, 1].map(|it| self.sides[it].value(records[it]?, column));
        if is_same(values.each_ref().map(Option::as_ref)) {
            return Vec::new();
        }
        let (schema, mut steps) = (&self.columns[column], Vec::new());
        let parts = [0, 1].map(|it| {
            let (side, record, value) = (&self.sides[it], records[it]?, values[it].as_ref());
            steps.extend(
                side.cells(record, column).map(|it| side.page(Some(it.0)).steps(it.1.column)),
            );
            Some(Part {
                side,
                record,
                path: (column, Vec::new()),
                holds: &schema.field().holds,
                value,
            })
        });
        steps.sort_unstable();
        steps.dedup();
        // What has a fault is compared as text, which has no parts.
        if records.iter().flatten().any(|it| it.reading.faulty_columns.contains(&column)) {
            steps.clear();
        }
        let spellings = [schema.name(), schema.label()];
        self.compare(&parts, &Name { spellings, field: Some(schema.field()), steps })
    }

    fn compare(&self, parts: &Parts, name: &Name) -> Vec<CellChange> {
        if is_same(parts.each_ref().map(|it| it.as_ref()?.value)) {
            return Vec::new();
        }
        let is_split = name.steps.iter().any(|steps| !steps.is_empty());
        let inner = if is_split { within(parts, name) } else { Vec::new() };
        let changes = Vec::from_iter(inner.iter().flat_map(|it| self.compare(&it.0, &it.1)));
        // With the same parts, a map has only changed its order.
        if changes.is_empty() { Vec::from_iter(self.change(parts, name)) } else { changes }
    }

    fn change(&self, parts: &Parts, name: &Name) -> Option<CellChange> {
        let [old, new] = parts.each_ref().map(|it| self.contents(it.as_ref()?));
        old.as_ref().or(new.as_ref())?;
        let place = parts.iter().rev().flatten().find_map(|part| {
            let (page, at) = part.first_cell()?;
            Some((part.side.page(Some(page)), at))
        });
        let [column, title] = &name.spellings;
        let header = place.and_then(|(page, at)| match column.contains('.') {
            true => page.header_of_part(at.column, name.field),
            false => page
                .header(at.column)
                .filter(|_| page.steps(at.column).is_empty())
                .map(String::from),
        });
        Some(CellChange {
            kind: CellKind::Value,
            column: column.clone(),
            label: self.label(column, header.as_deref(), title),
            address: place.map(|(page, at)| page.sheet.address(at)),
            sheet: place.and_then(|(page, _)| self.sheet_name(page)),
            old,
            new,
        })
    }

    fn contents(&self, part: &Part) -> Option<Contents> {
        let (value, printer) = (part.value?, self.printer);
        // A default and the lower cells of a merged range have a value that is not written there.
        let unwritten = || {
            let is_empty = value.as_array().is_some_and(Vec::is_empty)
                || value.as_object().is_some_and(|it| it.is_empty());
            (!is_empty).then(|| cell_text(value, part.holds, printer.notations, printer.language))
        };
        let text = part.side.written(part.cells()).or_else(unwritten)?;
        Some(Contents { text, value: value.clone() })
    }
}

/// The order of a map's entries counts, since a build keeps it.
fn is_same([old, new]: [Option<&Value>; 2]) -> bool {
    let compound = old.zip(new).filter(|(it, _)| it.is_object() || it.is_array());
    old == new && compound.is_none_or(|(old, new)| old.to_string().eq(&new.to_string()))
}

/// The items, fields or entries of two versions of a part.
fn within<'a>(parts: &Parts<'a>, name: &Name<'a>) -> Vec<(Parts<'a>, Name<'a>)> {
    let values = parts.each_ref().map(|it| it.as_ref().and_then(|it| it.value));
    if values.iter().flatten().any(|it| it.is_array()) {
        let is_numbered = name.steps.iter().any(|it| matches!(it.first(), Some(Step::Item(_))));
        let item = |pair: Pair| {
            let items = [0, 1].map(|it| Some(parts[it].as_ref()?.item(pair[it]? as usize)));
            let number = items.iter().rev().flatten().next().map(Part::number);
            (items, name.inner(&number.unwrap_or_default(), None))
        };
        return pair_items(parts, is_numbered).into_iter().map(item).collect();
    }
    let mut keys = Vec::new();
    for key in
        values.iter().rev().flatten().filter_map(|it| it.as_object()).flat_map(|it| it.keys())
    {
        keys.extend((!keys.contains(&key)).then_some(key));
    }
    let entry = |key: &String| {
        let field = parts.iter().rev().flatten().find_map(|part| part.field(key));
        (parts.each_ref().map(|it| Some(it.as_ref()?.entry(key))), name.inner(key, field))
    };
    keys.into_iter().map(entry).collect()
}

/// Items in numbered columns go by their numbers, and those in rows by what they hold.
fn pair_items(parts: &Parts, is_numbered: bool) -> Vec<Pair> {
    let lines = parts.each_ref().map(|part| {
        let items = part.iter().flat_map(|part| {
            let count = part.value.and_then(Value::as_array).map_or(0, Vec::len);
            (0..count).map(|index| part.item(index))
        });
        let line = |item: Part| match item.value {
            _ if is_numbered => vec![item.number()],
            Some(Value::Object(fields)) => {
                fields.iter().map(|it| format!("{} {}", it.0, it.1)).collect()
            }
            other => Vec::from_iter(other.map(Value::to_string)),
        };
        Vec::from_iter((0..).zip(items.map(line)))
    });
    let mut pairs = match is_numbered {
        true => {
            let (pairs, others) = pairing::equal(lines);
            pairs.into_iter().chain(pairing::apart(&others)).collect()
        }
        false => pairing::in_order(&lines),
    };
    pairing::sort_as_new(&mut pairs);
    pairs
}

impl<'a> Name<'a> {
    fn inner(&self, name: &str, field: Option<&'a Field>) -> Self {
        let title = field.and_then(|it| it.title.as_deref()).unwrap_or(name);
        let steps = self.steps.iter().filter_map(|steps| match steps {
            [Step::Field(other), ..] if other != name => None,
            steps => steps.get(1..),
        });
        let [names, titles] = &self.spellings;
        let spellings = [format!("{names}.{name}"), format!("{titles}.{title}")];
        Self { spellings, field, steps: steps.collect() }
    }
}

impl<'a> Part<'a> {
    fn inner(&self, step: String, holds: &'a Type, value: Option<&'a Value>) -> Self {
        let path = (self.path.0, [&self.path.1[..], &[step]].concat());
        Self { path, holds, value: value.filter(|it| !it.is_null()), ..*self }
    }

    fn item(&self, index: usize) -> Self {
        self.inner(index.to_string(), self.holds.item(), self.value.and_then(|it| it.get(index)))
    }

    fn entry(&self, key: &str) -> Self {
        let holds = match &self.holds.kind {
            Kind::Map(map) => &map.value,
            _ => self.field(key).map_or(self.holds, |it| &it.holds),
        };
        self.inner(key.to_owned(), holds, self.value.and_then(|it| it.get(key)))
    }

    fn field(&self, name: &str) -> Option<&'a Field> {
        match &self.holds.kind {
            Kind::Record(record) => record.field(name),
            Kind::Union(union) if union.tag.name == name => Some(&union.tag),
            Kind::Union(union) => union.variant_of(self.value?)?.1.record.field(name),
            _ => None,
        }
    }

    /// What the designer knows an item by: the number in its header, or else its place from 1.
    fn number(&self) -> String {
        let steps = self.own_cell().map(|(page, at)| self.side.page(Some(page)).steps(at.column));
        match steps.and_then(|it| it.get(self.path.1.len() - 1)) {
            Some(Step::Item(number)) => number.to_string(),
            _ => {
                let index = self.path.1.last().and_then(|it| it.parse::<usize>().ok());
                (index.unwrap_or(0) + 1).to_string()
            }
        }
    }

    /// The sheet's own cell, in the rows and columns of its page.
    fn spot(&self, cell: &PartCell) -> Spot {
        let page = cell.sheet as u32;
        (page, self.side.page(Some(page)).sheet.address(cell.address))
    }

    fn own_cell(&self) -> Option<Spot> {
        self.record.reading.parts.get(&self.path).map(|it| self.spot(it))
    }

    /// A part that this version lacks has none, and one within a cell has that of its column.
    fn first_cell(&self) -> Option<Spot> {
        let is_there = self.value.is_some() || self.path.1.is_empty();
        self.own_cell()
            .or_else(|| self.side.cells(self.record, self.path.0).next().filter(|_| is_there))
    }

    /// The cells that it is written in.
    fn cells(&self) -> Vec<Spot> {
        let (column, path) = &self.path;
        if path.is_empty() {
            return self.side.cells(self.record, *column).collect();
        }
        let after = self.record.reading.parts.range(&self.path..);
        let inner = after.take_while(|((own, steps), _)| own == column && steps.starts_with(path));
        let mut cells = Vec::from_iter(inner.filter(|it| it.1.is_whole).map(|it| self.spot(it.1)));
        cells.sort_unstable();
        cells.dedup();
        cells
    }
}
