//! Any tables as one web page, which needs no server and no network.
//!
//! Each value becomes a `Cell`, which says how it is shown, so the scripts in `page/` read no
//! schema. A game adds what only it knows through [`Extras`].

mod cell;
mod changes;
mod columns;
mod earlier;
mod extras;
mod languages;
mod origins;
mod page;
mod pictures;
mod reading;
mod renames;
mod section;

use std::path::Path;

use serde::Serialize;
use sheetbake_import::{ImportedTable, Importer};
use sheetbake_model::Schema;
use sheetbake_types::Message;

pub(crate) use self::page::free_name;
pub use self::{
    earlier::Earlier,
    extras::{Extras, Measure},
    languages::Tongue,
    page::INDEX,
};
use self::{languages::Words, origins::Origins, pictures::Pictures, section::Section};
use crate::Tables;

/// The tables of one or more games.
#[derive(Serialize)]
pub struct Catalogue {
    languages: Vec<Tongue>,
    sections: Vec<Section>,
    pictures: Pictures,
    /// What the patch notes start from.
    since: Option<String>,
}

/// A table as a build has it.
pub(crate) struct Built<'a> {
    pub schema: &'a Schema,
    pub rows: &'a ImportedTable,
    /// Before a group's build left anything out.
    pub whole: &'a ImportedTable,
}

/// Where a build's files are.
pub(crate) struct Folders<'a> {
    pub content: &'a Path,
    /// Where the paths of `x-file` start.
    pub project: &'a Path,
    pub out: &'a Path,
}

impl Catalogue {
    /// `since` names the revision of the [`Earlier`] rows, if there will be any.
    pub fn new(languages: Vec<Tongue>, since: Option<String>) -> Self {
        Self { languages, sections: Vec::new(), pictures: Pictures::default(), since }
    }

    /// Adds a game, whose tables were read from `folder`.
    pub fn add(
        &mut self,
        (name, title): (&str, &Message),
        (tables, folder): (&Tables, &Path),
        extras: &Extras,
        earlier: Option<(&Earlier, &Extras)>,
    ) {
        let built = tables.schemas.iter().zip(tables.imported());
        let built = Vec::from_iter(built.map(|(schema, rows)| Built { schema, rows, whole: rows }));
        let (languages, notations) = (&self.languages, &tables.notations);
        let mut section = Section::new(&built, notations, languages, &mut |_| None);
        (section.name, section.title) = (name.to_owned(), Words::of_message(title));
        section.locate(&built, &Origins::read(&Importer::new(notations), folder, Path::new("")));
        section.adorn(extras, &mut self.pictures);
        if let Some((earlier, extras)) = earlier {
            let mut before = Section::of_earlier(tables, earlier, languages);
            before.adorn(extras, &mut Pictures::default());
            section.changes = changes::between(&before, &section, languages);
        }
        self.sections.push(section);
    }

    /// The catalogue of a project that has only schemas, in the languages of its columns.
    pub(crate) fn of_build(
        built: &[Built],
        importer: &Importer,
        notations: &sheetbake_import::Notations,
        folders: &Folders,
    ) -> Self {
        let mut this = Self::new(columns::languages_in(built.iter().map(|it| it.schema)), None);
        let picture = &mut |path: &str| this.pictures.add_file(path, folders);
        let mut section = Section::new(built, notations, &this.languages, picture);
        section.locate(built, &Origins::read(importer, folders.content, folders.content));
        this.sections.push(section);
        this
    }

    /// The page.
    pub fn html(&self) -> String {
        page::html(self)
    }

    /// The name and Markdown of each language's patch notes, if there is a revision to start from.
    pub fn patch_notes(&self) -> Vec<(String, String)> {
        let Some(since) = &self.since else { return Vec::new() };
        let file = |language: &Tongue| {
            let notes = changes::markdown(&self.sections, since, language);
            (format!("patch-notes.{}.md", language.tag), notes)
        };
        self.languages.iter().map(file).collect()
    }
}
