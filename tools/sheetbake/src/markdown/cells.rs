//! A value as a designer would read it.

use serde_json::Value;
use sheetbake_import::{Notations, percentage};
use sheetbake_model::{Kind, Record, Type};
use sheetbake_types::{Language, message};

use super::{escape, links::Links};

/// Plain text, with no markup.
pub(crate) fn cell_text(
    value: &Value,
    holds: &Type,
    notations: &Notations,
    language: Language,
) -> String {
    Cells { notations, language, links: None, is_percentage: &|_| false }.text(value, holds, 0)
}

pub(super) struct Cells<'a> {
    pub notations: &'a Notations,
    pub language: Language,
    /// With these, the text is Markdown.
    pub links: Option<&'a Links<'a>>,
    pub is_percentage: &'a dyn Fn(f64) -> bool,
}

impl Cells<'_> {
    /// `depth` counts the values that this one stands in.
    pub fn text(&self, value: &Value, holds: &Type, depth: usize) -> String {
        if let Some(text) = holds.notation.as_ref().and_then(|it| self.notations.write(it, value)) {
            return self.words(text);
        }
        let link = |(links, table): (&Links, &String)| links.to(table, &plain_text(value));
        if let Some(link) = self.links.zip(holds.reference.as_ref()).and_then(link) {
            return link;
        }
        match (&holds.kind, value) {
            (Kind::Choice(choices), _) if let Some(position) = choices.position(value) => {
                let choice = &choices.all[position];
                self.words(choice.title.clone().unwrap_or_else(|| choice.text()))
            }
            (Kind::List(item), Value::Array(items)) => {
                let has_comma = |it: &Value| it.as_str().is_some_and(|it| it.contains([',', '，']));
                let has_commas = item.kind.is_compound() || items.iter().any(has_comma);
                let separator = match has_commas && item.notation.is_none() {
                    true if depth == 0 && self.links.is_some() => "<br>",
                    true => "; ",
                    false => ", ",
                };
                Vec::from_iter(items.iter().map(|it| self.text(it, item, depth + 1)))
                    .join(separator)
            }
            (Kind::Map(map), Value::Object(entries)) => {
                let entry = |(key, value): (&String, _)| {
                    self.labelled(
                        self.text(&key.as_str().into(), &map.key, depth + 1),
                        value,
                        &map.value,
                    )
                };
                Vec::from_iter(entries.iter().map(entry)).join(", ")
            }
            (Kind::Record(record), Value::Object(_)) => self.fields(value, record),
            (Kind::Union(union), _) if let Some((choice, variant)) = union.variant_of(value) => {
                let kind = self.text(&choice.value, &union.tag.holds, depth + 1);
                let fields = self.fields(value, &variant.record);
                if fields.is_empty() { kind } else { format!("{kind} ({fields})") }
            }
            (Kind::Number(_), _)
                if let Some(it) = value.as_f64().filter(|it| (self.is_percentage)(*it)) =>
            {
                percentage(it)
            }
            (_, Value::Bool(true)) => message!("yes", "是").text(self.language).to_owned(),
            (_, Value::Bool(false)) => message!("no", "否").text(self.language).to_owned(),
            _ => self.words(plain_text(value)),
        }
    }

    fn words(&self, text: String) -> String {
        if self.links.is_some() { escape(&text) } else { text }
    }

    fn fields(&self, value: &Value, record: &Record) -> String {
        let present = record.fields.iter().filter(|field| !value[&field.name].is_null());
        let texts = present.map(|field| {
            let label = self.words(field.title.as_ref().unwrap_or(&field.name).clone());
            self.labelled(label, &value[&field.name], &field.holds)
        });
        Vec::from_iter(texts).join(", ")
    }

    fn labelled(&self, label: String, value: &Value, holds: &Type) -> String {
        let text = self.text(value, holds, 1);
        match holds.kind {
            Kind::List(_) | Kind::Record(_) | Kind::Map(_) => format!("{label}: ({text})"),
            _ => format!("{label}: {text}"),
        }
    }
}

pub(crate) fn plain_text(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Number(number) => {
            let text = number.to_string();
            text.strip_suffix(".0").map(str::to_owned).unwrap_or(text)
        }
        other => other.to_string(),
    }
}
