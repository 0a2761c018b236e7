//! The columns that are shown. A text in several languages is one of them.

use serde::Serialize;
use sheetbake_import::is_mark_header;
use sheetbake_model::{Field, Kind, Record, Schema, Type};

use super::languages::{Tongue, Words, tag_of};

/// A field, or several that say the same in different languages.
pub(super) struct Strand<'a> {
    /// Empty where the fields are named for their languages alone.
    pub stem: &'a str,
    /// Each with its language, if it has one.
    pub fields: Vec<(Option<String>, &'a Field)>,
}

impl Strand<'_> {
    pub fn label(&self) -> Words {
        match &self.fields[..] {
            [(None, field)] => Words::label(&field.name, field.title.as_deref()),
            _ if self.stem.is_empty() => Words::label("text", Some("文字")),
            _ => Words::label(self.stem, None),
        }
    }
}

pub(super) fn strands<'a>(record: &'a Record, known: &[Tongue]) -> Vec<Strand<'a>> {
    let split = Vec::from_iter(record.fields.iter().map(|it| stem_and_language(it, known)));
    let mut strands: Vec<Strand> = Vec::new();
    for (at, field) in record.fields.iter().enumerate() {
        let tags = |stem| split.iter().flatten().filter(move |it| it.0 == stem).map(|it| &it.1);
        let is_translated = |(stem, tag): &&(&'a str, String)| {
            tags(*stem).count() > 1 && tags(*stem).filter(|it| *it == tag).count() == 1
        };
        let Some((stem, tag)) = split[at].as_ref().filter(is_translated) else {
            strands.push(Strand { stem: &field.name, fields: vec![(None, field)] });
            continue;
        };
        let entry = (Some(tag.clone()), field);
        match strands.iter_mut().find(|it| it.stem == *stem && it.fields[0].0.is_some()) {
            Some(strand) => strand.fields.push(entry),
            None => strands.push(Strand { stem, fields: vec![entry] }),
        }
    }
    strands
}

/// `en`, `name_en` and `nameEn` are all English.
fn stem_and_language<'a>(field: &'a Field, known: &[Tongue]) -> Option<(&'a str, String)> {
    const JOINTS: [char; 4] = ['_', '-', '.', ' '];
    let (name, holds) = (field.name.as_str(), field.holds.item());
    if !matches!(holds.kind, Kind::Text | Kind::VerbatimText) || holds.reference.is_some() {
        return None;
    }
    name.char_indices().find_map(|(at, letter)| {
        let (stem, end) = name.split_at(at);
        let starts_word = stem.is_empty()
            || stem.ends_with(JOINTS)
            || (letter.is_uppercase() && !stem.ends_with(char::is_uppercase));
        Some((stem.trim_end_matches(JOINTS), starts_word.then(|| tag_of(end, known))??))
    })
}

/// Every language that the schemas have columns for, after those of the page's own words.
pub(super) fn languages_in<'a>(schemas: impl Iterator<Item = &'a Schema>) -> Vec<Tongue> {
    fn gather(record: &Record, tags: &mut Vec<String>) {
        for (tag, field) in strands(record, &[]).into_iter().flat_map(|it| it.fields) {
            tags.extend(tag);
            within(&field.holds, tags);
        }
    }
    fn within(holds: &Type, tags: &mut Vec<String>) {
        match &holds.kind {
            Kind::Record(record) => gather(record, tags),
            _ => holds.children().for_each(|child| within(child, tags)),
        }
    }
    let mut tags = Vec::new();
    schemas.for_each(|schema| gather(&schema.row, &mut tags));
    Tongue::own_and(tags.iter().map(String::as_str))
}

#[derive(Serialize)]
pub(super) struct Column {
    pub name: String,
    pub label: Words,
    pub help: Option<Words>,
    pub kind: ColumnKind,
    /// The schema's columns that it shows.
    #[serde(skip)]
    pub sources: Vec<Source>,
    /// What the designer has noted beside a setting.
    pub note: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum ColumnKind {
    Key,
    Name,
    Number,
    Choice,
    Text,
    Nested,
    Note,
}

pub(super) struct Source {
    pub language: Option<String>,
    /// Its position among the schema's columns.
    pub position: usize,
    pub name: String,
}

impl Column {
    pub fn all_of(schema: &Schema, known: &[Tongue]) -> Vec<Self> {
        let mut columns = Vec::new();
        let names = Vec::from_iter(schema.columns().iter().map(sheetbake_model::Column::name));
        add_columns(&schema.row, &[], &names, known, &mut columns);
        let keys = columns
            .iter_mut()
            .filter(|it| schema.key_field().is_some_and(|key| key.name == it.name));
        keys.for_each(|column| column.kind = ColumnKind::Key);
        columns
    }

    pub fn of_notes(title: &str) -> Self {
        // The marks of slips are one column, under either of their headers.
        let (name, label) = match format!("#{title}") {
            it if is_mark_header(&it) => ("#meant".into(), Words::label("# meant", Some("# 刻意"))),
            it => (it, Words::label(&format!("# {title}"), None)),
        };
        Self { name, label, help: None, kind: ColumnKind::Note, sources: Vec::new(), note: None }
    }
}

fn add_columns(
    record: &Record,
    groups: &[&Field],
    names: &[String],
    known: &[Tongue],
    columns: &mut Vec<Column>,
) {
    let group_names = Vec::from_iter(groups.iter().map(|it| it.name.as_str()));
    let whole_name = |last: &str| [&group_names[..], &[last]].concat().join(".");
    for strand in strands(record, known) {
        let first = strand.fields[0].1;
        if let Some(group) = first.group() {
            add_columns(group, &[groups, &[first]].concat(), names, known, columns);
            continue;
        }
        let mut path = groups.to_vec();
        path.extend(strand.fields[0].0.is_none().then_some(first));
        let stem = Some(strand.stem).filter(|it| !it.is_empty() && strand.fields.len() > 1);
        let name = Vec::from_iter(path.iter().map(|it| &*it.name).chain(stem)).join(".");
        let titles = path.iter().map(|it| &**it.title.as_ref().unwrap_or(&it.name));
        let title = Vec::from_iter(titles.chain(stem)).join(" · ");
        let source = |(language, field): &(Option<String>, &Field)| {
            let name = whole_name(&field.name);
            let position = names.iter().position(|it| *it == name)?;
            Some(Source { language: language.clone(), position, name })
        };
        columns.push(Column {
            label: if name.is_empty() { strand.label() } else { Words::label(&name, Some(&title)) },
            name: if name.is_empty() { first.name.clone() } else { name },
            help: path.last().unwrap_or(&first).help.as_ref().map(Words::of_message),
            kind: kind_of(first.holds.item()),
            sources: strand.fields.iter().filter_map(source).collect(),
            note: None,
        });
    }
}

fn kind_of(holds: &Type) -> ColumnKind {
    match holds.kind {
        _ if holds.notation.is_some() => ColumnKind::Text,
        _ if holds.reference.is_some() => ColumnKind::Choice,
        Kind::Integer(_) | Kind::Number(_) => ColumnKind::Number,
        Kind::Boolean | Kind::Choice(_) => ColumnKind::Choice,
        Kind::List(_) | Kind::Record(_) | Kind::Map(_) | Kind::Union(_) => ColumnKind::Nested,
        Kind::Text | Kind::VerbatimText | Kind::Date | Kind::DateTime | Kind::Time => {
            ColumnKind::Text
        }
    }
}
