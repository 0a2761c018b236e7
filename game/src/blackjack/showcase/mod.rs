//! Set positions of the real game, for `cargo xtask screenshots` and `cargo xtask bench`.

mod scenes;

use std::{
    error::Error,
    fs,
    io::{self, Write},
    path::Path,
};

use sanguopai_schema::Lang;

use self::scenes::Stage;
use crate::engine::studio::{FRAMES_A_SECOND, Studio};

type Outcome<T> = Result<T, Box<dyn Error>>;
type Scene = fn(Stage) -> Outcome<Studio<super::Blackjack>>;

const PICTURES: [(&str, Lang, Scene); 6] = [
    ("title", Lang::Zh, scenes::title),
    ("battle", Lang::En, scenes::battle),
    ("scoring", Lang::Zh, scenes::scoring),
    ("market", Lang::En, scenes::market),
    ("map", Lang::Zh, scenes::map),
    ("collection", Lang::En, scenes::collection),
];

/// Each with the seconds for which it is timed.
const BUSIEST: [(&str, usize, Scene); 2] = [
    ("Scoring with 50 generals and a tooltip", 12, scenes::crowded_scoring),
    ("The full collection with a tooltip", 2, scenes::collection),
];

/// Writes them into `scratch`. The scenes save in a folder of their own there.
pub fn take_screenshots(scratch: &Path) -> Outcome<()> {
    for (name, lang, scene) in PICTURES {
        let path = scratch.join(name).with_extension("png");
        let picture = scene(Stage { scratch, lang })?.photograph().encode_small();
        fs::write(&path, picture).map_err(|cause| format!("{}: {cause}", path.display()))?;
    }
    Ok(())
}

/// Prints a line for each frame: the scene, nanoseconds and quads, parted by tabs.
pub fn time_frames(scratch: &Path) -> Outcome<()> {
    for (name, seconds, scene) in BUSIEST {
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
