//! The autosave and the slots, which the window and the terminal share.

#[cfg(test)]
mod tests;

use std::path::PathBuf;

use game_common::Loss;
use game_host::storage::{DataFolder, Format, Notice, SaveFile, Slot, SlotId, Slots, Trouble};
use rpg_rules::{Adventure, Rules, Save, SetupError};
use serde::{Deserialize, Serialize};

pub const SLOTS: usize = 10;

/// Tells heroes apart, even those of one name and seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HeroId(u64);

impl HeroId {
    pub fn fresh() -> Self {
        Self(game_host::seed::random())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedGame {
    /// Seconds since 1970.
    pub saved_at: u64,
    pub hero: HeroId,
    /// Whether the game moved it here from the autosave, when another hero took that over.
    pub is_moved: bool,
    pub adventure: Save,
}

impl Format for SavedGame {
    const FILE_STEM: &'static str = "adventure";
    const VERSION: u64 = 2;
    const KEEPS_RETIRED: &'static [&'static str] = Save::NEEDED_TABLES;
}

/// Where another hero's autosave went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MovedTo {
    Slot(usize),
    /// Every slot was taken.
    File(PathBuf),
}

pub struct Saves {
    folder: DataFolder,
    pub slots: Slots<SavedGame>,
    failure: Option<Notice>,
}

impl Saves {
    /// An autosave that cannot be used is explained in `notices`; a slot, in the list.
    pub fn open(folder: &DataFolder, rules: &Rules, notices: &mut Vec<Notice>) -> Self {
        let check = |it: &mut SavedGame, losses: &mut Vec<Loss>| {
            losses.extend(it.adventure.replace_retired(rules.content()));
            Adventure::restore(rules, &it.adventure).map(drop).map_err(trouble)
        };
        let folder = &folder.following(rules.content().id_changes);
        let slots = Slots::open(folder, SLOTS, check, notices);
        Self { folder: folder.clone(), slots, failure: folder.check_claim().err() }
    }

    /// Starts afresh from the files. New content decides anew which of them can be played.
    pub fn reread(&mut self, rules: &Rules) {
        *self = Self::open(&self.folder, rules, &mut Vec::new());
    }

    pub fn get(&self, id: SlotId) -> Option<&SavedGame> {
        self.slots.get(id)
    }

    /// The autosave, which is written with every slot, or without one the newest slot.
    pub fn latest(&self) -> Option<(SlotId, &SavedGame)> {
        let filled = self.slots.all().filter_map(|(id, slot)| Some((id, slot.saved()?)));
        filled.max_by_key(|&(id, saved)| (id == SlotId::Auto, saved.saved_at))
    }

    /// The slot that this hero was last saved in, or else a free one.
    pub fn usual_slot(&self, hero: HeroId) -> Option<usize> {
        self.newest_slot(|saved| saved.hero == hero).or_else(|| self.free_slot())
    }

    /// Tells whether it reached the disk.
    pub fn write(&mut self, id: SlotId, saved: SavedGame) -> bool {
        let is_written = self.slots.write(id, saved);
        self.failure = self.slots.failure().cloned();
        is_written
    }

    /// Takes in what another copy of the game has saved, once that has quit.
    pub fn retry(&mut self) {
        self.slots.retry();
        let is_ours = self.folder.check_claim().is_ok();
        self.failure.take_if(|failure| is_ours && failure.trouble == Trouble::FolderInUse);
    }

    /// Where that copy's saves have been put to make room. Each is returned only once.
    pub fn take_notices(&self) -> Vec<Notice> {
        self.folder.take_notices()
    }

    /// The autosave, if it is another hero's and no slot holds the same.
    pub fn in_the_way_of(&self, hero: HeroId) -> Option<&SavedGame> {
        let auto = self.get(SlotId::Auto).filter(|auto| auto.hero != hero)?;
        let copy = self.newest_slot(|it| it.hero == auto.hero && it.adventure == auto.adventure);
        copy.is_none().then_some(auto)
    }

    /// Keeps an autosave without overwriting anything but an earlier one of the same hero.
    pub fn move_aside(&mut self, auto: SavedGame) -> Option<MovedTo> {
        let saved = SavedGame { is_moved: true, ..auto };
        let earlier = self.newest_slot(|it| it.hero == saved.hero && it.is_moved);
        if let Some(index) = earlier.or_else(|| self.free_slot()) {
            return self.write(SlotId::Manual(index), saved).then_some(MovedTo::Slot(index));
        }
        let stem = format!("kept-{}", saved.hero.0);
        let (file, _) = SaveFile::open_as(&stem, &self.folder, Ok, &mut Vec::new());
        self.failure = file.write(&saved).err();
        self.failure.is_none().then(|| MovedTo::File(file.path().into()))
    }

    /// Why the latest write failed, or the next one will.
    pub fn failed_write(&self) -> Option<&Notice> {
        self.failure.as_ref()
    }

    fn newest_slot(&self, is_wanted: impl Fn(&SavedGame) -> bool) -> Option<usize> {
        let saves = (0..SLOTS).filter_map(|index| Some((index, self.get(SlotId::Manual(index))?)));
        let newest = saves.filter(|(_, it)| is_wanted(it)).max_by_key(|(_, it)| it.saved_at);
        newest.map(|(index, _)| index)
    }

    fn free_slot(&self) -> Option<usize> {
        self.slots.all().skip(1).position(|(_, slot)| matches!(slot, Slot::Empty))
    }
}

fn trouble(error: SetupError) -> Trouble {
    match error {
        SetupError::MissingRow { table, id } => Trouble::MissingRow { table, key: id.leak() },
        SetupError::NoName | SetupError::AbilityTwice => Trouble::Damaged,
    }
}
