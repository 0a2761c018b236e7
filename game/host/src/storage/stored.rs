//! A value that is saved whenever it changes.

use super::{DataFolder, Format, Notice, SaveFile, Trouble};

pub struct Stored<T: Format> {
    value: T,
    file: SaveFile<T>,
    failure: Option<Notice>,
}

impl<T: Format + Default> Stored<T> {
    /// The default, if no file can be used. Those that cannot are explained in `notices`.
    pub fn open(folder: &DataFolder, notices: &mut Vec<Notice>) -> Self {
        Self::open_checked(folder, |_| Ok(()), notices).0
    }

    /// Also gives what `check` made of the value, or passes over a file that it refuses.
    pub fn open_checked<Made>(
        folder: &DataFolder,
        check: impl Fn(&T) -> Result<Made, Trouble>,
        notices: &mut Vec<Notice>,
    ) -> (Self, Option<Made>) {
        let accept = |value| check(&value).map(|made| (value, made));
        let (file, loaded) = SaveFile::open_as(T::FILE_STEM, folder, accept, notices);
        let (value, made) = loaded.unzip();
        (Self { value: value.unwrap_or_default(), file, failure: None }, made)
    }
}

impl<T: Format> Stored<T> {
    pub fn get(&self) -> &T {
        &self.value
    }

    /// The edit holds even if it cannot be saved.
    pub fn edit(&mut self, edit: impl FnOnce(&mut T)) {
        edit(&mut self.value);
        self.failure = self.file.write(&self.value).err();
    }

    /// `edit` tells whether it changed anything. If not, the disk is spared.
    pub fn update(&mut self, edit: impl FnOnce(&mut T) -> bool) {
        if edit(&mut self.value) || self.failure.is_some() {
            self.edit(|_| {});
        }
    }

    /// Saves again, if the latest write failed.
    pub fn retry(&mut self) {
        self.update(|_| false);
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
