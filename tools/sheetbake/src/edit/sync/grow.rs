//! Adds columns to a sheet, or rows to its settings, so that they look like the others.

use std::collections::BTreeSet;

use sheetbake_model::{
    Column, Schema,
    workbook::{Area, CellAddress, loosely},
};
use sheetbake_types::{Message, message};
use sheetbake_xlsx::{Axis, EditError, LineFormat, LineMap, Sheet, Value, Workbook};

use super::{
    missing::{Addition, Spot},
    parts::{Meaning, meanings},
};
use crate::edit::layout::{Layout, header_of};

/// What a row beside the names says of each column.
type Echo = fn(&Meaning) -> Option<String>;

const LABEL: Echo = |it| Some(it.label.clone());
const ECHOES: [Echo; 5] = [
    LABEL,
    |it| it.field.title.clone(),
    |it| it.help.map(|help| help.zh().to_owned()),
    |it| it.help.map(|help| help.en().to_owned()),
    |it| it.help.map(|_| it.help_lines().join("\n")),
];

struct Growth<'a> {
    schema: &'a Schema,
    layout: &'a Layout<'a>,
    /// The rows that give each column's label or help.
    echoes: Vec<(u32, Echo)>,
    /// Whether settings go by their titles.
    is_titled: bool,
    /// For each column that has been inserted, the old column before it.
    inserted: Vec<u32>,
    last: Option<u32>,
}

/// Says what it has added.
pub(super) fn grow(
    workbook: &mut Workbook,
    schema: &Schema,
    layout: &Layout,
    mut additions: Vec<&Addition>,
) -> Result<Vec<Message>, EditError> {
    let (name, heading) = (layout.name(), layout.heading);
    let last = layout.paths.last().map(|it| it.0);
    let mut growth =
        Growth { schema, layout, echoes: Vec::new(), is_titled: false, inserted: Vec::new(), last };
    growth.study(workbook.sheet(name)?);
    // From left to right, and a part of a value before what follows that value.
    additions.sort_by_key(|addition| match addition.spot {
        Spot::Fixed(_) => (0, 0, 0),
        Spot::Beside(first, last) => (1, last, u32::MAX - first),
        Spot::Last => (2, 0, 0),
    });
    let mut done = Vec::new();
    for addition in additions {
        let column = growth.make_room(workbook, addition)?;
        growth.head(workbook.sheet_mut(name)?, addition, column)?;
        let (at, header) = (heading.address(addition.row, column), header_of(&addition.path));
        done.push(match heading.is_vertical {
            true => {
                message!("{name}!{at}: the new setting {header}", "{name}!{at}：新設定 {header}")
            }
            false => {
                message!("{name}!{at}: the new column {header}", "{name}!{at}：新欄位 {header}")
            }
        });
    }
    Ok(done)
}

impl Growth<'_> {
    fn study(&mut self, sheet: &Sheet) {
        let (heading, layout) = (self.layout.heading, &self.schema.layout);
        let rows: BTreeSet<u32> = match heading.is_vertical {
            true => sheet.slots().map(|(at, _)| at.column).collect(),
            false => (0..=heading.last_row).collect(),
        };
        let is_beside = |row: &u32| *row != heading.row && *row != self.layout.top();
        let echo_in = |row| {
            let counted = ECHOES.iter().rev().map(|&echo| (self.count(sheet, row, echo), echo));
            counted.max_by_key(|it| it.0).filter(|it| it.0 > 0).map(|it| (row, it.1))
        };
        let mut echoes = Vec::from_iter(rows.into_iter().filter(is_beside).filter_map(echo_in));
        let has_label_row =
            layout.header_rows > 1 && layout.stated.is_none() && !heading.is_vertical;
        if has_label_row && echoes.iter().all(|it| it.0 != heading.row + 1) {
            echoes.push((heading.row + 1, LABEL));
        }
        let titled = self.count(sheet, heading.row, LABEL);
        self.is_titled = heading.is_vertical && 2 * titled > self.layout.paths.len();
        self.echoes = echoes;
    }

    /// How many columns have this text in a row, other than as their name.
    fn count(&self, sheet: &Sheet, row: u32, echo: Echo) -> usize {
        let heading = self.layout.heading;
        let matching = self.layout.paths.iter().filter(|(column, path)| {
            let text =
                sheet.slot(heading.address(row, *column)).map(|it| it.cell().value.to_string());
            let meant = meanings(&self.schema.row, path).first().and_then(echo);
            let names_a_part = row != heading.row && heading.titles[column].0.row == row;
            text.zip(meant).is_some_and(|(text, meant)| {
                !names_a_part && loosely(&text) == loosely(&meant) && text != header_of(path)
            })
        });
        matching.count()
    }

    /// Where a column of the old heading stands now.
    fn moved(&self, column: u32) -> u32 {
        column + self.inserted.iter().filter(|before| **before < column).count() as u32
    }

    fn make_room(
        &mut self,
        workbook: &mut Workbook,
        addition: &Addition,
    ) -> Result<u32, EditError> {
        let (name, heading) = (self.layout.name(), self.layout.heading);
        let top = heading.title_row.map_or(0, |row| row + 1);
        let column = match addition.spot {
            Spot::Fixed(column) => return Ok(column),
            Spot::Last if heading.is_vertical => {
                let first = self.layout.paths.first().map(|it| it.0).or(self.last);
                workbook.add_row(name, top, first.zip(self.last))?
            }
            Spot::Last => workbook.add_column(
                name,
                (heading.row, heading.last_row),
                self.last.unwrap_or(0),
            )?,
            Spot::Beside(first, last) => {
                let before = last + self.inserted.len() as u32;
                self.insert(workbook, addition, (self.moved(first), before))?;
                self.inserted.push(last);
                before + 1
            }
        };
        self.last = match addition.spot {
            Spot::Last => Some(column),
            _ => self.last.map(|last| last + 1),
        };
        // What came along from a neighbour is meant for other values.
        let cell = heading.address(self.layout.top(), column);
        if heading.is_vertical {
            workbook.unguide(name, Area::between(cell, cell))?;
            let (sheet, styles) = workbook.sheet_and_styles(name)?;
            sheet.set_style(cell, styles.without_number_format(sheet.style(cell)));
        } else if matches!(addition.spot, Spot::Beside(..)) {
            workbook.unguide(name, Area::below(cell))?;
        }
        Ok(column)
    }

    /// Inserts a column after these. The titles that are merged over them take it in.
    fn insert(
        &self,
        workbook: &mut Workbook,
        addition: &Addition,
        (first, last): (u32, u32),
    ) -> Result<(), EditError> {
        let (name, heading) = (self.layout.name(), self.layout.heading);
        let along = if heading.is_vertical { Axis::Rows } else { Axis::Columns };
        if heading.is_vertical {
            workbook.insert_row(name, (first, last))?;
        } else {
            workbook.rearrange(name, &LineMap::insertion(along, last + 1, 1))?;
            let sheet = workbook.sheet_mut(name)?;
            let size = sheet.line_format(along, last).size.filter(|size| *size > 0.0);
            let format = LineFormat { size, ..LineFormat::default() };
            sheet.set_line_format(along, (last + 1, last + 1), format);
        }
        let sheet = workbook.sheet_mut(name)?;
        let mut areas = sheet.merged_areas();
        for area in &mut areas {
            let ((start, end), (top, bottom)) = (along.span(*area), along.other().span(*area));
            let is_over =
                bottom < addition.row || (top == addition.row && addition.title.is_none());
            let is_values = heading.is_vertical && top == self.layout.top();
            if is_over && !is_values && start <= first && start < end && end == last {
                *area = along.with_span(*area, (start, end + 1));
            }
        }
        sheet.set_merged_areas(areas);
        Ok(())
    }

    fn head(&self, sheet: &mut Sheet, addition: &Addition, column: u32) -> Result<(), EditError> {
        let (heading, all) = (self.layout.heading, meanings(&self.schema.row, &addition.path));
        let Some(meaning) = all.first() else { return Ok(()) };
        if !heading.is_vertical {
            self.style(sheet, addition, meaning, column);
        }
        // Text under a merged title would name one of its parts, and leave the others nameless.
        let Some(title) = &addition.title else { return Ok(()) };
        let is_titled =
            self.is_titled && matches!(addition.spot, Spot::Last) && self.is_own(meaning);
        let title = if is_titled { &meaning.label } else { title };
        let echoes = self.echoes.iter().filter_map(|(row, echo)| Some((*row, echo(meaning)?)));
        for (row, text) in echoes.chain([(addition.row, title.clone())]) {
            let at = heading.address(row, column);
            if sheet.merged_area(at).is_none() {
                sheet.put(at, Value::Text(text))?;
            }
        }
        Ok(())
    }

    /// Whether its label names no other column.
    fn is_own(&self, meaning: &Meaning) -> bool {
        let (label, columns) = (loosely(&meaning.label), self.schema.columns());
        let names =
            |it: &&Column| [it.name(), it.label()].iter().any(|name| loosely(name) == label);
        columns.iter().filter(names).count() <= 1
    }

    fn style(&self, sheet: &mut Sheet, addition: &Addition, meaning: &Meaning, column: u32) {
        let (heading, paths) = (self.layout.heading, &self.layout.paths);
        // Headers often show by their colour whether a column is required.
        let is_alike = |(column, path): &&(u32, Vec<_>)| {
            let is_required = meanings(&self.schema.row, path).first().map(|it| it.is_required);
            let title = heading.titles[column].0;
            is_required == Some(meaning.is_required)
                && title == CellAddress::new(heading.row, *column)
        };
        let model = match addition.spot {
            Spot::Beside(_, last) => Some(last),
            _ => paths.iter().rfind(is_alike).or(paths.last()).map(|it| it.0),
        };
        let Some(model) = model.map(|model| self.moved(model)) else { return };
        let top = if self.schema.layout.stated.is_some() { 0 } else { heading.row };
        for row in (top..=heading.last_row).chain(self.echoes.iter().map(|it| it.0)) {
            sheet.set_style(
                CellAddress::new(row, column),
                sheet.style(CellAddress::new(row, model)),
            );
        }
    }
}
