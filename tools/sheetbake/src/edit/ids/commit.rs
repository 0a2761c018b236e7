//! Replaces several files: all of them, or none.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use sheetbake_types::message;
use sheetbake_xlsx::EditError;

use crate::{
    Place, Report,
    edit::{Refusal, draft::refused},
};

/// `None` stands for no file.
pub(super) struct Replacement {
    pub path: PathBuf,
    old: Option<Vec<u8>>,
    pub new: Option<Vec<u8>>,
}

impl Replacement {
    pub fn of(path: &Path, new: Vec<u8>) -> Self {
        Self { path: path.to_owned(), old: fs::read(path).ok(), new: Some(new) }
    }

    pub fn changing(path: &Path, old: Vec<u8>, new: Vec<u8>) -> Self {
        Self { path: path.to_owned(), old: Some(old), new: Some(new) }
    }

    pub fn removing(path: &Path, old: Vec<u8>) -> Self {
        Self { path: path.to_owned(), old: Some(old), new: None }
    }

    /// What is known to keep it from being written.
    fn obstacle(&self) -> Option<Refusal> {
        let place = || Place::file(&self.path);
        if let Err(error) = sheetbake_xlsx::refuse_if_open(&self.path) {
            return Some(refused(&error, place()));
        }
        if fs::metadata(&self.path).is_ok_and(|it| it.permissions().readonly()) {
            return Some(refused(
                &io::Error::from(io::ErrorKind::PermissionDenied).into(),
                place(),
            ));
        }
        let message = message!(
            "the file was saved by another program meanwhile; run the command again",
            "檔案剛剛被其他程式存檔了；請再執行一次"
        );
        (fs::read(&self.path).ok() != self.old).then(|| Refusal::new(message, place()))
    }
}

pub(super) fn commit(files: &[Replacement], report: &mut Report) -> Result<(), Refusal> {
    let files = Vec::from_iter(files.iter().filter(|it| it.old != it.new));
    let obstacles = Vec::from_iter(files.iter().filter_map(|it| it.obstacle()).flat_map(|it| it.0));
    if !obstacles.is_empty() {
        return Err(Refusal(obstacles));
    }
    for (count, file) in files.iter().enumerate() {
        let Err(error) = put(&file.path, file.new.as_deref()) else { continue };
        let mut refusal = refused(&error, Place::file(&file.path));
        for done in files[..count].iter().rev() {
            if let Err(error) = put(&done.path, done.old.as_deref()) {
                let help = message!(
                    "this file is changed and could not be put back; run the command again to finish, or restore it from version control",
                    "這個檔案已被修改，而且無法還原；請再執行一次指令來完成，或從版本控制還原"
                );
                refusal.0.extend(refused(&error, Place::file(&done.path)).with_help(help).0);
            }
        }
        return Err(refusal);
    }
    files.iter().for_each(|file| report.note_change(&file.path));
    Ok(())
}

fn put(path: &Path, bytes: Option<&[u8]>) -> Result<(), EditError> {
    match bytes {
        None => Ok(fs::remove_file(path)?),
        Some(bytes) if path.exists() => sheetbake_xlsx::save(path, bytes),
        Some(bytes) => {
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            Ok(sheetbake_xlsx::create(path, bytes)?)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_that_fails_halfway_puts_back_what_was_done() {
        let folder = tempfile::tempdir().unwrap();
        let [changed, made, removed] =
            ["changed", "made", "removed"].map(|it| folder.path().join(it));
        [&changed, &removed].iter().for_each(|path| fs::write(path, "old").unwrap());
        let files = [
            Replacement::of(&changed, "new".into()),
            Replacement::of(&made, "new".into()),
            Replacement::removing(&removed, "old".into()),
            // Nothing can be made within a file.
            Replacement::of(&changed.join("within"), "new".into()),
        ];
        let Err(Refusal(faults)) = commit(&files, &mut Report::default()) else { panic!() };
        assert_eq!(faults.len(), 1);
        assert_eq!(faults[0].place.file, Some(changed.join("within")));
        assert_eq!([changed, removed].map(|it| fs::read_to_string(it).unwrap()), ["old", "old"]);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }
}
