//! Where rows stand in the workbooks, and what designers have noted beside them.

use std::{collections::BTreeMap, path::Path};

use serde::Serialize;
use sheetbake_import::{Grid, GridCell, Heading, Importer, TableSheet, is_mark_header};
use sheetbake_model::{Layout, workbook::column_letters};

use super::{
    Built,
    cell::Cell,
    columns::{Column, Source},
    section::Table,
};
use crate::report::portable;

const NOTE_MARKS: [char; 2] = ['#', '＃'];

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Sheet {
    file: String,
    name: Option<String>,
    is_vertical: bool,
    /// For each column, by language or else under "": the letters of its sheet column. For a
    /// vertical setting, its whole cell.
    spots: Vec<BTreeMap<String, String>>,
}

/// The sheets as they stand. Imported tables keep no notes, as no other output has them.
pub(super) struct Origins<'a> {
    grids: Vec<Grid>,
    /// Files are named from here.
    base: &'a Path,
}

impl<'a> Origins<'a> {
    pub fn read(importer: &Importer, content: &Path, base: &'a Path) -> Self {
        // The import has told of the files that cannot be read.
        Self { grids: importer.grids(content).0, base }
    }

    pub fn locate(&self, table: &mut Table, built: &Built) {
        for (row, start) in table.rows.iter_mut().zip(built.rows.starts()) {
            row.at = Some((start.sheet, start.row + 1));
        }
        for (at, sheet) in built.whole.sheets().iter().enumerate() {
            table.sheets.push(self.sheet(sheet, &table.columns, built));
            let grid = self.grids.iter().find(|it| {
                (&it.place.file, &it.place.sheet) == (&sheet.source.file, &sheet.source.sheet)
            });
            let Some((grid, heading)) = grid.zip(sheet.heading.as_ref()) else { continue };
            let notes = Notes { grid, heading, layout: &built.schema.layout };
            if heading.is_vertical {
                notes.add_to_settings(table, built);
            } else {
                notes.add_to_rows(table, at, sheet);
            }
        }
    }

    fn sheet(&self, sheet: &TableSheet, columns: &[Column], built: &Built) -> Sheet {
        let is_vertical = sheet.heading.as_ref().is_some_and(|it| it.is_vertical);
        let spot = |source: &Source| {
            let column = built.whole.column_position(&source.name)?;
            let cell = sheet.cell(*sheet.data_rows.first()?, column)?;
            let spot = if is_vertical { cell.to_string() } else { column_letters(cell.column) };
            Some((source.language.clone().unwrap_or_default(), spot))
        };
        let file = sheet.source.file.as_deref().unwrap_or(self.base);
        Sheet {
            file: portable(file.strip_prefix(self.base).unwrap_or(file)),
            name: sheet.source.sheet.clone(),
            is_vertical,
            spots: columns.iter().map(|it| it.sources.iter().filter_map(spot).collect()).collect(),
        }
    }
}

struct Notes<'a> {
    grid: &'a Grid,
    heading: &'a Heading,
    layout: &'a Layout,
}

impl Notes<'_> {
    fn cells(&self, row: u32) -> &[GridCell] {
        let found = self.grid.rows.binary_search_by_key(&row, |it| it.number);
        found.map_or(&[], |at| &self.grid.rows[at].cells)
    }

    fn text(&self, row: u32, column: u32) -> Option<&str> {
        self.cells(row).iter().find(|it| it.column == column).map(|it| &*it.text)
    }

    /// The cells of a header's row that head columns of notes.
    fn titles(&self, row: u32) -> impl Iterator<Item = &GridCell> {
        let is_note =
            |it: &&GridCell| it.text.starts_with(NOTE_MARKS) || self.layout.ignores(&it.text);
        self.cells(row).iter().filter(is_note)
    }

    fn add_to_rows(&self, table: &mut Table, at: usize, sheet: &TableSheet) {
        let Heading { row: names, last_row, titles, .. } = self.heading;
        for title in self.titles(*names).filter(|it| !titles.contains_key(&it.column)) {
            let own =
                Some(title.text.trim_start_matches(NOTE_MARKS).trim()).filter(|it| !it.is_empty());
            let below = || (names + 1..=*last_row).find_map(|row| self.text(row, title.column));
            let column = Column::of_notes(own.or_else(below).unwrap_or_default());
            let known = table.columns.iter().position(|it| it.name == column.name);
            let (position, mut is_used) = (known.unwrap_or(table.columns.len()), false);
            for row in &mut table.rows {
                let Some((_, next)) = row.at.filter(|it| it.0 == at) else { continue };
                let further =
                    (next..).take_while(|it| sheet.further_rows.binary_search(it).is_ok());
                let lines = [next - 1].into_iter().chain(further);
                for line in lines.filter_map(|it| self.text(it, title.column)) {
                    row.cells.resize(row.cells.len().max(position + 1), Cell::Blank);
                    row.cells[position] = Cell::Text(match &row.cells[position] {
                        Cell::Text(above) => format!("{above}\n{line}"),
                        _ => line.to_owned(),
                    });
                    is_used = true;
                }
            }
            if is_used {
                table.columns.extend(known.is_none().then_some(column));
                let spots = &mut table.sheets[at].spots;
                spots.resize(table.columns.len(), BTreeMap::new());
                spots[position].entry(String::new()).or_insert(column_letters(title.column));
            }
        }
    }

    fn add_to_settings(&self, table: &mut Table, built: &Built) {
        let Some(title_row) = self.heading.title_row else { return };
        for column in &mut table.columns {
            let positions =
                column.sources.iter().filter_map(|it| built.whole.column_position(&it.name));
            let rows = positions.filter_map(|it| self.heading.columns.get(it)).flatten();
            let notes = rows.flat_map(|&row| {
                self.titles(title_row).filter_map(move |title| {
                    let text = self.text(row, title.column)?;
                    // The name of a slip says nothing without its header.
                    Some(match is_mark_header(&title.text) {
                        true => format!("{} {text}", title.text),
                        false => text.to_owned(),
                    })
                })
            });
            let notes = Vec::from_iter(notes);
            if !notes.is_empty() {
                column.note = Some(notes.join("\n"));
            }
        }
    }
}
