//! `build --watch`, which follows the project file too.

use std::path::PathBuf;

use sheetbake_types::Message;

use super::{Baker, Build, Settings};
use crate::{
    Code, Diagnostic, Place, ReportStyle, Watcher,
    cli::{Project, Stop, project::PROJECT_FILE},
    watch::finish_round,
};

pub(super) fn forever(build: &Build, project: &Project, first: Settings, flags: &ReportStyle) -> ! {
    // A file that is saved by way of a rename is gone for a moment, so it is not looked for anew.
    let file = project.file.as_deref();
    let mut baker = Baker::new(first);
    let watcher_of = |settings: &Settings| {
        let folders = [&settings.inputs.schemas, &settings.inputs.content];
        Watcher::new(folders.map(PathBuf::as_path).into_iter().chain(file))
    };
    let mut watcher = watcher_of(&baker.settings);
    loop {
        let ((style, outputs, other_settings), report) = watcher.read_next(|report| {
            let (project, faults) = file.map(Project::read).unwrap_or_default();
            let style = project.style(flags);
            let (outputs, other_settings) = match build.settings(&project, faults) {
                Ok(settings) if settings == baker.settings => (baker.bake(&style, report), None),
                Ok(settings) => (None, Some(settings)),
                Err(stop) => {
                    report.extend(faults_of(stop));
                    (None, None)
                }
            };
            (style, outputs, other_settings)
        });
        match other_settings {
            Some(settings) => (watcher, baker) = (watcher_of(&settings), Baker::new(settings)),
            None => finish_round(&outputs.unwrap_or_default(), report, &style),
        }
    }
}

fn faults_of(stop: Stop) -> Vec<Diagnostic> {
    match stop {
        Stop::Faults(faults) => faults,
        Stop::WrongCall(why) => {
            let place = Place::file(PROJECT_FILE.as_ref());
            vec![Diagnostic::error(Code::BadProjectFile, Message::new(&why, &why), place)]
        }
    }
}
