//! Replaces a workbook on disk.

use std::{fs, io, io::Write, path::Path};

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
    // For a long name, `~$` may take the place of the first one or two characters.
    let shortened = |by| name.chars().skip(by).collect::<String>();
    let is_own = |name: &String| !path.with_file_name(name).exists();
    let names = [shortened(1), shortened(2)].into_iter().filter(is_own).chain([shortened(0)]);
    let locks = names.map(|name| format!("~${name}")).chain([format!(".~lock.{name}#")]);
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
/// workbook.add_hidden_sheet("lists")?;
/// save(&path, &workbook.finish()?.bytes)?;
/// assert_eq!(Workbook::open(&path)?.sheet_names(), ["Sheet1", "lists"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn save(path: &Path, bytes: &[u8]) -> Result<(), EditError> {
    refuse_if_open(path)?;
    // A link stays a link to the changed file.
    let path = fs::canonicalize(path)?;
    refuse_if_open(&path)?;
    let permissions = fs::metadata(&path)?.permissions();
    if permissions.readonly() {
        return Err(io::Error::from(io::ErrorKind::PermissionDenied).into());
    }
    let mut file = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
    file.write_all(bytes)?;
    file.as_file().set_permissions(permissions)?;
    file.as_file().sync_all()?;
    file.persist(&path).map_err(|failure| failure.error)?;
    Ok(())
}
