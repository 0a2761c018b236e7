//! Loads a game's workbooks as they are now, with every check, and writes its pages. It serves
//! `cargo xtask`, the bots and live reload, and knows no game.
//!
//! This crate is a part of SanGuoPai, not a library: its Rust interface may change in any release.

pub mod cache;
pub mod checkout;
mod cut_off;
mod gallery;
mod generate;
pub mod languages;
pub mod measured;
pub mod pages;
mod palette;
mod pictures;
mod player_text;
mod sounds;
mod texts;
pub mod thorough;

use std::{fs, path::Path, thread};

use game_common::{Asset, Authored, Languages, Notations};
use serde::{Serialize, de::DeserializeOwned};
use sheetbake::{Code, Diagnostic, Pipeline, Place, Report, Tables};
use sheetbake_types::{Notation, message};

pub use self::{gallery::Gallery, generate::generate};

/// The folder, from the root of a checkout, that holds a folder of workbooks for each game.
pub const CONTENT: &str = "content";
/// The folder that holds a folder of schemas for each game.
pub const SCHEMAS: &str = "game/tables/schemas";
pub const SNAPSHOTS: &str = "game/tables/data";
/// The names of the columns, and under them their titles.
const HEADER_ROWS: u32 = 2;
const FONT: &str = "game/assets/fonts/fusion-pixel-12px-proportional-tc.otf";

/// The folder of a game's workbooks, from the root of a checkout.
pub fn workbooks<C: Authored>() -> String {
    format!("{CONTENT}/{}", C::NAME)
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

/// A game's notations and checks, with the languages and the font of the checkout at `root`.
pub fn pipeline<C: Authored>(
    root: &Path,
    gallery: &Gallery,
    report: &mut Report,
) -> Option<Pipeline<C>> {
    pipeline_in(languages::read(root, report)?, root, gallery, report)
}

/// The same in these languages.
pub fn pipeline_in<C: Authored>(
    languages: Languages,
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
    let pipeline = reader::<C>(languages);
    let gallery = gallery.clone();
    let widths = font.clone();
    Some(
        pipeline
            .table_prefix(&format!("{}/", C::NAME))
            .usual_slips()
            .check(C::slips)
            .check(C::check)
            .check(move |content| cut_off::check(content, &widths))
            .check(move |content| asset_faults(content, &gallery))
            .check(move |content| player_text::check(content, &font)),
    )
}

/// Reads a game's columns, and checks no more than their schemas.
fn reader<C: Authored>(languages: Languages) -> Pipeline<C> {
    let pipeline = Pipeline::new(C::CRATE).header_rows(HEADER_ROWS);
    let pipeline = languages::translations(languages).fold(pipeline, Pipeline::translation);
    C::notations(WithNotations(pipeline)).0
}

struct WithNotations<C>(Pipeline<C>);

impl<C: Authored> Notations for WithNotations<C> {
    fn with<N: Notation + Serialize + DeserializeOwned>(self) -> Self {
        Self(self.0.notation::<N>())
    }
}

fn asset_faults(content: &impl Authored, gallery: &Gallery) -> Vec<sheetbake_types::Finding> {
    let faults = content.asset_cells().into_iter().filter_map(|cell| {
        let (message, help) = match cell.asset {
            Asset::Picture(kind) => pictures::fault(kind, cell.text, gallery),
            Asset::Sound(folder) => sounds::fault(folder, cell.text, gallery),
        }?;
        Some(cell.finding(message).with_help(help))
    });
    faults.collect()
}
