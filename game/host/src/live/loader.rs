//! Reads the workbooks away from the window's thread.

use std::{
    path::Path,
    sync::mpsc::{self, Receiver},
    thread,
};

use game_common::Authored;
use game_workbooks::{languages, load, workbooks};
use sheetbake::{Severity, Watcher};

use super::Fault;

/// The content after a workbook was saved, or its faults.
pub type Reading<C> = Result<(&'static C, &'static game_common::Content), Vec<Fault>>;

/// Gives a reading of the workbooks as they are, and another after each save.
pub fn follow<C: Authored>(root: &Path) -> Receiver<Reading<C>> {
    let (root, (sender, readings)) = (root.to_owned(), mpsc::channel());
    let folders = [workbooks::<C>(), workbooks::<game_common::Content>()];
    let mut watcher = Watcher::new(folders.map(|folder| root.join(folder)));
    thread::spawn(move || while sender.send(read_next(&mut watcher, &root)).is_ok() {});
    readings
}

fn read_next<C: Authored>(watcher: &mut Watcher, root: &Path) -> Reading<C> {
    match watcher.read_next(|report| {
        languages::read(root, report)?;
        load(root, report).zip(load(root, report))
    }) {
        (Some(((content, _), (common, _))), _) => {
            Ok((Box::leak(Box::new(content)), Box::leak(Box::new(common))))
        }
        (None, report) => {
            let errors = report.diagnostics().iter().filter(|it| it.severity == Severity::Error);
            Err(errors.map(Fault::of_workbook).collect())
        }
    }
}
