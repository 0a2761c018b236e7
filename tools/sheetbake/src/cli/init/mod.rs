//! `sheetbake init`

mod settings;
mod summary;

use std::{
    fs::{self, File},
    io::Write,
    path::{Path, PathBuf},
    process::ExitCode,
};

use sheetbake_import::{Importer, Notations};
use sheetbake_init::Proposal;
use sheetbake_model::{SCHEMA_SUFFIX, Schema, SchemaFolder};
use sheetbake_types::message;

use self::{settings::Settings, summary::Summary};
use super::{Project, Stop, progress, project::PROJECT_FILE, schemas};
use crate::{Code, Diagnostic, Place, Report, ReportStyle};

const EXAMPLE: [(&str, &str); 2] = [
    ("items.csv", include_str!("example/items.csv")),
    ("monsters.csv", include_str!("example/monsters.csv")),
];

/// Writes sheetbake.toml, and a schema for each table in the spreadsheets that you have
///
/// It changes no spreadsheet and overwrites no file, so run it again when there are new sheets.
/// With no spreadsheets, it starts a small example.
#[derive(clap::Args)]
pub(super) struct Init {
    #[command(flatten)]
    flags: settings::Flags,
}

impl Init {
    pub fn run(&self, project: &Project, style: &ReportStyle) -> Result<ExitCode, Stop> {
        let (settings, mut report) = (self.flags.settings(project)?, Report::default());
        let existing = settings.schemas.is_dir().then(|| SchemaFolder::read(&settings.schemas));
        let existing = match existing.map(SchemaFolder::into_tables).transpose() {
            Ok(existing) => existing.unwrap_or_default(),
            Err(faults) => {
                schemas::report_faults(&settings.schemas, &faults, &mut report);
                return Ok(report.print_diagnostics(style));
            }
        };
        let (notations, bar) = (Notations::default(), progress::bar(style));
        let importer = Importer::new(&notations)
            .encoding(settings.encoding)
            .on_progress(&bar)
            .project(project.folder());
        let taken = Vec::from_iter(
            schemas::files_in(&settings.schemas).iter().map(|it| Schema::name_from(it).to_string()),
        );
        let propose = || match settings.content.is_dir() {
            true => sheetbake_init::propose(&importer, &settings.content, &existing, &taken),
            false => Proposal::default(),
        };
        let (mut proposal, mut written) = (propose(), Vec::new());
        let is_example = existing.is_empty() && !proposal.has_spreadsheets;
        if is_example {
            let files = EXAMPLE.map(|(name, text)| (settings.content.join(name), text.to_owned()));
            create(files.into(), &mut written, &mut report);
            proposal = propose();
        }
        if proposal.tables.is_empty() && existing.is_empty() {
            report.extend([no_table(&settings.content)]);
        } else {
            create(files(&proposal, &settings), &mut written, &mut report);
        }
        schemas::report_faults(&settings.schemas, &proposal.refusals, &mut report);
        report.extend(std::mem::take(&mut proposal.diagnostics));
        report.allow(style);
        let summary = Summary { proposal, written, is_example, command: settings.command };
        Ok(summary.print(&report, style))
    }
}

fn files(proposal: &Proposal, settings: &Settings) -> Vec<(PathBuf, String)> {
    let schemas = proposal.tables.iter().map(|table| {
        (settings.schemas.join(table.name.clone() + SCHEMA_SUFFIX), table.schema.clone())
    });
    schemas.chain(settings.project_file.clone().map(|text| (PROJECT_FILE.into(), text))).collect()
}

/// A file that is there already stays as it is, and is told as one that cannot be written.
fn create(files: Vec<(PathBuf, String)>, written: &mut Vec<PathBuf>, report: &mut Report) {
    for (path, text) in files {
        let created = fs::create_dir_all(path.parent().unwrap_or(Path::new("")))
            .and_then(|()| File::create_new(&path)?.write_all(text.as_bytes()));
        match created {
            Ok(()) => written.push(path),
            Err(cause) => {
                let message = message!("this cannot be written: {cause}", "無法寫入：{cause}");
                let fault = Diagnostic::error(Code::UnwritableFile, message, Place::file(&path));
                return report.extend([fault]);
            }
        }
    }
}

fn no_table(content: &Path) -> Diagnostic {
    let message = message!("no table was found in this folder", "這個資料夾裡找不到任何資料表");
    Diagnostic::error(Code::MissingSource, message, Place::file(content)).with_help(message!(
        "a table is a visible sheet with a row of names above its data",
        "資料表是看得見的工作表，資料上方要有一列欄位名稱"
    ))
}
