//! A game's workbooks as its own Rust types.

use std::{path::Path, process::ExitCode};

use schemars::JsonSchema;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};
use sheetbake_import::{Importer, Notations};
use sheetbake_model::SchemaError;
use sheetbake_types::{Finding, Notation, message};

use crate::{Code, Diagnostic, Place, Report, ReportStyle, Set, Tables, derive, edit};

type Check<Content> = Box<dyn Fn(&Content) -> Vec<Finding> + Send + Sync>;

/// Loads a folder of workbooks as `Content`: a struct with one `Table` field per table.
pub struct Pipeline<Content> {
    module: String,
    header_rows: u32,
    notations: Notations,
    checks: Vec<Check<Content>>,
}

impl<Content: JsonSchema + DeserializeOwned> Pipeline<Content> {
    /// `module` is the path at which generated Rust finds every struct and enum of the rows.
    pub fn new(module: &str) -> Self {
        let (notations, checks) = Default::default();
        Self { module: module.to_owned(), header_rows: 1, notations, checks }
    }

    /// How many rows a header takes, in the tables that do not say so themselves.
    #[must_use]
    pub fn header_rows(self, header_rows: u32) -> Self {
        Self { header_rows, ..self }
    }

    /// Adds a notation, for the columns whose `x-cell` names it.
    #[must_use]
    pub fn notation<N: Notation + Serialize + DeserializeOwned>(mut self) -> Self {
        self.notations.add::<N>();
        self
    }

    /// Adds a check of the game's own.
    ///
    /// It runs even when rows are broken, so that one run reports every fault. It must therefore
    /// expect rows to be missing and references to dangle.
    #[must_use]
    pub fn check(
        mut self,
        check: impl Fn(&Content) -> Vec<Finding> + Send + Sync + 'static,
    ) -> Self {
        self.checks.push(Box::new(check));
        self
    }

    /// Reads and checks the folder. Returns nothing if it has added an error to the report.
    pub fn load(&self, folder: &Path, report: &mut Report) -> Option<(Content, Tables)> {
        let earlier_errors = report.errors();
        let read = derive::schemas::<Content>(&self.module, self.header_rows).and_then(|schemas| {
            let import = Importer::new(&self.notations).folder(folder, &schemas)?;
            Ok(Tables::new(schemas, import, self.notations.clone(), report))
        });
        let tables = read.map_err(|faults| report_in_schemas(&faults, report)).ok()?;
        let content = self.checked(&tables, folder, report)?;
        (report.errors() == earlier_errors).then_some((content, tables))
    }

    /// Runs the `set` command on a table of the folder, with every check, and prints the outcome.
    pub fn set(&self, folder: &Path, table: &str, set: &Set, style: &ReportStyle) -> ExitCode {
        self.edit(folder, style, |content| set.run(content, table, style))
    }

    /// Runs the `sync` command on the folder, and prints the outcome.
    pub fn sync(&self, folder: &Path, style: &ReportStyle) -> ExitCode {
        self.edit(folder, style, |content| edit::sync(content, style))
    }

    fn edit(
        &self,
        folder: &Path,
        style: &ReportStyle,
        run: impl FnOnce(&edit::Content) -> ExitCode,
    ) -> ExitCode {
        match derive::schemas::<Content>(&self.module, self.header_rows) {
            Ok(schemas) => run(&edit::Content {
                folder,
                schemas,
                notations: &self.notations,
                encoding: None,
                check: &|tables, report| drop(self.checked(tables, folder, report)),
            }),
            Err(faults) => {
                let mut report = Report::default();
                report_in_schemas(&faults, &mut report);
                report.print(style)
            }
        }
    }

    fn checked(&self, tables: &Tables, folder: &Path, report: &mut Report) -> Option<Content> {
        let content = self.typed(tables).map_err(|it| report_in_schemas(&it, report)).ok()?;
        for finding in self.checks.iter().flat_map(|check| check(&content)) {
            report.extend(locate(finding, tables, folder));
        }
        Some(content)
    }

    fn typed(&self, tables: &Tables) -> Result<Content, Vec<SchemaError>> {
        let json: Map<String, Value> = tables
            .imported()
            .map(|table| (table.name().to_owned(), table.snapshot().rows().collect()))
            .collect();
        serde_json::from_value(json.into()).map_err(|_| {
            let message = message!(
                "a row struct refuses rows that its own schema allows; a programmer must make the two agree",
                "某個資料列結構不接受它的結構描述所允許的資料；請程式設計師讓兩者一致"
            );
            vec![SchemaError::new(&self.module, "", message)]
        })
    }
}

fn report_in_schemas(faults: &[SchemaError], report: &mut Report) {
    report.extend(faults.iter().map(|fault| Diagnostic::in_schema(fault, None)));
}

fn locate(finding: Finding, tables: &Tables, folder: &Path) -> Option<Diagnostic> {
    match tables.imported().find(|table| table.name() == finding.table) {
        Some(table) => {
            (finding.cell.is_some() || table.is_complete()).then(|| table.locate(finding))
        }
        None => Some(Diagnostic::error(Code::FailedCheck, finding.message, Place::file(folder))),
    }
}
