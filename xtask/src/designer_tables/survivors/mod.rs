//! The pages of 淨化者.

mod characters;
mod enemies;
mod map;
mod pictures;
mod progress;
mod settings;
mod shop;
#[cfg(test)]
mod tests;
mod waves;

use sanguopai_content::Gallery;
use sanguopai_schema::survivors::{Content, HasEffect, describe::Wording};
use sheetbake::markdown::escape;

use super::{
    Documented, Folder,
    cells::{choice, flags, number, number_if_any, percent, share},
    page::{self, NOTHING, Page},
};

type Subject = page::Subject<Content>;

const DOCS: &str = "docs/survivors";

impl Documented for Content {
    const DOCS: Option<&'static str> = Some(DOCS);
    const SUBJECTS: &'static [Subject] = &[
        characters::SUBJECT,
        enemies::SUBJECT,
        waves::SUBJECT,
        shop::SUBJECT,
        map::SUBJECT,
        progress::SUBJECT,
        settings::SUBJECT,
    ];

    fn pictures(&self, gallery: &Gallery) -> Vec<Folder> {
        pictures::stills(self, gallery).into()
    }
}

/// What the game says that the row does.
fn effect(page: &Page, content: &Content, row: &impl HasEffect) -> String {
    lines(page, Wording::new(content, page.lang).effect(row))
}

/// Lines of the game's text, in one cell.
fn lines(page: &Page, lines: Vec<String>) -> String {
    page.list(lines.iter().map(|line| escape(line)))
}
