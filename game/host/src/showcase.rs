//! Set positions of the real games, for `cargo xtask screenshots` and `cargo xtask bench`.

use std::{
    fs,
    io::{self, Write},
    path::Path,
};

use game_common::Lang;
use game_engine::offscreen::{FRAMES_A_SECOND, Offscreen};

pub use super::Outcome;
use super::{Guest, Host, Launch, Poster};

pub type Scene<G> = fn(SceneContext<G>) -> Outcome<Offscreen<Host<G>>>;

pub trait Showcase: Guest {
    /// Each with the name of its file.
    const PICTURES: &[(&str, Lang, Scene<Self>)];
    /// Each with the seconds for which it is timed.
    const BUSIEST: &[(&str, usize, Scene<Self>)];
}

/// All that a scene needs to open its game.
pub struct SceneContext<'a, G: Guest> {
    scratch: &'a Path,
    pub content: &'static G::Content,
    common: &'static game_common::Content,
    posters: &'static [(&'static str, Poster)],
    pub lang: Lang,
}

impl<G: Guest> Copy for SceneContext<'_, G> {}

impl<G: Guest> Clone for SceneContext<'_, G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<'a, G: Guest> SceneContext<'a, G> {
    /// The scenes save in a folder of their own within `scratch`.
    pub fn new(
        scratch: &'a Path,
        content: &'static G::Content,
        common: &'static game_common::Content,
        posters: &'static [(&'static str, Poster)],
    ) -> Self {
        Self { scratch, content, common, posters, lang: Lang::En }
    }

    /// The game at its title.
    pub fn open(&self, seed: u64) -> Outcome<Offscreen<Host<G>>> {
        let launch = Launch::new(Some(self.scratch.join("showcase")), Some(self.lang), seed);
        Ok(Offscreen::new(Host::open(
            self.content,
            self.common,
            &launch.with_posters(self.posters),
        )?))
    }
}

/// Writes the pictures into the stage's scratch folder.
pub fn take_screenshots<G: Showcase>(context: SceneContext<G>) -> Outcome<()> {
    for &(name, lang, scene) in G::PICTURES {
        let path = context.scratch.join(name).with_extension("png");
        let picture = scene(SceneContext { lang, ..context })?.screenshot().encode_small();
        fs::write(&path, picture).map_err(|cause| format!("{}: {cause}", path.display()))?;
    }
    Ok(())
}

/// Prints a line for each frame: the scene, nanoseconds and quads, parted by tabs.
pub fn time_frames<G: Showcase>(context: SceneContext<G>) -> Outcome<()> {
    for (name, seconds, scene) in G::BUSIEST {
        for (lang, language) in [(Lang::En, "English"), (Lang::Zh, "Chinese")] {
            let mut offscreen = scene(SceneContext { lang, ..context })?;
            let frames = (0..seconds * FRAMES_A_SECOND).map(|_| offscreen.time_frame());
            for cost in Vec::from_iter(frames) {
                writeln!(
                    io::stdout(),
                    "{name}, {language}\t{}\t{}",
                    cost.time.as_nanos(),
                    cost.quads
                )?;
            }
        }
    }
    Ok(())
}
