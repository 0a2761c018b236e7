//! Which sheets hold one table between them.

use std::collections::HashSet;

use sheetbake_model::workbook::loosely;

use super::{Column, Header, Part, Strip, Style, known_groups};
use crate::words::without_number;

pub(crate) struct Table<'a> {
    pub name: String,
    /// Their columns and tags have moved to the table.
    pub parts: Vec<Part<'a>>,
    pub header: Header,
    pub columns: Vec<Column<'a>>,
    pub tags: Option<Strip<'a>>,
    pub rows: usize,
}

pub(super) fn join(parts: Vec<Part>) -> Vec<Table> {
    let mut tables = Vec::<Table>::new();
    for mut part in parts {
        let home = tables.iter_mut().find(|it| it.is_akin(&part) && it.can_take(&part));
        let (columns, tags) = (std::mem::take(&mut part.columns), part.tags.take());
        let Some(table) = home else {
            let (name, header, rows) = (String::new(), part.header.clone(), part.rows);
            tables.push(Table { name, parts: vec![part], header, columns, tags, rows });
            continue;
        };
        absorb_all(&mut table.columns, columns);
        tags.into_iter().for_each(|it| table.tags.get_or_insert_default().absorb(it));
        table.header.data = table.header.data.min(part.header.data);
        table.rows += if part.header.vertical.is_some() { 0 } else { part.rows };
        table.parts.push(part);
    }
    tables
}

pub(super) fn absorb_all<'a>(own: &mut Vec<Column<'a>>, others: Vec<Column<'a>>) {
    for (at, other) in others.into_iter().enumerate() {
        let is_same = |it: &Column| loosely(it.name()) == loosely(other.name());
        let found = if other.has_twin { Some(at) } else { own.iter().position(is_same) };
        match found.and_then(|at| own.get_mut(at)) {
            Some(column) => column.absorb(other),
            None => own.push(other),
        }
    }
}

impl Table<'_> {
    /// ET states them in a file's name, as `Zones@s`, or in A1.
    pub fn groups(&self) -> Option<Vec<String>> {
        let sheet = self.parts[0].sheet;
        let stated = sheet.stem.split_once('@').map_or(sheet.text(0, 0), |(_, it)| it);
        known_groups(stated).filter(|it| !it.is_empty() && self.header.tags == Some(1))
    }

    /// Sheets with equal headers may well be two tables, so something else must speak for one.
    fn is_akin(&self, part: &Part) -> bool {
        let (own, other) = (self.parts[0].sheet, part.sheet);
        if self.header.table.is_some() || part.header.table.is_some() {
            return self.header.table == part.header.table;
        }
        let is_luban = self.header.style == Style::Luban;
        let is_numbered = |own: &str, other: &str| {
            own != other && loosely(without_number(own)) == loosely(without_number(other))
        };
        let is_kin = match own.path == other.path {
            true => {
                is_luban || self.header.has_sister_sheets || is_numbered(own.name(), other.name())
            }
            false => own.folder() == other.folder() && is_numbered(&own.stem, &other.stem),
        };
        let (own_names, other_names) = (names(&self.columns), names(&part.columns));
        let shared = own_names.intersection(&other_names).count();
        let fewest = own_names.len().min(other_names.len());
        let is_alike =
            shared == fewest && ((shared > 2 && !is_luban) || own_names.len() == other_names.len());
        // Luban gives each kind of row a sheet with columns of its own.
        let has_kinds =
            |columns: &[Column]| columns.iter().any(|it| matches!(it.header, "$type" | "__type__"));
        let are_kinds = has_kinds(&self.columns) && has_kinds(&part.columns);
        is_kin && (is_alike || are_kinds || self.header.vertical.is_some())
    }

    /// Whether one schema reads both, and no key is in both.
    fn can_take(&self, part: &Part) -> bool {
        let (own, other) = (&self.header, &part.header);
        let layout =
            |it: &Header| (it.style, it.names, it.inner_names.clone(), it.vertical.clone());
        // The further rows of a Luban header are comments.
        if layout(own) != layout(other) || (own.data != other.data && own.style != Style::Luban) {
            return false;
        }
        if own.vertical.is_some() {
            return names(&self.columns).is_disjoint(&names(&part.columns));
        }
        let places = |columns: &[Column]| {
            Vec::from_iter(columns.iter().map(|it| (it.header.to_owned(), it.strips[0].line())))
        };
        let has_twins = self.columns.iter().chain(&part.columns).any(|it| it.has_twin);
        let is_stated_alike = |other: &Column| {
            let mut same = self.columns.iter().filter(|it| it.header == other.header);
            same.all(|it| {
                it.declared == other.declared || own.table.is_some() || own.has_sister_sheets
            })
        };
        let first = |columns| first_of(columns).map(|it| loosely(it.name()));
        let keys = |columns| {
            HashSet::<&str>::from_iter(
                first_of(columns).into_iter().flat_map(Column::values).map(|it| it.text),
            )
        };
        (!has_twins || places(&self.columns) == places(&part.columns))
            && part.columns.iter().all(is_stated_alike)
            && first(&self.columns) == first(&part.columns)
            && (own.key.is_some() || keys(&self.columns).is_disjoint(&keys(&part.columns)))
    }
}

fn names(columns: &[Column]) -> HashSet<String> {
    columns.iter().map(|it| loosely(it.name())).collect()
}

/// The column that is likeliest to hold the keys.
fn first_of<'c, 'a>(columns: &'c [Column<'a>]) -> Option<&'c Column<'a>> {
    columns.iter().find(|it| loosely(it.name()) == "id").or(columns.first())
}
