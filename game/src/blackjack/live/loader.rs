//! Reads the workbooks away from the window's thread.

use std::{
    path::Path,
    sync::mpsc::{self, Receiver},
    thread,
};

use sanguopai_schema::sanguopai::Content;
use sheetbake::{Severity, Watcher};

use super::Fault;

/// What one save amounts to.
pub type Reading = Result<&'static Content, Vec<Fault>>;

/// Gives a reading of the workbooks as they are, and another after each save.
pub fn follow(root: &Path) -> Receiver<Reading> {
    let (root, (sender, readings)) = (root.to_owned(), mpsc::channel());
    let mut watcher = Watcher::new([root.join(sanguopai_content::WORKBOOKS)]);
    thread::spawn(move || while sender.send(read_next(&mut watcher, &root)).is_ok() {});
    readings
}

fn read_next(watcher: &mut Watcher, root: &Path) -> Reading {
    match watcher.read_next(|report| sanguopai_content::load(root, report)) {
        (Some((content, _)), _) => Ok(Box::leak(Box::new(content))),
        (None, report) => {
            let errors = report.diagnostics().iter().filter(|it| it.severity == Severity::Error);
            Err(errors.map(Fault::of_workbook).collect())
        }
    }
}
