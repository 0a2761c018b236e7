//! The lists that have an item in each row.

use std::collections::BTreeMap;

use sheetbake_model::{Step, workbook::CellAddress};
use sheetbake_xlsx::{LineMap, Value};

use super::Records;
use crate::{
    align::view::View,
    content::{Content, hash_of},
    three_way::{GUEST, HOST},
};

pub(super) struct List {
    pub name: String,
    /// The merged columns that an item fills in its first row.
    pub own: Vec<u32>,
    /// Those, and the columns of the lists within an item.
    pub columns: Vec<u32>,
    pub inner: Vec<List>,
}

impl List {
    /// Those that stand directly in a record.
    pub fn all(views: &[View; 3], column_maps: &[LineMap; 3]) -> Vec<Self> {
        let mut paths = BTreeMap::new();
        for side in [GUEST, HOST] {
            let parts = views[side].table.iter().filter(|it| it.has_rows).flat_map(|it| &it.parts);
            paths
                .extend(parts.filter_map(|it| Some((column_maps[side].line(*it.0)?, &*it.1.path))));
        }
        Self::after(0, &Vec::from_iter(paths))
    }

    /// The nearest lists that these columns lie in, past the first steps of their paths.
    fn after(steps: usize, paths: &[(u32, &[Step])]) -> Vec<Self> {
        let mut lists = BTreeMap::<_, Vec<_>>::new();
        for &(column, path) in paths {
            if let Some(at) = path[steps..].iter().position(|it| *it == Step::EachRow) {
                lists.entry(&path[..=steps + at]).or_default().push((column, path));
            }
        }
        let list = |(path, within): (&[Step], Vec<(u32, &[Step])>)| {
            let own = within.iter().filter(|it| !it.1[path.len()..].contains(&Step::EachRow));
            Self {
                name: Step::header("", path).split_off(1),
                own: own.map(|it| it.0).collect(),
                columns: within.iter().map(|it| it.0).collect(),
                inner: Self::after(path.len(), &within),
            }
        };
        lists.into_iter().map(list).collect()
    }

    /// These lists and all within them.
    pub fn flattened(lists: &[Self]) -> Vec<&Self> {
        lists.iter().flat_map(|it| [it].into_iter().chain(Self::flattened(&it.inner))).collect()
    }
}

impl<'a> Records<'a, '_> {
    /// What a version's row holds in some merged columns.
    pub(super) fn cells(
        &self,
        version: usize,
        row: u32,
        columns: &[u32],
    ) -> Vec<(u32, Content<'a>)> {
        let place = |it| self.column_maps[version].line(it).filter(|it| columns.contains(it));
        self.views[version].cells(row, place)
    }

    /// Where a version has a merged column.
    pub(super) fn address(&self, version: usize, row: u32, column: u32) -> Option<CellAddress> {
        Some(CellAddress::new(row, self.columns.lines.get(column as usize)?[version]?))
    }

    /// What stands for all the items in a record's rows.
    pub(super) fn digest(&self, version: usize, lists: &[List], rows: &[u32]) -> u64 {
        let of_row = |row: &u32| {
            Vec::from_iter(lists.iter().flat_map(|it| self.cells(version, *row, &it.columns)))
        };
        let mut cells = Vec::from_iter(rows.iter().map(of_row));
        cells.pop_if(|last| last.is_empty());
        hash_of(cells)
    }

    /// The rows of each item of a list.
    pub(super) fn items(&self, version: usize, list: &List, rows: &[u32]) -> Vec<Vec<u32>> {
        let mut items = Vec::<Vec<u32>>::new();
        for &row in rows.iter().filter(|row| !self.cells(version, **row, &list.columns).is_empty())
        {
            match items.last_mut() {
                Some(item) if !self.starts_item(version, list, row) => item.push(row),
                _ => items.push(vec![row]),
            }
        }
        items
    }

    /// An item with a list of its own goes on until one of its other cells is filled again.
    pub(super) fn starts_item(&self, version: usize, list: &List, row: u32) -> bool {
        let view = &self.views[version];
        let is_blank_word = |text: &str| {
            let mut words = view.table.iter().flat_map(|it| &it.blank_words);
            text.is_empty() || words.any(|word| word == text)
        };
        self.cells(version, row, &list.own).iter().any(|(column, _)| {
            let slot = self.address(version, row, *column).and_then(|at| view.sheet.slot(at));
            let is_entered =
                |it: &Value| *it != Value::Bool(false) && !is_blank_word(it.to_string().trim());
            list.inner.is_empty() || slot.is_some_and(|it| is_entered(&it.cell().value))
        })
    }
}
