use std::{fmt, iter};

use sheetbake_types::Language;

use super::{LanguageRow, row::SIMPLIFIED};

/// A language in which the games can be played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lang {
    /// Traditional Chinese.
    #[default]
    Zh,
    /// English.
    En,
    /// Any other row of [`Languages`](super::Languages).
    Added(Added),
}

/// A row of the table of languages, in which it finds its fallbacks.
#[derive(Clone, Copy)]
pub struct Added {
    rows: &'static [LanguageRow],
    position: usize,
}

impl Lang {
    /// The two that every text has, and that the generated pages are written in.
    pub const ALL: [Self; 2] = [Self::Zh, Self::En];

    pub(super) fn at(rows: &'static [LanguageRow], position: usize) -> Self {
        Self::required(rows[position].tag()).unwrap_or(Self::Added(Added { rows, position }))
    }

    fn required(tag: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|lang| lang.tag() == tag)
    }

    /// What its columns end in.
    pub fn tag(self) -> &'static str {
        match self {
            Self::Zh => "zh",
            Self::En => "en",
            Self::Added(Added { rows, position }) => rows[position].tag(),
        }
    }

    /// `None` for the two that need none.
    pub(super) fn fallback(self) -> Option<Self> {
        let Self::Added(Added { rows, position }) = self else { return None };
        let tag = rows[position].fallback.map_or("", |id| id.key().as_str());
        let added = || Some(Self::at(rows, rows.iter().position(|row| row.tag() == tag)?));
        Some(Self::required(tag).or_else(added).unwrap_or(Self::En))
    }

    /// The tags of the cells to try: its own, its fallback's and so on, and last `zh` or `en`.
    pub fn chain(self) -> impl Iterator<Item = &'static str> + Clone {
        // No chain is longer than the table, unless it is a loop.
        let most = if let Self::Added(added) = self { added.rows.len() } else { 0 };
        let mut steps = 0;
        let next = move |lang: &Self| {
            steps += 1;
            lang.fallback().map(|next| if steps > most { Self::En } else { next })
        };
        iter::successors(Some(self), next).map(Self::tag)
    }

    /// The language in which to tell a designer who plays in this one of a fault.
    pub fn of_diagnostics(self) -> Language {
        self.chain().find_map(Language::of_tag).unwrap_or_default()
    }
}

/// The language of the rows' names, for a tool that speaks this one.
impl From<Language> for Lang {
    fn from(language: Language) -> Self {
        match language {
            Language::TraditionalChinese => Self::Zh,
            Language::SimplifiedChinese => Self::at(&SIMPLIFIED, 0),
            _ => Self::En,
        }
    }
}

/// Two are the same if they show the same cells.
impl PartialEq for Added {
    fn eq(&self, other: &Self) -> bool {
        Lang::Added(*self).chain().eq(Lang::Added(*other).chain())
    }
}

impl Eq for Added {}

impl fmt::Debug for Added {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(Lang::Added(*self).tag())
    }
}
