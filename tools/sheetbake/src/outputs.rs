//! Generated files: written all or not at all, or checked against what is on disk.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use sheetbake_types::message;
use tempfile::TempPath;

use crate::{Code, Diagnostic, Place, Report};

/// How the name of a file starts while it is being written.
const STAGED: &str = ".sheetbake-";
/// A younger staged file may belong to a run that is still going.
const ABANDONED: Duration = Duration::from_secs(600);

/// The files that a run generates.
///
/// ```
/// use sheetbake::{Code, Outputs, Report};
///
/// let folder = tempfile::tempdir()?;
/// let mut outputs = Outputs::default();
/// outputs.add(folder.path().join("items.md"), "# Items\n");
/// outputs.add_folder(folder.path().join("data"), [("items.json".to_owned(), "[]\n")]);
/// outputs.write(&mut Report::default());
///
/// let mut report = Report::default();
/// outputs.check("cargo xtask content", &mut report);
/// assert!(!report.has_errors());
///
/// std::fs::write(folder.path().join("data/dropped_table.json"), "[]\n")?;
/// outputs.check("cargo xtask content", &mut report);
/// assert_eq!(report.diagnostics()[0].code, Code::StaleOutput);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Default)]
pub struct Outputs {
    files: BTreeMap<PathBuf, Contents>,
    own_folders: Vec<PathBuf>,
}

#[derive(Debug)]
enum Contents {
    Own(Vec<u8>),
    Shared(Arc<String>),
}

impl Contents {
    fn bytes(&self) -> &[u8] {
        match self {
            Self::Own(bytes) => bytes,
            Self::Shared(text) => text.as_bytes(),
        }
    }
}

/// A file, and what it is to hold. A file that is to hold nothing is removed.
type Change<'a> = (PathBuf, Option<&'a [u8]>);

impl Outputs {
    /// Adds one file.
    pub fn add(&mut self, path: impl Into<PathBuf>, contents: impl Into<Vec<u8>>) {
        self.files.insert(path.into(), Contents::Own(contents.into()));
    }

    /// Adds a file whose text is too large to copy.
    pub(crate) fn share(&mut self, path: PathBuf, text: Arc<String>) {
        self.files.insert(path, Contents::Shared(text));
    }

    pub(crate) fn remove(&mut self, path: &Path) {
        self.files.remove(path);
    }

    /// Adds a folder that holds these named files and nothing else.
    ///
    /// Any other file there with the extension of one of these is left from a table that is gone,
    /// and is removed.
    pub fn add_folder(
        &mut self,
        folder: impl Into<PathBuf>,
        files: impl IntoIterator<Item = (String, impl Into<Vec<u8>>)>,
    ) {
        let folder = folder.into();
        files.into_iter().for_each(|(name, text)| self.add(folder.join(name), text));
        self.own_folders.push(folder);
    }

    /// Writes the files that differ from those on disk, unless the report has an error.
    pub fn write(&self, report: &mut Report) {
        if report.has_errors() {
            return;
        }
        let changes = self.changes();
        let folders = BTreeSet::from_iter(self.files.keys().map(|path| folder_of(path)));
        folders.into_iter().for_each(clear_abandoned);
        // Every file is written beside its place before any is moved into it, so that a full disk
        // or a read-only folder changes nothing, and a killed run leaves each file whole.
        let staged: Result<Vec<_>, _> = changes
            .iter()
            .map(|(path, contents)| {
                contents.map(|it| stage(path, it)).transpose().map_err(|cause| (path, cause))
            })
            .collect();
        let moved = staged.and_then(|staged| {
            changes.iter().zip(staged).try_for_each(|((path, _), staged)| {
                let moved = match staged {
                    Some(staged) => staged.persist(path).map_err(|failure| failure.error),
                    None => fs::remove_file(path),
                };
                moved.map(|()| report.note_change(path)).map_err(|cause| (path, cause))
            })
        });
        match moved {
            Ok(()) => report.note_written(),
            Err((path, cause)) => {
                let message = message!("this cannot be written: {cause}", "無法寫入：{cause}");
                report.extend([Diagnostic::error(
                    Code::UnwritableFile,
                    message,
                    Place::file(path),
                )]);
            }
        }
    }

    /// Writes nothing, and reports each file that [`write`](Self::write) would change.
    /// `command` is what the designer should run to renew it.
    pub fn check(&self, command: &str, report: &mut Report) {
        report.extend(self.changes().iter().map(|(path, _)| {
            let message = message!(
                "this generated file is stale: it does not match the workbooks",
                "這個產生的檔案已過期，與活頁簿不一致"
            );
            Diagnostic::error(Code::StaleOutput, message, Place::file(path)).with_help(message!(
                "run `{command}` and commit the result",
                "請執行 `{command}`，並提交產生的檔案"
            ))
        }));
    }

    fn changes(&self) -> Vec<Change<'_>> {
        let differs = |path: &Path, contents: &[u8]| {
            !fs::metadata(path).is_ok_and(|file| file.len() == contents.len() as u64)
                || !fs::read(path).is_ok_and(|old| old == contents)
        };
        let present = self.own_folders.iter().flat_map(fs::read_dir).flatten().flatten();
        let orphans = Vec::from_iter(present.map(|it| it.path()).filter(|it| self.is_orphan(it)));
        // On Windows and macOS, the orphan `Items.json` is also the file `items.json`. So it is
        // removed first, and the new name is written even though it seems to be there.
        let caseless = |path: &Path| path.to_string_lossy().to_lowercase();
        let is_renamed = |path: &Path| orphans.iter().any(|it| caseless(it) == caseless(path));
        let written =
            self.files.iter().filter(|(path, it)| is_renamed(path) || differs(path, it.bytes()));
        let mut changes: Vec<Change> =
            written.map(|(path, contents)| (path.clone(), Some(contents.bytes()))).collect();
        changes.extend(orphans.into_iter().map(|it| (it, None)));
        changes.sort_by_cached_key(|(path, contents)| (contents.is_some(), path.clone()));
        changes
    }

    fn is_orphan(&self, path: &Path) -> bool {
        let is_sibling =
            |it: &PathBuf| (it.parent(), it.extension()) == (path.parent(), path.extension());
        !self.files.contains_key(path) && self.files.keys().any(is_sibling) && path.is_file()
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Removes what a killed run has staged.
fn clear_abandoned(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if entry.file_name().to_string_lossy().starts_with(STAGED) && age() > Some(ABANDONED) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn stage(path: &Path, contents: &[u8]) -> io::Result<TempPath> {
    if path.is_dir() {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    let folder = folder_of(path);
    fs::create_dir_all(folder)?;
    // Made by hand, as a temporary file would otherwise be readable by its owner alone.
    let mut staged =
        tempfile::Builder::new().prefix(STAGED).make_in(folder, |it| fs::File::create_new(it))?;
    staged.write_all(contents)?;
    Ok(staged.into_temp_path())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_whose_name_changes_only_in_case_is_renamed_and_not_lost() {
        let folder = tempfile::tempdir().unwrap();
        for name in ["Items.json", "items.json", "ITEMS.json"] {
            let (mut outputs, mut report) = (Outputs::default(), Report::default());
            outputs.add_folder(folder.path(), [(name.to_owned(), "[]")]);
            outputs.write(&mut report);
            let present = fs::read_dir(folder.path()).unwrap().map(|it| it.unwrap().file_name());
            assert_eq!(Vec::from_iter(present), [name]);
        }
    }
}
