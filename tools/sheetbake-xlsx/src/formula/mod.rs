//! Reads and rewrites the text of formulas, as a file stores it: in English, and without `=`.

mod follow;
mod lookups;
mod precedents;
mod reference;
mod table_columns;
mod tokens;

pub(crate) use follow::Change;
pub(crate) use lookups::renumbered;
pub(crate) use precedents::{Precedent, Scope};
pub use reference::Reference;
pub(crate) use reference::{Home, is_same_name};
use sheetbake_model::workbook::CellAddress;
pub(crate) use tokens::{Token, tokens};

use crate::Axis;

/// What a reference becomes once its cells are gone.
const BROKEN: &str = "#REF!";

/// A formula's references, in order.
pub fn references(formula: &str) -> impl Iterator<Item = Reference<'_>> {
    tokens(formula).filter_map(|(token, _)| match token {
        Token::Reference(reference) => Some(reference),
        _ => None,
    })
}

/// The defined names and Excel tables that a formula uses, among other words.
pub fn names(formula: &str) -> impl Iterator<Item = &str> {
    tokens(formula).filter_map(|(token, written)| match token {
        Token::Name(_, name) | Token::Table(name, _) => Some(name),
        // A name may stand for a function.
        Token::Function => Some(written),
        _ => None,
    })
}

/// A formula with each reference changed. One that is changed to `None` is broken.
pub fn rewritten<'a>(
    formula: &'a str,
    mut change: impl FnMut(Reference<'a>) -> Option<Reference<'a>>,
) -> String {
    let mut text = String::with_capacity(formula.len());
    for (token, written) in tokens(formula) {
        match token {
            Token::Reference(old) => match change(old) {
                Some(new) if new == old => text.push_str(written),
                Some(new) => text.push_str(&new.to_string()),
                None => text.extend([old.home.0, BROKEN]),
            },
            _ => text.push_str(written),
        }
    }
    text
}

/// A formula with each text that stands in double quotes changed.
pub fn with_texts(formula: &str, change: impl Fn(&str) -> String) -> String {
    let piece = |(token, written): (Token, &str)| match written
        .strip_prefix('"')
        .and_then(|it| it.strip_suffix('"'))
    {
        Some(text) if token == Token::Quoted => {
            format!("\"{}\"", change(&text.replace("\"\"", "\"")).replace('"', "\"\""))
        }
        _ => written.to_owned(),
    };
    tokens(formula).map(piece).collect()
}

/// A formula as it reads once it is copied from one cell to another.
pub fn copied(formula: &str, from: CellAddress, to: CellAddress) -> String {
    rewritten(formula, |mut reference| {
        for axis in Axis::BOTH {
            let ends = reference.ends[axis as usize].iter_mut().flatten();
            for end in ends.filter(|end| !end.is_fixed) {
                // Past an edge of the sheet it comes round again, as in a file's shared formulas.
                end.line = (end.line + axis.limit() + axis.of(to) - axis.of(from)) % axis.limit();
            }
        }
        Some(reference)
    })
}

/// A formula without what programs spell differently, and with each reference spelt by `spell`.
pub fn normalised(formula: &str, mut spell: impl FnMut(Reference) -> String) -> String {
    let mut text = String::with_capacity(formula.len());
    let mut pieces = tokens(formula).peekable();
    while let Some((token, written)) = pieces.next() {
        match token {
            Token::Reference(reference) => text.extend(["<", &spell(reference), ">"]),
            Token::Quoted => text.push_str(written),
            Token::Function => {
                let name = written.to_uppercase();
                text.push_str(name.trim_start_matches("_XLFN.").trim_start_matches("_XLWS."));
                // LibreOffice writes `TRUE()` for `TRUE`.
                if matches!(name.as_str(), "TRUE" | "FALSE") {
                    pieces.find(|(_, written)| *written == ")");
                }
            }
            _ => text.push_str(&written.trim().to_uppercase()),
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_references_move_when_a_formula_is_copied() {
        let down = |formula| copied(formula, CellAddress::new(0, 0), CellAddress::new(1, 1));
        for (formula, expected) in [
            ("装备T1!B2+'A1 ''x'''!$B2+T1!B$2", "装备T1!C3+'A1 ''x'''!$B3+T1!C$2"),
            ("SUM(A:A,2:3,$A$1:B2)", "SUM(B:B,3:4,$A$1:C3)"),
            ("LOG10(A1)&\"A1\"\"B2\"&1.5E+3&2E3", "LOG10(B2)&\"A1\"\"B2\"&1.5E+3&2E3"),
            ("Rate1x+T1[[#This Row],[A1]]+[1]S!A1", "Rate1x+T1[[#This Row],[A1]]+[1]S!B2"),
            ("A1:INDEX(B1:B2,1)+One:Two!A1+#REF!+A1#", "B2:INDEX(C2:C3,1)+One:Two!B2+#REF!+B2#"),
            ("攻击A1+A1攻击+XFE1", "攻击A1+A1攻击+XFE1"),
        ] {
            assert_eq!(down(formula), expected);
        }
    }

    proptest::proptest! {
        #![proptest_config(proptest::test_runner::Config {
            cases: 2000,
            rng_seed: proptest::test_runner::RngSeed::Fixed(13),
            failure_persistence: None,
            ..Default::default()
        })]

        #[test]
        fn any_text_is_split_without_loss(formula in "[A-B1-2$:!'\"#(.\\[\\] 表]{0,12}") {
            proptest::prop_assert_eq!(rewritten(&formula, Some), formula.clone());
        }
    }
}
