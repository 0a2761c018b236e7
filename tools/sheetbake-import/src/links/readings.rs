//! Which cells of other workbooks each formula reads.

use std::sync::LazyLock;

use regex::Regex;
use sheetbake_model::workbook::{Area, CellAddress, MAX_COLUMNS, MAX_ROWS};

use super::{Formula, Link, Links, Name};
use crate::{diagnostic::Fault, formats::Book};

/// A text in quotes, or else a reference or a name with the sheet that it may have.
static OPERAND: LazyLock<Regex> = LazyLock::new(|| {
    let letter = r#"[^ \r\n+\-*/^&=<>%,;(){}@"'!\[\]]"#;
    let sheet = format!(r"(?:'(?<quoted>(?:[^']|'')*)'|(?<bare>(?:\[[0-9]+\])?{letter}*))!");
    Regex::new(&format!(r#""[^"]*"|(?:{sheet})?(?<target>{letter}+)"#)).expect("it is valid")
});

pub(super) struct Reading {
    /// The formula's sheet and cell.
    pub formula: (usize, CellAddress),
    pub link: usize,
    /// The position of the sheet among the link's.
    pub copy: usize,
    /// `None` if it may be any of the cells that were copied.
    pub area: Option<Area>,
}

struct Operand<'a> {
    link: Option<usize>,
    sheet: String,
    target: &'a str,
}

pub(super) fn all(book: &dyn Book, links: &Links) -> Result<Vec<Reading>, Fault> {
    let (names, mut readings) = (linked_names(&links.names), Vec::new());
    for sheet in 0..book.sheets().len() {
        book.formulas(sheet, &mut |Formula { at, text, written_at }| {
            if names.is_empty() && !text.contains('[') {
                return;
            }
            let (mut texts, mut unused) = (vec![(text, written_at)], names.clone());
            while let Some((text, written_at)) = texts.pop() {
                for operand in operands(text) {
                    let Some((link, source)) =
                        operand.link.and_then(|it| Some((it, links.links.get(it)?)))
                    else {
                        // A name's references are written as they are seen from A1.
                        let used =
                            unused.extract_if(.., |name| is_same(&name.name, operand.target));
                        texts.extend(used.map(|name| (&*name.formula, CellAddress::new(0, 0))));
                        continue;
                    };
                    let areas = areas(source, &operand, written_at, at).into_iter();
                    readings.extend(areas.map(|(copy, area)| Reading {
                        formula: (sheet, at),
                        link,
                        copy,
                        area,
                    }));
                }
            }
        })?;
    }
    Ok(readings)
}

pub(super) fn is_same(name: &str, other: &str) -> bool {
    name.chars().flat_map(char::to_lowercase).eq(other.chars().flat_map(char::to_lowercase))
}

/// The names that lead to another workbook, by themselves or through other names.
fn linked_names(all: &[Name]) -> Vec<&Name> {
    let (mut linked, mut others): (Vec<&Name>, _) = (Vec::new(), Vec::from_iter(all));
    loop {
        let leads = |it: Operand| {
            it.link.is_some() || linked.iter().any(|name| is_same(&name.name, it.target))
        };
        let found =
            Vec::from_iter(others.extract_if(.., |name| operands(&name.formula).any(leads)));
        if found.is_empty() {
            return linked;
        }
        linked.extend(found);
    }
}

fn operands(formula: &str) -> impl Iterator<Item = Operand<'_>> {
    OPERAND.captures_iter(formula).filter_map(|found| {
        let sheet = found.name("quoted").or(found.name("bare")).map_or("", |it| it.as_str());
        let (number, sheet) =
            sheet.strip_prefix('[').and_then(|it| it.split_once(']')).unwrap_or(("", sheet));
        let link = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        Some(Operand {
            link,
            sheet: sheet.replace("''", "'"),
            target: found.name("target")?.as_str(),
        })
    })
}

fn areas(
    link: &Link,
    operand: &Operand,
    from: CellAddress,
    to: CellAddress,
) -> Vec<(usize, Option<Area>)> {
    let resolve = |operand: &Operand| {
        let copy = link.sheets.iter().position(|it| is_same(&it.name, &operand.sheet))?;
        Some((copy, Some(moved(operand.target, from, to)?)))
    };
    let named = || {
        let name = link.names.iter().find(|it| is_same(&it.name, operand.target))?;
        let areas: Vec<_> =
            operands(&name.formula).map(|it| resolve(&it)).collect::<Option<_>>()?;
        Some(areas).filter(|areas| !areas.is_empty())
    };
    if operand.target.starts_with('#') {
        return Vec::new();
    }
    let known = resolve(operand).map(|area| vec![area]).or_else(named);
    let copied = (0..link.sheets.len()).filter(|&copy| !link.sheets[copy].cells.is_empty());
    known.unwrap_or_else(|| copied.map(|copy| (copy, None)).collect())
}

/// The area of a reference, once its formula is copied from one cell to another.
fn moved(reference: &str, from: CellAddress, to: CellAddress) -> Option<Area> {
    let corner = |text: &str, is_last: bool| {
        // `B` and `2` are the ends of whole columns and rows, and a name is no area.
        let alone =
            Area::parse(&format!("{text}:{text}")).filter(|_| Area::parse(reference).is_some())?;
        let mut at = if is_last { alone.last } else { alone.first };
        if text.starts_with(char::is_alphabetic) {
            at.column = (at.column + MAX_COLUMNS + to.column - from.column) % MAX_COLUMNS;
        }
        if text.ends_with(char::is_numeric)
            && !text.trim_end_matches(char::is_numeric).ends_with('$')
        {
            at.row = (at.row + MAX_ROWS + to.row - from.row) % MAX_ROWS;
        }
        Some(at)
    };
    let (first, last) = reference.split_once(':').unwrap_or((reference, reference));
    Some(Area::between(corner(first, false)?, corner(last, true)?))
}
