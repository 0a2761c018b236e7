//! Reads the workbooks and the pictures away from the window's thread.

use std::{
    path::Path,
    sync::mpsc::{self, Receiver},
    thread,
};

use game_common::Authored;
use game_workbooks::{languages, load, workbooks};
use sheetbake::{Severity, Watcher};

use super::{
    Fault,
    pictures::{PictureWatcher, Repainted},
};

/// The content after a workbook was saved, or its faults.
pub type Reading<C> = Result<Loaded<C>, Vec<Fault>>;

pub struct Loaded<C: 'static> {
    pub content: &'static C,
    pub common: &'static game_common::Content,
    pub warnings: Vec<Fault>,
}

/// What the designer saves.
pub struct Saves<C: 'static> {
    /// The workbooks as they are, and again after each save.
    pub readings: Receiver<Reading<C>>,
    pub pictures: Receiver<Repainted>,
}

pub fn follow<C: Authored>(root: &Path) -> Saves<C> {
    let ((to_readings, readings), (to_pictures, pictures)) = (mpsc::channel(), mpsc::channel());
    let (root, mut painted) = (root.to_owned(), PictureWatcher::new(root));
    thread::spawn({
        let (root, to_readings) = (root.clone(), to_readings.clone());
        let mut watcher = watcher::<C>(&root);
        move || while to_readings.send(read_next(&mut watcher, &root)).is_ok() {}
    });
    thread::spawn(move || {
        loop {
            let repainted = painted.wait();
            let are_all_whole = repainted.unreadable.is_empty();
            if to_pictures.send(repainted).is_err() {
                return;
            }
            // Cells name pictures, so a picture can make or mend a fault of the workbooks.
            if are_all_whole {
                _ = to_readings.send(read_next(&mut watcher::<C>(&root), &root));
            }
        }
    });
    Saves { readings, pictures }
}

fn watcher<C: Authored>(root: &Path) -> Watcher {
    let folders = [workbooks::<C>(), workbooks::<game_common::Content>()];
    Watcher::new(folders.map(|folder| root.join(folder)))
}

fn read_next<C: Authored>(watcher: &mut Watcher, root: &Path) -> Reading<C> {
    let (loaded, report) = watcher.read_next(|report| {
        languages::read(root, report)?;
        load(root, report).zip(load(root, report))
    });
    let all = |severity| {
        let found = report.diagnostics().iter().filter(|it| it.severity == severity);
        Vec::from_iter(found.map(Fault::of_workbook))
    };
    let ((content, _), (common, _)) = loaded.ok_or_else(|| all(Severity::Error))?;
    let (content, common) = (Box::leak(Box::new(content)), Box::leak(Box::new(common)));
    Ok(Loaded { content, common, warnings: all(Severity::Warning) })
}
