//! A list in one cell.

use serde_json::{Value, value::RawValue};
use sheetbake_model::Type;

use super::{example, json, missing_item, separators::Separators, whole_text};
use crate::{
    cell::Cell,
    diagnostic::Fault,
    value::{DecimalMark, ValueReader, shown_text, trim},
};

pub(crate) struct ListReader<'a> {
    pub holds: &'a Type,
    pub item: ValueReader<'a>,
    pub(super) separators: Separators,
}

impl<'a> ListReader<'a> {
    pub fn new(holds: &'a Type, item: ValueReader<'a>) -> Self {
        Self { holds, item, separators: Separators::of(holds) }
    }

    pub fn is_empty(&self, text: &str) -> bool {
        self.separators.are_all_of(text) || text.trim_ascii() == "[]"
    }

    /// Hands over each item of a cell, or fails if the cell cannot be split.
    pub fn read_each(
        &self,
        cell: &Cell,
        mark: DecimalMark,
        mut take: impl FnMut(Result<Value, Fault>),
    ) -> Result<(), Fault> {
        let Cell::Text(text) = cell else {
            if shown_text(cell).is_ok() {
                whole_text(cell)?;
            }
            take(self.item.read(cell, mark));
            return Ok(());
        };
        if self.item.is_compound() {
            if let Some(all) = json::items(text).filter(|all| self.are_items(all)) {
                all.iter().for_each(|item| take(self.json_item(item)));
                return Ok(());
            }
            if json::entries(text).is_some() {
                take(self.item.read(cell, mark));
                return Ok(());
            }
            if trim(text).starts_with('[') && !self.holds.items_are_written_with("[") {
                let starts_json = trim(&trim(text)[1..]).starts_with(['{', '[', '"']);
                if starts_json || self.separators.are_none() {
                    return Err(json::unreadable(text).showing(|| self.example()));
                }
            }
        }
        let is_plain = !self.item.is_compound() && self.holds.separator.is_none();
        self.split(text, mark, |text| match is_plain {
            true => take(self.item.read(&Cell::Text(text.into()), mark)),
            false => take(self.item.read_part(text, mark)),
        })
    }

    /// The same for a cell under a repeated header, which is one item if it can be.
    pub fn read_item(
        &self,
        cell: &Cell,
        mark: DecimalMark,
        mut take: impl FnMut(Result<Value, Fault>),
    ) -> Result<(), Fault> {
        if self.holds.separator.is_some() && !self.item.is_compound() {
            return self.read_each(cell, mark, take);
        }
        let may_be_several = matches!(cell, Cell::Text(text) if self.holds.separator.is_some()
            && self.separators.stand_in(text));
        match self.item.read(cell, mark) {
            _ if may_be_several => self.read_each(cell, mark, take),
            Err(_) if matches!(cell, Cell::Text(_)) => self.read_each(cell, mark, take),
            read => {
                take(read);
                Ok(())
            }
        }
    }

    /// The whole list, or its first fault.
    pub fn read(&self, cell: &Cell, mark: DecimalMark) -> Result<Value, Fault> {
        let mut items = Vec::new();
        self.read_each(cell, mark, |item| items.push(item))?;
        self.numbered(items)
    }

    pub(super) fn read_json(&self, items: &[&RawValue]) -> Result<Value, Fault> {
        self.numbered(items.iter().map(|item| self.json_item(item)))
    }

    /// Hands over the text of each item, or of none if the list can be read in two ways.
    pub fn split(
        &self,
        text: &str,
        mark: DecimalMark,
        mut take: impl FnMut(&str),
    ) -> Result<(), Fault> {
        let Some(all) = self.plain_json_items(text) else {
            return self.separators.split(text, self.holds.item(), mark, take);
        };
        if all.iter().any(|it| trim(it).is_empty()) {
            return Err(missing_item());
        }
        all.iter().for_each(|it| take(it));
        Ok(())
    }

    fn numbered(
        &self,
        items: impl IntoIterator<Item = Result<Value, Fault>>,
    ) -> Result<Value, Fault> {
        let numbered = items.into_iter().zip(1..).map(|(item, number): (_, u32)| {
            item.map_err(|fault| self.item.with_suggestion(fault).within(number))
        });
        numbered.collect()
    }

    /// Where an item may hold a bracket or a comma, `[1,2]` is not a list of two.
    fn are_items(&self, all: &[&RawValue]) -> bool {
        let is_whole = |item: &&RawValue| item.get().starts_with(['{', '"']);
        let has_bare_pair =
            all.len() > 1 && !all.iter().any(|it| is_whole(it) || it.get().starts_with('['));
        let is_one_item = self.holds.items_are_written_with("[")
            || (has_bare_pair && !self.separators.stand_in(","));
        all.iter().all(is_whole) || !is_one_item
    }

    fn json_item(&self, item: &RawValue) -> Result<Value, Fault> {
        json::read(&self.item, item)?.ok_or_else(missing_item)
    }

    /// The plain items of a list that is typed as JSON, with `null` as an empty one.
    fn plain_json_items(&self, text: &str) -> Option<Vec<String>> {
        use ValueReader::{Notation, Text, VerbatimText};
        let is_text = matches!(self.item, Text | VerbatimText | Notation(..));
        let text_of = |item: &RawValue| match serde_json::from_str(item.get()).ok()? {
            Value::String(text) => Some(text),
            Value::Null => Some(String::new()),
            // Among texts, `[1]` may be one with brackets, and `[1.10, 2]` would lose a zero.
            value @ (Value::Number(_) | Value::Bool(_)) if !is_text => Some(value.to_string()),
            _ => None,
        };
        let all = json::items(text).filter(|_| !self.item.is_compound())?;
        all.into_iter().map(text_of).collect()
    }

    fn example(&self) -> sheetbake_types::Message {
        example::help(None, &example::of(self.holds).to_string())
    }
}
