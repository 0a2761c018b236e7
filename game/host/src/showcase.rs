//! Set positions of the real games, for `cargo xtask screenshots` and `cargo xtask bench`.

use std::{
    fs,
    io::{self, Write},
    path::Path,
};

use game_common::Lang;
use game_engine::offscreen::{FRAMES_A_SECOND, FrameCost, Offscreen};

use super::{Guest, Host, Launch, Outcome, Posters};

pub type Scene<G> = fn(&SceneContext<G>) -> Outcome<Offscreen<Host<G>>>;

pub trait Showcase: Guest {
    /// Each with the name of its file.
    const PICTURES: &[(&str, Lang, Scene<Self>)];
    /// Each with the seconds for which it is timed.
    const BUSIEST: &[(&str, usize, Scene<Self>)];
}

/// All that a scene needs to open its game.
pub struct SceneContext<'a, G: Guest> {
    /// The scenes save in a folder of their own within it.
    pub scratch: &'a Path,
    pub content: &'static G::Content,
    pub common: &'static game_common::Content,
    pub posters: Posters,
    pub lang: Lang,
}

impl<G: Guest> SceneContext<'_, G> {
    /// The game at its title.
    pub fn open(&self, seed: u64) -> Outcome<Offscreen<Host<G>>> {
        let launch = Launch::new(Some(self.scratch.join("showcase")), Some(self.lang), seed);
        let launch = launch.with_games(G::NAME, self.posters);
        Ok(Offscreen::new(Host::open(self.content, self.common, &launch)?))
    }
}

/// Writes the pictures into the scratch folder.
pub fn take_screenshots<G: Showcase>(context: SceneContext<G>) -> Outcome<()> {
    for &(name, lang, scene) in G::PICTURES {
        let path = context.scratch.join(name).with_extension("png");
        let picture = scene(&SceneContext { lang, ..context })?.screenshot().encode_small();
        fs::write(&path, picture).map_err(|cause| format!("{}: {cause}", path.display()))?;
    }
    Ok(())
}

/// Prints a line for each frame: the scene, nanoseconds and quads, parted by tabs.
pub fn time_frames<G: Showcase>(context: SceneContext<G>) -> Outcome<()> {
    for (name, seconds, scene) in G::BUSIEST {
        for (lang, language) in [(Lang::En, "English"), (Lang::Zh, "Chinese")] {
            let mut offscreen = scene(&SceneContext { lang, ..context })?;
            let frames = (0..seconds * FRAMES_A_SECOND).map(|_| offscreen.time_frame());
            for FrameCost { time, quads } in Vec::from_iter(frames) {
                writeln!(io::stdout(), "{name}, {language}\t{}\t{quads}", time.as_nanos())?;
            }
        }
    }
    Ok(())
}
