//! From spreadsheets to the files that a build is to write.

use std::path::PathBuf;

use sheetbake_import::{FolderReader, Importer, Notations};
use sheetbake_model::{Schema, SchemaFolder};

use super::{Settings, writer::Writer};
use crate::{
    Outputs, Report, ReportStyle,
    cli::{progress, schemas},
};

/// All that a build depends on, but for the spreadsheets.
pub(super) struct Recipe {
    pub settings: Settings,
    pub schemas: SchemaFolder,
    pub notations: Notations,
    of_group: Option<Vec<Schema>>,
}

impl Recipe {
    pub fn read(settings: Settings) -> Self {
        let schemas = SchemaFolder::read(&settings.inputs.schemas);
        let narrowed = |group| schemas.tables.iter().filter_map(|it| it.for_group(group)).collect();
        let of_group = settings.group.as_deref().map(narrowed);
        Self { settings, schemas, notations: Notations::default(), of_group }
    }

    pub fn importer(&self) -> Importer<'_> {
        let inputs = &self.settings.inputs;
        Importer::new(&self.notations).encoding(inputs.encoding).project(&inputs.project)
    }

    /// The schemas of what is written.
    pub fn built(&self) -> &[Schema] {
        self.of_group.as_deref().unwrap_or(&self.schemas.tables)
    }
}

/// Builds as often as it is asked, and redoes only what has changed in between.
pub(super) struct Baker<'a> {
    reader: FolderReader<'a>,
    writer: Writer<'a>,
}

impl<'a> Baker<'a> {
    /// Gives nothing once the faults of the schemas are reported.
    pub fn new(recipe: &'a Recipe, report: &mut Report) -> Option<Self> {
        let inputs = &recipe.settings.inputs;
        if !schemas::are_sound(&inputs.schemas, &recipe.schemas, report) {
            return None;
        }
        let reader = recipe.importer().reader(&inputs.content, &recipe.schemas.tables);
        let reader =
            reader.map_err(|errors| schemas::report_faults(&inputs.schemas, &errors, report));
        Some(Self { reader: reader.ok()?, writer: Writer::new(recipe) })
    }

    pub fn bake(&mut self, style: &ReportStyle, report: &mut Report) {
        let import = self.reader.read(&progress::bar(style));
        self.writer.renew(import, report);
    }

    /// Lets go of each stage as soon as it is done, which a large table needs.
    pub fn bake_last(mut self, style: &ReportStyle, report: &mut Report) -> Outputs {
        let import = self.reader.read_last(&progress::bar(style));
        self.writer.renew(&import, report);
        self.writer.outputs
    }

    /// They count only if the last build has reported no error.
    pub fn outputs(&self) -> &Outputs {
        &self.writer.outputs
    }

    /// The folders of the files that cells name.
    pub fn searched_folders(&self) -> &[PathBuf] {
        self.reader.searched_folders()
    }
}
