//! Numbered saves, a file each: `run-01.json`, `run-02.json`, …

use super::{DataFolder, Format, Notice, SaveFile, Trouble};

#[derive(Debug, PartialEq)]
pub enum Slot<T> {
    Empty,
    Filled(T),
    /// Saving here leaves that file as it is, and takes the next name.
    Unusable(Notice),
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
            let (stem, mut notices) = (format!("{}-{number:02}", T::FILE_STEM), Vec::new());
            let accept = |saved| check(&saved).map(|()| saved);
            let (file, saved) = SaveFile::open_as(&stem, folder, accept, &mut notices);
            let slot = saved.map(Slot::Filled).or(notices.pop().map(Slot::Unusable));
            (slot.unwrap_or(Slot::Empty), file)
        };
        let (slots, files) = (1..=count).map(open).unzip();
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
