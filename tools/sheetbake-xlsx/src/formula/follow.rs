//! How formulas follow a change to the workbook.

use sheetbake_model::workbook::CellAddress;

use super::{BROKEN, Home, Reference, Token, is_same_name, rewritten, table_columns, tokens};
use crate::{Axis, LineMap};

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

    /// `own` is the sheet that the formula stands on, and `at` its cell if it has one.
    pub fn follow(self, formula: &str, own: Option<&str>, at: Option<CellAddress>) -> Followed {
        let mut is_torn = false;
        let text = match self {
            Self::Rearranged { sheet, map } => rewritten(formula, |reference| {
                if !reference.home.is(sheet, own) {
                    return Some(reference);
                }
                let at = at.filter(|_| own == Some(sheet));
                let moved = moved(reference, map, at);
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
    at: Option<CellAddress>,
) -> Option<(Reference<'a>, bool)> {
    let Some(span) = reference.span(map.axis) else { return Some((reference, false)) };
    if !reference.is_range {
        return map.line(span.0).map(|line| (reference.with_span(map.axis, (line, line)), false));
    }
    let moved = map.span(span)?;
    // A running total in the last row ends at its own row, and is no total of the table.
    let is_running = at.is_some_and(|at| at.row == span.1) && !reference.fixed_ends(Axis::Rows)[1];
    let last = moved.span.1 + u32::from(map.grows(span) && !is_running);
    Some((reference.with_span(map.axis, (moved.span.0, last)), moved.is_torn))
}
