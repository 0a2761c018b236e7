//! 淨化者 Purifier on screen. `controller` alone changes the state; `view` and `arena` draw it.

mod action;
mod arena;
mod controller;
#[cfg(feature = "live-reload")]
mod live;
mod picks;
#[cfg(feature = "live-reload")]
mod proofreading;
mod saves;
mod showcase;
mod view;
mod words;

#[cfg(test)]
mod tests;

use std::mem;

use game_engine::{Flow, Point, SoundRequest, Steering, Ui};
use game_host::{
    Env, ExtraOption, Guest, Opening, Outcome, Poster,
    preferences::Preferences,
    screens::{Clock, CommonKey, paging::Pages, toast::Toasts},
    storage::{DataFolder, Notice, SlotId},
};
use sheetbake_types::Id;
use survivors_rules::{Command, Earned, Phase, Rules, Run};
use survivors_schema::{Achievement, Content, Enemy, Place, UiKey};

use self::{
    action::{Action, Dialog, List, Screen},
    arena::Arena,
    picks::{Access, Picks},
    saves::Saves,
    words::Words,
};
use crate::words::RowWords;

pub struct Survivors {
    rules: Rules,
    words: Words,
    preferences: Preferences,
    saves: Saves,
    /// For the next new run.
    seed: u64,
    /// For a designer, to whom nothing is locked.
    is_all_open: bool,
    picks: Picks,
    session: Option<Session>,
    screen: Screen,
    /// Only the last is shown.
    dialogs: Vec<Dialog>,
    pages: Pages<List>,
    gallery: GalleryPage,
    /// The manual slot that has been written since the list of slots was opened.
    written: Option<usize>,
    /// Whether the next ware that is chosen is locked, and not bought.
    is_locking: bool,
    toasts: Toasts<&'static Achievement>,
    clock: Clock,
    cues: Vec<&'static str>,
}

/// A run, and what the screen remembers of it.
struct Session {
    run: Run,
    arena: Arena,
    /// All that it has earned since it was started or loaded.
    earned: Earned,
}

/// The place and the page that the gallery shows.
#[derive(Clone, Copy, Default)]
struct GalleryPage {
    place: Option<Id<Place>>,
    enemy: Option<Id<Enemy>>,
}

impl Survivors {
    fn access(&self) -> Access<'_> {
        let progress = &self.saves.profile.get().progress;
        Access { content: self.words.content, progress, is_all_open: self.is_all_open }
    }

    fn run(&self) -> Option<&Run> {
        self.session.as_ref().map(|session| &session.run)
    }

    fn unfinished_run(&self) -> Option<&Run> {
        self.run().filter(|run| matches!(run.phase(), Phase::Wave | Phase::Shop))
    }

    /// Whether a new run would put an end to one that is under way, be it only in the autosave.
    fn has_unfinished_run(&self) -> bool {
        self.unfinished_run().is_some() || matches!(self.saves.latest(), Some((SlotId::Auto, _)))
    }

    /// A toast waits while a boss has the screen, as it would cover its words.
    fn may_show_toast(&self) -> bool {
        self.screen != Screen::Wave
            || self.session.as_ref().is_none_or(|it| !it.arena.has_spotlight())
    }

    fn screen_name(&self) -> Option<String> {
        let key = match (self.dialogs.last(), self.screen) {
            (Some(Dialog::Pause), _) => return Some(self.words.get(CommonKey::Paused)),
            (Some(Dialog::Save), _) => UiKey::Save,
            (Some(Dialog::Load), _) => UiKey::Load,
            (_, Screen::Title) => return None,
            (_, Screen::Places | Screen::Characters | Screen::Weapons) => UiKey::NewRun,
            (_, Screen::Wave) => return Some(self.words.wave(self.run()?.wave_number())),
            (_, Screen::Shop) => UiKey::Shop,
            (_, Screen::Ending) if self.run()?.phase() == Phase::Won => UiKey::Victory,
            (_, Screen::Ending) => UiKey::Defeat,
            (_, Screen::Gallery) => UiKey::Gallery,
            (_, Screen::Achievements | Screen::Unlocks) => UiKey::Achievements,
        };
        Some(self.words.get(key))
    }
}

impl Guest for Survivors {
    type Content = Content;
    type Action = Action;
    type Flags = ();

    const NAME: &str = "survivors";
    const ABOUT: &str = "淨化者 Purifier, the survivors game";
    const POSTER: Option<Poster> = Some(Poster {
        name: CommonKey::SurvivorsTitle,
        pitch: CommonKey::SurvivorsPitch,
        key: 'S',
        scenery: "survivors/title",
        portrait: "survivors/portraits/demon_hunter",
    });
    const FOLDER: Option<&str> = Some("survivors");
    const OPTIONS: &[ExtraOption] = &[ExtraOption::DamageNumbers];

    fn open(content: &'static Content, opening: Opening<'_>, _: Option<()>) -> Outcome<Self> {
        let Opening { folder, env, seed, notices, .. } = opening;
        let rules = Rules::new(content)?;
        let saves = Saves::open(folder, &rules, notices);
        Ok(Self {
            rules,
            words: env.words(content),
            preferences: env.preferences,
            picks: saves.profile.get().picks,
            saves,
            seed,
            is_all_open: false,
            session: None,
            screen: Screen::Title,
            dialogs: Vec::new(),
            pages: Pages::default(),
            gallery: GalleryPage::default(),
            written: None,
            is_locking: false,
            toasts: Toasts::default(),
            clock: Clock::default(),
            cues: Vec::new(),
        })
    }

    fn env_changed(&mut self, env: Env) {
        (self.words, self.preferences) = (env.words(self.words.content), env.preferences);
    }

    fn draw(&self, ui: &mut Ui<Action>) {
        view::draw(ui, self);
    }

    fn act(&mut self, action: Action) -> Flow {
        self.carry_out(action)
    }

    fn advance(&mut self, seconds: f32) {
        self.clock.advance(seconds);
        if self.dialogs.is_empty() && self.may_show_toast() {
            self.toasts.advance(seconds);
        }
        if self.is_real_time() {
            self.fight(seconds);
        }
    }

    fn is_moving(&self) -> bool {
        let has_idle_motion = matches!(self.screen, Screen::Title | Screen::Characters);
        let is_lively = has_idle_motion && !self.preferences.reduced_motion;
        self.dialogs.is_empty()
            && (is_lively
                || matches!(self.screen, Screen::Wave | Screen::Gallery)
                || self.toasts.shown().is_some())
    }

    fn is_real_time(&self) -> bool {
        self.screen == Screen::Wave && self.dialogs.is_empty()
    }

    fn steer(&mut self, steering: Steering) {
        if let Some(session) = &mut self.session {
            session.arena.steer(steering);
        }
    }

    fn take_sound(&mut self) -> SoundRequest {
        let playing = |music| SoundRequest { music, cues: Vec::new() };
        let mut sound = match (self.screen, &mut self.session) {
            (Screen::Wave, Some(session)) => session.arena.take_sound(),
            (Screen::Shop, _) => playing(Some("survivors_shop")),
            // The ending has no music, so that its own sound is heard alone.
            (Screen::Ending, _) => playing(None),
            _ => playing(Some("survivors_title")),
        };
        sound.cues.extend(mem::take(&mut self.cues));
        sound
            .cues
            .extend((self.may_show_toast() && self.toasts.announce()).then_some("achievement"));
        sound
    }

    fn sound_of(action: Action) -> &'static str {
        match action {
            Action::Shop(Command::BuyCard(_) | Command::BuyRelic(_)) => "buy",
            Action::Shop(Command::Reroll) => "shuffle",
            Action::Shop(Command::ToggleQuest(_) | Command::ToggleLock(_)) | Action::Pick(_) => {
                "card_lift"
            }
            Action::Show(_) | Action::Open(_) | Action::TurnPage(..) | Action::Browse(_) => "page",
            _ => "click",
        }
    }

    fn window_title(&self) -> String {
        self.words.window_title(UiKey::GameTitle, self.screen_name())
    }

    fn take_losses(&mut self) -> Vec<game_common::Loss> {
        std::mem::take(&mut self.saves.untold)
    }

    fn failed_write(&self) -> Option<&Notice> {
        self.saves.failed_write()
    }

    fn saves_came_free(&mut self, _: &DataFolder) {
        if self.screen != Screen::Title {
            self.saves.retry();
        } else if self.saves.take_later_run(&self.rules) {
            self.session = None;
        }
    }

    fn badge_corner(&self) -> Point {
        view::badge_corner(self)
    }
}
