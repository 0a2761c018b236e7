//! The profile, the autosave and the manual slots.

use game_common::Loss;
use game_host::{
    screens::date,
    storage::{DataFolder, Format, Notice, SlotId, Slots, Stored, Trouble},
};
use serde::{Deserialize, Serialize};
use survivors_rules::{NEEDED_TABLES, Progress, Rules, Run, Save, SetupError};

use super::picks::Picks;

pub const MANUAL_SLOTS: usize = 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedRun {
    /// Seconds since 1970.
    pub saved_at: u64,
    pub run: Save,
}

impl Format for SavedRun {
    const FILE_STEM: &'static str = "run";
    const VERSION: u64 = 2;
    const KEEPS_RETIRED: &'static [&'static str] = NEEDED_TABLES;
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
    const VERSION: u64 = 2;
    const KEEPS_RETIRED: &'static [&'static str] = NEEDED_TABLES;

    fn join(&mut self, before: Self, other: Self) -> bool {
        self.progress.join(other.progress);
        self.runs = self.runs.saturating_add(other.runs.saturating_sub(before.runs));
        self.wins = self.wins.saturating_add(other.wins.saturating_sub(before.wins));
        if (self.picks, self.latest) == (before.picks, before.latest) {
            (self.picks, self.latest) = (other.picks, other.latest);
        }
        true
    }
}

pub struct Saves {
    pub profile: Stored<Profile>,
    pub runs: Slots<SavedRun>,
    /// The retired rows that the player has yet to be told of.
    pub untold: Vec<Loss>,
    folder: DataFolder,
}

impl Saves {
    /// A profile or an autosave that cannot be used is explained in `notices`; a slot, in the list.
    pub fn open(folder: &DataFolder, rules: &Rules, notices: &mut Vec<Notice>) -> Self {
        let renew = |profile: &mut Profile, _: &mut Vec<Loss>| {
            profile.progress.replace_retired(rules.content());
            Ok(())
        };
        Self {
            profile: Stored::open_checked(
                &folder.following(rules.content().id_changes),
                renew,
                notices,
            )
            .0,
            untold: Vec::new(),
            runs: open_runs(folder, rules, notices),
            folder: folder.clone(),
        }
    }

    /// New content decides anew which saves can be played.
    #[cfg(feature = "live-reload")]
    pub fn reread_runs(&mut self, rules: &Rules) {
        self.profile.follow(rules.content().id_changes);
        self.runs = open_runs(&self.folder, rules, &mut Vec::new());
    }

    pub fn latest(&self) -> Option<(SlotId, &SavedRun)> {
        let id = self.profile.get().latest?;
        Some((id, self.runs.get(id)?))
    }

    pub fn load(&mut self, id: SlotId, rules: &Rules) -> Option<Run> {
        let run = Run::restore(rules, &self.runs.get(id)?.run).ok()?;
        self.untold.extend(self.runs.losses(id));
        self.note_latest(id);
        Some(run)
    }

    pub fn autosave(&mut self, run: Save) {
        self.runs.autosave(SavedRun { saved_at: date::now(), run });
        self.note_latest(SlotId::Auto);
    }

    /// Tells whether it reached the disk.
    pub fn write(&mut self, index: usize, run: Save) -> bool {
        let id = SlotId::Manual(index);
        let is_written = self.runs.write(id, SavedRun { saved_at: date::now(), run });
        if is_written {
            self.note_latest(id);
        }
        is_written
    }

    /// Writes again what the game saves by itself, if that failed.
    pub fn retry(&mut self) {
        self.profile.retry();
        self.runs.retry();
    }

    /// Retries, and tells whether another copy of the game has left a later run to go on with.
    pub fn take_later_run(&mut self, rules: &Rules) -> bool {
        let latest = |saves: &Self| saves.latest().map(|(_, saved)| saved.clone());
        let before = latest(self);
        self.retry();
        let is_later = latest(self) != before && self.failed_write().is_none();
        if is_later {
            // The autosave is now this copy's to write over, since it goes on from there.
            self.runs = open_runs(&self.folder, rules, &mut Vec::new());
        }
        is_later
    }

    pub fn failed_write(&self) -> Option<&Notice> {
        self.runs.failure().or(self.profile.failure())
    }

    fn note_latest(&mut self, id: SlotId) {
        self.profile.update(|profile| profile.latest.replace(id) != Some(id));
    }
}

fn open_runs(folder: &DataFolder, rules: &Rules, notices: &mut Vec<Notice>) -> Slots<SavedRun> {
    let check = |saved: &mut SavedRun, losses: &mut Vec<Loss>| {
        losses.extend(saved.run.replace_retired(rules.content()));
        Run::restore(rules, &saved.run).map(drop).map_err(trouble)
    };
    Slots::open(&folder.following(rules.content().id_changes), MANUAL_SLOTS, check, notices)
}

fn trouble(error: SetupError) -> Trouble {
    match error {
        SetupError::MissingRow { table, id } | SetupError::NotForCharacter { table, id } => {
            Trouble::MissingRow { table, key: id.leak() }
        }
    }
}
