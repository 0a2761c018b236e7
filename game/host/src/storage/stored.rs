//! A value that is saved whenever it changes.

use game_common::{IdChange, Loss, NewChanges};
use sheetbake_types::Table;

use super::{DataFolder, Format, Notice, SaveFile, Trouble, follow, save_file::News};

pub struct Stored<T: Format> {
    value: T,
    file: SaveFile<T>,
    failure: Option<Notice>,
    /// What it is while there is no file.
    blank: fn() -> T,
}

impl<T: Format + Default> Stored<T> {
    /// The default, if no file can be used. Those that cannot are explained in `notices`.
    pub fn open(folder: &DataFolder, notices: &mut Vec<Notice>) -> Self {
        Self::open_checked(folder, |_, _| Ok(()), notices).0
    }

    /// Also gives what `check` made of the value, or passes over a file that it refuses. It may
    /// replace retired rows, and adds those to the losses.
    pub fn open_checked<Made>(
        folder: &DataFolder,
        check: impl Fn(&mut T, &mut Vec<Loss>) -> Result<Made, Trouble>,
        notices: &mut Vec<Notice>,
    ) -> (Self, Option<Made>) {
        let accept = |mut value| {
            let mut replaced = Vec::new();
            check(&mut value, &mut replaced).map(|made| ((value, replaced), made))
        };
        let (file, loaded) = SaveFile::open_as(T::FILE_STEM, folder, accept, notices);
        let (read, made) = loaded.unzip();
        let ((value, replaced), mut losses) = (read.unwrap_or_default(), file.losses.clone());
        Loss::add_all(&mut losses, replaced);
        let mut stored = Self { value, file, failure: None, blank: T::default };
        // It is saved as it now is, so that the player is told only once.
        stored.update(|_| !losses.is_empty());
        Notice::add_losses(notices, losses);
        (stored, made)
    }
}

impl<T: Format> Stored<T> {
    pub fn get(&self) -> &T {
        &self.value
    }

    /// The edit holds even if it cannot be saved.
    pub fn edit(&mut self, edit: impl FnOnce(&mut T)) {
        edit(&mut self.value);
        self.catch_up();
        self.failure = self.file.set_aside(None).and_then(|()| self.file.write(&self.value)).err();
    }

    /// `edit` tells whether it changed anything. If not, the disk is spared.
    pub fn update(&mut self, edit: impl FnOnce(&mut T) -> bool) {
        if edit(&mut self.value) || self.failure.is_some() {
            self.edit(|_| {});
        }
    }

    /// Follows the changes that new content has brought.
    pub fn follow(&mut self, id_changes: Table<IdChange>) {
        let known = std::mem::replace(&mut self.file.folder.id_changes, id_changes).len();
        let changes = NewChanges::after(known, id_changes);
        self.update(|value| !changes.is_empty() && follow(value, changes).is_ok());
    }

    /// Saves again, if the latest write failed.
    pub fn retry(&mut self) {
        self.catch_up();
        self.update(|_| false);
    }

    /// For a file that every program writes: takes what it now holds, unless an edit is unsaved.
    pub(crate) fn reread(&mut self) {
        if let Some(value) = self.file.read().filter(|_| self.failure.is_none()) {
            self.value = value;
        }
    }

    /// Joins in what the program that had the folder has saved.
    fn catch_up(&mut self) {
        if let Some(News { before, now: Some(other) }) = self.file.take_news() {
            self.file.is_anothers = !self.value.join(before.unwrap_or_else(self.blank), other);
        }
    }

    /// Why the latest write failed, if it did.
    pub fn failure(&self) -> Option<&Notice> {
        self.failure.as_ref()
    }
}

/// The player may have made room on the disk, and then quit.
impl<T: Format> Drop for Stored<T> {
    fn drop(&mut self) {
        self.retry();
    }
}
