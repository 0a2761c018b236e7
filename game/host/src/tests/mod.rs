//! The host, with a small real-time game as its guest.

mod hosting;
mod languages;
#[cfg(feature = "live-reload")]
mod live;
mod switching;

use game_common::{Content, Lang};
use game_engine::{Control, Flow, HotSpot, Rect, SoundRequest, Steering, Ui};
use game_tables::fixtures::COMMON;
use serde::{Deserialize, Serialize};

use super::{testing::launch, *};
use crate::{
    screens::{CommonKey, controls},
    storage::{Format, Notice, Stored},
};

/// A walker who saves at the end of every whole second.
struct Stroll {
    env: Env,
    is_paused: bool,
    steering: Steering,
    distance: f32,
    dashes: u32,
    seconds: f32,
    diary: Stored<Diary>,
}

#[derive(Default, Serialize, Deserialize)]
struct Diary(u32);

impl Format for Diary {
    const FILE_STEM: &'static str = "diary";
    const VERSION: u64 = 1;
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Action {
    Pause,
    Close,
    Host(Request),
}

impl_guest_action!(Action);

impl Guest for Stroll {
    type Content = Content;
    type Action = Action;
    type Flags = ();

    const NAME: &str = "stroll";
    const ABOUT: &str = "";
    const POSTER: Option<Poster> = None;
    const FOLDER: Option<&str> = Some("stroll");
    const OPTIONS: &[ExtraOption] = &[ExtraOption::DamageNumbers];

    fn open(_: &'static Content, opening: Opening<'_>, _: Option<()>) -> Outcome<Self> {
        let Opening { folder, env, notices, .. } = opening;
        let (is_paused, steering, distance, dashes, seconds) = Default::default();
        let diary = Stored::open(folder, notices);
        Ok(Self { env, is_paused, steering, distance, dashes, seconds, diary })
    }

    fn env_changed(&mut self, env: Env) {
        self.env = env;
    }

    fn draw(&self, ui: &mut Ui<Action>) {
        let (words, row) = (self.env.words(&()), |at: i32| Rect::new(10, 30 * at, 150, 21));
        let mut button = |spot, label| controls::button(ui, words, spot, label, label);
        let leave = HotSpot::new(row(1), Request::Play(Self::NAME).into());
        button(leave.on_key('W'), CommonKey::OtherGames);
        let elsewhere = HotSpot::new(row(4), Request::Play("elsewhere").into());
        button(elsewhere.on_key('E'), CommonKey::OtherGames);
        if self.is_paused {
            button(HotSpot::new(row(2), Action::Close).on(Control::Confirm), CommonKey::Close);
            controls::options_button(ui, words, row(3));
        } else {
            button(HotSpot::new(row(2), Action::Pause).on(Control::Back), CommonKey::Paused);
        }
    }

    fn act(&mut self, action: Action) -> Flow {
        self.is_paused = action == Action::Pause;
        Flow::NewScreen
    }

    fn advance(&mut self, seconds: f32) {
        if !self.is_paused {
            self.distance += self.steering.movement[0] * seconds;
            self.seconds += seconds;
        }
        if self.seconds as u32 > self.diary.get().0 {
            self.diary.edit(|diary| diary.0 += 1);
        }
    }

    fn is_moving(&self) -> bool {
        !self.is_paused
    }

    fn take_sound(&mut self) -> SoundRequest {
        SoundRequest::default()
    }

    fn window_title(&self) -> String {
        format!("{} {}", self.env.words(&()).get(CommonKey::Paused), self.dashes)
    }

    fn failed_write(&self) -> Option<&Notice> {
        self.diary.failure()
    }

    fn is_real_time(&self) -> bool {
        !self.is_paused
    }

    fn steer(&mut self, steering: Steering) {
        self.steering = steering;
        self.dashes += u32::from(steering.dash);
    }
}
