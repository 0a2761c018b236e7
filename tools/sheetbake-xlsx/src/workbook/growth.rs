//! Makes room for one more row or column of a table, so that it belongs with the others.

use sheetbake_model::workbook::{Area, CellAddress, MAX_COLUMNS, MAX_ROWS};

use super::Workbook;
use crate::{Axis, EditError, LineFormat, LineMap, Sheet, Span, Value, formula};

impl Workbook {
    /// Returns the row for a new record, under the first and last row of `data`, or else from
    /// `top` down. Whatever took in all the records, such as a filter or a sum, takes it in too.
    pub fn add_row(&mut self, name: &str, top: u32, data: Option<Span>) -> Result<u32, EditError> {
        let (sheet, tables) = (self.sheet(name)?, self.tables(name)?);
        let is_totals =
            |row: u32| tables.iter().any(|it| it.totals_rows() > 0 && it.area.last.row == row);
        let row = match data {
            Some((_, last)) => last + 1,
            None => (top..).find(|row| !is_typed_in(sheet, *row) || is_totals(*row)).unwrap_or(top),
        };
        if row >= MAX_ROWS {
            return Err(EditError::DoesNotFit(CellAddress::new(row, 0)));
        }
        let is_waiting = is_waiting(sheet, row) && !is_totals(row);
        let is_free = is_waiting || sheet.last_filled_row() < Some(row);
        let mut map = LineMap::insertion(Axis::Rows, row, u32::from(!is_free));
        map.growing = data;
        self.rearrange(name, &map)?;
        if !is_waiting && data.is_some() {
            self.format_as_above(name, row)?;
        }
        Ok(row)
    }

    /// Inserts a row under the last of these, with its formats. Whatever took in all of them takes
    /// it in too.
    pub fn insert_row(&mut self, name: &str, rows: Span) -> Result<u32, EditError> {
        let row = rows.1 + 1;
        if row >= MAX_ROWS {
            return Err(EditError::DoesNotFit(CellAddress::new(row, 0)));
        }
        let mut map = LineMap::insertion(Axis::Rows, row, 1);
        map.growing = Some(rows);
        self.rearrange(name, &map)?;
        self.format_as_above(name, row).map(|()| row)
    }

    fn format_as_above(&mut self, name: &str, row: u32) -> Result<(), EditError> {
        let sheet = self.sheet_mut(name)?;
        let format = LineFormat { is_hidden: false, ..sheet.line_format(Axis::Rows, row - 1) };
        sheet.set_line_format(Axis::Rows, (row, row), format);
        for (column, style) in Vec::from_iter(sheet.row(row - 1).map(|(at, it)| (at, it.style))) {
            sheet.set_style(CellAddress::new(row, column), style);
        }
        Ok(())
    }

    /// Fills down into a row the formulas of an Excel table's calculated columns, as Excel does.
    /// The `typed` columns are left alone.
    pub fn fill_calculated_columns(
        &mut self,
        name: &str,
        row: u32,
        typed: &[u32],
    ) -> Result<(), EditError> {
        let (tables, sheet) = (self.tables(name)?, self.sheet_mut(name)?);
        for table in
            tables.iter().filter(|it| (it.area.first.row + 1..=it.area.last.row).contains(&row))
        {
            let columns = table.area.first.column..=table.area.last.column;
            let calculated = columns.filter(|it| table.column_formula(*it).is_some());
            for column in calculated.filter(|it| !typed.contains(it)) {
                let [above, at] = [row - 1, row].map(|row| CellAddress::new(row, column));
                let is_blank = sheet.slot(at).is_none_or(|it| it.cell.is_empty());
                let model =
                    sheet.slot(above).filter(|it| is_blank && it.array_area().is_none()).cloned();
                if let Some(text) = model.as_ref().and_then(|it| it.cell.formula.as_ref()) {
                    sheet.copy_contents(at, model.as_ref());
                    sheet.change_formula(at, formula::copied(text, above, at));
                }
            }
        }
        Ok(())
    }

    /// Returns an empty column right after the headers in the `header` rows, which reach to `last`
    /// at least. It is inserted if there is none.
    pub fn add_column(&mut self, name: &str, header: Span, last: u32) -> Result<u32, EditError> {
        let sheet = self.sheet(name)?;
        let areas = self.tables(name)?.into_iter().map(|it| it.area).chain(sheet.filter_area());
        let edges = areas.filter(|it| is_headed_by(*it, header, last)).map(|it| it.last.column);
        let is_filled = |at| {
            sheet.slot(at).is_some_and(|it| !it.cell.is_empty()) || sheet.merged_area(at).is_some()
        };
        let is_headed = |column: &u32| {
            (header.0..=header.1).any(|row| is_filled(CellAddress::new(row, *column)))
        };
        let mut after = edges.max().unwrap_or(0).max(last) + 1..MAX_COLUMNS;
        let column = after.find(|it| !is_headed(it));
        let column =
            column.ok_or(EditError::DoesNotFit(CellAddress::new(header.0, MAX_COLUMNS)))?;
        let below = Area::below(CellAddress::new(header.0, column));
        let is_taken = sheet.slots_in(below).any(|(_, it)| !it.cell.is_empty())
            || sheet.merged_areas().iter().any(|area| area.overlaps(below));
        self.rearrange(name, &LineMap::insertion(Axis::Columns, column, u32::from(is_taken)))?;
        // Some sheets hide every column after the last.
        let sheet = self.sheet_mut(name)?;
        let format = sheet.line_format(Axis::Columns, column);
        if format.is_hidden {
            let size = format.size.filter(|size| *size > 0.0);
            let shown = LineFormat { is_hidden: false, size, ..format };
            sheet.set_line_format(Axis::Columns, (column, column), shown);
        }
        Ok(column)
    }

    /// Widens the filter or Excel table under the `header` rows to the column `last`, since a sort
    /// would leave the columns outside it behind. Says whether there was one to widen.
    pub fn widen_filter(&mut self, name: &str, header: Span, last: u32) -> Result<bool, EditError> {
        let (tables, filter) = (self.tables(name)?, self.sheet(name)?.filter_area());
        let all: Vec<_> = tables.iter().map(|it| it.area).chain(filter).collect();
        let widened = |area: Area| {
            let wide =
                Axis::Columns.with_span(area, (area.first.column, last.max(area.last.column)));
            let is_clear = all.iter().all(|other| *other == area || !other.overlaps(wide));
            (is_headed_by(area, header, last) && wide != area && is_clear).then_some(wide)
        };
        if let Some(wide) = filter.and_then(widened) {
            self.sheet_mut(name)?.set_filter_area(wide);
        }
        for table in &tables {
            self.update_table(table.clone(), widened(table.area).unwrap_or(table.area))?;
        }
        Ok(all.iter().any(|area| widened(*area).is_some()))
    }
}

/// A filter may also start on a title above the headers.
fn is_headed_by(area: Area, header: Span, last_column: u32) -> bool {
    area.first.row <= header.1 && area.last.row >= header.0 && area.first.column <= last_column
}

fn is_typed_in(sheet: &Sheet, row: u32) -> bool {
    let mut values = sheet.row(row).filter(|(_, it)| it.cell.formula.is_none());
    values.any(|(_, it)| !matches!(it.cell.value, Value::Empty | Value::Bool(false)))
}

/// Whether a row holds only unticked boxes and formulas that were filled down for it.
fn is_waiting(sheet: &Sheet, row: u32) -> bool {
    let is_filled_down = |column: u32, text: &str| {
        let [above, at] = [row.saturating_sub(1), row].map(|row| CellAddress::new(row, column));
        let model = sheet.slot(above).and_then(|it| it.cell.formula.as_ref());
        model.is_some_and(|it| formula::copied(it, above, at) == text)
            || formula::references(text).any(|it| it.span(Axis::Rows) == Some((row, row)))
    };
    let mut filled = sheet.row(row).filter(|(_, it)| !it.cell.is_empty()).peekable();
    filled.peek().is_some()
        && !is_typed_in(sheet, row)
        && filled.all(|(column, it)| {
            it.cell.formula.as_ref().is_none_or(|it| is_filled_down(column, it))
        })
}
