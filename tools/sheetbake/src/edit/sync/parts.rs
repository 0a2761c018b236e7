//! What the schema says of one cell, and the cells that a value takes where no sheet says.

use sheetbake_model::{Blank, Field, Kind, Record, Step, Type};
use sheetbake_types::Message;

/// How many items a new list has columns for, unless its limits say otherwise.
const USUAL_ITEMS: u64 = 3;
const MOST_ITEMS: u64 = 10;

/// What a cell holds. In a union, it may have one meaning for each variant.
#[derive(Clone)]
pub(super) struct Meaning<'a> {
    pub holds: &'a Type,
    /// The innermost.
    pub field: &'a Field,
    /// Its header written in titles.
    pub label: String,
    pub help: Option<&'a Message>,
    pub is_required: bool,
}

/// The meanings of the cell at the end of a path from a row.
pub(super) fn meanings<'a>(row: &'a Record, path: &[Step]) -> Vec<Meaning<'a>> {
    let Some((Step::Field(name), rest)) = path.split_first() else { return Vec::new() };
    row.field(name).map_or_else(Vec::new, |field| Meaning::of(field, None).follow(rest))
}

impl<'a> Meaning<'a> {
    fn of(field: &'a Field, outer: Option<&Self>) -> Self {
        let title = field.title.as_ref().unwrap_or(&field.name);
        Self {
            holds: &field.holds,
            field,
            label: outer.map_or_else(|| title.clone(), |it| format!("{}.{title}", it.label)),
            help: field.help.as_ref().or(outer.and_then(|it| it.help)),
            is_required: outer.is_none_or(|it| it.is_required)
                && matches!(field.blank, Blank::Refused | Blank::Default(serde_json::Value::Null)),
        }
    }

    fn follow(self, path: &[Step]) -> Vec<Self> {
        let Some((step, rest)) = path.split_first() else { return vec![self] };
        let label = Step::header(&self.label, &path[..1]);
        match (&self.holds.kind, step) {
            (Kind::List(holds), Step::Item(_) | Step::EachRow) => {
                let is_required = self.is_required && !matches!(step, Step::Item(2..));
                Self { holds, label, is_required, ..self }.follow(rest)
            }
            (Kind::Map(map), Step::Key(_)) => {
                Self { holds: &map.value, label, is_required: false, ..self }.follow(rest)
            }
            (Kind::Union(union), Step::Place(place)) => {
                let paths =
                    union.variants.iter().filter_map(|it| Some((it, it.record.place(*place)?)));
                paths.flat_map(|(variant, path)| meanings(&variant.record, &path)).collect()
            }
            (kind, Step::Field(name)) => {
                let is_of_variant = matches!(kind, Kind::Union(union) if union.tag.name != *name);
                let outer = Self { is_required: self.is_required && !is_of_variant, ..self };
                let fields = outer.holds.fields().into_iter().filter(|field| field.name == *name);
                fields.flat_map(|field| Self::of(field, Some(&outer)).follow(rest)).collect()
            }
            _ => Vec::new(),
        }
    }

    /// In each of its languages, once.
    pub fn help_lines(&self) -> Vec<&'a str> {
        let mut lines = Vec::from_iter(self.help.into_iter().flat_map(|it| [it.zh(), it.en()]));
        lines.dedup();
        lines
    }
}

pub(super) fn then(path: &[Step], step: Step) -> Vec<Step> {
    [path, &[step]].concat()
}

/// The fields of an object, or those of a union with each name once.
pub(super) fn distinct_fields(holds: &Type) -> Vec<&Field> {
    let all = holds.fields();
    let is_first = |&(at, it): &(usize, &&Field)| all[..at].iter().all(|to| to.name != it.name);
    all.iter().enumerate().filter(is_first).map(|it| *it.1).collect()
}

/// The path to each cell that a value gets: one cell if it has a way to be typed there but JSON.
pub(super) fn usual_cells(holds: &Type, path: &[Step]) -> Vec<Vec<Step>> {
    let within = |holds, step| usual_cells(holds, &then(path, step));
    let is_one_cell = holds.width() == Some(1) && holds.place(0) == Some(Vec::new());
    match &holds.kind {
        _ if is_one_cell => vec![path.to_vec()],
        Kind::List(item) if holds.is_in_rows => within(item, Step::EachRow),
        // Items within items within items would take more columns than anyone can fill.
        Kind::List(item) if path.iter().filter(|it| matches!(it, Step::Item(_))).count() < 2 => {
            let limit = |name| holds.limits.get(name).and_then(serde_json::Value::as_u64);
            let most = limit("maxItems").filter(|it| *it <= MOST_ITEMS).unwrap_or(USUAL_ITEMS);
            let count = most.max(limit("minItems").unwrap_or(1).clamp(1, MOST_ITEMS)) as u32;
            match &within(item, Step::Item(1))[..] {
                [only] if only.len() == path.len() + 1 => vec![path.to_vec()],
                _ => (1..=count).flat_map(|number| within(item, Step::Item(number))).collect(),
            }
        }
        Kind::Map(map) if let (Kind::Choice(keys), None) = (&map.key.kind, &holds.pattern) => {
            keys.all.iter().flat_map(|key| within(&map.value, Step::Key(key.text()))).collect()
        }
        Kind::Record(_) | Kind::Union(_) => {
            let fields = distinct_fields(holds).into_iter();
            fields.flat_map(|it| within(&it.holds, Step::Field(it.name.clone()))).collect()
        }
        _ => vec![path.to_vec()],
    }
}
