//! The cells that a request changes, each with its new text.

use sheetbake_import::{Reference, RowAt};
use sheetbake_model::{Kind, Step};
use sheetbake_types::message;

use super::{
    request::Request,
    tables::Present,
    text::{Fate, rewritten, with_word},
};
use crate::{
    Place,
    edit::{Refusal, layout::Layout, set::read_rows},
};

pub(super) struct Edit {
    pub table: usize,
    pub place: Place,
    pub text: String,
}

pub(super) fn edits(present: &Present, request: &Request) -> Result<Vec<Edit>, Refusal> {
    let mut edits = Vec::new();
    for row in &request.rows {
        match (row.start, &row.change.new_id) {
            (Some(start), Some(new)) => {
                let place = present.key_cell(row.table, start);
                edits.extend(place.map(|place| Edit {
                    table: row.table,
                    place,
                    text: new.clone(),
                }));
            }
            (Some(start), None) => edits.extend(comment_out(present, row.table, start)),
            (None, _) => {}
        }
        for (table, reference) in present.references(row.table, &row.change.id) {
            if !request.removes(table, reference.record) {
                let target = (&*row.change.table, &*row.change.id);
                edits.extend(of_reference(present, request, table, &reference, target)?);
            }
        }
    }
    edits.extend(request.dropped.iter().flat_map(|&(table, at)| comment_out(present, table, at)));
    edits.extend(present.schemas().flat_map(|(table, _)| of_headers(present, request, table)));
    let mut seen = std::collections::BTreeSet::new();
    edits.retain(|Edit { place, .. }| {
        seen.insert((place.file.clone(), place.sheet.clone(), place.cell))
    });
    Ok(edits)
}

/// The row stays in its sheet, so that no work is lost and no formula loses a cell that it reads.
fn comment_out(present: &Present, table: usize, start: RowAt) -> Vec<Edit> {
    let layout = &present.layouts(table)[start.sheet];
    let edits = read_rows(layout, start.row).into_iter().filter_map(|row| {
        let mut place = layout.place(layout.heading.address(row, layout.paths.first()?.0));
        place.key = present.key_cell(table, start).and_then(|it| it.key);
        let text = format!("## {}", present.text(&place).unwrap_or_default());
        Some(Edit { table, place, text: text.trim_end().to_owned() })
    });
    edits.collect()
}

fn of_reference(
    present: &Present,
    request: &Request,
    table: usize,
    reference: &Reference,
    (target, key): (&str, &str),
) -> Result<Option<Edit>, Refusal> {
    let (layouts, place) = (present.layouts(table), reference.place.clone());
    // A blank cell has the value of the merged cell over it, or the schema's default.
    let (Some(text), Some(at)) = (present.text(&place), place.cell) else { return Ok(None) };
    let layout = &layouts[reference.sheet];
    let path = layout.path(layout.heading.address(at.row, at.column).column);
    let is_needed = request.is_needed(present, table, reference);
    let fates = |table: &str, key: &str| request.fate(table, key, is_needed);
    let (holds, interpreter) = (present.schema(table).row.at(path), present.interpreter(table)?);
    let is_in_header = path.contains(&Step::Key(key.to_owned()));
    let own = holds.and_then(|holds| rewritten(&interpreter, holds, text, &fates));
    // The type of some cells depends on their neighbours, as in a union.
    let new = match (own, fates(target, key)) {
        (_, Fate::Removed) if is_in_header => String::new(),
        (Some(new), _) => new,
        (None, _) if is_in_header => return Ok(None),
        (None, Fate::Replaced(new)) => with_word(text, key, new),
        (None, _) if text.trim() == key => String::new(),
        (None, _) => text.to_owned(),
    };
    if new == text {
        let message = message!(
            "this cell names \"{key}\" in a way that cannot be changed here",
            "這一格提到「{key}」的方式無法在這裡修改"
        );
        let help = message!("change it in a spreadsheet program first", "請先用試算表程式修改它");
        return Err(Refusal::new(message, place).with_help(help));
    }
    Ok(Some(Edit { table, place, text: new }))
}

/// A map may have a column for each key, as in `drops.axe`.
fn of_headers(present: &Present, request: &Request, table: usize) -> Vec<Edit> {
    let edit = |layout: &Layout, column: u32, path: &[Step]| {
        let (key, new) = path.iter().enumerate().find_map(|(depth, step)| {
            let Step::Key(key) = step else { return None };
            let Kind::Map(map) = &present.schema(table).row.at(&path[..depth])?.kind else {
                return None;
            };
            let Fate::Replaced(new) = request.fate(map.key.reference.as_ref()?, key, false) else {
                return None;
            };
            Some((key, new))
        })?;
        let (title, _) = layout.heading.titles.get(&column)?;
        let rows = [title.row].into_iter().chain(layout.heading.row..=layout.heading.last_row);
        rows.map(|row| layout.place(layout.heading.address(row, title.column))).find_map(|place| {
            let (before, after) = present.text(&place)?.rsplit_once(key.as_str())?;
            Some(Edit { table, text: [before, new, after].concat(), place })
        })
    };
    let (layouts, mut edits) = (present.layouts(table), Vec::new());
    for layout in &layouts {
        edits.extend(layout.paths.iter().filter_map(|(column, path)| edit(layout, *column, path)));
    }
    edits
}
