//! How formulas follow a change to the workbook.

use super::{BROKEN, Home, Reference, Token, is_same_name, rewritten, table_columns, tokens};
use crate::LineMap;

/// A change that formulas anywhere in the workbook must follow.
#[derive(Clone, Copy)]
pub(crate) enum Change<'a> {
    Rearranged {
        sheet: &'a str,
        map: &'a LineMap,
    },
    SheetRenamed {
        old: &'a str,
        new: &'a str,
    },
    SheetRemoved(&'a str),
    /// Each with its old name and its new one.
    TablesRenamed(&'a [(String, String)]),
    /// The columns of an Excel table, each with its old name and its new one if it still exists.
    TableColumns {
        table: &'a str,
        names: &'a [(String, Option<String>)],
    },
}

pub(crate) struct Followed {
    pub text: String,
    /// A reference is broken, or no range can say what it said.
    pub is_torn: bool,
}

impl<'a> Change<'a> {
    /// How the lines of this sheet move, if they do.
    pub fn map_of(self, name: &str) -> Option<&'a LineMap> {
        match self {
            Self::Rearranged { sheet, map } if sheet == name => Some(map),
            _ => None,
        }
    }

    /// Whether a table gains a row that its ranges take in.
    pub fn is_growth(self) -> bool {
        matches!(self, Self::Rearranged { map, .. } if map.growing.is_some())
    }

    /// `own` is the sheet that the formula stands on.
    pub fn follow(self, formula: &str, own: Option<&str>) -> String {
        self.follow_in_cell(formula, own, false).text
    }

    /// As [`follow`](Self::follow), for a cell that may be one of a column of like formulas.
    pub fn follow_in_cell(
        self,
        formula: &str,
        own: Option<&str>,
        is_filled_down: bool,
    ) -> Followed {
        let mut is_torn = false;
        let text = match self {
            Self::Rearranged { sheet, map } => rewritten(formula, |reference| {
                if !reference.home.is(sheet, own) {
                    return Some(reference);
                }
                let moved = moved(reference, map, is_filled_down);
                is_torn |= moved.is_none_or(|(_, is_torn)| is_torn);
                moved.map(|(reference, _)| reference)
            }),
            _ => {
                let each = tokens(formula).map(|(token, written)| {
                    let new = self.renamed(&token, written);
                    is_torn |= new.as_deref() == Some(BROKEN);
                    new.unwrap_or_else(|| written.to_owned())
                });
                each.collect()
            }
        };
        Followed { text, is_torn }
    }

    fn renamed(self, token: &Token, written: &str) -> Option<String> {
        let home = match (self, token) {
            (Self::TableColumns { table, names }, Token::Table(name, columns)) => {
                let columns =
                    is_same_name(name, table).then(|| table_columns::renamed(columns, names))?;
                return Some(columns.map_or_else(|| BROKEN.to_owned(), |it| format!("{name}{it}")));
            }
            (Self::TablesRenamed(names), Token::Table(name, _) | Token::Name(Home(""), name)) => {
                let (_, new) = names.iter().find(|(old, _)| is_same_name(old, name))?;
                return Some(format!("{new}{}", &written[name.len()..]));
            }
            (_, Token::Reference(Reference { home, .. }) | Token::Name(home, _)) => *home,
            _ => return None,
        };
        let sheets = home.sheet()?;
        match self {
            Self::SheetRemoved(sheet) if is_same_name(&sheets, sheet) => Some(BROKEN.to_owned()),
            Self::SheetRenamed { old, new }
                if sheets.split(':').any(|it| is_same_name(it, old)) =>
            {
                let each = sheets.split(':').map(|it| if is_same_name(it, old) { new } else { it });
                Some(Home::spelt(&Vec::from_iter(each).join(":")) + &written[home.0.len()..])
            }
            _ => None,
        }
    }
}

fn moved<'a>(
    reference: Reference<'a>,
    map: &LineMap,
    is_filled_down: bool,
) -> Option<(Reference<'a>, bool)> {
    let Some(span) = reference.span(map.axis) else { return Some((reference, false)) };
    if !reference.is_range {
        return map.line(span.0).map(|line| (reference.with_span(map.axis, (line, line)), false));
    }
    let moved = map.span(span)?;
    let is_total = reference.may_be_total(is_filled_down);
    let last = moved.span.1 + u32::from(map.grows(span) && is_total);
    Some((reference.with_span(map.axis, (moved.span.0, last)), moved.is_torn))
}
