//! `build --watch`. A save of a spreadsheet redoes its tables, and any other change everything.

use sheetbake_types::Message;

use super::{Baker, Build, Recipe, Settings};
use crate::{
    Code, Diagnostic, Outputs, Place, Report, ReportStyle, Watcher,
    cli::{Project, Stop, project::PROJECT_FILE},
    watch::finish_round,
};

pub(super) fn forever(build: &Build, flags: &ReportStyle) -> ! {
    loop {
        while_recipe_holds(build, flags);
    }
}

fn while_recipe_holds(build: &Build, flags: &ReportStyle) {
    let (project, settings) = look_up(build);
    let mut watcher = Watcher::new(build.folders.unchecked(&project));
    watcher.also(&Project::places());
    // The faults of the settings and the schemas, which every round tells again.
    let mut standing = Report::default();
    let recipe = settings.clone().map(Recipe::read).map_err(|it| standing.extend(it)).ok();
    let mut baker = recipe.as_ref().and_then(|recipe| Baker::new(recipe, &mut standing));
    loop {
        let (style, report) = watcher.read_next(|report| {
            let (project, now) = look_up(build);
            if now != settings || recipe.as_ref().is_some_and(|it| !it.schemas.is_current()) {
                return None;
            }
            let style = project.style(flags);
            report.clone_from(&standing);
            baker.iter_mut().for_each(|baker| baker.bake(&style, report));
            Some(style)
        });
        let Some(style) = style else { return };
        // A folder that was not followed may have changed since it was searched.
        if !baker.as_ref().is_some_and(|baker| watcher.also(baker.searched_folders())) {
            finish_round(
                baker.as_ref().map_or(&Outputs::default(), Baker::outputs),
                report,
                &style,
            );
        }
    }
}

fn look_up(build: &Build) -> (Project, Result<Settings, Vec<Diagnostic>>) {
    let (project, faults) = Project::find();
    let settings = build.settings(&project, faults).map_err(|stop| match stop {
        Stop::Faults(faults) => faults,
        Stop::WrongCall(why) => {
            let place = Place::file(PROJECT_FILE.as_ref());
            vec![Diagnostic::error(Code::BadProjectFile, Message::new(&why, &why), place)]
        }
    });
    (project, settings)
}
