//! The run and the profile, kept on disk after every action.

mod profile;

#[cfg(test)]
mod tests;

use sanguopai_blackjack::{Event, Phase, Rules, Run, RunState, SetupError};
use sanguopai_schema::sanguopai::Achievement;
use serde::{Deserialize, Serialize};
use sheetbake_types::Id;

pub use self::profile::{Ending, PastRun, Profile};
use crate::{
    screens::date,
    storage::{DataFolder, Format, Notice, SaveFile, Trouble},
};

#[derive(Serialize, Deserialize)]
struct SavedRun {
    /// Seconds since 1970. With the seed, it tells the run from the others in the history.
    started_at: u64,
    /// `None` once the run is lost.
    state: Option<RunState>,
}

impl Format for SavedRun {
    const FILE_STEM: &'static str = "run";
    const VERSION: u64 = 1;
}

pub struct Saves {
    profile: Profile,
    profile_file: SaveFile<Profile>,
    /// Stays set after a failed write, so that the next action tries again.
    is_profile_unsaved: bool,
    run_file: SaveFile<SavedRun>,
    started_at: u64,
    failures: Failures,
}

/// Why each file's latest write failed. One file's success says nothing of another's.
#[derive(Default)]
struct Failures {
    run: Option<Notice>,
    profile: Option<Notice>,
}

impl Saves {
    /// Also gives the run that was in progress. Files that cannot be used are explained in `notices`.
    pub fn open(
        folder: &DataFolder,
        rules: &Rules,
        notices: &mut Vec<Notice>,
    ) -> (Self, Option<Run>) {
        let restore = |saved: SavedRun| {
            let run = saved.state.map(|state| Run::restore(rules, state)).transpose();
            Ok((saved.started_at, run.map_err(trouble)?))
        };
        let (profile_file, profile) = SaveFile::open(folder, Ok, notices);
        let (run_file, saved) = SaveFile::open(folder, restore, notices);
        let (profile, (started_at, run)) = (profile.unwrap_or_default(), saved.unwrap_or_default());
        (
            Self {
                profile,
                profile_file,
                is_profile_unsaved: false,
                run_file,
                started_at,
                failures: Failures::default(),
            },
            run,
        )
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    /// Why something is not saved, if so.
    pub fn failed_write(&self) -> Option<&Notice> {
        self.failures.run.as_ref().or(self.failures.profile.as_ref())
    }

    /// Call this before the first [`record`](Self::record) of a new run, with the one that it replaces.
    pub fn start_run(&mut self, replaced: Option<&Run>) {
        if let Some(run) = replaced {
            self.is_profile_unsaved |= self.profile.note_ending(run, self.started_at);
        }
        self.started_at = date::now().max(self.started_at.saturating_add(1));
    }

    /// Saves what an action has led to, and returns the achievements that it newly earned.
    pub fn record(&mut self, run: &Run, events: &[Event]) -> Vec<Id<Achievement>> {
        let (earned, phase) = (self.profile.earn(events), run.view().phase());
        let is_over = matches!(phase, Phase::Victory | Phase::Defeat);
        self.is_profile_unsaved |= !earned.is_empty()
            | self.profile.note_seen(run.view())
            | (is_over && self.profile.note_ending(run, self.started_at));
        // The profile first: after a crash between the two, the action is only played again.
        self.save_profile();
        let state = (phase != Phase::Defeat).then(|| run.state().clone());
        self.failures.run =
            self.run_file.write(&SavedRun { started_at: self.started_at, state }).err();
        earned
    }

    pub fn edit_profile(&mut self, edit: impl FnOnce(&mut Profile)) {
        edit(&mut self.profile);
        self.is_profile_unsaved = true;
        self.save_profile();
    }

    fn save_profile(&mut self) {
        if self.is_profile_unsaved {
            self.failures.profile = self.profile_file.write(&self.profile).err();
            self.is_profile_unsaved = self.failures.profile.is_some();
        }
    }
}

fn trouble(error: SetupError) -> Trouble {
    match error {
        SetupError::MissingRow { table, key } => Trouble::MissingRow { table, key },
        _ => Trouble::Damaged,
    }
}
