//! Which column a header names.

use std::collections::HashMap;

use sheetbake_model::Column;
use sheetbake_model::workbook::loosely;
use sheetbake_spelling::nearest;

use crate::value::trim;

/// Groups multiply their fields' aliases, so that only so many spellings are kept of a column.
const MAX_SPELLINGS: usize = 256;

/// From the surest to the loosest: the name, the name loosely, then any title or alias.
/// A spelling that two columns share at one level names neither.
pub(crate) struct HeaderNames {
    levels: [HashMap<String, Option<usize>>; 3],
}

impl HeaderNames {
    pub fn new<'a>(columns: impl Iterator<Item = &'a Column<'a>>) -> Self {
        let mut levels: [HashMap<_, _>; 3] = Default::default();
        for (position, column) in columns.enumerate() {
            let mut add = |level: usize, spelling| {
                let named = levels[level].entry(spelling).or_insert(Some(position));
                *named = named.filter(|&named| named == position);
            };
            add(0, column.name());
            add(1, loosely(&column.name()));
            spellings(column).into_iter().for_each(|spelling| add(2, spelling));
        }
        Self { levels }
    }

    pub fn column(&self, header: &str) -> Option<usize> {
        let [exact, looser @ ..] = &self.levels;
        *exact.get(trim(header)).or_else(|| {
            let header = Some(loosely(header)).filter(|header| !header.is_empty())?;
            looser.iter().find_map(|level| level.get(&header))
        })?
    }

    /// The wanted column that a header was most likely meant to name.
    pub fn nearest(&self, header: &str, is_wanted: impl Fn(usize) -> bool) -> Option<usize> {
        let spellings =
            self.levels[2].iter().filter_map(|(name, it)| Some((name.as_str(), (*it)?)));
        nearest(header, spellings.filter(|&(_, column)| is_wanted(column)))
    }
}

fn spellings(column: &Column) -> Vec<String> {
    column.path().fold(vec![String::new()], |parents, field| {
        let joined = |parent: &String, header| match parent.as_str() {
            "" => loosely(header),
            _ => format!("{parent}.{}", loosely(header)),
        };
        let all = parents.iter().flat_map(|parent| field.headers().map(|it| joined(parent, it)));
        all.take(MAX_SPELLINGS).collect()
    })
}
