//! Lets runs that change one workbook take turns.

use std::{
    collections::BTreeSet,
    ffi::OsStr,
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use same_file::Handle;

use crate::file::own_files;

/// The right to change a workbook, which other runs wait for until it is dropped.
///
/// The lock is on a file beside the workbook. One on the workbook itself would be lost when a save
/// renames another file over it, and on Windows would keep a build from reading it.
///
/// ```
/// let folder = tempfile::tempdir()?;
/// let turns = sheetbake_xlsx::Turn::wait_for_all([folder.path().join("cast.xlsx")]);
/// assert_eq!(turns.len(), 1);
/// drop(turns);
/// assert_eq!(folder.path().read_dir()?.count(), 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Turn {
    path: PathBuf,
    _lock: Handle,
}

impl Turn {
    /// Waits for each workbook, by whatever link it is named and even if it is yet to be made.
    ///
    /// It passes over one whose folder cannot be written, or whose disk has no locks.
    pub fn wait_for_all(workbooks: impl IntoIterator<Item = PathBuf>) -> Vec<Self> {
        // Each turn keeps a file open, and macOS allows only 256 unless it is asked.
        let _ = rlimit::increase_nofile_limit(u64::MAX);
        // Every run goes in one order, so no two wait for each other.
        let all = BTreeSet::from_iter(workbooks.into_iter().flat_map(|path| own_files(&path)));
        all.iter().flat_map(|(folder, prefix)| Self::wait(folder, prefix)).collect()
    }

    fn wait(folder: &Path, prefix: &OsStr) -> io::Result<Self> {
        let path = folder.join(prefix);
        let turn = loop {
            // The file may be another user's, and reading it is enough to lock it.
            let file = match File::create_new(&path) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                    match File::open(&path) {
                        Err(error)
                            if error.kind() == io::ErrorKind::NotFound && !path.is_symlink() =>
                        {
                            continue;
                        }
                        opened => opened?,
                    }
                }
                made => made?,
            };
            file.lock().inspect_err(|_| drop(fs::remove_file(&path)))?;
            // The run before this one has removed the file that both of them had open.
            let lock = Handle::from_file(file)?;
            if Handle::from_path(&path).is_ok_and(|present| present == lock) {
                break Self { path, _lock: lock };
            }
        };
        for entry in fs::read_dir(folder)?.flatten() {
            let name = entry.file_name();
            if name != prefix && name.as_encoded_bytes().starts_with(prefix.as_encoded_bytes()) {
                let _ = fs::remove_file(entry.path());
            }
        }
        Ok(turn)
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}
