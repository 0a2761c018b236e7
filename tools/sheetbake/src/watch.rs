//! Reads spreadsheets again whenever one is saved.
//!
//! It polls, as notifications differ between systems and are lost on network drives.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs::File,
    io::{self, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant, SystemTime},
};

use sheetbake_model::SCHEMA_SUFFIX;
use sheetbake_types::message;
use walkdir::{DirEntry, WalkDir};

use crate::{Outputs, Report, ReportStyle, Severity, report::Format};

const POLL: Duration = Duration::from_millis(30);
/// Files that may be unfinished are read once they have stood still for this long.
const SETTLE: Duration = Duration::from_millis(50);
/// A missing or broken file may be a slow save under way, which gets this long to go on.
const PATIENCE: Duration = Duration::from_secs(1);
const WATCHED: [&str; 9] =
    [".xlsx", ".xlsm", ".xlsb", ".xls", ".ods", ".csv", ".tsv", ".txt", SCHEMA_SUFFIX];

/// The size and time of each file.
type Listing = BTreeMap<PathBuf, (u64, Option<SystemTime>)>;

/// Follows the spreadsheets and schemas in some folders and below them.
///
/// ```
/// use std::fs;
///
/// let folder = tempfile::tempdir()?;
/// let file = folder.path().join("items.csv");
/// let mut watcher = sheetbake::Watcher::new([folder.path()]);
/// for saved in ["id\naxe\n", "id\naxe\nbow\n"] {
///     fs::write(&file, saved)?;
///     let (text, _report) = watcher.read_next(|_report| fs::read_to_string(&file));
///     assert_eq!(text?, saved);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Watcher {
    folders: Vec<PathBuf>,
    /// Files of any kind, and folders in which only the names count.
    others: BTreeSet<PathBuf>,
    last_read: Option<Listing>,
}

impl Watcher {
    /// A watcher that has read nothing yet.
    pub fn new(folders: impl IntoIterator<Item = impl Into<PathBuf>>) -> Self {
        let folders = folders.into_iter().map(Into::into).collect();
        Self { folders, others: BTreeSet::new(), last_read: None }
    }

    /// Follows these files too, and the names in these folders. If any is new to the watcher, it
    /// says so, and the next reading needs no save.
    pub(crate) fn also(&mut self, paths: &[PathBuf]) -> bool {
        let before = self.others.len();
        self.others.extend(paths.iter().cloned());
        let has_grown = self.others.len() > before;
        self.last_read.take_if(|_| has_grown);
        has_grown
    }

    /// Waits for a finished save, and gives what `read` makes of it. The first call needs no save.
    ///
    /// If a file changes under `read`, its result is dropped and it is called again, so it should
    /// write nothing.
    pub fn read_next<T>(&mut self, mut read: impl FnMut(&mut Report) -> T) -> (T, Report) {
        let mut listing = self.list();
        while self.last_read.as_ref() == Some(&listing) {
            thread::sleep(POLL);
            listing = self.list();
        }
        loop {
            if self.is_one_whole_workbook(&listing) || self.stays(&listing, SETTLE) {
                let mut report = Report::default();
                let result = read(&mut report);
                let is_in_doubt = self.lacks_a_file(&listing) || blames_a_whole_file(&report);
                if self.stays(&listing, if is_in_doubt { PATIENCE } else { Duration::ZERO }) {
                    self.last_read = Some(listing);
                    return (result, report);
                }
            }
            listing = self.list();
        }
    }

    /// Writes what `generate` gives and prints its report, now and after every save.
    ///
    /// ```
    /// use std::{fs, thread, time::Duration};
    ///
    /// use sheetbake::{Outputs, ReportStyle, Watcher};
    ///
    /// let folder = tempfile::tempdir()?;
    /// let (watcher, page) = (Watcher::new([folder.path()]), folder.path().join("items.md"));
    /// let path = page.clone();
    /// thread::spawn(move || {
    ///     watcher.keep_writing(&ReportStyle::default(), |_report| {
    ///         let mut outputs = Outputs::default();
    ///         outputs.add(&path, "# Items\n");
    ///         outputs
    ///     })
    /// });
    /// # for _ in 0..6000 { if !page.exists() { thread::sleep(Duration::from_millis(10)); } }
    /// // A moment later:
    /// assert_eq!(fs::read_to_string(&page)?, "# Items\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn keep_writing(
        mut self,
        style: &ReportStyle,
        mut generate: impl FnMut(&mut Report) -> Outputs,
    ) -> ! {
        loop {
            let (outputs, report) = self.read_next(&mut generate);
            finish_round(&outputs, report, style);
        }
    }

    /// Whether the only change is a workbook that shows by its end that it is saved.
    fn is_one_whole_workbook(&self, listing: &Listing) -> bool {
        let Some(last_read) = &self.last_read else { return false };
        let mut changed = listing.iter().filter(|(path, it)| last_read.get(*path) != Some(it));
        match (changed.next(), changed.next()) {
            (Some((path, _)), None) => ends_as_a_zip(path).unwrap_or(false),
            _ => false,
        }
    }

    /// That is no error for an optional table or one of several files, whose rows would just be gone.
    fn lacks_a_file(&self, listing: &Listing) -> bool {
        self.last_read.iter().flat_map(Listing::keys).any(|path| !listing.contains_key(path))
    }

    fn stays(&self, listing: &Listing, span: Duration) -> bool {
        let end = Instant::now() + span;
        loop {
            let left = end.saturating_duration_since(Instant::now());
            thread::sleep(left.min(POLL));
            let is_same = self.list() == *listing;
            if !is_same || left <= POLL {
                return is_same;
            }
        }
    }

    fn list(&self) -> Listing {
        let walk = |folder| {
            let entries = WalkDir::new(folder).follow_links(true).into_iter();
            entries.filter_entry(|entry| entry.depth() == 0 || !is_lock_or_hidden(entry)).flatten()
        };
        let files = self.folders.iter().flat_map(walk).map(DirEntry::into_path);
        let stamp = |path: PathBuf| {
            let file = path.metadata().ok()?;
            Some((path, (file.len(), file.modified().ok())))
        };
        files.filter(|path| is_watched(path)).chain(self.others.clone()).filter_map(stamp).collect()
    }
}

/// Writes what one save has led to, and says so.
pub(crate) fn finish_round(outputs: &Outputs, mut report: Report, style: &ReportStyle) {
    outputs.write(&mut report);
    report.print(style);
    if style.format == Format::Text {
        let waiting = message!("Waiting for a save. Ctrl+C stops.", "等待存檔中。按 Ctrl+C 結束。");
        let _ = writeln!(io::stderr(), "{}\n", waiting.text(style.language()));
    }
}

/// The last thing written to a zip file is a record of 22 bytes.
fn ends_as_a_zip(path: &Path) -> io::Result<bool> {
    let (mut file, mut signature) = (File::open(path)?, [0; 4]);
    file.seek(SeekFrom::End(-22))?;
    file.read_exact(&mut signature)?;
    Ok(&signature == b"PK\x05\x06")
}

fn is_lock_or_hidden(entry: &DirEntry) -> bool {
    matches!(entry.file_name().as_encoded_bytes(), [b'.', ..] | [b'~', b'$', ..])
}

fn is_watched(path: &Path) -> bool {
    let name = path.to_string_lossy().to_lowercase();
    WATCHED.iter().any(|ending| name.ends_with(ending))
}

fn blames_a_whole_file(report: &Report) -> bool {
    let mut errors = report.diagnostics().iter().filter(|it| it.severity == Severity::Error);
    errors.any(|error| error.place.cell.is_none() && error.place.sheet.is_none())
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn lock_files_drafts_and_outputs_are_no_change_but_a_rename_into_place_is() {
        let folder = tempfile::tempdir().unwrap();
        let (watcher, at) = (Watcher::new([folder.path()]), |name| folder.path().join(name));
        fs::write(at("Book.XLSX"), "old").unwrap();
        let before = watcher.list();
        for name in [
            "~$Book.XLSX",
            ".~Book.XLSX",
            ".~lock.Book.XLSX#",
            "lu42.tmp",
            "8F3A1000",
            "items.json",
        ] {
            fs::write(at(name), "newer").unwrap();
        }
        assert_eq!(watcher.list(), before);
        fs::rename(at("8F3A1000"), at("Book.XLSX")).unwrap();
        assert_ne!(watcher.list(), before);
    }

    #[test]
    fn only_one_workbook_that_is_written_to_its_end_is_read_with_no_wait() {
        let folder = tempfile::tempdir().unwrap();
        let mut watcher = Watcher::new([folder.path()]);
        watcher.read_next(|_| {});
        let is_read_at_once = |name, bytes: &[u8]| {
            fs::write(folder.path().join(name), bytes).unwrap();
            watcher.is_one_whole_workbook(&watcher.list())
        };
        let workbook = rust_xlsxwriter::Workbook::new().save_to_buffer().unwrap();
        for length in [0, 4, workbook.len() / 2, workbook.len() - 1] {
            assert!(!is_read_at_once("items.xlsx", &workbook[..length]), "{length}");
        }
        assert!(is_read_at_once("items.xlsx", &workbook));
        assert!(!is_read_at_once("heroes.xlsx", &workbook));
    }

    #[test]
    fn a_file_that_is_gone_is_given_time_to_come_back_even_if_nothing_misses_it() {
        let folder = tempfile::tempdir().unwrap();
        let (mut watcher, file) = (Watcher::new([folder.path()]), folder.path().join("more.csv"));
        fs::write(&file, "id\n").unwrap();
        watcher.read_next(|_| {});
        fs::remove_file(&file).unwrap();
        let (read_at, _) = watcher.read_next(|_| Instant::now());
        assert!(read_at.elapsed() >= PATIENCE);
    }

    #[test]
    fn what_was_read_of_a_half_written_file_is_dropped() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("items.csv");
        fs::write(&file, "id\nsp").unwrap();
        let (text, _) = Watcher::new([folder.path()]).read_next(|_| {
            let text = fs::read_to_string(&file).unwrap();
            if text == "id\nsp" {
                fs::write(&file, "id\nspear\n").unwrap();
            }
            text
        });
        assert_eq!(text, "id\nspear\n");
    }
}
