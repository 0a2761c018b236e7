//! Loads the workbooks as they are now, with every check, for `cargo xtask` and the balance tools.
//!
//! This crate is a part of SanGuoPai, not a library: its Rust interface may change in any release.

mod gallery;
mod games;
mod pictures;
mod player_text;
mod sounds;

use std::{fs, path::Path, thread};

use schemars::JsonSchema;
use serde::{Serialize, de::DeserializeOwned};
use sheetbake::{Code, Diagnostic, Pipeline, Place, Report, Tables};
use sheetbake_types::message;

pub use self::gallery::Gallery;

/// The folder, from the root of a checkout, that holds a folder of workbooks for each game.
pub const CONTENT: &str = "content";
const FONT: &str = "game/assets/fonts/fusion-pixel-12px-proportional-tc.otf";

/// The tables that one folder of workbooks fills.
pub trait Authored:
    Copy + Serialize + DeserializeOwned + JsonSchema + Send + Sync + 'static
{
    /// The name of that folder, and of the rows' module.
    const NAME: &'static str;
    /// The folders of pictures that are worth decoding while the workbooks are read.
    const LARGE_PICTURES: &'static [&'static str] = &[];

    /// Adds the game's own notations and checks.
    fn extend(pipeline: Pipeline<Self>, gallery: Gallery) -> Pipeline<Self>;
}

/// The folder of a game's workbooks, from the root of a checkout.
pub fn workbooks<C: Authored>() -> String {
    format!("{CONTENT}/{}", C::NAME)
}

/// Where generated Rust finds a game's row structs.
pub fn module<C: Authored>() -> String {
    format!("sanguopai_schema::{}", C::NAME)
}

/// Reads the checkout at `root`. Returns nothing if it has added an error to the report.
pub fn load<C: Authored>(root: &Path, report: &mut Report) -> Option<(C, Tables)> {
    load_with(root, &Gallery::open(root), report)
}

/// Like [`load`], for a caller that wants the pictures afterwards.
pub fn load_with<C: Authored>(
    root: &Path,
    gallery: &Gallery,
    report: &mut Report,
) -> Option<(C, Tables)> {
    thread::scope(|scope| {
        scope.spawn(|| gallery.decode_ahead(C::LARGE_PICTURES));
        pipeline(root, gallery, report)?.load(&root.join(workbooks::<C>()), report)
    })
}

/// A game's notations and checks, with the font of the checkout at `root`.
pub fn pipeline<C: Authored>(
    root: &Path,
    gallery: &Gallery,
    report: &mut Report,
) -> Option<Pipeline<C>> {
    let font_path = root.join(FONT);
    let Some(font) = fs::read(&font_path).ok().and_then(player_text::Font::new) else {
        let message = message!("the game's font cannot be read", "無法讀取遊戲的字型");
        report.extend([Diagnostic::error(Code::UnreadableFile, message, Place::file(&font_path))]);
        return None;
    };
    let pipeline = C::extend(Pipeline::new(&module::<C>()).header_rows(2), gallery.clone());
    Some(pipeline.check(move |content| player_text::check(content, &font)))
}
