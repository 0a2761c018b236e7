//! One version of one sheet, as the lines that it is made of.

use std::collections::HashMap;

use sheetbake_model::{Step, workbook::CellAddress};
use sheetbake_xlsx::{Axis, EditError, Sheet, Workbook};

use super::{
    Pairing,
    line::{Kind, Line},
};
use crate::{content::Content, table::Table, three_way::BASE, version::Version};

/// Nothing in it has moved yet.
pub(super) struct View<'a> {
    pub workbook: &'a Workbook,
    pub sheet: &'a Sheet,
    pub table: Option<Table>,
    pub keys: HashMap<u32, String>,
    /// What each cell's comment says, or where its link leads.
    pub notes: HashMap<CellAddress, String>,
    /// How many rows and columns there are up to the last that holds anything.
    counts: [u32; 2],
}

impl<'a> View<'a> {
    pub fn new(version: &'a Version, name: &str) -> Result<Self, EditError> {
        let (workbook, table) = (&version.workbook, version.tables.get(name).cloned());
        let sheet = workbook.sheet(name)?;
        let mut notes: HashMap<_, _> =
            workbook.comments(name)?.into_iter().map(|(at, it)| (at, it.text)).collect();
        workbook
            .hyperlinks(name)?
            .into_iter()
            .for_each(|(at, it)| *notes.entry(at).or_default() += &it.target);
        let filled = sheet.slots().filter(|(_, slot)| !slot.cell().is_empty()).map(|(at, _)| at);
        let counts = filled
            .chain(notes.keys().copied())
            .fold([0, 0], |[rows, columns], at| [rows.max(at.row + 1), columns.max(at.column + 1)]);
        let keys = table.as_ref().map(|it| it.keys(sheet)).unwrap_or_default();
        Ok(Self { workbook, sheet, table, keys, notes, counts })
    }

    /// A sheet is merged as a table only if it is one in every version, and the same way up. A
    /// version may lack it only if the sheet is new.
    pub fn agree_on_table(views: &mut [Self; 3]) {
        let is_empty = |view: &Self| view.counts == [0, 0];
        let is_new = is_empty(&views[BASE]);
        let mut axes = views.iter().flat_map(|view| &view.table).map(Table::part_axis);
        let is_turned = axes.next().is_some_and(|first| axes.any(|it| it != first));
        if is_turned || !views.iter().all(|it| it.table.is_some() || (is_new && is_empty(it))) {
            views.iter_mut().for_each(|view| (view.table, view.keys) = Default::default());
        }
    }

    /// A side may have given a column of keys a header that the schema does not know yet.
    pub fn follow_key_columns(views: &mut [Self; 3], side: usize, columns: &Pairing) {
        let old = views[BASE].table.iter().flat_map(|it| &it.key_columns);
        let Some(new) = Option::<Vec<_>>::from_iter(old.map(|it| columns.line(*it))) else {
            return;
        };
        let view = &mut views[side];
        if let Some(table) =
            view.table.as_mut().filter(|it| it.key_columns.is_empty() && !new.is_empty())
        {
            table.set_key_columns(new, view.sheet);
            view.keys = table.keys(view.sheet);
        }
    }

    pub fn count(&self, axis: Axis) -> u32 {
        self.counts[axis as usize]
    }

    pub fn columns(&self) -> Vec<Line> {
        let mut cells = vec![Vec::new(); self.count(Axis::Columns) as usize];
        let header = self.table.as_ref().map(|it| &it.header);
        for (at, slot) in
            self.sheet.slots().filter(|(at, _)| header.is_none_or(|it| !it.contains(&at.row)))
        {
            cells
                .get_mut(at.column as usize)
                .into_iter()
                .for_each(|it| it.push(Content::of(Some(slot))));
        }
        let lines = (0..).zip(cells).map(|(column, cells)| {
            let label = self.table.as_ref().and_then(|it| it.columns.get(&column).cloned());
            Line {
                kind: if label.is_some() { Kind::Named } else { Kind::Free },
                label,
                ..Line::of_cells(cells)
            }
        });
        lines.collect()
    }

    /// Whether a cell holds some of the key that its row is known by. The name of a setting counts as
    /// a value too, since one equal number does not show that a setting was renamed.
    pub fn is_key(&self, row: u32, column: u32) -> bool {
        let is_key = |it: &Table| it.settings.is_none() && it.key_columns.contains(&column);
        self.table.as_ref().is_some_and(is_key) && self.keys.contains_key(&row)
    }

    /// Whether a column belongs to a list that has an item in each row.
    pub fn is_of_list(&self, column: u32) -> bool {
        let part = self.table.as_ref().and_then(|it| it.parts.get(&column));
        part.is_some_and(|it| it.path.contains(&Step::EachRow))
    }

    /// Whether a row goes on with the lists of the record above it.
    pub fn holds_items(&self, row: u32) -> bool {
        self.table.as_ref().is_some_and(|it| it.is_further(row))
            && !self.cells(row, |it| Some(it).filter(|it| self.is_of_list(*it))).is_empty()
    }

    /// What a row holds, in the order of the places. `place` gives a column the number that it has in
    /// other versions too, or leaves it out.
    pub fn cells(&self, row: u32, place: impl Fn(u32) -> Option<u32>) -> Vec<(u32, Content<'a>)> {
        let placed = self.sheet.row(row).filter_map(|(column, slot)| Some((place(column)?, slot)));
        let cells = placed.map(|(place, slot)| (place, Content::of(Some(slot))));
        let mut cells = Vec::from_iter(cells.filter(|(_, it)| *it != Content::Blank));
        cells.sort_by_key(|(place, _)| *place);
        cells
    }

    pub fn row(&self, row: u32, place: impl Fn(u32) -> Option<u32>) -> Line {
        let cells = self.cells(row, |it| place(it).filter(|_| !self.is_key(row, it)));
        let mut line = Line::of_row(Kind::Free, cells);
        let is_typed_in = || {
            let is_typed = |it: &Content| it.is_typed() && *it != Content::Flag(false);
            self.cells(row, Some).iter().any(|(_, it)| is_typed(it))
        };
        match &self.table {
            Some(table) if table.starts_record(row) => {
                (line.kind, line.label) = (Kind::Record, self.keys.get(&row).cloned())
            }
            Some(table) if table.header.contains(&row) => {
                // No key starts with a space.
                (line.kind, line.label) =
                    (Kind::Aside, Some(format!(" {}", row - table.header.start)));
            }
            Some(table) if row >= table.header.end && is_typed_in() => line.kind = Kind::Aside,
            Some(table) if row >= table.header.end => line.values.clear(),
            _ => {}
        }
        line
    }
}
