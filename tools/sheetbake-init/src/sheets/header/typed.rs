//! A header with a row of types, around which the other rows are known by what they hold.

use sheetbake_import::{GridCell, GridRow, Reading};

use super::{Header, Style, known_groups, labels::holds_labels};
use crate::{
    sheets::{Declared, Sheet, sheet::cell_in},
    words::{is_among, is_identifier},
};

/// Names of types that are everyday names of columns too.
const EVERYDAY_WORDS: &str = "text date time datetime number long short double byte";
/// NoahGameFrame starts each row of its header with one of these.
const NOAH_ROWS: &str = "public private save cache ref force upload view index desc";
const TABTOY_OPTIONS: [&str; 5] =
    ["MakeIndex:", "RepeatCheck:", "ListSpliter:", "Default:", "MustFill:"];

pub(super) fn find(sheet: &Sheet) -> Option<Header> {
    let top = sheet.top();
    let at = top.iter().position(holds_types)?;
    // Under data, such words are data too.
    let is_data = |row: &GridRow| has_own_number(row) && 2 * row.cells.len() > top[at].cells.len();
    if top[..at].iter().any(is_data) {
        return None;
    }
    let (types, names) = (&top[at], names_row(top, at)?);
    let is_noah = &*types.cells[0].text == "Type";
    let has_hashes = &*types.cells[0].text == "#";
    let mut header = Header {
        style: Style::Typed,
        names: names.number,
        types: Some(types.number),
        data: names.number.max(types.number) + 1,
        has_hash_comments: !is_noah,
        has_sister_sheets: is_noah,
        ..Header::default()
    };
    let is_numeric = |column| {
        let stated = cell_in(&types.cells, column).and_then(|it| Declared::parse(&it.text));
        stated.is_some_and(|it| it.is_never_words())
    };
    let mut others: Vec<_> = top.iter().filter(|it| it.number < header.data).collect();
    for row in sheet.rows_from(header.data) {
        let first = &row.cells[0].text;
        let is_header = match (is_noah, has_hashes) {
            (true, _) => is_among(first, NOAH_ROWS),
            (_, true) => first.starts_with('#') && !has_own_number(row),
            _ => {
                holds_groups(row)
                    || holds_options(row)
                    || holds_labels(sheet, names, row, is_numeric)
            }
        };
        if !is_header {
            break;
        }
        header.data = row.number + 1;
        others.push(row);
    }
    others.retain(|it| it.number != names.number && it.number != types.number);
    let mut take = |test: fn(&GridRow) -> bool| {
        let found = others.iter().rfind(|it| test(it)).map(|it| it.number);
        others.retain(|it| !test(it));
        found
    };
    (header.groups, header.options) = (take(holds_groups), take(holds_options));
    others.retain(|it| !has_own_number(it) && 2 * it.cells.len() >= names.cells.len());
    header.labels = others.iter().max_by_key(|it| it.cells.len()).map(|it| it.number);
    // ET starts at C3, and keeps each row's groups in column B.
    if (names.number, names.cells[0].column) == (3, 2) {
        (header.tags, header.has_sister_sheets) = (Some(1), true);
    }
    Some(header)
}

fn has_own_number(row: &GridRow) -> bool {
    row.cells.iter().any(|it| matches!(it.reading, Reading::Number(_)))
}

/// Its cells, without a mark that says what the row is.
fn unmarked(row: &GridRow) -> &[GridCell] {
    let first = &row.cells[0].text;
    &row.cells[usize::from(first.starts_with('#') || &**first == "Type")..]
}

fn holds_types(row: &GridRow) -> bool {
    let cells = unmarked(row);
    let is_known = |it: &&GridCell| Declared::parse(&it.text).is_some_and(|it| it.is_known());
    let is_telling = |it: &&GridCell| {
        !is_among(&it.text, EVERYDAY_WORDS)
            && Declared::parse(&it.text).is_some_and(|it| it.is_built_in())
    };
    let known: Vec<_> = cells.iter().filter(is_known).collect();
    known.iter().any(is_telling)
        && (known.len() == cells.len() || (known.len() > 1 && 2 * known.len() >= cells.len()))
}

/// Of the rows around the types, the one that reads most like a programmer's names.
fn names_row(top: &[GridRow], at: usize) -> Option<&GridRow> {
    let typed = unmarked(&top[at]);
    let count = |row: &GridRow, test: fn(&str) -> bool| {
        let named = typed.iter().filter_map(|it| cell_in(&row.cells, it.column));
        named.filter(|it| test(&it.text)).count()
    };
    let is_fit = |row: &&GridRow| {
        !holds_groups(row) && !has_own_number(row) && 2 * count(row, |_| true) > typed.len()
    };
    let above = top[..at].iter().filter(is_fit).max_by_key(|it| count(it, is_identifier));
    let below = top.get(at + 1).filter(is_fit);
    match above {
        Some(above) if 2 * count(above, is_identifier) > typed.len() => Some(above),
        _ => {
            below.filter(|it| above.is_none() || count(it, is_identifier) == typed.len()).or(above)
        }
    }
}

fn holds_groups(row: &GridRow) -> bool {
    row.cells.iter().all(|it| it.text.starts_with('#') || known_groups(&it.text).is_some())
        && !has_own_number(row)
}

fn holds_options(row: &GridRow) -> bool {
    row.cells.iter().any(|cell| TABTOY_OPTIONS.iter().any(|it| cell.text.starts_with(it)))
}
