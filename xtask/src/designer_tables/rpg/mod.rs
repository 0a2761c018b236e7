//! The pages of 文字冒險.

mod bestiary;
mod dice;
mod heroes;
mod items;
mod magic;
mod map;
mod places;
mod settings;
mod shops;
mod story;
#[cfg(test)]
mod tests;
mod wording;

use sanguopai_content::Gallery;
use sanguopai_schema::rpg::Content;

use super::{Documented, Folder, page};

type Subject = page::Subject<Content>;

const DOCS: &str = "docs/rpg";

impl Documented for Content {
    const DOCS: Option<&'static str> = Some(DOCS);
    const SUBJECTS: &'static [Subject] = &[
        heroes::SUBJECT,
        bestiary::SUBJECT,
        items::SUBJECT,
        magic::SUBJECT,
        shops::SUBJECT,
        places::SUBJECT,
        story::SUBJECT,
        settings::SUBJECT,
    ];

    fn pictures(&self, gallery: &Gallery) -> Vec<Folder> {
        vec![(format!("{DOCS}/{}", map::FOLDER), map::files(self, gallery))]
    }
}
