//! The run and the profile, kept on disk after every action.

mod profile;

#[cfg(test)]
mod tests;

use game_common::Loss;
use game_host::{
    screens::date,
    storage::{DataFolder, Format, Notice, Stored, Trouble},
};
use sanguopai_rules::{Event, Phase, Rules, Run, RunState, SetupError};
use sanguopai_schema::Achievement;
use serde::{Deserialize, Serialize};
use sheetbake_types::Id;

pub use self::profile::{Ending, PastRun, Profile};

#[derive(Default, Serialize, Deserialize)]
pub struct SavedRun {
    /// Seconds since 1970. With the seed, it tells the run from the others in the history.
    started_at: u64,
    /// `None` once the run is lost.
    state: Option<RunState>,
}

impl Format for SavedRun {
    const FILE_STEM: &'static str = "run";
    const VERSION: u64 = 2;
    const KEEPS_RETIRED: &'static [&'static str] = RunState::NEEDED_TABLES;
}

pub struct Saves {
    pub profile: Stored<Profile>,
    run: Stored<SavedRun>,
    /// Of the run in progress.
    started_at: u64,
    /// The retired rows that the player has yet to be told of.
    pub untold: Vec<Loss>,
}

impl Saves {
    /// Also gives the run that was in progress. Files that cannot be used are explained in `notices`.
    pub fn open(
        folder: &DataFolder,
        rules: &Rules,
        notices: &mut Vec<Notice>,
    ) -> (Self, Option<Run>) {
        let restore = |saved: &mut SavedRun, losses: &mut Vec<Loss>| {
            losses
                .extend(saved.state.iter_mut().flat_map(|it| it.replace_retired(rules.content())));
            saved.state.clone().map(|state| Run::restore(rules, state)).transpose().map_err(trouble)
        };
        let folder = &folder.following(rules.content().id_changes);
        let profile = Stored::open(folder, notices);
        let (run, restored) = Stored::open_checked(folder, restore, notices);
        (
            Self { profile, started_at: run.get().started_at, run, untold: Vec::new() },
            restored.flatten(),
        )
    }

    /// Follows the renames and retirements that new rules bring, and gives `run` under those rules.
    /// Changes nothing if it fails.
    #[cfg(feature = "live-reload")]
    pub fn carry_over(
        &mut self,
        run: Option<&Run>,
        rules: &Rules,
    ) -> Result<Option<Run>, SetupError> {
        let content = rules.content();
        let carry = |run: &Run| {
            let known = run.view().rules().content().id_changes.len();
            let mut saved = SavedRun { started_at: 0, state: Some(run.state().clone()) };
            let changes = game_common::NewChanges::after(known, content.id_changes);
            let mut losses = game_host::storage::follow(&mut saved, changes).unwrap_or_default();
            let mut state = saved.state.unwrap_or_else(|| run.state().clone());
            Loss::add_all(&mut losses, state.replace_retired(content));
            run.carried_over(rules, state).map(|run| (run, losses))
        };
        let (run, losses) = run.map(carry).transpose()?.unzip();
        self.untold.extend(losses.into_iter().flatten());
        self.profile.follow(content.id_changes);
        self.run.follow(content.id_changes);
        Ok(run)
    }

    /// Writes again whatever is unsaved, and tells whether a run was.
    pub fn retry(&mut self) -> bool {
        let had_unsaved_run = self.run.failure().is_some();
        self.profile.retry();
        self.run.retry();
        had_unsaved_run
    }

    /// Why something is not saved, if so.
    pub fn failed_write(&self) -> Option<&Notice> {
        self.run.failure().or(self.profile.failure())
    }

    /// Call this before the first [`record`](Self::record) of a new run, with the one that it replaces.
    pub fn start_run(&mut self, replaced: Option<&Run>) {
        self.profile.update(|it| replaced.is_some_and(|run| it.note_ending(run, self.started_at)));
        self.started_at = date::now().max(self.started_at.saturating_add(1));
    }

    /// Saves what an action has led to, and returns the achievements that it newly earned.
    pub fn record(&mut self, run: &Run, events: &[Event]) -> Vec<Id<Achievement>> {
        let (started_at, phase, mut earned) = (self.started_at, run.view().phase(), Vec::new());
        let is_over = matches!(phase, Phase::Victory | Phase::Defeat);
        // The profile first: after a crash between the two, the action is only played again.
        self.profile.update(|profile| {
            earned = profile.earn(events);
            !earned.is_empty()
                | profile.note_seen(run.view())
                | (is_over && profile.note_ending(run, started_at))
        });
        let state = (phase != Phase::Defeat).then(|| run.state().clone());
        self.run.edit(|saved| *saved = SavedRun { started_at, state });
        earned
    }
}

fn trouble(error: SetupError) -> Trouble {
    match error {
        SetupError::MissingRow { table, key } => Trouble::MissingRow { table, key },
        _ => Trouble::Damaged,
    }
}
