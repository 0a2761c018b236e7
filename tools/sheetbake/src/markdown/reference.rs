//! What each column and each choice means.

use sheetbake_import::{ImportedTable, Notations};
use sheetbake_model::{Blank, Choices, Field, Kind, Schema, Type};
use sheetbake_types::{Language, Message, message};

use super::{
    Table,
    cells::cell_text,
    escape::{escape, prose},
    limits::limits,
    shapes::{Part, described, is_brief, kind, parts_of, set_name, writing},
};
use crate::Place;

pub(crate) fn column_reference<'a>(
    tables: impl Iterator<Item = (&'a Schema, &'a ImportedTable)> + Clone,
    notations: &Notations,
    language: Language,
) -> String {
    let reference = Reference { notations, language };
    let mut page = String::new();
    for (schema, table) in tables.clone() {
        let sheets = table.sheets().iter().map(|it| reference.paragraph(Some(&whence(&it.source))));
        let (help, sheets) = (reference.paragraph(schema.help.as_ref()), String::from_iter(sheets));
        page += &format!("\n## {}\n\n{help}{sheets}{}", heading(schema), reference.columns(schema));
    }
    page + &reference.choices(tables.map(|(schema, _)| schema))
}

fn whence(source: &Place) -> Message {
    let file =
        source.file.as_deref().and_then(|file| file.file_name()).unwrap_or_default().display();
    match &source.sheet {
        Some(sheet) => message!("Sheet {sheet} of {file}.", "位於 {file} 的 {sheet} 工作表。"),
        None => message!("File {file}.", "位於 {file}。"),
    }
}

pub(super) fn heading(schema: &Schema) -> String {
    match &schema.title {
        Some(title) if *title != schema.name => escape(&format!("{} ({title})", schema.name)),
        _ => escape(&schema.name),
    }
}

#[derive(Clone, Copy)]
pub(super) struct Reference<'a> {
    pub notations: &'a Notations,
    pub language: Language,
}

impl Reference<'_> {
    pub fn text(&self, message: &Message) -> String {
        prose(message.text(self.language))
    }

    pub fn table<const N: usize>(&self, headers: [Message; N]) -> Table {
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
            let (name, holds) = (column.name(), &column.field().holds);
            let is_key = schema.key.contains(&name);
            let refers = holds.reference.as_ref().is_some_and(|table| *table != schema.name);
            let mut words = vec![if is_key && !refers { kind(holds) } else { described(holds) }];
            words.extend(is_key.then(|| match schema.key.join(" + ") {
                _ if schema.key.len() == 1 => message!("unique", "不可重複"),
                key => message!("{key} is unique", "{key} 不可重複"),
            }));
            let help = column.path().find_map(|field| field.help.as_ref());
            let blank = self.if_blank(column.field(), column.is_required());
            table.row(self.row([&name, &column.label()], words, holds, blank, help));
            for Part { name, field, variant } in parts_of(&name, holds) {
                let kind = variant.map(|it| it.title.clone().unwrap_or_else(|| it.text()));
                let only = kind.map(|kind| message!("for {kind}", "用於「{kind}」"));
                let words = only.into_iter().chain([described(&field.holds)]).collect();
                let names = [&name, field.title.as_ref().unwrap_or(&field.name)];
                let blank = self.if_blank(field, true);
                table.row(self.row(names, words, &field.holds, blank, field.help.as_ref()));
            }
        }
        table
    }

    fn row(
        &self,
        [name, label]: [&String; 2],
        words: Vec<Message>,
        holds: &Type,
        if_blank: String,
        help: Option<&Message>,
    ) -> [String; 5] {
        let words = words.iter().map(|it| escape(it.text(self.language)));
        let rules = writing(holds).into_iter().chain(limits(holds));
        let all = Vec::from_iter(words.chain(rules.map(|it| it.text(self.language).to_owned())));
        let holds = all.join(message!("; ", "；").text(self.language));
        [
            escape(name),
            escape(label),
            holds,
            if_blank,
            help.map(|it| self.text(it)).unwrap_or_default(),
        ]
    }

    fn if_blank(&self, field: &Field, is_required: bool) -> String {
        let default = match &field.blank {
            Blank::Default(value) => cell_text(value, &field.holds, self.notations, self.language),
            Blank::Refused if is_required => {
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

fn gather_choices<'a>(holds: &'a Type, column: &str, sets: &mut Vec<(String, &'a Choices)>) {
    match &holds.kind {
        Kind::Choice(choices) if !is_brief(choices) => {
            let set = (set_name(choices).unwrap_or(column).to_owned(), choices);
            if !sets.contains(&set) {
                sets.push(set);
            }
        }
        _ => holds.children().for_each(|child| gather_choices(child, column, sets)),
    }
}
