//! The sheets that are no table: parameters, notes, drafts.

use super::{
    change::Changes,
    grid::{Grid, lines},
    pairing::{in_order, sort_as_new},
    version::{NO_SHEET, Sheet, Version},
};

pub(super) fn changes([old, new]: [&Version; 2]) -> Vec<Changes> {
    let compared = |[before, after]: [Option<&Sheet>; 2]| {
        let sheet = after.or(before)?;
        // A warning has told of what cannot be read, and its cells are not known to be gone.
        let is_unknown = [(before, old), (after, new)].iter().any(|(own, version)| {
            own.map_or_else(|| version.is_closed(&sheet.file), |own| own.is_cut_short)
        });
        if is_unknown {
            return None;
        }
        let sheets = [before, after].map(|it| it.unwrap_or(&NO_SHEET));
        let mut rows = in_order(&sheets.map(|sheet| lines(sheet, |at| Some(at.row))));
        let mut columns = in_order(&sheets.map(|sheet| lines(sheet, |at| Some(at.column))));
        sort_as_new(&mut rows);
        sort_as_new(&mut columns);
        let entries = rows.iter().flat_map(|row| Grid(sheets).entries(*row, &columns, |_| true));
        Some(Changes { name: sheet.place(), entries: entries.collect() })
    };
    paired(old.other_sheets(), new.other_sheets()).into_iter().filter_map(compared).collect()
}

fn paired<'a>(mut old: Vec<&'a Sheet>, new: Vec<&'a Sheet>) -> Vec<[Option<&'a Sheet>; 2]> {
    let mut pairs: Vec<_> = new.into_iter().map(|sheet| [None, Some(sheet)]).collect();
    let has_same_place =
        |one: &Sheet, other: &Sheet| (&one.file, &one.name) == (&other.file, &other.name);
    for is_same in [has_same_place, is_moved_or_renamed] {
        for [partner, sheet] in pairs.iter_mut().filter(|[partner, _]| partner.is_none()) {
            let position = old.iter().position(|old| sheet.is_some_and(|new| is_same(old, new)));
            *partner = position.map(|at| old.remove(at));
        }
    }
    pairs.extend(old.into_iter().map(|sheet| [Some(sheet), None]));
    pairs
}

/// Whether half of the cells stand where they stood.
fn is_moved_or_renamed(old: &Sheet, new: &Sheet) -> bool {
    let kept = old.cells.iter().filter(|(at, text)| new.cells.get(at) == Some(text)).count();
    2 * kept >= old.cells.len().max(new.cells.len())
}
