//! The folder that holds what the games remember.

use std::{
    cell::RefCell,
    collections::BTreeMap,
    env,
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
    rc::{Rc, Weak},
};

use game_common::IdChange;
use sheetbake_types::Table;

use super::{Notice, Trouble, claim::Claim};

const NAME: &str = "SanGuoPai";

/// Clones share their claims, which end with the last of them.
#[derive(Clone)]
pub struct DataFolder {
    path: PathBuf,
    /// `None` for what every program may write, such as the options.
    claim: Option<Rc<Claim>>,
    /// By folder, so that a game that is opened again does not wait for its own program. They are
    /// weak, so that a game that is dropped gives its saves up.
    claims: Rc<RefCell<BTreeMap<PathBuf, Weak<Claim>>>>,
    pub(super) id_changes: Table<IdChange>,
}

impl DataFolder {
    /// `chosen`, or else the platform's own place for a program's data. It claims nothing.
    pub fn open(chosen: Option<PathBuf>) -> Self {
        let path = chosen.unwrap_or_else(Self::usual_path);
        Self { path, claim: None, claims: Rc::default(), id_changes: Table::default() }
    }

    /// Where a player's files are, unless they choose another place.
    pub fn usual_path() -> PathBuf {
        dirs::data_dir().or_else(|| env::current_dir().ok()).unwrap_or_default().join(NAME)
    }

    /// The same folder, for the saves of a game, which only one program writes at a time.
    pub fn claimed(&self) -> Self {
        let mut claims = self.claims.borrow_mut();
        let known = claims.entry(self.path.clone()).or_default();
        let claim = known.upgrade().unwrap_or_else(|| Claim::on(&self.path).into());
        *known = Rc::downgrade(&claim);
        Self { claim: Some(claim), ..self.clone() }
    }

    /// A game's own folder inside this one, under a claim of its own.
    pub fn within(&self, name: &str) -> Self {
        Self { path: self.path.join(name), ..self.clone() }.claimed()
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
        match self.claim.as_deref().is_none_or(Claim::is_ours) {
            true => Ok(()),
            false => Err(Notice { path: self.path.clone(), trouble: Trouble::FolderInUse }),
        }
    }

    /// Takes the claim if it has come free. Tells whether this program has it.
    pub(crate) fn try_to_claim(&self) -> bool {
        self.claim.as_deref().is_none_or(Claim::try_to_take)
    }

    /// Lets another program have the folder, until it is claimed again.
    pub(crate) fn give_up_claim(&self) {
        self.claim.iter().for_each(|claim| claim.give_up());
    }

    /// It changes whenever the claim is taken anew.
    pub(super) fn term(&self) -> u32 {
        self.claim.as_deref().map_or(0, Claim::term)
    }

    /// Writes a copy of what another program saved, and remembers to tell the player where.
    pub(super) fn keep(&self, path: &Path, contents: &[u8]) -> Result<(), Notice> {
        self.write(path, contents)?;
        if let Some(claim) = &self.claim {
            claim.kept.borrow_mut().push(Notice { path: path.into(), trouble: Trouble::SetAside });
        }
        Ok(())
    }

    /// Each is returned only once.
    pub fn take_notices(&self) -> Vec<Notice> {
        self.claim.as_ref().map(|claim| claim.kept.take()).unwrap_or_default()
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
