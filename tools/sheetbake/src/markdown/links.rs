//! Links to the rows of other pages, by the rows' names.

use std::{
    cell::RefCell,
    collections::{HashMap, HashSet},
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use sheetbake_model::{Column, Kind, Schema, Snapshot, workbook::loosely};
use sheetbake_types::Language;

use super::{cells::plain_text, escape};

/// What a column of names is called, from the surest.
const NAME_HEADERS: &[&str] =
    &["name", "名稱", "名称", "名字", "姓名", "title", "標題", "标题", "label"];
const IN_ADDRESS: &AsciiSet = &NON_ALPHANUMERIC.remove(b'_').remove(b'-');

/// The rows of each table that is referred to, by their keys.
#[derive(Default)]
pub(super) struct Links<'a> {
    targets: HashMap<&'a str, HashMap<String, Target>>,
    asked_for: RefCell<RowSet>,
}

/// Rows of any tables, as hashes. Where two collide, a page is only written once too often.
pub(super) type RowSet = HashSet<u64>;

#[derive(PartialEq)]
struct Target {
    anchor: String,
    name: String,
}

impl<'a> Links<'a> {
    /// Takes a table's rows, and returns those to which a link now reads differently.
    pub fn renew(&mut self, schema: &'a Schema, rows: &Snapshot, language: Language) -> RowSet {
        let old = self.targets.insert(&schema.name, targets(schema, rows, language));
        let Some((old, new)) = old.as_ref().zip(self.targets.get(&*schema.name)) else {
            return RowSet::new();
        };
        let changed = old.keys().chain(new.keys()).filter(|key| old.get(*key) != new.get(*key));
        changed.map(|key| row_hash(&schema.name, key)).collect()
    }

    /// The rows to which links have been asked for since the last call.
    pub fn take_asked_for(&self) -> RowSet {
        self.asked_for.take()
    }

    pub fn to(&self, table: &str, key: &str) -> Option<String> {
        self.asked_for.borrow_mut().insert(row_hash(table, key));
        let Target { anchor, name } = self.targets.get(table)?.get(key)?;
        Some(format!("[{}]({}#{anchor})", escape(name), page_address(table)))
    }

    /// What a row must hold for links to lead to it.
    pub fn anchor(&self, table: &str, key: &str) -> Option<String> {
        Some(format!("<a id=\"{}\"></a>", self.targets.get(table)?.get(key)?.anchor))
    }
}

fn row_hash(table: &str, key: &str) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one((table, key))
}

pub(super) fn page_address(table: &str) -> String {
    let part = |it: char| match it.is_alphanumeric() {
        true => it.to_string(),
        false => utf8_percent_encode(&it.to_string(), IN_ADDRESS).to_string(),
    };
    String::from_iter(table.chars().map(part)) + ".md"
}

fn targets(schema: &Schema, rows: &Snapshot, language: Language) -> HashMap<String, Target> {
    let (columns, mut taken) = (schema.columns(), HashSet::new());
    let names = name_columns(schema, &columns, language);
    let target = |(position, row)| {
        let key = schema.key_text(&row)?;
        let plain = |it: char| if it.is_alphanumeric() { it } else { '_' };
        let mut anchor =
            format!("row-{}", String::from_iter(key.to_lowercase().chars().map(plain)));
        if !taken.insert(anchor.clone()) {
            anchor += &format!("-{}", position + 1);
        }
        let mut names = names.iter().filter_map(|column| column.value(&row)).map(plain_text);
        let name = names.find(|it| !it.is_empty()).unwrap_or_else(|| key.clone());
        Some((key, Target { anchor, name }))
    };
    rows.rows().enumerate().filter_map(target).collect()
}

/// The columns that may hold a row's name, the best first.
pub(crate) fn name_columns<'c>(
    schema: &Schema,
    columns: &'c [Column],
    language: Language,
) -> Vec<&'c Column<'c>> {
    let own_language = if language == Language::English { "en" } else { "zh" };
    let rank = |column: &Column| {
        let headers = Vec::from_iter(column.path().next()?.headers().map(loosely));
        let is_called = |word: &&str| {
            headers.iter().any(|it| it.starts_with(word) && it[word.len()..].len() <= 2)
        };
        let ends_so = |word: &&str| headers.iter().any(|it| it.ends_with(word));
        let place = NAME_HEADERS.iter().position(is_called);
        let place = place
            .or_else(|| NAME_HEADERS[..3].iter().any(ends_so).then_some(NAME_HEADERS.len()))?;
        let name = column.name().to_lowercase();
        Some((place, !name.split(['.', '_', '-']).any(|part| part == own_language)))
    };
    let is_text = |column: &&Column| {
        let holds = &column.field().holds;
        let is_own = holds.reference.is_none() && holds.file.is_none();
        matches!(holds.kind, Kind::Text | Kind::VerbatimText)
            && is_own
            && !schema.key.contains(&column.name())
    };
    let mut ranked =
        Vec::from_iter(columns.iter().filter(is_text).filter_map(|it| Some((rank(it)?, it))));
    ranked.sort_by_key(|(rank, _)| *rank);
    ranked.into_iter().map(|(_, column)| column).collect()
}
