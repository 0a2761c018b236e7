//! The pages of 文字冒險.
// So that the compiler lists each place that a new effect, trigger or stat must be added to.
#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

mod bestiary;
mod catalogue;
mod dice;
mod heroes;
mod items;
mod magic;
mod map;
mod places;
mod prelude;
mod settings;
mod shops;
mod story;
#[cfg(test)]
mod tests;
mod wording;

use game_workbooks::pages::{Pages, page};
use rpg_schema::Content;

type Subject = page::Subject<Content>;

const DOCS: &str = "docs/generated/rpg";

pub const PAGES: Pages<Content> = Pages {
    folder: DOCS,
    at_top: &[],
    subjects: &[
        heroes::SUBJECT,
        bestiary::SUBJECT,
        items::SUBJECT,
        magic::SUBJECT,
        shops::SUBJECT,
        places::SUBJECT,
        story::SUBJECT,
        settings::SUBJECT,
    ],
    picture_folder: "docs/generated/rpg/maps",
    pictures: |content, gallery| {
        vec![(format!("{DOCS}/{}", map::FOLDER), map::files(content, gallery))]
    },
    catalogue: catalogue::CATALOGUE,
};
