//! A scratch folder of spreadsheets, and what a build makes of it after `init`.

use std::fs;

use rust_xlsxwriter::{ExcelDateTime, Format, Workbook};
use serde_json::Value;
use sheetbake_import::{Diagnostic, Importer, Notations};
use sheetbake_init::Proposal;
use sheetbake_model::Schema;
use tempfile::TempDir;

pub struct Folder(TempDir);

pub struct Started {
    pub proposal: Proposal,
    /// Each table's schema and rows.
    tables: Vec<(Schema, Value)>,
    /// What a build tells.
    pub faults: Vec<Diagnostic>,
}

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn file(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self
    }

    /// Each sheet is a name, and lines of cells between `¦`. A `<` is merged into the cell to its
    /// left. Numbers and dates are stored as such, unless a `'` comes first.
    pub fn workbook(self, name: &str, sheets: &[(&str, &str)]) -> Self {
        let (mut workbook, day) = (Workbook::new(), Format::new().set_num_format("yyyy-mm-dd"));
        for (name, lines) in sheets {
            let sheet = workbook.add_worksheet().set_name(*name).unwrap();
            for (row, line) in (0..).zip(lines.lines()) {
                let cells: Vec<_> = line.split('¦').map(str::trim).collect();
                for (column, text) in (0..).zip(&cells).filter(|(_, it)| !["", "<"].contains(it)) {
                    let merged =
                        cells[usize::from(column) + 1..].iter().take_while(|it| **it == "<");
                    match (merged.count() as u16, text.parse::<f64>()) {
                        (0, Ok(number)) => sheet.write(row, column, number),
                        (0, _)
                            if text.len() == 10
                                && let Ok(date) = ExcelDateTime::parse_from_str(text) =>
                        {
                            sheet.write_with_format(row, column, date, &day)
                        }
                        (0, _) => sheet.write(row, column, text.trim_start_matches('\'')),
                        (more, _) => {
                            sheet.merge_range(row, column, row, column + more, text, &Format::new())
                        }
                    }
                    .unwrap();
                }
            }
        }
        self.file(name, workbook.save_to_buffer().unwrap())
    }

    /// Whatever a build then tells.
    pub fn try_start(&self) -> Started {
        let notations = Notations::default();
        let importer = Importer::new(&notations);
        let proposal = sheetbake_init::propose(&importer, self.0.path(), &[], &[]);
        assert_eq!(proposal.refusals, []);
        let schemas = proposal.tables.iter().map(|it| Schema::parse(&it.name, &it.schema).unwrap());
        let schemas: Vec<_> = schemas.collect();
        let import = importer.folder(self.0.path(), &schemas).unwrap();
        let rows = import.tables.iter().map(|it| it.snapshot().rows().collect());
        Started {
            proposal,
            tables: schemas.into_iter().zip(rows).collect(),
            faults: import.diagnostics,
        }
    }

    /// A build must then tell nothing.
    #[track_caller]
    pub fn start(&self) -> Started {
        let started = self.try_start();
        assert_eq!(started.faults, [], "{:#?}", started.proposal.tables);
        started
    }
}

/// One sheet, whose table is called `t`.
#[track_caller]
pub fn sheet(lines: &str) -> Started {
    Folder::new().workbook("t.xlsx", &[("Sheet1", lines)]).start()
}

impl Started {
    #[track_caller]
    fn table(&self, name: &str) -> &(Schema, Value) {
        let found = self.tables.iter().find(|(it, _)| it.name == name);
        found.unwrap_or_else(|| panic!("{name} is not among {:?}", self.names()))
    }

    pub fn names(&self) -> Vec<&str> {
        self.tables.iter().map(|(it, _)| it.name.as_str()).collect()
    }

    #[track_caller]
    pub fn rows(&self, table: &str) -> &Value {
        &self.table(table).1
    }

    #[track_caller]
    pub fn schema(&self, table: &str) -> &Value {
        &self.table(table).0.json
    }

    #[track_caller]
    pub fn column(&self, table: &str, name: &str) -> &Value {
        &self.schema(table)["properties"][name]
    }

    /// The code and cell of each diagnostic of `init`.
    pub fn told(&self) -> Vec<String> {
        let brief = |it: &Diagnostic| {
            format!("{} {}", it.code, it.place.cell.map(|it| it.to_string()).unwrap_or_default())
        };
        self.proposal.diagnostics.iter().map(brief).collect()
    }

    pub fn notes(&self) -> Vec<&str> {
        self.proposal.tables.iter().flat_map(|it| &it.notes).map(|it| it.en()).collect()
    }
}
