//! From validated tables to JSON, Rust, Markdown and the catalogue.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::Arc,
    thread,
};

use sheetbake_codegen::RustFile;
use sheetbake_import::{Group, Import, ImportedTable, SlipSearch};
use sheetbake_model::{SchemaError, SchemaFolder};

use super::{Emit, Settings, USUAL_OUTPUTS, baker::Recipe};
use crate::{
    Generator, Outputs, Report,
    catalogue::{self, Built, Catalogue, Folders},
    cli::{Project, schemas},
    markdown::Pages,
};

const RUST_FILE: &str = "tables.rs";

/// Keeps the outputs up to the tables, and makes again only those of the tables that have changed.
pub(super) struct Writer<'a> {
    recipe: &'a Recipe,
    group: Option<Group<'a>>,
    rust: Option<RustFile<'a>>,
    others: TableFiles<'a>,
    catalogue: Option<PathBuf>,
    pub outputs: Outputs,
}

/// The JSON and the Markdown.
struct TableFiles<'a> {
    /// The revision of each table that its JSON was made from.
    json: HashMap<String, u64>,
    pages: Pages<'a>,
    index: Option<PathBuf>,
}

impl<'a> Writer<'a> {
    pub fn new(recipe: &'a Recipe) -> Self {
        let Settings { group, md_lang, .. } = &recipe.settings;
        let pages = Pages::new(recipe.built(), &recipe.notations, *md_lang);
        Self {
            recipe,
            group: group.as_ref().map(|it| Group::new(it, &recipe.schemas.tables, recipe.built())),
            rust: None,
            others: TableFiles { json: HashMap::new(), pages, index: None },
            catalogue: None,
            outputs: Outputs::default(),
        }
    }

    pub fn renew(&mut self, import: &Import, report: &mut Report) {
        report.extend(import.diagnostics.iter().cloned());
        report.extend(SlipSearch::new(&self.recipe.schemas.tables, &import.tables).by_schemas());
        if let Err(errors) = self.try_renew(import, report) {
            schemas::report_faults(&self.recipe.settings.inputs.schemas, &errors, report);
        }
    }

    fn try_renew(&mut self, import: &Import, report: &mut Report) -> Result<(), Vec<SchemaError>> {
        let Self { recipe, group, rust, others, catalogue, outputs } = self;
        let tables = match group {
            Some(group) => group.narrow(&import.tables, report)?,
            None => import.tables.iter().collect(),
        };
        tables.iter().for_each(|table| report.note_table(table));
        if report.has_errors() {
            return Ok(());
        }
        let settings = &recipe.settings;
        let rust = thread::scope(|scope| {
            scope.spawn(|| others.renew(&tables, settings, outputs));
            settings.emit.contains(&Emit::Rust).then(|| renew_rust(rust, recipe, &tables))
        });
        if let Some(text) = rust.transpose()? {
            outputs.share(settings.out.join(RUST_FILE), text);
        }
        if settings.emit.contains(&Emit::Html) {
            let path = settings.out.join(catalogue::free_name(&settings.out));
            catalogue.replace(path.clone()).into_iter().for_each(|it| outputs.remove(&it));
            outputs.add(path, catalogue_page(recipe, &tables, import));
        }
        Ok(())
    }
}

impl TableFiles<'_> {
    fn renew(&mut self, tables: &[&ImportedTable], settings: &Settings, outputs: &mut Outputs) {
        let Settings { out, emit, .. } = settings;
        for table in tables.iter().filter(|_| emit.contains(&Emit::Json)) {
            if self.json.insert(table.name().to_owned(), table.revision()) != Some(table.revision())
            {
                outputs.add(
                    out.join(format!("{}.json", table.name())),
                    table.snapshot().json().into_owned(),
                );
            }
        }
        if emit.contains(&Emit::Md) {
            for (name, page) in self.pages.renew(tables) {
                outputs.add(out.join(name), page);
            }
            // The index takes another name once someone has written a page in its place.
            let (name, index) = self.pages.index(tables, out);
            if let Some(earlier) = self.index.replace(out.join(&name)) {
                outputs.remove(&earlier);
            }
            outputs.add(out.join(name), index);
        }
    }
}

fn catalogue_page(recipe: &Recipe, tables: &[&ImportedTable], import: &Import) -> String {
    let built = recipe.built().iter().zip(tables).filter_map(|(schema, rows)| {
        let whole = import.tables.iter().find(|it| it.name() == schema.name)?;
        Some(Built { schema, rows, whole })
    });
    let Settings { inputs, out, .. } = &recipe.settings;
    let folders = Folders { content: &inputs.content, project: &inputs.project, out };
    Catalogue::of_build(&Vec::from_iter(built), &recipe.importer(), &recipe.notations, &folders)
        .html()
}

fn renew_rust<'a>(
    file: &mut Option<RustFile<'a>>,
    recipe: &'a Recipe,
    tables: &[&ImportedTable],
) -> Result<Arc<String>, Vec<SchemaError>> {
    let Settings { key_constants, serde, .. } = recipe.settings;
    let generator = Generator::new().key_constants(key_constants).serde(serde);
    let file = match file {
        Some(file) => file,
        None => file.insert(RustFile::new(&generator, recipe.built())?),
    };
    file.write(tables.iter().map(|it| (it.snapshot(), it.revision()))).map_err(|fault| vec![fault])
}

/// The files that the project's build writes for these schemas.
pub(in crate::cli) fn output_names(schemas: &Path, project: &Project) -> Vec<String> {
    let tables = SchemaFolder::read(schemas).tables;
    let each = |extension| tables.iter().map(|it| format!("{}.{extension}", it.name)).collect();
    let names = |emit: &Emit| match emit {
        Emit::Json => each("json"),
        Emit::Md => [each("md"), vec!["index.md".to_owned()]].concat(),
        Emit::Html => vec![catalogue::INDEX.to_owned()],
        Emit::Rust => vec![RUST_FILE.to_owned()],
    };
    project.emit.as_deref().unwrap_or(USUAL_OUTPUTS).iter().flat_map(names).collect()
}
