//! What a game gives its host, and what it gets.

use game_common::{Lang, Loss};
use game_engine::{Edit, Flow, Point, Scroll, SoundRequest, Steering, Ui};

use super::{GuestAction, Outcome, Poster, Posters, Request};
use crate::{
    preferences::Preferences,
    screens::Words,
    storage::{DataFolder, Notice},
};

/// A game. What is not explained here is as in [`Game`](game_engine::Game).
pub trait Guest: Sized + 'static {
    type Content: 'static;
    type Action: GuestAction;
    /// Its own flags on the command line.
    type Flags: clap::Args;

    /// What `--game` calls it, which is also the name of its folder of workbooks.
    const NAME: &str;
    /// What `--help` says of it.
    const ABOUT: &str;
    /// How the first game's title screen offers it.
    const POSTER: Option<Poster>;
    /// Its folder within the data folder. The first game's files lie in that folder itself.
    const FOLDER: Option<&str>;

    /// The rows that it adds to the options.
    const OPTIONS: &[ExtraOption];

    /// There are no flags unless it is started from a command line.
    fn open(
        content: &'static Self::Content,
        opening: Opening<'_>,
        flags: Option<Self::Flags>,
    ) -> Outcome<Self>;

    /// The language, an option or the common texts have changed.
    fn env_changed(&mut self, env: Env);

    fn draw(&self, ui: &mut Ui<Self::Action>);

    /// It is never given a [`Request`].
    fn act(&mut self, action: Self::Action) -> Flow;

    /// No time passes behind the host's dialogs.
    fn advance(&mut self, seconds: f32);

    fn is_moving(&self) -> bool;

    fn take_sound(&mut self) -> SoundRequest;

    fn window_title(&self) -> String;

    /// Why something is not saved, if so. The host explains it once, and then only flags it.
    fn failed_write(&self) -> Option<&Notice>;

    /// The saves are this program's again, after another copy had them or the player was in another
    /// game. They may have changed, and what is unsaved can now be written.
    fn saves_came_free(&mut self, _: &DataFolder) {}

    /// Where the flag of a failed write hides nothing that the player needs.
    fn badge_corner(&self) -> Point {
        Point::new(280, 0)
    }

    fn finish_animations(&mut self) {}

    fn is_real_time(&self) -> bool {
        false
    }

    fn steer(&mut self, _: Steering) {}

    /// Whether letters go to a typed line.
    fn takes_typing(&self) -> bool {
        false
    }

    fn edit(&mut self, _: Edit) {}

    fn scroll(&mut self, _: Scroll) {}

    /// A request that the player typed, such as "quit". Each is returned only once.
    fn take_request(&mut self) -> Option<Request> {
        None
    }

    /// The retired rows that a save which was just loaded, or a run under new content, goes on
    /// without. Each is returned only once.
    fn take_losses(&mut self) -> Vec<Loss> {
        Vec::new()
    }

    /// What is heard when this is chosen.
    fn sound_of(_: Self::Action) -> &'static str {
        "click"
    }
}

pub struct Opening<'a> {
    /// The game's own.
    pub folder: &'a DataFolder,
    pub env: Env,
    /// For the first new run.
    pub seed: u64,
    /// Where to explain the files that cannot be used.
    pub notices: &'a mut Vec<Notice>,
}

/// What is the same in every game.
#[derive(Clone, Copy)]
pub struct Env {
    pub lang: Lang,
    pub common: &'static game_common::Content,
    pub preferences: Preferences,
    pub posters: Posters,
}

impl Env {
    pub fn words<C>(self, content: &'static C) -> Words<C> {
        Words { content, common: self.common, lang: self.lang }
    }
}

/// An option that not every game has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExtraOption {
    Speed,
    FourColourSuits,
    DamageNumbers,
}
