//! The table of languages, which says what columns the texts of every other table may have.

mod coverage;

use std::path::Path;

use game_common::{Authored, Content, Lang, LanguageRow, Languages, languages};
use sheetbake::{Pipeline, Report, Translation};
use sheetbake_types::Table;

pub use self::coverage::{Coverage, untranslated};
use crate::{HEADER_ROWS, workbooks};

/// The one table of `content/common` that is needed before the others can be read.
#[derive(serde::Deserialize, schemars::JsonSchema)]
struct Alone {
    #[schemars(extend("x-optional" = true))]
    languages: Table<LanguageRow>,
}

/// Reads those of the checkout at `root`. Returns nothing if it has added an error to the report.
pub fn read(root: &Path, report: &mut Report) -> Option<Languages> {
    let (folder, mut own) = (root.join(workbooks::<Content>()), Report::default());
    if !folder.exists() {
        return Some(Languages::default());
    }
    let pipeline = Pipeline::<Alone>::new(Content::CRATE).header_rows(HEADER_ROWS);
    let loaded = pipeline.check(|it| languages::check(it.languages)).load(&folder, &mut own);
    // Its warnings are told when the whole folder is read.
    report.extend(own.diagnostics().iter().filter(|it| it.is_error()).cloned());
    loaded.map(|(alone, _)| Languages::new(alone.languages))
}

/// Each language that has optional columns.
pub fn translations(languages: Languages) -> impl Iterator<Item = Translation> {
    languages.rows().filter(|(lang, _)| matches!(lang, Lang::Added(_))).map(|(lang, row)| {
        let translation = Translation::new(row.tag(), &row.name);
        let words = row.words.iter().map(|(from, to)| (from.as_str(), to.as_str()));
        match row.simplified {
            true => translation.simplified_from(lang.chain().skip(1), words),
            false => translation,
        }
    })
}
