//! What each column and each choice means.

use sheetbake_import::Notations;
use sheetbake_model::{Blank, Choices, Column, Kind, Schema, Type, TypeName};
use sheetbake_types::{Language, Message, message};

use super::{
    Table,
    cells::cell_text,
    escape::{escape, prose},
    limits::limits,
};
use crate::Place;

/// A longer set of choices is not spelt out in its column's row.
const CHOICES_IN_A_ROW: usize = 8;

pub(crate) fn column_reference<'a>(
    tables: impl Iterator<Item = (&'a Schema, &'a Place)> + Clone,
    notations: &Notations,
    language: Language,
) -> String {
    let reference = Reference { notations, language };
    let mut page = String::new();
    for (schema, source) in tables.clone() {
        let file = source.file.as_deref().and_then(|file| file.file_name()).unwrap_or_default();
        let file = file.to_string_lossy();
        let whence = match &source.sheet {
            Some(sheet) => message!("Sheet {sheet} of {file}.", "位於 {file} 的 {sheet} 工作表。"),
            None => message!("File {file}.", "位於 {file}。"),
        };
        let (help, whence) =
            (reference.paragraph(schema.help.as_ref()), reference.paragraph(Some(&whence)));
        page += &format!("\n## {}\n\n{help}{whence}{}", heading(schema), reference.columns(schema));
    }
    page + &reference.choices(tables.map(|(schema, _)| schema))
}

pub(super) fn heading(schema: &Schema) -> String {
    match &schema.title {
        Some(title) if *title != schema.name => escape(&format!("{} ({title})", schema.name)),
        _ => escape(&schema.name),
    }
}

pub(super) struct Reference<'a> {
    pub notations: &'a Notations,
    pub language: Language,
}

impl Reference<'_> {
    fn text(&self, message: &Message) -> String {
        prose(message.text(self.language))
    }

    fn table<const N: usize>(&self, headers: [Message; N]) -> Table {
        Table::new(headers.iter().map(|header| self.text(header)))
    }

    pub fn paragraph(&self, text: Option<&Message>) -> String {
        text.map(|text| self.text(text) + "\n\n").unwrap_or_default()
    }

    pub fn columns(&self, schema: &Schema) -> Table {
        let mut table = self.table([
            message!("Column", "欄位"),
            message!("Label", "名稱"),
            message!("Holds", "內容"),
            message!("If blank", "空白時"),
            message!("Meaning", "說明"),
        ]);
        for column in schema.columns() {
            let holds = &column.field().holds;
            let is_key = schema.key.first() == Some(&column.name());
            let refers = holds.reference.as_ref().is_some_and(|table| *table != schema.name);
            let mut parts = vec![if is_key && !refers { kind(holds) } else { described(holds) }];
            parts.extend(is_key.then(|| message!("unique", "不可重複")));
            let parts = parts.iter().map(|part| escape(part.text(self.language)));
            let limits = limits(holds).map(|limit| limit.text(self.language).to_owned());
            let parts: Vec<String> = parts.chain(limits).collect();
            let help = column.path().find_map(|field| field.help.as_ref());
            table.row([
                escape(&column.name()),
                escape(&column.label()),
                parts.join(message!("; ", "；").text(self.language)),
                self.if_blank(&column),
                help.map(|help| self.text(help)).unwrap_or_default(),
            ]);
        }
        table
    }

    fn if_blank(&self, column: &Column) -> String {
        let field = column.field();
        let default = match &field.blank {
            Blank::Default(value) => cell_text(value, &field.holds, self.notations, self.language),
            Blank::Refused if column.is_required() => {
                return self.text(&message!("required", "必填"));
            }
            _ => String::new(),
        };
        if default.is_empty() { self.text(&message!("none", "無")) } else { escape(&default) }
    }

    /// Each set of choices that its column's row does not tell in full, once.
    pub fn choices<'a>(&self, schemas: impl IntoIterator<Item = &'a Schema>) -> String {
        let mut sets: Vec<(String, &Choices)> = Vec::new();
        for column in schemas.into_iter().flat_map(Schema::columns) {
            gather_choices(&column.field().holds, &column.name(), &mut sets);
        }
        let sections = sets.into_iter().map(|(name, choices)| {
            let mut table = self.table([
                message!("Value", "值"),
                message!("Or", "或填"),
                message!("Meaning", "說明"),
            ]);
            for choice in &choices.all {
                let help = choice.help.as_ref().map(|help| self.text(help)).unwrap_or_default();
                table.row([
                    escape(&choice.text()),
                    escape(choice.title.as_deref().unwrap_or("")),
                    help,
                ]);
            }
            format!("\n## {}\n\n{table}", self.text(&message!("Choices: {name}", "選項：{name}")))
        });
        sections.collect()
    }
}

fn is_brief(choices: &Choices) -> bool {
    choices.all.len() <= CHOICES_IN_A_ROW && choices.all.iter().all(|choice| choice.help.is_none())
}

fn set_name(choices: &Choices) -> Option<&str> {
    match &choices.name {
        TypeName::Existing(path) => path.rsplit("::").next(),
        TypeName::Defined(name) => Some(name),
        TypeName::Anonymous => None,
    }
}

fn gather_choices<'a>(holds: &'a Type, column: &str, sets: &mut Vec<(String, &'a Choices)>) {
    match &holds.kind {
        Kind::Choice(choices) if !is_brief(choices) => {
            let set = (set_name(choices).unwrap_or(column).to_owned(), choices);
            if !sets.contains(&set) {
                sets.push(set);
            }
        }
        Kind::List(item) => gather_choices(item, column, sets),
        Kind::Record(record) => {
            record.fields.iter().for_each(|field| gather_choices(&field.holds, column, sets));
        }
        _ => {}
    }
}

fn described(holds: &Type) -> Message {
    match (&holds.notation, &holds.reference) {
        (Some(notation), _) => message!("the {notation} notation", "{notation} 記法"),
        (None, Some(table)) => message!("a key of {table}", "{table} 的主鍵"),
        (None, None) => kind(holds),
    }
}

fn kind(holds: &Type) -> Message {
    match &holds.kind {
        Kind::Text | Kind::Record(_) | Kind::Map(_) | Kind::Union(_) => message!("text", "文字"),
        Kind::VerbatimText => message!("text, with its spaces kept", "文字，保留前後空白"),
        Kind::Date => message!("a date", "日期"),
        Kind::Time => message!("a time of day", "時刻"),
        Kind::DateTime => message!("a date and time", "日期與時間"),
        Kind::Integer(_) => message!("a whole number", "整數"),
        Kind::Number(_) => message!("a number", "數字"),
        Kind::Boolean => message!("yes or no", "是或否"),
        Kind::List(item) => {
            let item = described(item);
            Message::new(
                format!("a list, each {}", item.en()),
                format!("清單，每項是{}", item.zh()),
            )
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
