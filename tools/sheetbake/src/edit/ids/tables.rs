//! The content before a command, faults and all.

use serde_json::Value as Json;
use sheetbake_import::{History, Interpreter, Reference, RowAt, Survey};
use sheetbake_model::Schema;
use sheetbake_spelling::nearest;
use sheetbake_types::{Message, message};

use crate::{
    Code, Diagnostic, Place,
    edit::{Content, Refusal, layout::Layout, set::no_table},
};

/// Tables go by their position among the schemas.
pub(super) struct Present<'a> {
    pub content: &'a Content<'a>,
    pub survey: Survey,
    pub history: History,
}

impl<'a> Present<'a> {
    pub fn read(content: &'a Content<'a>) -> Result<Self, Refusal> {
        let importer = content.importer();
        let history = importer.history(content.folder).map_err(|it| Refusal(vec![*it]))?;
        Ok(Self { content, survey: importer.survey(content.folder, &content.schemas)?, history })
    }

    /// A cell that cannot be read may name any row.
    pub fn refuse_if_unread(&self) -> Result<(), Refusal> {
        let hides = |it: &&Diagnostic| {
            it.is_error() && !matches!(it.code, Code::VanishedId | Code::DanglingReference)
        };
        let faults = Vec::from_iter(self.survey.diagnostics.iter().filter(hides).cloned());
        if faults.is_empty() {
            return Ok(());
        }
        let message = message!(
            "the faults above may hide cells that name the row; mend them first",
            "上面的問題可能讓提到這一列的儲存格被漏掉；請先修正"
        );
        Err(Refusal([faults, Refusal::new(message, Place::file(self.content.folder)).0].concat()))
    }

    pub fn table(&self, name: &str) -> Result<usize, Refusal> {
        let table = self.position(name).ok_or_else(|| no_table(self.content, name))?;
        self.schema(table).key_field().map(|_| table).ok_or_else(|| {
            let message = message!(
                "{name} has no key of one column, so nothing can refer to its rows",
                "{name} 沒有單一欄位的主鍵，所以不會有東西引用它的資料列"
            );
            self.refuse(table, message)
        })
    }

    pub fn position(&self, name: &str) -> Option<usize> {
        self.content.schemas.iter().position(|it| it.name == name)
    }

    pub fn schema(&self, table: usize) -> &'a Schema {
        &self.content.schemas[table]
    }

    pub fn schemas(&self) -> impl Iterator<Item = (usize, &'a Schema)> + use<'a> {
        self.content.schemas.iter().enumerate()
    }

    pub fn layouts(&self, table: usize) -> Vec<Layout<'_>> {
        Layout::all(self.schema(table), &self.survey.tables[table]).unwrap_or_default()
    }

    pub fn interpreter(&self, table: usize) -> Result<Interpreter<'a>, Refusal> {
        Ok(Interpreter::new(self.schema(table), self.content.notations).map_err(|it| vec![it])?)
    }

    /// A key may be spelt in any way that its cells may.
    pub fn key(&self, table: usize, typed: &str) -> Result<String, Refusal> {
        let schema = self.schema(table);
        let Some(field) = schema.key_field() else { return Ok(typed.to_owned()) };
        match self.interpreter(table)?.read(&field.holds, &field.name, typed) {
            Ok(Json::Null) => {
                Err(self.refuse(table, message!("an id cannot be blank", "代號不能是空白")))
            }
            Ok(key) => Ok(super::text::key_text(&key)),
            Err(mut fault) => {
                fault.place = self.survey.tables[table].source().clone();
                Err(Refusal(vec![*fault]))
            }
        }
    }

    pub fn find(&self, table: usize, key: &str) -> Option<RowAt> {
        self.survey.tables[table].keys().into_iter().find(|it| it.0 == key).map(|it| it.1)
    }

    pub fn rows(&self, table: usize) -> impl Iterator<Item = (RowAt, &Json)> {
        let sheets = self.survey.tables[table].sheets().iter().enumerate();
        sheets.flat_map(|(sheet, it)| {
            it.readings.iter().map(move |it| (RowAt { sheet, row: it.row }, &it.value))
        })
    }

    pub fn row(&self, table: usize, start: RowAt) -> Option<&Json> {
        self.rows(table).find(|it| it.0 == start).map(|it| it.1)
    }

    pub fn key_cell(&self, table: usize, start: RowAt) -> Option<Place> {
        self.survey.tables[table].place_in(start, self.schema(table).key.first()?)
    }

    /// With the table that each stands in. A key that is typed as a reference to itself is none.
    pub fn references(&self, table: usize, key: &str) -> Vec<(usize, Reference)> {
        let schema = self.schema(table);
        let all = self.survey.tables.iter().enumerate().flat_map(|(from, it)| {
            it.references_to(&schema.name, key).into_iter().map(move |it| (from, it))
        });
        all.filter(|(from, it)| *from != table || it.place.column.as_ref() != schema.key.first())
            .collect()
    }

    /// `None` for a blank cell.
    pub fn text(&self, place: &Place) -> Option<&str> {
        let mut sheets = self.survey.sheets.iter();
        let sheet =
            sheets.find(|it| it.place.file == place.file && it.place.sheet == place.sheet)?;
        sheet.cells.get(&place.cell?).map(String::as_str)
    }

    pub fn refuse(&self, table: usize, message: Message) -> Refusal {
        Refusal::new(message, self.survey.tables[table].source().clone())
    }

    pub fn no_row(&self, table: usize, key: &str) -> Refusal {
        let (name, keys) = (&self.schema(table).name, self.survey.tables[table].keys());
        let refusal = self
            .refuse(table, message!("{name} has no row \"{key}\"", "{name} 沒有「{key}」這一列"));
        let meant = match self.history.last_change(name, key) {
            Some(change) => change.new_id.as_deref(),
            None => nearest(key, keys.iter().map(|it| (it.0, it.0))).or_else(|| {
                // A designer knows a row by its name.
                let named = self.rows(table).filter(|(_, row)| has_text(row, key));
                let [(start, _)] = Vec::from_iter(named)[..] else { return None };
                keys.iter().find(|it| it.1 == start).map(|it| it.0)
            }),
        };
        refusal.with_help(match meant {
            Some(meant) => message!("did you mean \"{meant}\"?", "是不是指「{meant}」？"),
            None if self.history.last_change(name, key).is_some() => {
                message!("it is retired already", "它已經退役了")
            }
            None => message!("give the id as its cell has it", "請照儲存格裡的寫法填代號"),
        })
    }
}

fn has_text(value: &Json, text: &str) -> bool {
    match value {
        Json::Object(fields) => fields.values().any(|it| has_text(it, text)),
        _ => value == text,
    }
}
