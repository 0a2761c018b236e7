//! The games as they are shipped, on the content that is compiled in.

use std::path::Path;

use game_engine::Shell;
use game_host::{
    GameSwitcher, Host, Launch, Opened, Outcome,
    showcase::{self, SceneContext, Showcase},
};
use game_tables::Baked;
use game_window::Until;

use crate::{
    arguments::{Arguments, ToolTask},
    games::GAMES,
    listing::{Listing, posters},
};

/// What can be done with one game's baked content.
pub struct Tasks {
    open: fn(&Launch) -> Outcome<Opened>,
    take_screenshots: fn(&Path) -> Outcome<()>,
    time_frames: fn(&Path) -> Outcome<()>,
}

impl Tasks {
    pub const fn of<G: Showcase<Content: Baked>>() -> Self {
        Self {
            open: |launch| {
                let host = Host::<G>::open(Baked::baked(), Baked::baked(), launch)?;
                Ok((Box::new(Shell::new(host)), Baked::baked()))
            },
            take_screenshots: |folder| showcase::take_screenshots(context::<G>(folder)),
            time_frames: |folder| showcase::time_frames(context::<G>(folder)),
        }
    }
}

fn context<G: Showcase<Content: Baked>>(scratch: &Path) -> SceneContext<'_, G> {
    let (content, common) = (Baked::baked(), Baked::baked());
    SceneContext { scratch, content, common, posters: posters(), lang: game_common::Lang::En }
}

pub fn run(arguments: &Arguments) -> Outcome<()> {
    let play = |until| crate::open_window(switcher(&arguments.launch(), arguments.game())?, until);
    let mut games = GAMES.iter().map(|game| &game.baked);
    match arguments.tool_task.zip(arguments.common.data_dir.as_deref()) {
        None => play(Until::PlayerQuits),
        Some((ToolTask::Proofread, _)) => {
            Err("only the workbooks are proofread: add --live".into())
        }
        Some((ToolTask::FirstFrame, _)) => play(Until::FirstFrame),
        Some((ToolTask::Screenshots, folder)) => {
            games.try_for_each(|it| (it.take_screenshots)(folder))
        }
        Some((ToolTask::TimeFrames, folder)) => games.try_for_each(|it| (it.time_frames)(folder)),
    }
}

pub fn switcher(launch: &Launch, first: &'static str) -> Outcome<GameSwitcher> {
    GameSwitcher::new(launch, first, |game, launch| (Listing::named(game).baked.open)(launch))
}
