//! Set positions of the real games, for `cargo xtask screenshots` and `cargo xtask bench`.

use std::{
    fs,
    io::{self, Write},
    path::Path,
};

use sanguopai_schema::Lang;
use sanguopai_tables::COMMON;

pub use super::Outcome;
use super::{Guest, Host, Launch};
use crate::engine::studio::{FRAMES_A_SECOND, Studio};

pub type Scene<G> = fn(Stage) -> Outcome<Studio<Host<G>>>;

pub trait Showcase: Guest {
    /// Each with the name of its file.
    const PICTURES: &[(&str, Lang, Scene<Self>)];
    /// Each with the seconds for which it is timed.
    const BUSIEST: &[(&str, usize, Scene<Self>)];
}

#[derive(Clone, Copy)]
pub struct Stage<'a> {
    scratch: &'a Path,
    pub lang: Lang,
}

impl Stage<'_> {
    /// A game at its title.
    pub fn open<G: Guest>(self, seed: u64) -> Outcome<Studio<Host<G>>> {
        let launch = Launch::new(Some(self.scratch.join("showcase")), Some(self.lang), seed);
        Ok(Studio::new(Host::open(G::BAKED, &COMMON, &launch)?))
    }
}

/// Writes the pictures into `scratch`. The scenes save in a folder of their own there.
pub fn take_screenshots<G: Showcase>(scratch: &Path) -> Outcome<()> {
    for &(name, lang, scene) in G::PICTURES {
        let path = scratch.join(name).with_extension("png");
        let picture = scene(Stage { scratch, lang })?.photograph().encode_small();
        fs::write(&path, picture).map_err(|cause| format!("{}: {cause}", path.display()))?;
    }
    Ok(())
}

/// Prints a line for each frame: the scene, nanoseconds and quads, parted by tabs.
pub fn time_frames<G: Showcase>(scratch: &Path) -> Outcome<()> {
    for (name, seconds, scene) in G::BUSIEST {
        for (lang, language) in [(Lang::En, "English"), (Lang::Zh, "Chinese")] {
            let mut studio = scene(Stage { scratch, lang })?;
            let frames = (0..seconds * FRAMES_A_SECOND).map(|_| studio.time_frame());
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
