//! A game's workbooks as its own Rust types.

use std::path::Path;

use schemars::JsonSchema;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};
use sheetbake_import::{Importer, Notations};
use sheetbake_model::SchemaError;
use sheetbake_types::{Finding, Notation, message};

use crate::{Code, Diagnostic, Place, Report, Tables, derive};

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
        let (content, tables) = self
            .read(folder, report)
            .map_err(|faults| {
                report.extend(faults.iter().map(|it| Diagnostic::in_schema(it, None)))
            })
            .ok()?;
        for finding in self.checks.iter().flat_map(|check| check(&content)) {
            report.extend(locate(finding, &tables, folder));
        }
        (report.errors() == earlier_errors).then_some((content, tables))
    }

    fn read(
        &self,
        folder: &Path,
        report: &mut Report,
    ) -> Result<(Content, Tables), Vec<SchemaError>> {
        let schemas = derive::schemas::<Content>(&self.module, self.header_rows)?;
        let import = Importer::new(&self.notations).folder(folder, &schemas)?;
        let tables = Tables::new(schemas, import, self.notations.clone(), report);
        let json: Map<String, Value> = tables
            .imported()
            .map(|table| (table.name().to_owned(), table.snapshot().rows().collect()))
            .collect();
        let content = serde_json::from_value(json.into()).map_err(|_| {
            let message = message!(
                "a row struct refuses rows that its own schema allows; a programmer must make the two agree",
                "某個資料列結構不接受它的結構描述所允許的資料；請程式設計師讓兩者一致"
            );
            vec![SchemaError::new(&self.module, "", message)]
        })?;
        Ok((content, tables))
    }
}

fn locate(finding: Finding, tables: &Tables, folder: &Path) -> Option<Diagnostic> {
    match tables.imported().find(|table| table.name() == finding.table) {
        Some(table) => {
            (finding.cell.is_some() || table.is_complete()).then(|| table.locate(finding))
        }
        None => Some(Diagnostic::error(Code::FailedCheck, finding.message, Place::file(folder))),
    }
}
