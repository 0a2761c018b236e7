//! From spreadsheets to the files that a build is to write.

use std::{path::Path, thread};

use sheetbake_import::{Import, Importer, Notations};
use sheetbake_model::SchemaFolder;

use super::{ALL_OUTPUTS, Emit, Settings};
use crate::{
    Generator, Outputs, Report, ReportStyle, Tables,
    cli::{Project, progress, schemas},
};

const RUST_FILE: &str = "tables.rs";

pub(super) struct Baker {
    pub settings: Settings,
}

impl Baker {
    pub fn new(settings: Settings) -> Self {
        Self { settings }
    }

    pub fn bake(&mut self, style: &ReportStyle, report: &mut Report) -> Option<Outputs> {
        let tables = self.import(style, report).filter(|_| !report.has_errors())?;
        Some(self.outputs(&tables, report))
    }

    fn import(&self, style: &ReportStyle, report: &mut Report) -> Option<Tables> {
        let inputs = &self.settings.inputs;
        let all = schemas::load_all(&inputs.schemas, report)?;
        let (notations, bar) = (Notations::default(), progress::bar(style));
        let importer = Importer::new(&notations).encoding(inputs.encoding).project(&inputs.project);
        let read = importer.on_progress(&bar).folder(&inputs.content, &all);
        let narrowed = |mut import: Import| match &self.settings.group {
            Some(group) => Ok((import.narrow(&all, group)?, import)),
            None => Ok((all.clone(), import)),
        };
        let (all, import) = read
            .and_then(narrowed)
            .map_err(|errors| schemas::report_faults(&inputs.schemas, &errors, report))
            .ok()?;
        Some(Tables::new(all, import, notations, report))
    }

    fn rust(&self, tables: &Tables, report: &mut Report) -> Option<String> {
        let Settings { inputs, key_constants, serde, .. } = &self.settings;
        let generator = Generator::new().key_constants(*key_constants).serde(*serde);
        let rust = generator.generate(tables.snapshots());
        rust.map_err(|errors| schemas::report_faults(&inputs.schemas, &errors, report)).ok()
    }

    fn outputs(&self, tables: &Tables, report: &mut Report) -> Outputs {
        let Settings { out, emit, md_lang, .. } = &self.settings;
        let mut files = Vec::new();
        let rust = thread::scope(|scope| {
            scope.spawn(|| {
                if emit.contains(&Emit::Json) {
                    files.extend(tables.snapshot_files());
                }
                if emit.contains(&Emit::Md) {
                    let pages = tables.pages(*md_lang);
                    files.extend(pages.of_tables(|_| true));
                    files.push(pages.index(out));
                }
            });
            emit.contains(&Emit::Rust).then(|| self.rust(tables, report)).flatten()
        });
        files.extend(rust.map(|rust| (RUST_FILE.to_owned(), rust)));
        let mut outputs = Outputs::default();
        files.into_iter().for_each(|(name, text)| outputs.add(out.join(name), text));
        outputs
    }
}

/// The files that the project's build writes for these schemas.
pub(in crate::cli) fn output_names(schemas: &Path, project: &Project) -> Vec<String> {
    let tables = SchemaFolder::read(schemas).tables;
    let each = |extension| tables.iter().map(|it| format!("{}.{extension}", it.name)).collect();
    let names = |emit: &Emit| match emit {
        Emit::Json => each("json"),
        Emit::Md => [each("md"), vec!["index.md".to_owned()]].concat(),
        Emit::Rust => vec![RUST_FILE.to_owned()],
    };
    project.emit.as_deref().unwrap_or(ALL_OUTPUTS).iter().flat_map(names).collect()
}
