//! The autosave and the slots, which the window and the terminal share.

#[cfg(test)]
mod tests;

use std::path::PathBuf;

use sanguopai_rpg::{Adventure, Rules, Save, SetupError};
use serde::{Deserialize, Serialize};

use crate::storage::{DataFolder, Format, Notice, SaveFile, Slot, Slots, Trouble};

pub const SLOTS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlotId {
    Auto,
    /// Counted from 0.
    Manual(usize),
}

impl SlotId {
    /// As the player counts: the autosave is 0, and the slots start at 1.
    pub fn numbered(number: usize) -> Self {
        number.checked_sub(1).map_or(Self::Auto, Self::Manual)
    }
}

/// Tells heroes apart, even those of one name and seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HeroId(u64);

impl HeroId {
    pub fn fresh() -> Self {
        Self(crate::seed::random())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedGame {
    /// Seconds since 1970.
    pub saved_at: u64,
    pub hero: HeroId,
    /// It is an autosave that made way for another hero's, and not the player's own choice.
    pub is_moved: bool,
    pub adventure: Save,
}

impl Format for SavedGame {
    const FILE_STEM: &'static str = "adventure";
    const VERSION: u64 = 1;
}

/// Where another hero's autosave went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refuge {
    Slot(usize),
    /// Every slot was taken.
    File(PathBuf),
}

pub struct Saves {
    folder: DataFolder,
    auto: Slot<SavedGame>,
    auto_file: SaveFile<SavedGame>,
    manual: Slots<SavedGame>,
    failure: Option<Notice>,
}

impl Saves {
    /// An autosave that cannot be used is explained in `notices`; a slot, in the list.
    pub fn open(folder: &DataFolder, rules: &Rules, notices: &mut Vec<Notice>) -> Self {
        let check =
            |it: &SavedGame| Adventure::restore(rules, &it.adventure).map(drop).map_err(trouble);
        let (auto_file, auto) = Slot::open(SavedGame::FILE_STEM, folder, check, notices);
        let (manual, failure) = (Slots::open(folder, SLOTS, check), folder.check_claim().err());
        Self { folder: folder.clone(), auto, auto_file, manual, failure }
    }

    /// New content decides anew which saves can be played.
    #[cfg(feature = "live-reload")]
    pub fn reread(&mut self, rules: &Rules) {
        *self = Self::open(&self.folder, rules, &mut Vec::new());
    }

    /// The autosave, then the manual slots.
    pub fn slots(&self) -> impl Iterator<Item = (SlotId, &Slot<SavedGame>)> {
        (0..).map(SlotId::numbered).zip([&self.auto].into_iter().chain(self.manual.all()))
    }

    pub fn get(&self, id: SlotId) -> Option<&SavedGame> {
        self.filled().find(|&(other, _)| other == id).map(|(_, saved)| saved)
    }

    /// The autosave, which is written with every slot, or without one the newest slot.
    pub fn latest(&self) -> Option<(SlotId, &SavedGame)> {
        self.filled().max_by_key(|&(id, saved)| (id == SlotId::Auto, saved.saved_at))
    }

    /// The slot that this hero was last saved in, or else a free one.
    pub fn usual_slot(&self, hero: HeroId) -> Option<usize> {
        self.newest_slot(|saved| saved.hero == hero).or_else(|| self.free_slot())
    }

    /// Tells whether it reached the disk.
    pub fn write_slot(&mut self, index: usize, saved: SavedGame) -> bool {
        self.manual.write(index, saved);
        self.failure = self.manual.failure().cloned();
        self.failure.is_none()
    }

    /// Tells whether it reached the disk.
    pub fn write_auto(&mut self, saved: SavedGame) -> bool {
        self.failure = self.auto_file.write(&saved).err();
        if self.failure.is_none() {
            self.auto = Slot::Filled(saved);
        }
        self.failure.is_none()
    }

    /// The autosave, if it is another hero's and no slot holds the same.
    pub fn in_the_way_of(&self, hero: HeroId) -> Option<&SavedGame> {
        let auto = self.get(SlotId::Auto).filter(|auto| auto.hero != hero)?;
        let copy = self.newest_slot(|it| it.hero == auto.hero && it.adventure == auto.adventure);
        copy.is_none().then_some(auto)
    }

    /// Keeps an autosave without overwriting anything but an earlier one of the same hero.
    pub fn shelter(&mut self, auto: SavedGame) -> Option<Refuge> {
        let saved = SavedGame { is_moved: true, ..auto };
        let earlier = self.newest_slot(|it| it.hero == saved.hero && it.is_moved);
        if let Some(index) = earlier.or_else(|| self.free_slot()) {
            return self.write_slot(index, saved).then_some(Refuge::Slot(index));
        }
        let stem = format!("kept-{}", saved.hero.0);
        let (file, _) = SaveFile::open_as(&stem, &self.folder, Ok, &mut Vec::new());
        self.failure = file.write(&saved).err();
        self.failure.is_none().then(|| Refuge::File(file.path().into()))
    }

    /// Why the latest write failed, or the next one will.
    pub fn failed_write(&self) -> Option<&Notice> {
        self.failure.as_ref()
    }

    fn filled(&self) -> impl Iterator<Item = (SlotId, &SavedGame)> {
        self.slots().filter_map(|(id, slot)| match slot {
            Slot::Filled(saved) => Some((id, saved)),
            _ => None,
        })
    }

    fn newest_slot(&self, is_wanted: impl Fn(&SavedGame) -> bool) -> Option<usize> {
        let saves = (0..SLOTS).filter_map(|index| Some((index, self.get(SlotId::Manual(index))?)));
        let newest = saves.filter(|(_, it)| is_wanted(it)).max_by_key(|(_, it)| it.saved_at);
        newest.map(|(index, _)| index)
    }

    fn free_slot(&self) -> Option<usize> {
        self.manual.all().iter().position(|slot| matches!(slot, Slot::Empty))
    }
}

fn trouble(error: SetupError) -> Trouble {
    match error {
        SetupError::MissingRow { table, id } => Trouble::MissingRow { table, key: id.leak() },
        SetupError::NoName | SetupError::AbilityTwice => Trouble::Damaged,
    }
}
