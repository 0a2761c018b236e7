//! SanGuoPai's tables as designers read them: one page per subject and language.

mod enemies;
mod generals;
mod goods;
mod page;
mod pictures;
mod progress;
mod settings;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use sanguopai_schema::{Lang, sanguopai::Content};

use page::{Page, Subject};
pub use pictures::portraits;

const FOLDER: &str = "docs";
const SUBJECTS: [Subject; 5] =
    [generals::SUBJECT, enemies::SUBJECT, goods::SUBJECT, progress::SUBJECT, settings::SUBJECT];

/// Every page, with its path relative to the repository.
pub fn pages(content: &Content) -> Vec<(PathBuf, String)> {
    let page = |subject: &Subject, lang| {
        let mut page = Page::new(subject, &SUBJECTS, lang);
        (subject.write)(&mut page, content);
        (Path::new(FOLDER).join(subject.file(lang)), page.finish())
    };
    SUBJECTS.iter().flat_map(|subject| Lang::ALL.map(|lang| page(subject, lang))).collect()
}
