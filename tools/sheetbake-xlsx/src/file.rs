//! Replaces a workbook on disk.

use std::{
    ffi::OsString,
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use tempfile::NamedTempFile;

use crate::EditError;

/// Fails if Excel, WPS or LibreOffice has left its lock file beside the workbook.
///
/// ```
/// let folder = tempfile::tempdir()?;
/// let path = folder.path().join("cast.xlsx");
/// assert!(sheetbake_xlsx::refuse_if_open(&path).is_ok());
/// std::fs::write(folder.path().join("~$cast.xlsx"), "")?;
/// assert!(sheetbake_xlsx::refuse_if_open(&path).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn refuse_if_open(path: &Path) -> Result<(), EditError> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    // For a long name, `~$` or `.~` may take the place of the first one or two characters.
    let shortened = |by| name.chars().skip(by).collect::<String>();
    let is_own = |name: &String| !path.with_file_name(name).exists();
    let names = [shortened(1), shortened(2)].into_iter().filter(is_own).chain([shortened(0)]);
    let locks = names.flat_map(|name| [format!("~${name}"), format!(".~{name}")]);
    let locks = locks.chain([format!(".~lock.{name}#")]);
    match locks.map(|lock| path.with_file_name(lock)).find(|lock| lock.exists()) {
        Some(lock) => Err(EditError::Open { file: path.to_owned(), lock }),
        None => Ok(()),
    }
}

/// Replaces a workbook in one step, unless it is open elsewhere or read-only.
///
/// ```
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("cast.xlsx");
/// # rust_xlsxwriter::Workbook::new().save(&path)?;
/// use sheetbake_xlsx::{Workbook, save};
///
/// let mut workbook = Workbook::open(&path)?;
/// workbook.add_sheet("lists")?;
/// save(&path, &workbook.finish()?.bytes)?;
/// assert_eq!(Workbook::open(&path)?.sheet_names(), ["Sheet1", "lists"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn save(path: &Path, bytes: &[u8]) -> Result<(), EditError> {
    refuse_if_open(path)?;
    // A link stays a link to the changed file.
    let path = fs::canonicalize(path)?;
    refuse_if_open(&path)?;
    let old = fs::metadata(&path)?;
    if old.permissions().readonly() {
        return Err(io::Error::from(io::ErrorKind::PermissionDenied).into());
    }
    let file = draft_of(&path)?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // One at a time: a member may give a file to a group, but only root to another owner.
        let _ = fchown(&file, None, Some(old.gid()));
        let _ = fchown(&file, Some(old.uid()), None);
    }
    file.as_file().set_permissions(old.permissions())?;
    filled(file, bytes)?.persist(&path).map_err(|failure| failure.error)?;
    Ok(())
}

/// Makes a workbook in one step. It never replaces a file.
///
/// ```
/// let folder = tempfile::tempdir()?;
/// let path = folder.path().join("cast.xlsx");
/// let bytes = rust_xlsxwriter::Workbook::new().save_to_buffer()?;
/// sheetbake_xlsx::create(&path, &bytes)?;
/// assert!(sheetbake_xlsx::create(&path, &bytes).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let (folder, prefix) = own_files(path)?;
    // Made by hand, as a temporary file would otherwise be readable by its owner alone.
    let file =
        tempfile::Builder::new().prefix(&prefix).make_in(folder, |it| File::create_new(it))?;
    filled(file, bytes)?.persist_noclobber(path).map_err(|failure| failure.error)?;
    Ok(())
}

/// A hidden, temporary file beside a workbook. If the run is killed, the next
/// [`Turn`](crate::Turn) clears it.
///
/// ```
/// let folder = tempfile::tempdir()?;
/// let draft = sheetbake_xlsx::draft_of(&folder.path().join("cast.xlsx"))?;
/// assert!(draft.path().to_string_lossy().contains(".~cast.xlsx"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn draft_of(workbook: &Path) -> io::Result<NamedTempFile> {
    let (folder, prefix) = own_files(workbook)?;
    tempfile::Builder::new().prefix(&prefix).tempfile_in(folder)
}

fn filled(mut file: NamedTempFile, bytes: &[u8]) -> io::Result<NamedTempFile> {
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    Ok(file)
}

/// The folder that a workbook really is in, and how the names of its lock and drafts start.
pub(crate) fn own_files(workbook: &Path) -> io::Result<(PathBuf, OsString)> {
    let real = if workbook.exists() { workbook.canonicalize()? } else { workbook.to_owned() };
    let folder = Path::new(".").join(real.parent().unwrap_or(&real)).canonicalize()?;
    let name = real.file_name().unwrap_or_default();
    Ok((folder, OsString::from_iter([".~".as_ref(), name, ".sheetbake".as_ref()])))
}
