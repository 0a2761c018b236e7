//! The profile, the autosave and the manual slots.

use sanguopai_survivors::{Progress, Rules, Run, Save, SetupError};
use serde::{Deserialize, Serialize};

use super::picks::Picks;
use crate::{
    screens::date,
    storage::{DataFolder, Format, Notice, SaveFile, Slot, Slots, Stored, Trouble},
};

pub const MANUAL_SLOTS: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SlotId {
    Auto,
    /// Counted from 0.
    Manual(usize),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedRun {
    /// Seconds since 1970.
    pub saved_at: u64,
    pub run: Save,
}

impl Format for SavedRun {
    const FILE_STEM: &'static str = "run";
    const VERSION: u64 = 1;
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    pub progress: Progress,
    /// Those of the latest new run.
    pub picks: Picks,
    /// The slot that was last written or loaded, until its run ends.
    pub latest: Option<SlotId>,
    pub runs: u32,
    pub wins: u32,
}

impl Format for Profile {
    const FILE_STEM: &'static str = "profile";
    const VERSION: u64 = 1;
}

pub struct Saves {
    profile: Stored<Profile>,
    auto: Slot<SavedRun>,
    auto_file: SaveFile<SavedRun>,
    auto_failure: Option<Notice>,
    manual: Slots<SavedRun>,
    #[cfg(feature = "live-reload")]
    folder: DataFolder,
}

impl Saves {
    /// A profile or an autosave that cannot be used is explained in `notices`; a slot, in the list.
    pub fn open(folder: &DataFolder, rules: &Rules, notices: &mut Vec<Notice>) -> Self {
        let check = |saved: &SavedRun| Run::restore(rules, &saved.run).map(drop).map_err(trouble);
        let (auto_file, auto) = Slot::open(SavedRun::FILE_STEM, folder, check, notices);
        Self {
            profile: Stored::open(folder, notices),
            auto,
            auto_file,
            auto_failure: None,
            manual: Slots::open(folder, MANUAL_SLOTS, check),
            #[cfg(feature = "live-reload")]
            folder: folder.clone(),
        }
    }

    /// New content decides anew which saves can be played.
    #[cfg(feature = "live-reload")]
    pub fn reread_runs(&mut self, rules: &Rules) {
        let Self { auto, auto_file, manual, .. } = Self::open(&self.folder, rules, &mut Vec::new());
        (self.auto, self.auto_file, self.manual) = (auto, auto_file, manual);
    }

    pub fn profile(&self) -> &Profile {
        self.profile.get()
    }

    pub fn edit_profile(&mut self, edit: impl FnOnce(&mut Profile)) {
        self.profile.edit(edit);
    }

    /// The autosave, then the manual slots.
    pub fn slots(&self) -> impl Iterator<Item = (SlotId, &Slot<SavedRun>)> {
        let manual = (0..).map(SlotId::Manual).zip(self.manual.all());
        [(SlotId::Auto, &self.auto)].into_iter().chain(manual)
    }

    pub fn get(&self, id: SlotId) -> Option<&SavedRun> {
        match self.slots().find(|&(other, _)| other == id)? {
            (_, Slot::Filled(saved)) => Some(saved),
            _ => None,
        }
    }

    pub fn latest(&self) -> Option<(SlotId, &SavedRun)> {
        let id = self.profile().latest?;
        Some((id, self.get(id)?))
    }

    pub fn load(&mut self, id: SlotId, rules: &Rules) -> Option<Run> {
        let run = Run::restore(rules, &self.get(id)?.run).ok()?;
        self.note_latest(id);
        Some(run)
    }

    /// Tells whether it reached the disk. An autosave that did not can still be loaded today.
    pub fn write(&mut self, id: SlotId, run: Save) -> bool {
        let saved = SavedRun { saved_at: date::now(), run };
        let is_written = match id {
            SlotId::Auto => {
                self.auto_failure = self.auto_file.write(&saved).err();
                self.auto = Slot::Filled(saved);
                self.auto_failure.is_none()
            }
            SlotId::Manual(index) => {
                self.manual.write(index, saved);
                self.manual.failure().is_none()
            }
        };
        if is_written || id == SlotId::Auto {
            self.note_latest(id);
        }
        is_written
    }

    /// Writes again what the game saves by itself, if that failed.
    pub fn retry(&mut self) {
        self.profile.retry();
        if let (Some(_), Slot::Filled(saved)) = (&self.auto_failure, &self.auto) {
            self.auto_failure = self.auto_file.write(saved).err();
        }
    }

    pub fn failed_write(&self) -> Option<&Notice> {
        self.manual.failure().or(self.auto_failure.as_ref()).or(self.profile.failure())
    }

    fn note_latest(&mut self, id: SlotId) {
        if self.profile().latest != Some(id) {
            self.edit_profile(|profile| profile.latest = Some(id));
        }
    }
}

fn trouble(error: SetupError) -> Trouble {
    match error {
        SetupError::MissingRow { table, id } | SetupError::NotForCharacter { table, id } => {
            Trouble::MissingRow { table, key: id.leak() }
        }
    }
}
