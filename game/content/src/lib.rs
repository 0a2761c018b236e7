//! Loads the workbooks as they are now, with every check, for `cargo xtask` and the balance tools.

mod gallery;
mod pictures;
mod player_text;

use std::{fs, path::Path, thread};

use sanguopai_schema::sanguopai::{self, Condition, Content};
use sheetbake::{Code, Diagnostic, Pipeline, Place, Report, Tables};
use sheetbake_types::message;

pub use self::gallery::Gallery;

/// Where generated Rust finds the row structs.
pub const MODULE: &str = "sanguopai_schema::sanguopai";

/// The folder of the workbooks, from the root of a checkout.
pub const WORKBOOKS: &str = "content/sanguopai";
const FONT: &str = "game/assets/fonts/fusion-pixel-12px-proportional-tc.otf";

/// Reads the checkout at `root`. Returns nothing if it has added an error to the report.
pub fn load(root: &Path, report: &mut Report) -> Option<(Content, Tables)> {
    load_with(root, &Gallery::open(root), report)
}

/// Like [`load`], for a caller that wants the pictures afterwards.
pub fn load_with(root: &Path, gallery: &Gallery, report: &mut Report) -> Option<(Content, Tables)> {
    thread::scope(|scope| {
        scope.spawn(|| gallery.decode_ahead());
        pipeline_with(root, gallery.clone(), report)?.load(&root.join(WORKBOOKS), report)
    })
}

/// The game's notations and checks, with the font and pictures of the checkout at `root`.
pub fn pipeline(root: &Path, report: &mut Report) -> Option<Pipeline<Content>> {
    pipeline_with(root, Gallery::open(root), report)
}

fn pipeline_with(root: &Path, gallery: Gallery, report: &mut Report) -> Option<Pipeline<Content>> {
    let font_path = root.join(FONT);
    let font = fs::read(&font_path).ok().and_then(player_text::Font::new);
    let Some(font) = font else {
        let message = message!("the game's font cannot be read", "無法讀取遊戲的字型");
        report.extend([Diagnostic::error(Code::UnreadableFile, message, Place::file(&font_path))]);
        return None;
    };
    let pipeline = Pipeline::<Content>::new(MODULE)
        .header_rows(2)
        .notation::<Condition>()
        .check(sanguopai::check)
        .check(move |content| player_text::check(content, &font))
        .check(move |content| pictures::check(content, &gallery));
    Some(pipeline)
}
