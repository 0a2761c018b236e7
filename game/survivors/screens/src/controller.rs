//! Carries out what the player chooses, and moves a run from screen to screen.

use game_engine::Flow;
use game_host::{
    screens::{paging::Pages, toast::Toasts},
    seed,
    storage::SlotId,
};
use survivors_rules::{Command, Earned, Phase, Run};

use super::{Action, Arena, Dialog, GalleryPage, Screen, Session, Survivors, picks::Picks};

impl Survivors {
    pub(super) fn carry_out(&mut self, action: Action) -> Flow {
        self.saves.retry();
        match action {
            Action::Show(screen) => self.go_to(screen),
            Action::Open(dialog) => {
                self.dialogs.push(dialog);
                self.written = None;
                return Flow::DialogOpened;
            }
            Action::Close => {
                self.dialogs.pop();
                return Flow::DialogClosed;
            }
            // The focus is dropped, so that the next Confirm goes on.
            Action::Pick(pick) => self.picks.take(pick),
            Action::Start => self.start(),
            Action::Continue => self.resume(),
            Action::Abandon => {
                self.session = None;
                self.saves.profile.edit(|profile| profile.latest = None);
                self.go_to(Screen::Title);
            }
            Action::Load(slot) => self.load(slot),
            Action::Shop(command) => return self.trade(command),
            Action::ToggleLocking => {
                self.is_locking ^= true;
                return Flow::SameScreen;
            }
            Action::GoOn => self.go_on(),
            Action::Save(index) => self.save(index),
            Action::TurnPage(list, towards) => {
                self.pages.turn(list, towards);
                return Flow::SameScreen;
            }
            Action::Browse(place) => {
                self.gallery = GalleryPage { place: Some(place), enemy: None };
                return Flow::SameScreen;
            }
            Action::Study(enemy) => {
                self.gallery.enemy = Some(enemy);
                return Flow::SameScreen;
            }
            Action::DismissToast => {
                self.toasts.dismiss();
                return Flow::SameScreen;
            }
            Action::Host(_) => return Flow::SameScreen,
        }
        Flow::NewScreen
    }

    /// Makes it the run in progress, on the screen that its phase calls for.
    pub(super) fn show(&mut self, run: Run) {
        self.picks = Picks::of(&run);
        self.session = Some(Session { arena: Arena::new(&run), run, earned: Earned::default() });
        self.follow_run();
    }

    pub(super) fn fight(&mut self, seconds: f32) {
        let Some(Session { run, arena, .. }) = &mut self.session else { return };
        let was_fighting = run.phase() == Phase::Wave;
        arena.advance(run, seconds, &self.preferences);
        let (phase, is_over) = (run.phase(), arena.is_over());
        // Saved before the outro plays, so that closing the window in it loses nothing.
        if was_fighting {
            self.record();
            self.save_outcome();
        }
        if is_over {
            self.follow_run();
            match phase {
                Phase::Won => self.cues.push("victory"),
                Phase::Lost => self.cues.push("defeat"),
                Phase::Wave | Phase::Shop => {}
            }
        }
    }

    fn go_to(&mut self, screen: Screen) {
        // The ending has listed whatever is still to be announced.
        if self.screen == Screen::Ending {
            self.toasts = Toasts::default();
        }
        (self.screen, self.pages) = (screen, Pages::default());
        self.dialogs.clear();
        self.is_locking = false;
    }

    fn follow_run(&mut self) {
        self.go_to(match self.run().map(Run::phase) {
            Some(Phase::Wave) => Screen::Wave,
            Some(Phase::Shop) => Screen::Shop,
            Some(Phase::Won | Phase::Lost) => Screen::Ending,
            None => Screen::Title,
        });
    }

    fn start(&mut self) {
        let access = self.access();
        let setup = self.picks.settle(access).map(|chosen| chosen.setup(access, self.seed));
        let Some(Ok(run)) = setup.map(|setup| Run::new(&self.rules, &setup)) else { return };
        self.seed = seed::after(self.seed);
        self.show(run);
        self.saves.profile.edit(|profile| {
            profile.picks = self.picks;
            profile.runs = profile.runs.saturating_add(1);
        });
    }

    fn resume(&mut self) {
        if self.unfinished_run().is_some() {
            self.follow_run();
            // A resumed wave starts paused, so that the player has time to get ready.
            self.dialogs.extend((self.screen == Screen::Wave).then_some(Dialog::Pause));
        } else if let Some((slot, _)) = self.saves.latest() {
            self.load(slot);
        }
    }

    fn go_on(&mut self) {
        if let Some(Session { run, earned, .. }) = &mut self.session
            && run.go_on()
        {
            *earned = Earned::default();
            self.save_outcome();
            self.follow_run();
        }
    }

    fn load(&mut self, slot: SlotId) {
        if let Some(run) = self.saves.load(slot, &self.rules) {
            self.show(run);
        }
    }

    fn save(&mut self, index: usize) {
        let Some(save) = self.run().and_then(Run::save) else { return };
        self.written = self.saves.write(index, save).then_some(index);
        self.dialogs.retain(|&dialog| dialog != Dialog::Overwrite(index));
    }

    fn trade(&mut self, command: Command) -> Flow {
        let Some(Session { run, arena, .. }) = &mut self.session else { return Flow::SameScreen };
        let before = run.evolution();
        if run.apply(command).is_ok() && command == Command::NextWave {
            *arena = Arena::new(run);
            self.follow_run();
            return Flow::NewScreen;
        }
        let has_evolved = run.evolution() != before;
        self.is_locking = false;
        self.record();
        if has_evolved {
            self.cues.push("achievement");
            return self.carry_out(Action::Open(Dialog::Evolved));
        }
        Flow::SameScreen
    }

    /// Takes what the run has achieved into the profile.
    fn record(&mut self) {
        let Some(Session { run, earned, .. }) = &mut self.session else { return };
        let mut progress = self.saves.profile.get().progress.clone();
        let new = progress.record(run);
        if progress != self.saves.profile.get().progress {
            self.saves.profile.edit(|profile| profile.progress = progress);
        }
        self.toasts.extend(new.achievements.iter().copied());
        earned.achievements.extend(new.achievements);
        earned.unlocks.extend(new.unlocks);
        earned.difficulty = earned.difficulty.or(new.difficulty);
        earned.gallery |= new.gallery;
    }

    /// Saves what a wave has led to, if it has ended.
    fn save_outcome(&mut self) {
        let Some(run) = self.run() else { return };
        match (run.phase(), run.save()) {
            (Phase::Wave, _) => {}
            (_, Some(save)) => self.saves.autosave(save),
            (phase, None) => self.saves.profile.edit(|profile| {
                profile.latest = None;
                profile.wins = profile.wins.saturating_add((phase == Phase::Won).into());
            }),
        }
    }
}
