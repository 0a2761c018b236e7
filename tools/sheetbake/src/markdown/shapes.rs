//! What a column holds, in words, and the parts of one that is nested.

use sheetbake_model::{Choice, Choices, Field, Kind, Type, TypeName};
use sheetbake_types::{Message, message};

use super::escape::code;

/// A longer set of choices is not spelt out in its column's row.
const CHOICES_IN_A_ROW: usize = 8;

/// A field within a column's value.
pub(super) struct Part<'a> {
    /// Its header, such as `rewards.1.item`.
    pub name: String,
    pub field: &'a Field,
    /// The variant of a union that has it.
    pub variant: Option<&'a Choice>,
}

pub(super) fn parts_of<'a>(name: &str, holds: &'a Type) -> Vec<Part<'a>> {
    let fields: Vec<_> = match &holds.kind {
        _ if holds.notation.is_some() => Vec::new(),
        Kind::List(item) if holds.is_in_rows => return parts_of(name, item),
        Kind::List(item) => return parts_of(&format!("{name}.1"), item),
        Kind::Map(map) => return parts_of(&format!("{name}.…"), &map.value),
        Kind::Union(union) => {
            let own = union.tagged().flat_map(|(choice, variant)| {
                variant.record.fields.iter().map(move |field| (field, Some(choice)))
            });
            [(&union.tag, None)].into_iter().chain(own).collect()
        }
        _ => holds.fields().into_iter().map(|field| (field, None)).collect(),
    };
    let with_inner = |(field, variant): (&'a Field, _)| {
        let name = format!("{name}.{}", field.name);
        let inner = parts_of(&name, &field.holds);
        [Part { name, field, variant }].into_iter().chain(inner)
    };
    fields.into_iter().flat_map(with_inner).collect()
}

/// How its cells are written, as Markdown.
pub(super) fn writing(holds: &Type) -> Vec<Message> {
    let item = holds.item();
    let mut patterns = Vec::from_iter(&item.pattern);
    if let Kind::Union(union) = &item.kind {
        patterns.extend(union.variants.iter().filter_map(|it| it.patterns.first()));
        patterns.retain(|pattern| pattern.names().next().is_some());
    }
    let forms = Vec::from_iter(patterns.iter().map(|it| code(&it.text))).join(" / ");
    let form = (!forms.is_empty()).then(|| message!("written as {forms}", "寫法是 {forms}"));
    let mark = holds.separator.as_deref().map(code);
    let mark = mark.map(|mark| message!("with {mark} between them", "以 {mark} 分隔"));
    let rows = holds.is_in_rows.then(|| message!("one to a row", "每列一項"));
    let file = item.file.as_deref().map(code);
    let file = file.map(|file| message!("names the file {file}", "對應檔案 {file}"));
    [form, mark, rows, file].into_iter().flatten().collect()
}

pub(super) fn is_brief(choices: &Choices) -> bool {
    choices.all.len() <= CHOICES_IN_A_ROW && choices.all.iter().all(|choice| choice.help.is_none())
}

pub(super) fn set_name(choices: &Choices) -> Option<&str> {
    match &choices.name {
        TypeName::Existing(path) => path.rsplit("::").next(),
        TypeName::Defined(name) => Some(name),
        TypeName::Anonymous => None,
    }
}

pub(super) fn described(holds: &Type) -> Message {
    match (&holds.notation, &holds.reference) {
        (Some(notation), _) => message!("the {notation} notation", "{notation} 記法"),
        (None, Some(table)) => message!("a key of {table}", "{table} 的主鍵"),
        (None, None) => kind(holds),
    }
}

pub(super) fn kind(holds: &Type) -> Message {
    match &holds.kind {
        Kind::Text => message!("text", "文字"),
        Kind::Record(_) => message!("the parts below", "下列各部分"),
        Kind::Union(_) => message!("one of the kinds below", "下列其中一種"),
        Kind::Map(map) => {
            let (key, value) = (described(&map.key), described(&map.value));
            message!("names ({key}), each with {value}", "名稱（{key}），各對應{value}"; key, value)
        }
        Kind::VerbatimText => message!("text, with its spaces kept", "文字，保留前後空白"),
        Kind::Date => message!("a date", "日期"),
        Kind::Time => message!("a time of day", "時刻"),
        Kind::DateTime => message!("a date and time", "日期與時間"),
        Kind::Integer(_) => message!("a whole number", "整數"),
        Kind::Number(_) => message!("a number", "數字"),
        Kind::Boolean => message!("yes or no", "是或否"),
        Kind::List(item) => {
            let item = described(item);
            message!("a list, each {item}", "清單，每項是{item}"; item)
        }
        Kind::Choice(choices) if is_brief(choices) => {
            let names = choices.all.iter().map(|choice| match &choice.title {
                Some(title) => format!("{} ({title})", choice.text()),
                None => choice.text(),
            });
            let names: Vec<String> = names.collect();
            Message::new(names.join(", "), names.join("、"))
        }
        Kind::Choice(choices) => {
            let set = set_name(choices).map(|name| format!(" {name}")).unwrap_or_default();
            message!("one of the{set} choices below", "見下方的選項{set}")
        }
    }
}
