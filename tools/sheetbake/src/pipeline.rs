//! A game's workbooks as its own Rust types.

use std::{path::Path, process::ExitCode};

use schemars::JsonSchema;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};
use sheetbake_import::{Importer, Notations};
use sheetbake_model::SchemaError;
use sheetbake_types::{Finding, Notation, message};

use crate::{
    Code, Diagnostic, Place, Report, Tables, Translation, derive, report::in_schemas,
    translation::Translations,
};
#[cfg(feature = "edit")]
use crate::{IdCommand, ReportStyle, Set, edit};

type Check<Content> = Box<dyn Fn(&Content) -> Vec<Finding> + Send + Sync>;

/// Loads a folder of workbooks as `Content`: a struct with one `Table` field per table.
///
/// ```
/// use sheetbake::{Pipeline, Report};
/// use sheetbake_types::{Finding, Id, Table, Text, message, row};
///
/// #[derive(Clone, Copy, serde::Deserialize, schemars::JsonSchema)]
/// struct Item { id: Id<Item>, price: u32 }
/// row!(Item in "items", key id: Text);
///
/// #[derive(serde::Deserialize, schemars::JsonSchema)]
/// struct Content { items: Table<Item> }
///
/// let pipeline = Pipeline::<Content>::new("my_game").header_rows(2).check(|content| {
///     let free = content.items.iter().enumerate().filter(|(_, item)| item.price == 0);
///     let fault = || message!("nothing is free", "價格不能是 0");
///     free.map(|(row, _)| Finding::in_cell::<Item>(row, "price", fault())).collect()
/// });
///
/// let folder = tempfile::tempdir()?;
/// std::fs::write(folder.path().join("items.csv"), "id,price\n編號,價格\naxe,0\n")?;
/// let mut report = Report::default();
/// assert!(pipeline.load(folder.path(), &mut report).is_none());
/// assert_eq!(report.diagnostics()[0].place.cell.unwrap().to_string(), "B3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Pipeline<Content> {
    module: String,
    header_rows: u32,
    table_prefix: String,
    notations: Notations,
    pub(crate) translations: Translations,
    checks: Vec<Check<Content>>,
    has_usual_slips: bool,
}

impl<Content: JsonSchema + DeserializeOwned> Pipeline<Content> {
    /// `module` is the path at which generated Rust finds every struct and enum of the rows.
    pub fn new(module: &str) -> Self {
        let (table_prefix, notations, translations, checks) = Default::default();
        Self {
            module: module.to_owned(),
            header_rows: 1,
            table_prefix,
            notations,
            translations,
            checks,
            has_usual_slips: false,
        }
    }

    /// How many rows a header takes, in the tables that do not say so themselves.
    #[must_use]
    pub fn header_rows(self, header_rows: u32) -> Self {
        Self { header_rows, ..self }
    }

    /// What your commands want before a table's name, such as `arena/`. Diagnostics that advise a
    /// command put it there.
    #[must_use]
    pub fn table_prefix(self, prefix: &str) -> Self {
        Self { table_prefix: prefix.to_owned(), ..self }
    }

    /// Takes every column `name` for `x-distinct` and every number for `x-outliers`, except those
    /// that say otherwise. A new table then has its slips told without a word in its struct.
    #[must_use]
    pub fn usual_slips(self) -> Self {
        Self { has_usual_slips: true, ..self }
    }

    /// Adds a notation, for the columns whose `x-cell` names it.
    ///
    /// ```
    /// use sheetbake::{Pipeline, Report};
    /// use sheetbake_types::{Message, Notation, Table, row};
    ///
    /// #[derive(Clone, Copy, serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
    /// #[schemars(extend("x-cell" = "stars"))]
    /// struct Stars { count: u8 }
    ///
    /// impl Notation for Stars {
    ///     const NAME: &'static str = "stars";
    ///
    ///     fn parse(cell: &str) -> Result<Self, Message> {
    ///         Ok(Self { count: cell.matches('★').take(5).count() as u8 })
    ///     }
    ///
    ///     fn write(&self) -> String {
    ///         "★".repeat(self.count.into())
    ///     }
    /// }
    ///
    /// #[derive(Clone, Copy, serde::Deserialize, schemars::JsonSchema)]
    /// struct Item { rarity: Stars }
    /// row!(Item in "items");
    /// # #[derive(serde::Deserialize, schemars::JsonSchema)]
    /// # struct Content { items: Table<Item> }
    ///
    /// let folder = tempfile::tempdir()?;
    /// std::fs::write(folder.path().join("items.csv"), "rarity\n★★★\n")?;
    /// let pipeline = Pipeline::<Content>::new("my_game").notation::<Stars>();
    /// let (content, _) = pipeline.load(folder.path(), &mut Report::default()).unwrap();
    /// assert_eq!(content.items.rows()[0].rarity.count, 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn notation<N: Notation + Serialize + DeserializeOwned>(mut self) -> Self {
        self.notations.add::<N>();
        self
    }

    /// Adds a language, for the objects that have `x-languages`. [`Translation`] has an example.
    #[must_use]
    pub fn translation(mut self, translation: Translation) -> Self {
        self.translations.0.push(translation);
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
            let (widened, translations) = (self.translations.widen(&schemas)?, &self.translations);
            let importer = Importer::new(&self.notations).table_prefix(&self.table_prefix);
            let mut import = importer.folder(folder, &widened)?;
            for (table, schema) in import.tables.iter_mut().zip(&schemas) {
                if translations.converts(schema) {
                    table.fill_in(|row| translations.convert(&schema.row, row));
                }
            }
            Ok(Tables::new(widened, import, self.notations.clone(), report).declared_as(schemas))
        });
        let tables = read.map_err(|faults| report.extend(in_schemas(&faults))).ok()?;
        let content = self.checked(&tables, folder, report)?;
        (report.errors() == earlier_errors).then_some((content, tables))
    }

    /// Runs the `set` command on a table of the folder, with every check, and prints the outcome.
    /// [`Set`] has an example.
    #[cfg(feature = "edit")]
    pub fn set(&self, folder: &Path, table: &str, set: &Set, style: &ReportStyle) -> ExitCode {
        self.edit(folder, style, |content| set.run(content, table, style))
    }

    /// Runs `refs`, `rename` or `retire` on a table of the folder, and prints the outcome.
    ///
    /// ```
    /// # use sheetbake_types::{Id, Table, Text, row};
    /// # #[derive(Clone, Copy, serde::Deserialize, schemars::JsonSchema)]
    /// # struct Item { id: Id<Item>, price: u32 }
    /// # row!(Item in "items", key id: Text);
    /// # #[derive(serde::Deserialize, schemars::JsonSchema)]
    /// # struct Content { items: Table<Item> }
    /// # let folder = tempfile::tempdir()?;
    /// # let content = folder.path();
    /// use clap::Parser;
    /// use sheetbake::{IdCommand, Pipeline, Report, ReportStyle};
    ///
    /// #[derive(Parser)]
    /// struct Rename {
    ///     table: String,
    ///     #[command(flatten)]
    ///     ids: sheetbake::Rename,
    /// }
    ///
    /// let (pipeline, style) = (Pipeline::<Content>::new("my_game"), ReportStyle::default());
    /// std::fs::write(content.join("items.csv"), "id,price\nax,40\n")?;
    /// pipeline.release_ids(content, &style);
    /// std::fs::write(content.join("items.csv"), "id,price\naxe,40\n")?;
    /// assert!(pipeline.load(content, &mut Report::default()).is_none());
    ///
    /// let Rename { table, ids } = Rename::parse_from(["rename", "items", "ax", "axe"]);
    /// pipeline.ids(content, &table, &IdCommand::Rename(ids), &style);
    /// assert!(pipeline.load(content, &mut Report::default()).is_some());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[cfg(feature = "edit")]
    pub fn ids(
        &self,
        folder: &Path,
        table: &str,
        command: &IdCommand,
        style: &ReportStyle,
    ) -> ExitCode {
        self.edit(folder, style, |content| command.run(content, table, style))
    }

    /// Runs the `release-ids` command on the folder, and prints the outcome. [`ids`](Self::ids) has
    /// an example.
    #[cfg(feature = "edit")]
    pub fn release_ids(&self, folder: &Path, style: &ReportStyle) -> ExitCode {
        self.edit(folder, style, |content| edit::release_ids(content, style))
    }

    /// Runs the `sync` command on the folder, and prints the outcome.
    ///
    /// ```
    /// # use sheetbake_types::{Id, Table, Text, row};
    /// # #[derive(Clone, Copy, serde::Deserialize, schemars::JsonSchema)]
    /// # struct Item { id: Id<Item>, price: u32 }
    /// # row!(Item in "items", key id: Text);
    /// # #[derive(serde::Deserialize, schemars::JsonSchema)]
    /// # struct Content { items: Table<Item> }
    /// # let folder = tempfile::tempdir()?;
    /// # let content = folder.path();
    /// use sheetbake::{Pipeline, ReportStyle};
    ///
    /// Pipeline::<Content>::new("my_game").sync(content, &ReportStyle::default());
    /// assert!(content.join("items.xlsx").exists());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[cfg(feature = "edit")]
    pub fn sync(&self, folder: &Path, style: &ReportStyle) -> ExitCode {
        self.sync_with_rows(folder, &[], style)
    }

    /// Like [`sync`](Self::sync), and adds each of the `needed` rows whose key its table lacks. That
    /// is for rows that the program asks for by name, such as its texts.
    ///
    /// ```
    /// # use sheetbake_types::{Id, Table, Text, row};
    /// # #[derive(Clone, Copy, serde::Deserialize, schemars::JsonSchema)]
    /// # struct Item { id: Id<Item>, price: u32 }
    /// # row!(Item in "items", key id: Text);
    /// # #[derive(serde::Deserialize, schemars::JsonSchema)]
    /// # struct Content { items: Table<Item> }
    /// # let folder = tempfile::tempdir()?;
    /// # let content = folder.path();
    /// use serde_json::json;
    /// use sheetbake::{Pipeline, Report, ReportStyle};
    ///
    /// let (pipeline, style) = (Pipeline::<Content>::new("my_game"), ReportStyle::default());
    /// let item = |id, price| json!({ "id": id, "price": price });
    /// pipeline.sync_with_rows(content, &[("items", vec![item("axe", 40)])], &style);
    /// let more = vec![item("axe", 1), item("bow", 2), item("cap", 3)];
    /// pipeline.sync_with_rows(content, &[("items", more)], &style);
    ///
    /// let (loaded, _) = pipeline.load(content, &mut Report::default()).unwrap();
    /// assert!(loaded.items.iter().map(|item| item.price).eq([40, 2, 3]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[cfg(feature = "edit")]
    pub fn sync_with_rows(
        &self,
        folder: &Path,
        needed: &[(&str, Vec<Value>)],
        style: &ReportStyle,
    ) -> ExitCode {
        self.edit(folder, style, |content| edit::sync(content, needed, style))
    }

    #[cfg(feature = "edit")]
    fn edit(
        &self,
        folder: &Path,
        style: &ReportStyle,
        run: impl FnOnce(&edit::Content) -> ExitCode,
    ) -> ExitCode {
        let mut report = Report::default();
        self.editing(folder, &mut report, run).unwrap_or_else(|| report.print(style))
    }

    /// Returns nothing if it has added faults of the schemas to the report.
    #[cfg(feature = "edit")]
    pub(crate) fn editing<T>(
        &self,
        folder: &Path,
        report: &mut Report,
        run: impl FnOnce(&edit::Content) -> T,
    ) -> Option<T> {
        let declared = derive::schemas::<Content>(&self.module, self.header_rows);
        let schemas = declared.and_then(|schemas| self.translations.widen(&schemas));
        Some(run(&edit::Content {
            folder,
            project: Path::new(""),
            table_prefix: &self.table_prefix,
            schemas: schemas.map_err(|faults| report.extend(in_schemas(&faults))).ok()?,
            notations: &self.notations,
            encoding: None,
            check: &|tables, report| drop(self.checked(tables, folder, report)),
        }))
    }

    fn checked(&self, tables: &Tables, folder: &Path, report: &mut Report) -> Option<Content> {
        let content = self.typed(tables).map_err(|it| report.extend(in_schemas(&it))).ok()?;
        let all = Vec::from_iter(self.checks.iter().flat_map(|check| check(&content)));
        let own = all.iter().filter(|it| !self.translations.is_echo(it, &all));
        let (mut findings, mut search) = (Vec::from_iter(own.cloned()), tables.slips());
        search.is_by_default = self.has_usual_slips;
        let slips = search.with_findings(&mut findings);
        report.extend(findings.into_iter().filter_map(|it| locate(it, tables, folder)));
        report.extend(slips);
        Some(content)
    }

    fn typed(&self, tables: &Tables) -> Result<Content, Vec<SchemaError>> {
        let json: Map<String, Value> = tables
            .imported()
            .map(|table| (table.name().to_owned(), table.snapshot().rows().collect()))
            .collect();
        serde_json::from_value(json.into()).map_err(|cause| {
            let message = message!(
                "a row struct refuses rows that its own schema allows ({cause}); a programmer must make the two agree",
                "某個資料列結構不接受它的結構描述所允許的資料（{cause}）；請程式設計師讓兩者一致"
            );
            vec![SchemaError::new(&self.module, "", message)]
        })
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
