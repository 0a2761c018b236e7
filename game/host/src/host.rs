//! A game, with the dialogs and sounds that every game has.

use std::{mem, ptr};

use derive_more::{Deref, DerefMut};
use game_engine::{Edit, Flow, Game, Gesture, Scroll, SoundRequest, Steering, Ui, WindowState};

use super::{Env, Guest, GuestAction, Launch, Opening, Outcome, Request, view};
use crate::{
    preferences::{Change, LOUDEST, Preferences},
    screens::Words,
    storage::{DataFolder, Notice, Trouble},
};

#[derive(Deref, DerefMut)]
pub struct Host<G> {
    #[deref]
    #[deref_mut]
    guest: G,
    launch: Launch,
    folder: DataFolder,
    /// Whether the folder is yet to be taken: another copy has it, or the game has been left.
    is_waiting: bool,
    pub(super) env: Env,
    /// Only the last is shown, in front of all that the guest draws.
    pub(super) dialogs: Vec<Dialog>,
    /// Trouble with files that the player has yet to read. The first stands in front of everything.
    pub(super) notices: Vec<Notice>,
    is_failure_told: bool,
    /// Sounds of the controls that are yet to be played.
    cues: Vec<&'static str>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dialog {
    Options,
    /// What is wrong with the workbooks.
    #[cfg(feature = "live-reload")]
    Faults,
    /// What is doubtful in them.
    #[cfg(feature = "live-reload")]
    Warnings,
}

impl<G: Guest> Host<G> {
    /// Opens the game on its title screen, with whatever the data folder remembers.
    pub fn open(
        content: &'static G::Content,
        common: &'static game_common::Content,
        launch: &Launch,
    ) -> Outcome<Self> {
        let open = |opening: Opening<'_>| G::open(content, opening, launch.flags());
        let (guest, notices) = launch.open_game(G::FOLDER, common, open);
        let (guest, launch, env) = (guest?, launch.clone(), launch.env(common));
        let (dialogs, cues) = (Vec::new(), Vec::new());
        let folder = launch.folder_of(G::FOLDER);
        let (is_waiting, is_failure_told) = (folder.check_claim().is_err(), false);
        let mut host = Self {
            guest,
            launch,
            folder,
            is_waiting,
            env,
            dialogs,
            notices,
            is_failure_told,
            cues,
        };
        if is_waiting {
            host.tell_of_new_failure();
        }
        Ok(host)
    }

    pub(super) fn common_words(&self) -> Words<()> {
        self.env.words(&())
    }

    /// Tells the guest of a change, which may have been made in another game.
    pub(super) fn refresh_env(&mut self, common: &'static game_common::Content) {
        let (old, new) = (self.env, self.launch.env(common));
        if (old.lang, old.preferences) != (new.lang, new.preferences)
            || !ptr::eq(old.common, common)
        {
            self.env = new;
            self.guest.env_changed(new);
        }
    }

    fn is_covered(&self) -> bool {
        !self.dialogs.is_empty() || !self.notices.is_empty()
    }

    fn failure(&self) -> Option<Notice> {
        // The guest may remember a write that failed while another copy had the folder.
        let of_guest = self.guest.failed_write().filter(|it| it.trouble != Trouble::FolderInUse);
        self.folder.check_claim().err().or(of_guest.cloned()).or_else(|| self.launch.failed_write())
    }

    fn take_folder_if_free(&mut self) {
        if self.is_waiting && self.folder.try_to_claim() {
            self.is_waiting = false;
            self.notices.retain(|notice| notice.trouble != Trouble::FolderInUse);
            self.guest.saves_came_free(&self.folder);
        }
    }

    /// A game that is out of sight keeps no other program from saving.
    fn leave_for(&mut self, game: &'static str) {
        self.launch.ask_for(game);
        self.folder.give_up_claim();
        self.is_waiting = true;
    }

    /// Tells whether that opened a notice.
    fn tell_of_new_failure(&mut self) -> bool {
        let failure = self.failure();
        let was_told = mem::replace(&mut self.is_failure_told, failure.is_some());
        failure.filter(|_| !was_told).map(|notice| self.notices.push(notice)).is_some()
    }

    /// Tells whether that opened a notice.
    fn tell_of_losses(&mut self) -> bool {
        let before = self.notices.len();
        self.notices.extend(self.folder.take_notices());
        Notice::add_losses(&mut self.notices, self.guest.take_losses());
        self.notices.len() > before
    }

    fn close(&mut self) -> Flow {
        match self.notices.is_empty() {
            true => _ = self.dialogs.pop(),
            false => _ = self.notices.remove(0),
        }
        Flow::DialogClosed
    }

    fn handle_request(&mut self, request: Request) -> Flow {
        match request {
            Request::Options => self.dialogs.push(Dialog::Options),
            Request::SwitchLanguage => {
                self.launch.set_language(self.common_words().in_next_language().lang)
            }
            Request::SetLanguage(lang) => self.launch.set_language(lang),
            Request::Prefer(change) => self.launch.prefer(change),
            Request::Play(game) => self.leave_for(game),
            Request::PlayFirstGame => self.leave_for(self.launch.first_game),
            Request::Quit => return Flow::Quit,
            Request::ExplainFailedWrite => self.notices.extend(self.failure()),
            #[cfg(feature = "live-reload")]
            Request::ListFaults => self.dialogs.push(Dialog::Faults),
            #[cfg(feature = "live-reload")]
            Request::ListWarnings => self.dialogs.push(Dialog::Warnings),
            #[cfg(feature = "live-reload")]
            Request::TurnFaults(_) => {}
        }
        self.refresh_env(self.env.common);
        Flow::SameScreen
    }
}

impl<G: Guest> Game for Host<G> {
    type Action = G::Action;

    fn draw(&self, ui: &mut Ui<G::Action>) {
        self.guest.draw(ui);
        let words = self.common_words();
        if let Some(notice) = self.notices.first() {
            view::trouble::notice(ui, words, notice);
        } else if self.dialogs.last() == Some(&Dialog::Options) {
            view::options::draw(ui, words, self.env.preferences, G::OPTIONS);
        } else if self.failure().is_some() {
            view::trouble::not_saved(ui, words, self.guest.badge_corner());
        }
    }

    fn act(&mut self, action: G::Action) -> Flow {
        let depth = |host: &Self| host.dialogs.len() + host.notices.len();
        let before = depth(self);
        self.cues.push(match action.request() {
            Some(Request::Options | Request::Play(_) | Request::PlayFirstGame) => "page",
            Some(_) => "click",
            None => G::sound_of(action),
        });
        self.launch.retry_write();
        let flow = match action.request() {
            // Whether another program has taken the saves is told when the player comes back.
            Some(request @ (Request::Play(_) | Request::PlayFirstGame)) => {
                self.handle_request(request);
                return Flow::NewScreen;
            }
            Some(request) => self.handle_request(request),
            None if action == G::Action::CLOSE && self.is_covered() => self.close(),
            None => self.guest.act(action),
        };
        match flow {
            Flow::Quit => flow,
            _ if self.tell_of_losses() | self.tell_of_new_failure() => Flow::NewScreen,
            _ if depth(self) > before => Flow::DialogOpened,
            _ => flow,
        }
    }

    fn advance(&mut self, seconds: f32) {
        self.refresh_env(self.env.common);
        self.take_folder_if_free();
        if !self.is_covered() {
            self.guest.advance(seconds);
            if let Some(request) = self.guest.take_request() {
                self.handle_request(request);
            }
            self.tell_of_losses();
            self.tell_of_new_failure();
        }
    }

    fn finish_animations(&mut self) {
        // A real-time game that is paused by one of the host's dialogs must stay as it is.
        if !self.guest.is_real_time() {
            self.guest.finish_animations();
        }
    }

    fn respond(&mut self, gesture: Gesture) {
        self.cues.push(match gesture {
            Gesture::Highlighted => "focus",
            Gesture::Refused => "refuse",
        });
    }

    fn is_moving(&self) -> bool {
        !self.is_covered() && self.guest.is_moving()
    }

    fn is_real_time(&self) -> bool {
        !self.is_covered() && self.guest.is_real_time()
    }

    fn steer(&mut self, steering: Steering) {
        self.guest.steer(steering);
    }

    fn edit(&mut self, edit: Edit) {
        if !self.is_covered() && self.guest.takes_typing() {
            self.guest.edit(edit);
        }
    }

    fn scroll(&mut self, scroll: Scroll) {
        if !self.is_covered() {
            self.guest.scroll(scroll);
        }
    }

    fn take_sound(&mut self) -> SoundRequest {
        let SoundRequest { music, cues: of_guest } = self.guest.take_sound();
        let mut cues = mem::take(&mut self.cues);
        cues.extend(of_guest);
        // The same sound twice at once is only louder.
        cues.dedup();
        SoundRequest { music, cues }
    }

    fn window_state(&self) -> WindowState {
        let Preferences { music_volume, sound_volume, fullscreen, .. } = self.env.preferences;
        let share = |volume: u8| f32::from(volume.min(LOUDEST)) / f32::from(LOUDEST);
        WindowState {
            title: self.guest.window_title(),
            takes_typing: !self.is_covered() && self.guest.takes_typing(),
            music_volume: share(music_volume),
            sound_volume: share(sound_volume),
            is_fullscreen: fullscreen,
        }
    }

    fn toggle_fullscreen(&mut self) {
        self.act(Request::Prefer(Change::Fullscreen).into());
    }
}
