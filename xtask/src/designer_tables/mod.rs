//! The games' tables as designers read them: one page per subject and language.

mod cells;
mod page;
mod rpg;
mod sanguopai;
mod settings;
mod survivors;

use sanguopai_content::{Authored, Gallery};
use sanguopai_schema::{Lang, common};

use page::{Page, Subject};

/// A folder's path, and the name and bytes of each file in it.
pub type Folder = (String, Vec<(String, Vec<u8>)>);

/// What the docs say of a folder of workbooks.
pub trait Documented: Authored {
    /// Where its pages go, if it has any.
    const DOCS: Option<&'static str> = None;
    const SUBJECTS: &'static [Subject<Self>] = &[];

    /// Pictures that the pages show, and that are not among the game's assets.
    fn pictures(&self, _: &Gallery) -> Vec<Folder> {
        Vec::new()
    }
}

impl Documented for common::Content {}

/// Every page, with its path relative to the repository.
pub fn pages<C: Documented>(content: &C) -> Vec<(String, String)> {
    let Some(docs) = C::DOCS else { return Vec::new() };
    let page = |subject: &Subject<C>, lang| {
        let mut page = Page::new(docs, subject, lang);
        (subject.write)(&mut page, content);
        (format!("{docs}/{}", subject.file(lang)), page.finish())
    };
    C::SUBJECTS.iter().flat_map(|subject| Lang::ALL.map(|lang| page(subject, lang))).collect()
}
