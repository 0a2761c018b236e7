//! A game's tables as designers read them: one page for each subject and language.

pub mod catalogue;
pub mod cells;
pub mod page;
pub mod settings;

use game_common::{Authored, Lang};
use page::{Page, Subject};

use crate::Gallery;

/// A folder's path, and the name and bytes of each file in it.
pub type Folder = (String, Vec<(String, Vec<u8>)>);

/// What the docs say of a folder of workbooks.
pub struct Pages<C: 'static> {
    /// Where they go.
    pub folder: &'static str,
    /// The names of those that stand in `docs` itself, where designers look for them.
    pub at_top: &'static [&'static str],
    pub subjects: &'static [Subject<C>],
    /// The folder of the pictures that they show, and that are not among the game's assets.
    pub picture_folder: &'static str,
    pub pictures: fn(&C, &Gallery) -> Vec<Folder>,
    pub catalogue: catalogue::Catalogued<C>,
}

impl<C: Authored> Pages<C> {
    fn folder_of(&self, subject: &Subject<C>, lang: Lang) -> &'static str {
        if self.at_top.contains(&&*subject.file(lang)) { "docs" } else { self.folder }
    }

    fn path(&self, subject: &Subject<C>, lang: Lang) -> String {
        format!("{}/{}", self.folder_of(subject, lang), subject.file(lang))
    }

    /// Every page, with its path relative to the repository.
    pub fn write(&self, content: &C, gallery: &Gallery) -> Vec<(String, String)> {
        let page = |subject: &Subject<C>, lang| {
            let mut page = Page::new(self, subject, lang, gallery);
            (subject.write)(&mut page, content);
            (self.path(subject, lang), page.finish())
        };
        self.subjects.iter().flat_map(|subject| Lang::ALL.map(|lang| page(subject, lang))).collect()
    }
}
