//! Numbered saves, a file each: `run-01.json`, `run-02.json`, …

use super::{DataFolder, Format, Notice, SaveFile, Trouble};

#[derive(Debug, PartialEq)]
pub enum Slot<T> {
    Empty,
    Filled(T),
    /// Saving here leaves that file as it is, and takes the next name.
    Unusable(Notice),
}

impl<T: Format> Slot<T> {
    /// The file of that name and what it holds. If it cannot be used, `notices` is told as well.
    pub fn open(
        stem: &str,
        folder: &DataFolder,
        check: impl Fn(&T) -> Result<(), Trouble>,
        notices: &mut Vec<Notice>,
    ) -> (SaveFile<T>, Self) {
        let (accept, mut passed_over) = (|saved| check(&saved).map(|()| saved), Vec::new());
        let (file, saved) = SaveFile::open_as(stem, folder, accept, &mut passed_over);
        let slot = saved.map(Self::Filled).or(passed_over.last().cloned().map(Self::Unusable));
        notices.append(&mut passed_over);
        (file, slot.unwrap_or(Self::Empty))
    }
}

pub struct Slots<T> {
    slots: Vec<Slot<T>>,
    files: Vec<SaveFile<T>>,
    failure: Option<Notice>,
}

impl<T: Format> Slots<T> {
    /// `check` tells why a save that parses can still not be played.
    pub fn open(
        folder: &DataFolder,
        count: usize,
        check: impl Fn(&T) -> Result<(), Trouble>,
    ) -> Self {
        let open = |number| {
            Slot::open(&format!("{}-{number:02}", T::FILE_STEM), folder, &check, &mut Vec::new())
        };
        let (files, slots) = (1..=count).map(open).unzip();
        Self { slots, files, failure: None }
    }

    pub fn all(&self) -> &[Slot<T>] {
        &self.slots
    }

    /// `index` counts from 0. If the write fails, the slot keeps what it held.
    pub fn write(&mut self, index: usize, saved: T) {
        let Some(file) = self.files.get(index) else { return };
        self.failure = file.write(&saved).err();
        if self.failure.is_none() {
            self.slots[index] = Slot::Filled(saved);
        }
    }

    /// Why the latest write failed, if it did.
    pub fn failure(&self) -> Option<&Notice> {
        self.failure.as_ref()
    }
}
