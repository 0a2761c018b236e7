//! The right to write one game's saves, which one program has at a time.

use std::{
    cell::{Cell, RefCell},
    fs::{self, File, TryLockError},
    path::Path,
};

use super::Notice;

const LOCK_FILE: &str = "in-use.lock";

/// Without one, two copies of a game would each overwrite what the other has earned.
pub(super) struct Claim {
    /// There is no lock where the folder cannot be made.
    lock: Option<File>,
    is_ours: Cell<bool>,
    /// How often it has been taken. Another program may have saved between any two of those times.
    term: Cell<u32>,
    /// Where the saves of the program that had it before have been put, until the player is told.
    pub kept: RefCell<Vec<Notice>>,
}

impl Claim {
    pub fn on(folder: &Path) -> Self {
        // Locks are mandatory on Windows, so the file is not truncated under its holder.
        let open = |file| File::options().write(true).create(true).truncate(false).open(file);
        let lock = fs::create_dir_all(folder).and_then(|()| open(folder.join(LOCK_FILE))).ok();
        let claim = Self { lock, is_ours: false.into(), term: 0.into(), kept: RefCell::default() };
        claim.try_to_take();
        claim
    }

    pub fn is_ours(&self) -> bool {
        self.is_ours.get()
    }

    pub fn term(&self) -> u32 {
        self.term.get()
    }

    /// Tells whether it is ours now. It always is where the file system has no locks.
    pub fn try_to_take(&self) -> bool {
        let is_taken = |lock: &File| matches!(lock.try_lock(), Err(TryLockError::WouldBlock));
        if !self.is_ours() && !self.lock.as_ref().is_some_and(is_taken) {
            self.is_ours.set(true);
            self.term.set(self.term().wrapping_add(1));
        }
        self.is_ours()
    }

    pub fn give_up(&self) {
        if self.lock.as_ref().is_some_and(|lock| lock.unlock().is_ok()) {
            self.is_ours.set(false);
        }
    }
}
