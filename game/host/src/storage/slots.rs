//! An autosave and numbered saves, a file each: `run.json`, `run-01.json`, `run-02.json`, …

use game_common::Loss;
use serde::{Deserialize, Serialize};

use super::{DataFolder, Format, Notice, SaveFile, Trouble};

/// It is stored as its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "usize", into = "usize")]
pub enum SlotId {
    Auto,
    /// Counted from 0.
    Manual(usize),
}

/// As the player counts: the autosave is 0, and the slots start at 1.
impl From<usize> for SlotId {
    fn from(number: usize) -> Self {
        number.checked_sub(1).map_or(Self::Auto, Self::Manual)
    }
}

impl From<SlotId> for usize {
    fn from(id: SlotId) -> Self {
        match id {
            SlotId::Auto => 0,
            SlotId::Manual(index) => index + 1,
        }
    }
}

#[derive(Debug, PartialEq)]
pub enum Slot<T> {
    Empty,
    Filled(T),
    /// Saving here leaves that file as it is, and takes the next name.
    Unusable(Notice),
}

impl<T> Slot<T> {
    pub fn saved(&self) -> Option<&T> {
        if let Self::Filled(saved) = self { Some(saved) } else { None }
    }
}

pub struct Slots<T: Format> {
    /// By number.
    slots: Vec<(SaveFile<T>, Slot<T>)>,
    failure: Option<Notice>,
    /// Why the autosave in memory is not on the disk.
    autosave_failure: Option<Notice>,
}

impl<T: Format> Slots<T> {
    /// The autosave and `count` slots. `check` tells why a save that parses cannot be played. It
    /// may replace retired rows, and adds those to the losses.
    ///
    /// An autosave that cannot be used is explained in `notices`; a slot explains itself.
    pub fn open(
        folder: &DataFolder,
        count: usize,
        check: impl Fn(&mut T, &mut Vec<Loss>) -> Result<(), Trouble>,
        notices: &mut Vec<Notice>,
    ) -> Self {
        let open = |number| {
            let stem = match number {
                0 => T::FILE_STEM.into(),
                _ => format!("{}-{number:02}", T::FILE_STEM),
            };
            let accept = |mut saved| {
                let mut replaced = Vec::new();
                check(&mut saved, &mut replaced).map(|()| (saved, replaced))
            };
            let mut passed_over = Vec::new();
            let (mut file, read) = SaveFile::open_as(&stem, folder, accept, &mut passed_over);
            let (saved, replaced) = read.unzip();
            Loss::add_all(&mut file.losses, replaced.into_iter().flatten());
            let slot = saved.map(Slot::Filled).or(passed_over.last().cloned().map(Slot::Unusable));
            if number == 0 {
                notices.append(&mut passed_over);
            }
            (file, slot.unwrap_or(Slot::Empty))
        };
        Self { slots: (0..=count).map(open).collect(), failure: None, autosave_failure: None }
    }

    /// The autosave, then the manual slots.
    pub fn all(&self) -> impl Iterator<Item = (SlotId, &Slot<T>)> {
        self.slots.iter().enumerate().map(|(number, (_, slot))| (number.into(), slot))
    }

    pub fn get(&self, id: SlotId) -> Option<&T> {
        self.all().find(|&(other, _)| other == id)?.1.saved()
    }

    /// The retired rows that a slot's file names, for whoever loads it to tell the player of.
    pub fn losses(&self, id: SlotId) -> Vec<Loss> {
        self.slots.get(usize::from(id)).map(|(file, _)| file.losses.clone()).unwrap_or_default()
    }

    pub fn is_empty(&self) -> bool {
        self.slots.iter().all(|(_, slot)| matches!(slot, Slot::Empty))
    }

    /// Tells whether it reached the disk. If not, the slot keeps what it held.
    pub fn write(&mut self, id: SlotId, saved: T) -> bool {
        let number = usize::from(id);
        if number >= self.slots.len() {
            return false;
        }
        self.failure = self.make_room(number).and_then(|file| file.write(&saved)).err();
        if self.failure.is_none() {
            self.fill(number, saved);
        }
        self.failure.is_none()
    }

    /// If the write fails, the save can still be loaded until the game quits, and is tried again.
    pub fn autosave(&mut self, saved: T) {
        self.autosave_failure = self.make_room(0).and_then(|file| file.write(&saved)).err();
        self.failure = None;
        self.fill(0, saved);
    }

    /// Also lists what another program has saved, once the folder has come free.
    pub fn retry(&mut self) {
        self.catch_up(None);
        if self.autosave_failure.is_some() {
            let room = self.make_room(0).map(drop);
            let (file, slot) = &self.slots[0];
            let write = |()| slot.saved().map_or(Ok(()), |saved| file.write(saved));
            self.autosave_failure = room.and_then(write).err();
        }
    }

    fn fill(&mut self, number: usize, saved: T) {
        let (file, slot) = &mut self.slots[number];
        (*slot, file.losses) = (Slot::Filled(saved), Vec::new());
    }

    /// Takes in the saves of the program that had the folder. The player will see a slot before
    /// choosing to overwrite it, unless it is the autosave or the one that is `being_written`.
    fn catch_up(&mut self, being_written: Option<usize>) {
        let mut is_ours = true;
        for number in 0..self.slots.len() {
            let file = &mut self.slots[number].0;
            let news = file.take_news().and_then(|news| news.now);
            is_ours = file.folder.check_claim().is_ok();
            // Should the folder come free halfway, the earlier slots would be missed.
            if !is_ours {
                break;
            }
            let Some(saved) = news else { continue };
            file.is_anothers = number == 0 || being_written == Some(number);
            if number > 0 || self.autosave_failure.is_none() {
                self.fill(number, saved);
            }
        }
        self.failure.take_if(|failure| is_ours && failure.trouble == Trouble::FolderInUse);
    }

    /// The file to write, after any save of another program's in it has gone to a free slot.
    fn make_room(&mut self, number: usize) -> Result<&SaveFile<T>, Notice> {
        self.catch_up(Some(number));
        if self.slots[number].0.is_anothers {
            let is_free = |&other: &usize| {
                let (file, slot) = &self.slots[other];
                other != number && !file.is_anothers && matches!(slot, Slot::Empty)
            };
            let free = (1..self.slots.len()).find(is_free).zip(self.slots[number].0.read());
            let place = free.as_ref().map(|&(free, _)| self.slots[free].0.path().to_owned());
            self.slots[number].0.set_aside(place.as_deref())?;
            if let Some((free, saved)) = free {
                self.fill(free, saved);
            }
        }
        Ok(&self.slots[number].0)
    }

    /// Why the latest write failed, or the autosave is only in memory.
    pub fn failure(&self) -> Option<&Notice> {
        self.failure.as_ref().or(self.autosave_failure.as_ref())
    }
}

impl<T: Format> Drop for Slots<T> {
    fn drop(&mut self) {
        self.retry();
    }
}
