//! Finds the columns that a sheet lacks, and where and how it would head them.

use sheetbake_model::{
    Field, Kind, Schema, Step, Type,
    workbook::{CellAddress, loosely},
};
use sheetbake_spelling::nearest;
use sheetbake_types::{Message, message};
use sheetbake_xlsx::{Sheet, Workbook};

use super::parts::{distinct_fields, then, usual_cells};
use crate::{
    Code, Diagnostic,
    edit::layout::{Layout, Slot, first_steps, header_of, under},
};

/// A column to add. Rows and columns are those of its sheet's heading.
pub(super) struct Addition {
    /// Where its sheet stands among the layouts.
    pub sheet: usize,
    pub path: Vec<Step>,
    pub spot: Spot,
    /// The row that names it.
    pub row: u32,
    /// With none, the merged title in that row is widened over it.
    pub title: Option<String>,
}

#[derive(Clone, Copy)]
pub(super) enum Spot {
    /// After the first and last column of the value that it is a part of.
    Beside(u32, u32),
    /// The empty column that `x-column` gives.
    Fixed(u32),
    Last,
}

/// One sheet of rows, or all the sheets of some settings.
pub(super) struct Search<'a> {
    pub schema: &'a Schema,
    pub layouts: &'a [Layout<'a>],
    /// Of the sheets that can be changed now, and where these stand among the layouts.
    pub workbook: &'a Workbook,
    pub open: &'a [usize],
    pub additions: Vec<Addition>,
    pub warnings: Vec<Diagnostic>,
}

impl Search<'_> {
    pub fn run(&mut self) {
        let slots =
            Vec::from_iter(self.layouts.iter().enumerate().flat_map(|(at, it)| it.slots(at)));
        for field in &self.schema.row.fields {
            self.column(field, &[], &slots);
        }
    }

    /// A field of the row or of a group, among the slots of that.
    fn column(&mut self, field: &Field, parent: &[Step], siblings: &[Slot]) {
        let step = Step::Field(field.name.clone());
        let (slots, path) = (under(siblings, &step), then(parent, step));
        // The columns of such a group stand for themselves, and a new one goes after the last.
        let is_dotted = |it: &Slot| {
            let heading = self.layouts[it.sheet].heading;
            !heading.is_vertical && self.title(it).row == heading.row && self.named(it) > path.len()
        };
        match field.group() {
            Some(group) if slots.iter().all(is_dotted) => {
                group.fields.iter().for_each(|field| self.column(field, &path, &slots));
            }
            _ if slots.is_empty()
                && field.is_added_beside
                && !parent.is_empty()
                && !siblings.is_empty() =>
            {
                let is_next = |pair: &[Slot]| {
                    (pair[0].sheet, pair[0].column + 1) == (pair[1].sheet, pair[1].column)
                };
                let adjoining = 1 + siblings.windows(2).take_while(|pair| is_next(pair)).count();
                self.by_name(field, parent, &siblings[..adjoining]);
            }
            _ if slots.is_empty() => self.add_column(field, &path),
            _ => {
                self.head_fixed(field, &path, &slots[0]);
                self.parts(&field.holds, &path, &slots);
            }
        }
    }

    fn add_column(&mut self, field: &Field, path: &[Step]) {
        let (name, sheet) = (header_of(path), self.layouts.len() - 1);
        let index = self.schema.columns().iter().position(|column| column.name() == name);
        let near = self.layouts.iter().enumerate().find_map(|(sheet, layout)| {
            let (_, column) = layout.heading.misspelt.iter().find(|it| Some(it.0) == index)?;
            Some((sheet, CellAddress::new(layout.heading.row, *column)))
        });
        match near {
            Some((sheet, at)) => self.misspelt(sheet, at, &name),
            None => self.add_last(sheet, usual_cells(&field.holds, path)),
        }
    }

    fn add_last(&mut self, sheet: usize, paths: Vec<Vec<Step>>) {
        for path in paths {
            let (row, title) = (self.layouts[sheet].heading.row, Some(header_of(&path)));
            self.add(Addition { sheet, path, spot: Spot::Last, row, title });
        }
    }

    fn add(&mut self, addition: Addition) {
        self.additions.extend(self.open.contains(&addition.sheet).then_some(addition));
    }

    /// A column that has data and no header is meant to have none.
    fn head_fixed(&mut self, field: &Field, path: &[Step], slot: &Slot) {
        let (heading, column) = (self.layouts[slot.sheet].heading, slot.column);
        let is_unused = |sheet: &Sheet| {
            sheet.merged_area(CellAddress::new(heading.row, column)).is_none()
                && (sheet.slots().filter(|(at, _)| at.column == column && at.row >= heading.row))
                    .all(|(_, slot)| slot.cell().is_empty())
        };
        if field.sheet_column == Some(column)
            && !heading.is_vertical
            && self.sheet(slot.sheet).is_some_and(is_unused)
        {
            let (spot, title) = (Spot::Fixed(column), Some(header_of(path)));
            self.add(Addition {
                sheet: slot.sheet,
                path: path.to_vec(),
                spot,
                row: heading.row,
                title,
            });
        }
    }

    fn parts(&mut self, holds: &Type, path: &[Step], slots: &[Slot]) {
        if slots.iter().any(|slot| slot.steps.is_empty()) {
            return;
        }
        if matches!(holds.kind, Kind::List(_) | Kind::Map(_)) {
            for step in first_steps(slots) {
                if let Some(inner) = holds.at(std::slice::from_ref(&step)) {
                    self.parts(inner, &then(path, step.clone()), &under(slots, &step));
                }
            }
        } else if slots.iter().all(|slot| self.named(slot) <= path.len()) {
            self.by_place(holds, path, slots);
        } else {
            for field in distinct_fields(holds) {
                let step = Step::Field(field.name.clone());
                match &under(slots, &step)[..] {
                    [] => self.by_name(field, path, slots),
                    own => self.parts(&field.holds, &then(path, step), own),
                }
            }
        }
    }

    /// Widens the merged title over fields that stand in order.
    fn by_place(&mut self, holds: &Type, path: &[Step], slots: &[Slot]) {
        let (Some(last), count) = (slots.last(), slots.len() as u32) else { return };
        let absent = || {
            let fields =
                holds.fields().into_iter().filter(|_| matches!(holds.kind, Kind::Record(_)));
            fields.filter(|it| under(slots, &Step::Field(it.name.clone())).is_empty()).count()
                as u32
        };
        let places = count..holds.width().unwrap_or_else(|| count + absent());
        let (spot, title) = (self.beside(slots), self.title(last));
        let is_an_item = path[self.named(last)..].iter().any(|it| matches!(it, Step::Item(_)));
        match spot {
            _ if places.is_empty() => {}
            Some(spot) if !is_an_item => {
                for steps in places.filter_map(|place| holds.place(place)) {
                    let path = [path, &steps].concat();
                    self.add(Addition {
                        sheet: last.sheet,
                        path,
                        spot,
                        row: title.row,
                        title: None,
                    });
                }
            }
            // The sheet does not say how wide its items were, and a guess would shift their values.
            _ => {
                let (name, width) = (header_of(path), places.end);
                let message = message!(
                    "{name} takes {width} cells in order and has {count}; insert the missing ones by hand, in every item",
                    "{name} 依序需要 {width} 格，目前只有 {count} 格；請手動在每個項目中插入缺少的欄位"
                );
                self.warn(Code::MissingColumn, message, last.sheet, title);
            }
        }
    }

    /// Heads a field as its neighbours are headed, and puts it after them.
    fn by_name(&mut self, field: &Field, parent: &[Step], siblings: &[Slot]) {
        let path = then(parent, Step::Field(field.name.clone()));
        let (cells, mut named) = (usual_cells(&field.holds, &path), siblings.iter().rev());
        let Some(model) = named.find(|it| self.named(it) > parent.len()) else { return };
        let (sheet, row) = (model.sheet, self.title(model).row);
        let Some(spot @ Spot::Beside(first, last)) = self.beside(siblings) else {
            return self.add_last(sheet, cells);
        };
        let style = siblings.iter().rev().find_map(|sibling| self.style(parent, sibling));
        if let Some(at) =
            style.as_ref().and_then(|it| self.near(field, &it.0, sheet, row, (first, last)))
        {
            return self.misspelt(sheet, at, &header_of(&path));
        }
        // In `item, item, count, count`, a header without a number would join another item.
        let is_mixed = (first..last).any(|column| {
            let other = self.layouts[sheet].path(column);
            other.first() == parent.first() && !other.starts_with(parent)
        });
        for cell in cells {
            let title = match style.as_ref().filter(|_| !is_mixed) {
                Some((start, is_titled)) => {
                    let own = field.title.as_ref().filter(|_| *is_titled).unwrap_or(&field.name);
                    Step::header(&format!("{start}{own}"), &cell[path.len()..])
                }
                None => header_of(&cell),
            };
            self.add(Addition { sheet, path: cell, spot, row, title: Some(title) });
        }
    }

    /// What a sibling's header has before its own name, and whether that name is its title.
    fn style(&self, parent: &[Step], sibling: &Slot) -> Option<(String, bool)> {
        let (at, heading) = (self.title(sibling), self.layouts[sibling.sheet].heading);
        let text =
            self.text(sibling.sheet, at).filter(|_| self.named(sibling) == parent.len() + 1)?;
        let Step::Field(name) = sibling.steps.first()? else { return None };
        let field = self.schema.row.at(parent)?.fields().into_iter().find(|it| it.name == *name)?;
        let (start, own) = split_name(&text);
        let is_titled = field.title.as_ref().is_some_and(|title| loosely(title) == loosely(own));
        let is_whole_header = start.is_empty() && at.row == heading.row;
        ((is_titled || loosely(own) == loosely(name)) && !is_whole_header)
            .then(|| (start.to_owned(), is_titled))
    }

    /// An unknown header among a value's own, or right after them, that nearly names the field.
    fn near(
        &self,
        field: &Field,
        start: &str,
        sheet: usize,
        row: u32,
        (first, last): (u32, u32),
    ) -> Option<CellAddress> {
        let unknown = (first.saturating_sub(1)..=last + 1)
            .filter(|it| self.layouts[sheet].path(*it).is_empty());
        unknown.map(|column| CellAddress::new(row, column)).find(|&at| {
            let text = self.text(sheet, at).unwrap_or_default();
            let (own_start, own) = split_name(&text);
            own_start == start
                && !own.starts_with(['#', '＃'])
                && !self.schema.layout.ignores(&text)
                && nearest(own, field.headers().map(|it| (it, ()))).is_some()
        })
    }

    /// `None` if a column that is inserted there would move one that `x-column` fixes.
    fn beside(&self, slots: &[Slot]) -> Option<Spot> {
        let last = slots.last()?;
        let first = slots.iter().find(|it| it.sheet == last.sheet)?;
        let mut fixed = self.schema.row.fields.iter().filter_map(|field| field.sheet_column);
        fixed.all(|it| it <= last.column).then_some(Spot::Beside(first.column, last.column))
    }

    fn title(&self, slot: &Slot) -> CellAddress {
        self.layouts[slot.sheet].heading.titles[&slot.column].0
    }

    /// How many of the steps from a row its title names.
    fn named(&self, slot: &Slot) -> usize {
        let layout = &self.layouts[slot.sheet];
        layout.path(slot.column).len().saturating_sub(layout.heading.titles[&slot.column].1)
    }

    fn sheet(&self, sheet: usize) -> Option<&Sheet> {
        self.workbook.sheet(self.layouts[sheet].name()).ok().filter(|_| self.open.contains(&sheet))
    }

    fn text(&self, sheet: usize, at: CellAddress) -> Option<String> {
        let at = self.layouts[sheet].heading.address(at.row, at.column);
        Some(self.sheet(sheet)?.slot(at)?.cell().value.to_string())
    }

    fn misspelt(&mut self, sheet: usize, at: CellAddress, name: &str) {
        let message = message!(
            "{name} was not added, as this header may mean it; correct the header, or start it with #",
            "沒有新增 {name}，因為這個標題可能就是它；請更正標題，或在標題前加上 #"
        );
        self.warn(Code::UnknownColumn, message, sheet, at);
    }

    fn warn(&mut self, code: Code, message: Message, sheet: usize, at: CellAddress) {
        let layout = &self.layouts[sheet];
        let place = layout.place(layout.heading.address(at.row, at.column));
        self.warnings
            .extend(self.open.contains(&sheet).then(|| Diagnostic::warning(code, message, place)));
    }
}

/// A header up to and with its last dot, and the rest.
fn split_name(header: &str) -> (&str, &str) {
    let own = header.rsplit(['.', '．']).next().unwrap_or(header);
    header.split_at(header.len() - own.len())
}
