//! The languages in which the games can be played: the rows of `languages`.

mod check;
mod lang;
mod row;

pub use check::check;
pub use lang::{Added, Lang};
pub use row::LanguageRow;
use row::REQUIRED;
use sheetbake_types::Table;

use crate::Localized;

/// The table of languages. Traditional Chinese and English are among them even if it lacks their rows.
#[derive(Clone, Copy, Debug, Default)]
pub struct Languages(&'static [LanguageRow]);

impl Languages {
    pub fn new(table: Table<LanguageRow>) -> Self {
        Self(table.rows())
    }

    /// Each language with its row, in the table's order.
    pub fn rows(self) -> impl Iterator<Item = (Lang, &'static LanguageRow)> + Clone {
        let own = self.0.iter().enumerate().map(move |(at, row)| (Lang::at(self.0, at), row));
        let lacks = move |it: &(_, &LanguageRow)| self.0.iter().all(|row| row.id != it.1.id);
        own.chain(Lang::ALL.into_iter().zip(&REQUIRED).filter(lacks))
    }

    pub fn all(self) -> Vec<Lang> {
        self.rows().map(|(lang, _)| lang).collect()
    }

    /// What the language calls itself.
    pub fn name(self, lang: Lang) -> &'static str {
        self.rows().find(|it| it.1.tag() == lang.tag()).map_or(lang.tag(), |it| it.1.name.as_str())
    }

    /// `en (English), zh (繁體中文)`
    pub fn listed(self) -> String {
        let mut all =
            Vec::from_iter(self.rows().map(|(_, row)| format!("{} ({})", row.id, row.name)));
        all.sort();
        all.join(", ")
    }

    /// The language that follows this one, and the first after the last.
    pub fn after(self, lang: Lang) -> Lang {
        let all = self.rows().map(|(lang, _)| lang);
        let mut later = all.clone().skip_while(|it| it.tag() != lang.tag()).skip(1).chain(all);
        later.next().unwrap_or(lang)
    }

    /// The language for a tag or a system's locale: that of the longest start of it which a row
    /// names, or else any other form of the same language, as `pt-BR` is for `pt_PT`.
    pub fn matching(self, locale: &str) -> Option<Lang> {
        let mut start = locale.split(['.', '@']).next()?;
        loop {
            let named = self.rows().find(|(_, row)| row.tags().any(|tag| is_same_tag(tag, start)));
            match (named, start.rsplit_once(['-', '_'])) {
                (Some((lang, _)), _) => return Some(lang),
                (None, Some((shorter, _))) => start = shorter,
                (None, None) => break,
            }
        }
        let is_a_form = |tag: &str| tag.split('-').next().is_some_and(|it| is_same_tag(it, start));
        self.rows().map(|(lang, _)| lang).find(|lang| is_a_form(lang.tag()))
    }

    /// How many digits lie between two of the `units` that `lang` shows, as from K to M. That is
    /// up to the language that the units are written in.
    pub fn digits_per_unit(self, lang: Lang, units: Localized) -> u32 {
        let rows = || self.0.iter().chain(&REQUIRED);
        let digits = |tag| rows().filter(|row| row.tag() == tag).find_map(|row| row.unit_digits);
        let mut tags = lang.chain().skip_while(|tag| units.cell(tag).is_none());
        tags.find_map(digits).unwrap_or(1)
    }
}

fn is_same_tag(one: &str, other: &str) -> bool {
    let fold = |byte: u8| if byte == b'_' { b'-' } else { byte.to_ascii_lowercase() };
    one.bytes().map(fold).eq(other.bytes().map(fold))
}

#[cfg(test)]
mod tests;
