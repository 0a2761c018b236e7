//! A value that is saved whenever it changes.

use super::{DataFolder, Format, Notice, SaveFile};

pub struct Stored<T> {
    value: T,
    file: SaveFile<T>,
    failure: Option<Notice>,
}

impl<T: Format + Default> Stored<T> {
    /// The default, if no file can be used. Those that cannot are explained in `notices`.
    pub fn open(folder: &DataFolder, notices: &mut Vec<Notice>) -> Self {
        let (file, value) = SaveFile::open(folder, Ok, notices);
        Self { value: value.unwrap_or_default(), file, failure: None }
    }

    pub fn get(&self) -> &T {
        &self.value
    }

    /// The edit holds even if it cannot be saved.
    pub fn edit(&mut self, edit: impl FnOnce(&mut T)) {
        edit(&mut self.value);
        self.failure = self.file.write(&self.value).err();
    }

    /// Saves again, if the latest write failed.
    pub fn retry(&mut self) {
        if self.failure.is_some() {
            self.edit(|_| {});
        }
    }

    /// Why the latest write failed, if it did.
    pub fn failure(&self) -> Option<&Notice> {
        self.failure.as_ref()
    }
}
