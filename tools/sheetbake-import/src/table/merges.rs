//! The merged areas that reach the row being read, each with its value.

use sheetbake_model::workbook::{Area, MAX_COLUMNS, MAX_ROWS};

use crate::{cell::Cell, look::Look, stream::SheetRow};

#[derive(Default)]
pub(super) struct Merges {
    /// Not yet begun, the nearest last.
    waiting: Vec<Area>,
    open: Vec<Merge>,
}

pub(super) struct Merge {
    pub area: Area,
    pub value: Option<Cell<'static>>,
    pub look: Look,
}

impl Merge {
    pub fn columns(&self) -> std::ops::RangeInclusive<u32> {
        // A damaged file may claim any width.
        let first = self.area.first.column;
        first..=self.area.last.column.min(first.saturating_add(MAX_COLUMNS - 1))
    }
}

impl Merges {
    pub fn new(mut areas: Vec<Area>) -> Self {
        areas.sort_by_key(|area| std::cmp::Reverse(area.first));
        Self { waiting: areas, open: Vec::new() }
    }

    pub fn advance(&mut self, row: &SheetRow) {
        while let Some(area) = self.waiting.pop_if(|area| area.first.row <= row.number) {
            let corner = row
                .cells
                .iter()
                .find(|(column, _)| (row.number, *column) == (area.first.row, area.first.column));
            let value = corner.map(|(_, cell)| cell.clone().into_owned());
            self.open.push(Merge { area, value, look: row.look(area.first.column) });
        }
        self.open.retain(|merge| merge.area.last.row >= row.number);
    }

    pub fn over(&self, column: u32) -> Option<&Merge> {
        self.open.iter().find(|merge| merge.columns().contains(&column))
    }

    pub fn open(&self) -> &[Merge] {
        &self.open
    }

    /// A header that is merged downward must not become a row of data.
    pub fn forget_values_down_to(&mut self, row: u32) {
        let of_header = self.open.iter_mut().filter(|merge| merge.area.first.row <= row);
        of_header.for_each(|merge| merge.value = None);
    }

    /// The last row that an open area gives a value to.
    pub fn reach(&self) -> Option<u32> {
        let valued = self.open.iter().filter(|merge| merge.value.is_some());
        valued.map(|merge| merge.area.last.row.min(MAX_ROWS - 1)).max()
    }
}
