//! A map in one cell.

use serde_json::{Map, Value};
use sheetbake_model::Type;
use sheetbake_types::{Message, message};

use super::{example, json, misfit, separators::Separators, whole_text};
use crate::{
    Code,
    cell::Cell,
    diagnostic::Fault,
    names::shortened,
    value::{DecimalMark, ValueReader, trim},
};

pub(crate) struct MapReader<'a> {
    pub holds: &'a Type,
    pub key: ValueReader<'a>,
    pub value: ValueReader<'a>,
    pub(super) separators: Separators,
    blank_words: &'a [String],
}

impl<'a> MapReader<'a> {
    pub fn new(
        holds: &'a Type,
        key: ValueReader<'a>,
        value: ValueReader<'a>,
        blank_words: &'a [String],
    ) -> Self {
        Self { holds, key, value, separators: Separators::of(holds), blank_words }
    }

    pub fn read(&self, cell: &Cell, mark: DecimalMark) -> Result<Value, Fault> {
        let entries = self.entries(&whole_text(cell)?, mark);
        entries.map(Value::Object).map_err(|fault| fault.showing(|| self.example()))
    }

    fn entries(&self, text: &str, mark: DecimalMark) -> Result<Map<String, Value>, Fault> {
        let mut map = Map::new();
        if let Some(entries) = json::entries(text) {
            for (key, value) in entries {
                self.insert(&mut map, trim(&key), json::read(&self.value, value))?;
            }
            return Ok(map);
        }
        let is_json = json::is_meant(text, self.holds.items_are_written_with("{"));
        let pattern = self.holds.pattern.as_ref().filter(|_| !is_json);
        let pattern = pattern.ok_or_else(|| json::unreadable(text))?;
        let mut entries = Vec::new();
        self.separators.split(text, self.holds, mark, |entry| entries.push(entry.to_owned()))?;
        for (entry, number) in entries.iter().zip(1..) {
            let parts = pattern.split(entry).unwrap_or_default();
            let part =
                |name| parts.iter().find(|it| it.0 == name && !it.1.is_empty()).map(|it| it.1);
            let both = part("key").zip(part("value"));
            let (key, value) = both.ok_or_else(|| misfit(entry).within::<u32>(number))?;
            let value = Some(value).filter(|text| self.blank_words.iter().all(|it| it != text));
            self.insert(&mut map, key, value.map(|it| self.value.read_part(it, mark)).transpose())?;
        }
        Ok(map)
    }

    fn insert(
        &self,
        map: &mut Map<String, Value>,
        key: &str,
        value: Result<Option<Value>, Fault>,
    ) -> Result<(), Fault> {
        let read = self.key.read_part(key, DecimalMark::Point)?;
        let name = read.as_str().filter(|it| !it.is_empty()).ok_or_else(|| misfit(key))?;
        let Some(value) = value.map_err(|fault| fault.within(shortened(key)))? else {
            return Ok(());
        };
        map.insert(name.to_owned(), value).map_or(Ok(()), |_| Err(repeated_key(key)))
    }

    fn example(&self) -> Message {
        let value = example::of(self.holds);
        match self.holds.pattern.as_ref().zip(self.spell(&value, &[])) {
            Some((pattern, text)) => example::help(Some(&pattern.text), &text),
            None => example::help(None, &value.to_string()),
        }
    }
}

pub(crate) fn repeated_key(key: &str) -> Fault {
    let key = shortened(key);
    Fault::new(Code::DuplicateKey, message!("\"{key}\" is given twice", "「{key}」填了兩次"))
}
