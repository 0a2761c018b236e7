//! The pages of 淨化者.
// So that the compiler lists each place that a new effect, trigger or stat must be added to.
#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

mod catalogue;
mod characters;
mod effects;
mod enemies;
mod map;
mod pictures;
mod prelude;
mod progress;
mod settings;
mod shop;
#[cfg(test)]
mod tests;
mod waves;

use game_workbooks::pages::{
    Pages,
    page::{self, Page},
};
use sheetbake::markdown::escape;
use survivors_schema::{Content, HasEffect, describe::Wording};

type Subject = page::Subject<Content>;

const DOCS: &str = "docs/generated/survivors";

pub const PAGES: Pages<Content> = Pages {
    folder: DOCS,
    at_top: &[],
    subjects: &[
        characters::SUBJECT,
        enemies::SUBJECT,
        waves::SUBJECT,
        shop::SUBJECT,
        map::SUBJECT,
        progress::SUBJECT,
        settings::SUBJECT,
        effects::SUBJECT,
    ],
    picture_folder: "docs/generated/survivors/images",
    pictures: |content, gallery| pictures::stills(content, gallery).into(),
    catalogue: catalogue::CATALOGUE,
};

/// What the game says that the row does.
fn effect(page: &Page, content: &Content, row: &impl HasEffect) -> String {
    lines(page, Wording::new(content, page.lang).effect(row))
}

/// Lines of the game's text, in one cell.
fn lines(page: &Page, lines: Vec<String>) -> String {
    page.list(lines.iter().map(|line| escape(line)))
}
