//! The folder that holds what the games remember.

use std::{
    env,
    fs::{self, File, TryLockError},
    io::{self, Write},
    path::{Path, PathBuf},
    rc::Rc,
};

use game_common::IdChange;
use sheetbake_types::Table;

use super::{Notice, Trouble};

const NAME: &str = "SanGuoPai";
const LOCK_FILE: &str = "in-use.lock";

/// Clones share one claim on the folder, which ends with the last of them.
#[derive(Clone)]
pub struct DataFolder {
    path: PathBuf,
    claim: Rc<Claim>,
    pub(super) id_changes: Table<IdChange>,
}

enum Claim {
    /// There is no lock where the file system has none, or where the folder cannot be made.
    Ours {
        _lock: Option<File>,
    },
    Taken,
}

impl DataFolder {
    /// `chosen`, or else the platform's own place for a program's data.
    pub fn open(chosen: Option<PathBuf>) -> Self {
        let path = chosen.unwrap_or_else(Self::usual_path);
        // Two copies of the game would each overwrite what the other has earned.
        // Locks are mandatory on Windows, so the file is not truncated under its holder.
        let open = |file| File::options().write(true).create(true).truncate(false).open(file);
        let lock = fs::create_dir_all(&path).and_then(|()| open(path.join(LOCK_FILE))).ok();
        let claim = match lock.as_ref().map(File::try_lock) {
            Some(Err(TryLockError::WouldBlock)) => Claim::Taken,
            _ => Claim::Ours { _lock: lock },
        };
        Self { path, claim: Rc::new(claim), id_changes: Table::default() }
    }

    /// Where a player's files are, unless they choose another place.
    pub fn usual_path() -> PathBuf {
        dirs::data_dir().or_else(|| env::current_dir().ok()).unwrap_or_default().join(NAME)
    }

    /// A folder inside this one, under the same claim. It is made when it is first written to.
    pub fn within(&self, name: &str) -> Self {
        Self { path: self.path.join(name), ..self.clone() }
    }

    /// The same folder, whose files follow these changes as they are read.
    pub fn following(&self, id_changes: Table<IdChange>) -> Self {
        Self { id_changes, ..self.clone() }
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// Fails if another copy of the game has the folder.
    pub fn check_claim(&self) -> Result<(), Notice> {
        match *self.claim {
            Claim::Ours { .. } => Ok(()),
            Claim::Taken => Err(Notice { path: self.path.clone(), trouble: Trouble::FolderInUse }),
        }
    }

    /// Replaces a file in one step, so that a crash leaves either the old one or the new.
    pub(super) fn write(&self, path: &Path, contents: &[u8]) -> Result<(), Notice> {
        self.check_claim()?;
        let draft = path.with_extension("draft");
        let replace = || -> io::Result<()> {
            fs::create_dir_all(&self.path)?;
            let mut file = File::create(&draft)?;
            file.write_all(contents)?;
            file.sync_all()?;
            drop(file);
            fs::rename(&draft, path)
        };
        replace().map_err(|cause| {
            // It may never have been made.
            let _ = fs::remove_file(&draft);
            Notice { path: path.into(), trouble: Trouble::Unwritable(cause.to_string()) }
        })
    }
}
