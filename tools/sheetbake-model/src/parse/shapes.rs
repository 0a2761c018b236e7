//! Maps, and the annotations that say how a list, a map or an object stands in a sheet.

use serde_json::Value;
use sheetbake_types::{Message, message};

use super::{
    Parser,
    keywords::Keywords,
    patterns::{self, Part},
    refusals::unsupported,
};
use crate::{Blank, Field, Kind, Map, Record, Type, TypeName};

impl<'a> Parser<'a> {
    pub(super) fn take_map(
        &mut self,
        keywords: &mut Keywords<'a>,
        depth: usize,
    ) -> Result<Option<Map>, Message> {
        let fields = keywords.peek("properties").and_then(Value::as_object);
        let is_map = fields.is_none_or(|it| it.is_empty());
        let values = keywords.peek("additionalProperties").filter(|it| is_map && it.is_object());
        let Some(values) = values else { return Ok(None) };
        keywords.take("additionalProperties");
        keywords.take("properties");
        self.map_of(values, keywords, depth).map(Some)
    }

    /// The field that gathers an object's further properties, one for each language.
    pub(super) fn take_languages(
        &mut self,
        keywords: &mut Keywords<'a>,
        owner: &TypeName,
        depth: usize,
    ) -> Result<Option<Field>, Message> {
        let Some(name) = keywords.take_text("x-languages")? else { return Ok(None) };
        let values = keywords.take("additionalProperties").filter(|it| it.is_object());
        let (Some(values), TypeName::Existing(_)) = (values, owner) else {
            return Err(message!(
                "`x-languages` needs an `x-rust-type`, and a schema under `additionalProperties`",
                "`x-languages` 需要 `x-rust-type`，並在 `additionalProperties` 之下寫出結構描述"
            ));
        };
        Ok(Some(Field {
            name,
            title: None,
            aliases: Vec::new(),
            help: None,
            blank: Blank::LeftOut,
            is_nullable: false,
            groups: Vec::new(),
            blank_words: Vec::new(),
            sheet_column: None,
            is_added_beside: false,
            is_distinct: None,
            outliers: None,
            holds: Type::of(Kind::Map(Box::new(self.map_of(values, keywords, depth)?))),
        }))
    }

    fn map_of(
        &mut self,
        values: &'a Value,
        keywords: &mut Keywords<'a>,
        depth: usize,
    ) -> Result<Map, Message> {
        let mut value = self.element(values, depth)?;
        if value.kind.can_refer() && value.reference.is_none() {
            value.reference = keywords.take_text("x-ref")?;
        }
        let key = match keywords.take("propertyNames") {
            Some(names) => {
                let mut names = Keywords::gather(names, self.root)?;
                names.assume_text();
                self.holds(names, depth)?.0
            }
            None => Type::of(Kind::Text),
        };
        match &key.kind {
            Kind::Text => {}
            Kind::Choice(choices) if choices.all.iter().all(|it| it.value.is_string()) => {}
            _ => {
                return Err(message!(
                    "the keys of a map are text, or a choice of texts; for numbers, use a list of objects",
                    "對照表的鍵只能是文字或文字選項；若是數字，請改用物件的清單"
                ));
            }
        }
        Ok(Map { key, value })
    }
}

pub(super) fn parts_of(record: &Record) -> Vec<Part<'_>> {
    let parts = record.fields.iter().map(|field| Part {
        name: &field.name,
        holds: &field.holds,
        is_required: field.blank == Blank::Refused,
    });
    parts.collect()
}

/// Takes those of `x-pattern`, `x-separator`, `x-layout`, `x-gaps` and `x-file` that suit the type.
pub(super) fn take_annotations(holds: &mut Type, keywords: &mut Keywords) -> Result<(), Message> {
    if holds.notation.is_some() {
        return Ok(());
    }
    let parts = match &holds.kind {
        Kind::Record(record) => parts_of(record),
        Kind::Map(map) => [("key", &map.key), ("value", &map.value)]
            .map(|(name, holds)| Part { name, holds, is_required: true })
            .into(),
        _ => Vec::new(),
    };
    let text = if parts.is_empty() { None } else { keywords.take_text("x-pattern")? };
    holds.pattern = text.map(|text| patterns::parse(&text, &parts, None)).transpose()?;
    if matches!(holds.kind, Kind::List(_) | Kind::Map(_)) {
        holds.separator = keywords.take_as("x-separator", "\"|\"", |mark| {
            mark.as_str().filter(|mark| !mark.is_empty()).map(str::to_owned)
        })?;
        check_separator(holds)?;
    }
    if matches!(holds.kind, Kind::List(_)) {
        let rows = keywords.take_as("x-layout", "\"rows\"", |it| (it == "rows").then_some(()))?;
        holds.is_in_rows = rows.is_some();
        holds.has_gaps = keywords.take_as("x-gaps", "true", Value::as_bool)? == Some(true);
    }
    if holds.kind.can_refer() {
        holds.file = take_file(keywords)?;
    }
    // On a list, `x-file` can only mean its items.
    if let Kind::List(item) = &mut holds.kind
        && item.kind.can_refer()
        && item.file.is_none()
    {
        item.file = take_file(keywords)?;
    }
    let is_in_a_cell = holds.pattern.is_some() || matches!(holds.kind, Kind::Map(_));
    let is_of_a_row = !holds.is_in_rows && matches!(holds.kind, Kind::List(_));
    if (is_in_a_cell || is_of_a_row) && holds.children().any(Type::has_rows) {
        return Err(unsupported("x-layout"));
    }
    Ok(())
}

fn take_file(keywords: &mut Keywords) -> Result<Option<String>, Message> {
    keywords.take_as("x-file", "\"assets/icons/{}.png\"", |path| {
        path.as_str().filter(|path| path.contains("{}")).map(str::to_owned)
    })
}

fn check_separator(holds: &Type) -> Result<(), Message> {
    let Some(separator) = &holds.separator else { return Ok(()) };
    if holds.items_are_written_with(separator) {
        return Err(message!(
            "`x-separator` \"{separator}\" also stands inside an item, so a cell could be read in two ways; choose another",
            "`x-separator`「{separator}」也會出現在項目裡，儲存格可能有兩種讀法；請改用別的符號"
        ));
    }
    Ok(())
}
