//! An object in one cell.

use serde_json::{Map, Value, value::RawValue};
use sheetbake_model::{Blank, Field, Kind, Pattern, Record, Type, workbook::loosely};
use sheetbake_spelling::to_half_width;
use sheetbake_types::{Message, message};

use super::{example, json, misfit, repeated_key, whole_text};
use crate::{
    Code,
    cell::Cell,
    diagnostic::Fault,
    names::{listed, shortened},
    value::{DecimalMark, ReaderSettings, ValueReader},
};

pub(crate) struct FieldReader<'a> {
    pub field: &'a Field,
    pub reader: ValueReader<'a>,
    /// The words that mean blank throughout the table.
    table_blanks: &'a [String],
}

impl<'a> FieldReader<'a> {
    pub fn new(field: &'a Field, settings: ReaderSettings<'a, '_>) -> Result<Self, Message> {
        let reader = ValueReader::new(&field.holds, &field.name, settings)?;
        Ok(Self { field, reader, table_blanks: settings.blank_words })
    }

    /// What the field is when nothing is typed for it.
    pub fn blank(&self) -> Result<Option<Value>, Fault> {
        match (&self.field.blank, &self.reader) {
            (Blank::LeftOut, _) => Ok(None),
            (Blank::Default(default), _) => Ok(Some(default.clone())),
            (Blank::Refused, ValueReader::Record(group)) if self.field.group().is_some() => {
                group.object(Map::new(), |_| Ok(None)).map(Some)
            }
            (Blank::Refused, _) => Err(Fault::new(
                Code::BlankCell,
                message!("it is required, but is blank", "這是必填的，卻是空白"),
            )),
        }
    }

    pub(super) fn is_named(&self, name: &str) -> bool {
        self.field.name == name || self.field.headers().any(|it| loosely(it) == loosely(name))
    }

    fn is_blank(&self, text: &str) -> bool {
        text.is_empty()
            || self.table_blanks.iter().chain(&self.field.blank_words).any(|it| it == text)
    }
}

/// Reads an object, or the fields of one variant of a union.
pub(crate) struct RecordReader<'a> {
    pub fields: Vec<FieldReader<'a>>,
    /// Each with its marks.
    pub(super) patterns: Vec<(&'a Pattern, Vec<&'a str>)>,
}

impl<'a> RecordReader<'a> {
    pub fn new(
        record: &'a Record,
        patterns: &'a [Pattern],
        settings: ReaderSettings<'a, '_>,
    ) -> Result<Self, Message> {
        let fields = record.fields.iter().map(|field| FieldReader::new(field, settings));
        let patterns = patterns.iter().map(|pattern| (pattern, pattern.marks())).collect();
        Ok(Self { fields: fields.collect::<Result<_, _>>()?, patterns })
    }

    pub fn field(&self, name: &str) -> Option<&FieldReader<'a>> {
        self.fields.iter().find(|it| it.field.name == name)
    }

    pub fn read(&self, cell: &Cell, mark: DecimalMark) -> Result<Value, Fault> {
        let text = whole_text(cell)?;
        let read = match json::entries(&text) {
            Some(entries) => self.read_json(Map::new(), &entries),
            None => self
                .by_pattern(Map::new(), &text, mark)
                .unwrap_or_else(|| Err(json::unreadable(&text))),
        };
        read.map_err(|fault| fault.showing(|| self.example(Map::new())))
    }

    /// Adds the fields to `start`. `None` if the text has the marks of no pattern.
    pub(super) fn by_pattern(
        &self,
        start: Map<String, Value>,
        text: &str,
        mark: DecimalMark,
    ) -> Option<Result<Value, Fault>> {
        let mut patterns = self.patterns.iter();
        let (parts, marks) = patterns.find_map(|(it, marks)| Some((it.split(text)?, marks)))?;
        if json::is_meant(text, marks.iter().any(|it| it.contains('{'))) {
            return None;
        }
        let has_surplus = |&(name, part): &(&str, &str)| {
            self.field(name).is_some_and(|it| has_stray_mark(part, &it.field.holds, marks))
        };
        if parts.iter().any(has_surplus) {
            return Some(Err(misfit(text)));
        }
        Some(self.object(start, |field| {
            let part = parts.iter().find(|(name, _)| *name == field.field.name);
            let part = part.filter(|(_, part)| !field.is_blank(part));
            part.map(|(_, part)| field.reader.read_part(part, mark)).transpose()
        }))
    }

    pub(super) fn read_json(
        &self,
        start: Map<String, Value>,
        entries: &[(String, &RawValue)],
    ) -> Result<Value, Fault> {
        let mut given = Vec::<(&str, &RawValue)>::new();
        for (key, value) in entries {
            let field = self.field(key).or_else(|| self.fields.iter().find(|it| it.is_named(key)));
            let name = field.ok_or_else(|| self.unknown_field(key))?.field.name.as_str();
            if given.iter().any(|(other, _)| *other == name) {
                return Err(repeated_key(key));
            }
            given.push((name, value));
        }
        self.object(start, |field| match given.iter().find(|(name, _)| *name == field.field.name) {
            Some((_, value)) => json::read(&field.reader, value),
            None => Ok(None),
        })
    }

    /// How to write one, after the fields in `start`.
    pub(super) fn example(&self, mut start: Map<String, Value>) -> Message {
        start.extend(example::of_fields(self.fields.iter().map(|it| it.field)));
        let value = Value::Object(start);
        match self.patterns.first().zip(self.spell(&value, &[])) {
            Some(((pattern, _), text)) => example::help(Some(&pattern.text), &text),
            None => example::help(None, &value.to_string()),
        }
    }

    fn object(
        &self,
        mut object: Map<String, Value>,
        read: impl Fn(&FieldReader) -> Result<Option<Value>, Fault>,
    ) -> Result<Value, Fault> {
        for field in &self.fields {
            let name = &field.field.name;
            let value =
                read(field).and_then(|it| it.map_or_else(|| field.blank(), |it| Ok(Some(it))));
            object.extend(value.map_err(|fault| fault.within(name))?.map(|it| (name.clone(), it)));
        }
        Ok(Value::Object(object))
    }

    fn unknown_field(&self, key: &str) -> Fault {
        let (key, all) =
            (shortened(key), listed(self.fields.iter().map(|it| it.field.name.clone())));
        let message = message!(
            "\"{key}\" is not among the fields here, which are: {all}",
            "這裡沒有「{key}」這個欄位，可用的有：{all}"
        );
        Fault::new(Code::BadForm, message)
    }
}

/// A mark of the pattern inside a part means that there is a part too many. Choices and references
/// are checked by other means, and may hold any mark.
fn has_stray_mark(part: &str, holds: &Type, marks: &[&str]) -> bool {
    let is_number = matches!(holds.kind, Kind::Integer(_) | Kind::Number(_));
    let is_free =
        matches!(holds.kind, Kind::Text | Kind::VerbatimText) && holds.reference.is_none();
    let is_stray = |mark: &&str| {
        let is_there = match part.is_ascii() {
            true => part.contains(mark),
            false => String::from_iter(part.chars().map(to_half_width)).contains(mark),
        };
        is_there
            && !(is_number && (matches!(*mark, "-" | "+" | "%") || holds.is_written_with(mark)))
    };
    (is_number || is_free) && holds.notation.is_none() && marks.iter().any(is_stray)
}
