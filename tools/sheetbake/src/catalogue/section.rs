//! One game's tables, as the page is given them.

use serde::Serialize;
use serde_json::Value;
use sheetbake_import::Notations;
use sheetbake_model::Schema;
use sheetbake_types::Language;

use super::{
    Built, Earlier, Extras, Measure,
    cell::{Cell, Target},
    changes::Change,
    columns::{Column, ColumnKind},
    languages::{Tongue, Words},
    origins::{Origins, Sheet},
    pictures::Pictures,
    reading::{FindPicture, Keys, Reader, together},
    renames::Former,
};
use crate::{Tables, markdown::name_columns};

/// How many cells name a row that has neither name nor key.
const NAMING_CELLS: usize = 2;

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Section {
    pub name: String,
    pub title: Words,
    pub tables: Vec<Table>,
    pub changes: Vec<Change>,
    /// Whether the content has changed since its strength was measured.
    is_stale: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Table {
    pub name: String,
    pub title: Words,
    help: Option<Words>,
    pub has_key: bool,
    /// Whether its one row is a list of settings.
    pub is_settings: bool,
    pub columns: Vec<Column>,
    pub sheets: Vec<Sheet>,
    pub rows: Vec<Row>,
}

#[derive(Default, Serialize)]
pub(super) struct Row {
    /// In a table with no key, its number.
    pub key: String,
    pub name: Words,
    pub cells: Vec<Cell>,
    /// Its sheet among the table's, and its row there as the sheet numbers it.
    pub at: Option<(usize, u32)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub card: Option<Words>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pictures: Vec<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    measure: Option<Measure>,
    /// What each cell was made from.
    #[serde(skip)]
    pub values: Vec<Vec<Value>>,
    /// Only a row of an earlier revision has one.
    #[serde(skip)]
    pub former: Option<Former>,
}

/// Whether a number was typed as a percentage, given its table, row and column.
type IsPercentage<'a> = dyn Fn(Target, &str, f64) -> bool + 'a;

impl Section {
    pub fn new(
        built: &[Built],
        notations: &Notations,
        languages: &[Tongue],
        find_picture: &mut FindPicture,
    ) -> Self {
        let rows = built.iter().map(|it| (it.schema, it.rows.snapshot().rows().collect()));
        let is_percentage = |(table, row): Target, column: &str, number| {
            built[table].rows.percentages(column)(row, number)
        };
        Self::of_rows(&Vec::from_iter(rows), notations, languages, find_picture, &is_percentage)
    }

    pub fn of_earlier(tables: &Tables, earlier: &Earlier, languages: &[Tongue]) -> Self {
        let rows =
            tables.schemas.iter().map(|schema| (schema, earlier.rows(&schema.name).to_vec()));
        let rows = Vec::from_iter(rows);
        let mut this =
            Self::of_rows(&rows, &tables.notations, languages, &mut |_| None, &|_, _, _| false);
        for table in &mut this.tables {
            for (position, row) in table.rows.iter_mut().enumerate() {
                row.former = earlier.former(&table.name, position);
            }
        }
        this
    }

    fn of_rows(
        tables: &[(&Schema, Vec<Value>)],
        notations: &Notations,
        languages: &[Tongue],
        find_picture: &mut FindPicture,
        is_percentage: &IsPercentage,
    ) -> Self {
        let (keys, mut this) = (&Keys::new(tables), Self::default());
        for (at, (schema, values)) in tables.iter().enumerate() {
            let (mut table, own) = (Table::new(schema, values.len(), languages), schema.columns());
            for (position, value) in values.iter().enumerate() {
                let key = schema.key_text(value).unwrap_or_else(|| (position + 1).to_string());
                let mut row = Row { key, ..Row::default() };
                for column in &table.columns {
                    let values = column.sources.iter().map(|it| own[it.position].value(value));
                    let values = Vec::from_iter(values.map(|it| it.cloned().unwrap_or_default()));
                    row.cells.push(together(column.sources.iter().zip(&values).map(
                        |(it, value)| {
                            let mut reader = Reader {
                                keys,
                                notations,
                                languages,
                                find_picture,
                                is_percentage: &|number| {
                                    is_percentage((at, position), &it.name, number)
                                },
                                key_of: (column.kind == ColumnKind::Key).then_some((at, position)),
                            };
                            (
                                it.language.clone(),
                                reader.cell(value, &own[it.position].field().holds),
                            )
                        },
                    )));
                    row.values.push(values);
                }
                table.rows.push(row);
            }
            this.tables.push(table);
        }
        this.name_rows(languages);
        this
    }

    /// Rows that have no name borrow those of the rows that they link to, so they come last.
    fn name_rows(&mut self, languages: &[Tongue]) {
        let (named, nameless): (Vec<_>, Vec<_>) = (0..self.tables.len())
            .partition(|&at| self.tables[at].column(ColumnKind::Name).is_some());
        for at in named.into_iter().chain(nameless) {
            let table = &self.tables[at];
            let name = |row| Words::in_each(languages, |it| self.name_for(table, row, it));
            let names = Vec::from_iter(table.rows.iter().map(name));
            self.tables[at].rows.iter_mut().zip(names).for_each(|(row, name)| row.name = name);
        }
    }

    fn name_for(&self, table: &Table, row: &Row, language: &Tongue) -> String {
        let text = |cell: &Cell| Some(self.text(cell, language)).filter(|it| !it.is_empty());
        let of_kind = |kind| text(&row.cells[table.column(kind)?]);
        match of_kind(ColumnKind::Name).or_else(|| of_kind(ColumnKind::Key)) {
            Some(name) => name,
            None if table.is_settings => table.title.get(language).to_owned(),
            None if table.has_key => row.key.clone(),
            None => {
                Vec::from_iter(row.cells.iter().filter_map(text).take(NAMING_CELLS)).join(" · ")
            }
        }
    }

    pub fn text(&self, cell: &Cell, language: &Tongue) -> String {
        cell.text(language, &|(table, row)| {
            let row = &self.tables[table].rows[row];
            language.pick(&row.name.0).unwrap_or(&row.key).clone()
        })
    }

    /// Gives each row its place in the workbooks, and the notes that stand beside it there.
    pub fn locate(&mut self, built: &[Built], origins: &Origins) {
        self.tables.iter_mut().zip(built).for_each(|(table, built)| origins.locate(table, built));
    }

    pub fn adorn(&mut self, extras: &Extras, pictures: &mut Pictures) {
        self.is_stale = extras.is_stale;
        for table in &mut self.tables {
            let measures = extras.measures.get(&table.name);
            for (position, row) in table.rows.iter_mut().enumerate() {
                row.measure = measures.and_then(|it| it.get(&row.key)).cloned();
                if let Some(own) = extras.of_row(&table.name, position) {
                    row.card = Some(own.card.clone()).filter(|it| !it.0.is_empty());
                    row.pictures = own.pictures.iter().map(|png| pictures.add_png(png)).collect();
                }
            }
        }
    }
}

impl Table {
    fn new(schema: &Schema, rows: usize, languages: &[Tongue]) -> Self {
        let is_settings = rows == 1 && schema.key.is_empty() && schema.layout.vertical.is_some();
        let (own, mut columns) = (schema.columns(), Column::all_of(schema, languages));
        if let Some(name) =
            name_columns(schema, &own, Language::English).first().map(|it| it.name())
        {
            let has_it = |it: &&mut Column| it.sources.iter().any(|it| it.name == name);
            let found = columns.iter_mut().filter(|_| !is_settings).find(has_it);
            found.into_iter().for_each(|column| column.kind = ColumnKind::Name);
        }
        Self {
            name: schema.name.clone(),
            title: Words::label(&schema.name, schema.title.as_deref()),
            help: schema.help.as_ref().map(Words::of_message),
            has_key: !schema.key.is_empty(),
            is_settings,
            columns,
            sheets: Vec::new(),
            rows: Vec::new(),
        }
    }

    pub fn column(&self, kind: ColumnKind) -> Option<usize> {
        self.columns.iter().position(|it| it.kind == kind)
    }
}
