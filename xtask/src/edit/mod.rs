//! The tasks that change, compare or merge workbooks.

mod diff;
mod ids;
mod set;
mod setup_git;
mod sync;

use std::{path::Path, process::ExitCode};

use game_common::Authored;
use game_workbooks::{Gallery, languages, pages::Pages, workbooks};
use sheetbake::{IdCommand, Pipeline, Report, ReportStyle, Set};

pub use self::{
    diff::Diff,
    ids::{Refs, ReleaseIds, Rename, Retire},
    set::SetCells,
    setup_git::{Driver, SetupGit},
    sync::SyncWorkbooks,
};

/// What these tasks do with one game's workbooks.
#[derive(Clone, Copy)]
pub struct Editing {
    set: fn(&str, &Set, &ReportStyle) -> ExitCode,
    sync: fn(&ReportStyle) -> ExitCode,
    ids: fn(&str, &IdCommand, &ReportStyle) -> ExitCode,
    release_ids: fn(&ReportStyle) -> ExitCode,
    add_notations: fn(Diff) -> Diff,
    /// The folder of the pictures that are made for its pages.
    picture_folder: Option<&'static str>,
}

impl Editing {
    pub const fn of<C: Authored>(pages: Option<&Pages<C>>) -> Self {
        Self {
            set: |table, set, style| {
                edit::<C>(style, |it, folder| it.set(folder, table, set, style))
            },
            sync: |style| {
                let needed = sync::needed_rows::<C>();
                edit::<C>(style, |it, folder| it.sync_with_rows(folder, &needed, style))
            },
            ids: |table, command, style| {
                edit::<C>(style, |it, folder| it.ids(folder, table, command, style))
            },
            release_ids: |style| edit::<C>(style, |it, folder| it.release_ids(folder, style)),
            add_notations: C::notations,
            picture_folder: if let Some(pages) = pages { Some(pages.picture_folder) } else { None },
        }
    }
}

fn edit<C: Authored>(
    style: &ReportStyle,
    change: impl FnOnce(Pipeline<C>, &Path) -> ExitCode,
) -> ExitCode {
    let (root, mut report) = (Path::new(""), Report::default());
    // It must be possible to mend a fault in the table of languages itself.
    let is_common = C::NAME == game_common::Content::NAME;
    let languages = languages::read(root, &mut report).or(is_common.then(Default::default));
    let gallery = Gallery::open(root);
    match languages.and_then(|it| game_workbooks::pipeline_in(it, root, &gallery, &mut report)) {
        Some(pipeline) => change(pipeline, workbooks::<C>().as_ref()),
        None => report.print(style),
    }
}
