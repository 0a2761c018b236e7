//! Lines that only their place tells apart: those under one merged or repeated header.

use std::collections::{BTreeMap, HashMap};

use sheetbake_model::{Step, workbook::CellAddress};
use sheetbake_types::message;

use super::{Line, view::View};
use crate::{
    conflict::{Conflicts, Spot},
    content::Content,
    three_way::{BASE, HOST, winner},
};

/// Once a side has inserted or deleted such a column, those after it have their neighbours' names.
/// Each gets back the name under which the base has its values.
pub(super) fn follow_columns(views: [&View; 2], base: &[Line], side: &mut [Line]) {
    let [before, after] = views.map(runs);
    for (header, old) in &before {
        let Some(new) = after.get(header).filter(|it| it.len() != old.len()) else { continue };
        let mut names = HashMap::new();
        for line in old.iter().filter_map(|at| base.get(*at)) {
            let shared = |at: &usize| side.get(*at).map_or(0, |it| it.shared(line));
            let most = new.iter().map(shared).max().unwrap_or(0);
            if let [only] = Vec::from_iter(new.iter().filter(|at| shared(at) == most))[..]
                && 2 * most > line.values.len()
            {
                names.entry(*only).and_modify(|it| *it = None).or_insert(line.label.as_ref());
            }
        }
        for at in new {
            let Some(Line { label, .. }) = side.get_mut(*at) else { continue };
            match names.get(at).copied().flatten() {
                Some(name) => *label = Some(name.clone()),
                None if names.values().any(|it| *it == label.as_ref()) => *label = None,
                None => {}
            }
        }
    }
}

/// The columns under each header.
fn runs<'a>(view: &'a View) -> HashMap<&'a [String; 2], Vec<usize>> {
    let mut runs = HashMap::<_, Vec<_>>::new();
    let table = view.table.iter().filter(|it| it.settings.is_none());
    for (column, part) in table.flat_map(|it| &it.parts) {
        runs.entry(&part.header).or_default().push(*column as usize);
    }
    runs
}

/// The rows of a list among settings are merged by their places, which are in doubt once it has
/// grown or shrunk.
pub(super) fn report_resized_settings(sheet: &str, views: &[View; 3], conflicts: &mut Conflicts) {
    let mut lists = BTreeMap::<&str, (bool, [Vec<Content>; 3])>::new();
    for (version, view) in views.iter().enumerate() {
        let Some(table) = &view.table else { continue };
        let Some(settings) = &table.settings else { continue };
        for (row, part) in &table.parts {
            let [Step::Field(name), steps @ ..] = &part.path[..] else { continue };
            let (is_list, values) = lists.entry(name).or_default();
            *is_list |= steps.iter().any(|it| matches!(it, Step::Item(_) | Step::Place(_)));
            let at = CellAddress::new(*row, settings.values);
            values[version].push(Content::of(view.sheet.slot(at)));
        }
    }
    for (name, (is_list, values)) in lists {
        let is_resized = values[HOST..].iter().any(|it| it.len() != values[BASE].len());
        if is_list && is_resized && winner(&values).is_none() {
            let message = message!(
                "both sides changed the list {name}, which gained or lost rows; check its items",
                "雙方都修改了清單 {name}，而且它的列數有增減；請檢查各個項目"
            );
            conflicts.add(Spot { sheet, cell: None }, message);
        }
    }
}
