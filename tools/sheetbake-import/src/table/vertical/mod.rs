//! Settings that stand one to a row. They are turned, and read as a header with one row under it.

mod sheet;

pub(super) use sheet::Settings;
use sheetbake_model::workbook::{Area, CellAddress, MAX_ROWS};
use sheetbake_types::message;

use super::{
    Heading, TablePlan, appearance, collect::Collector, header::Header, merges::Merges,
    record::Record, shape::Shape,
};
use crate::stream::SheetRow;

/// The names as row 0 and the values as row 1, with a sheet's rows as columns.
struct Turned<'s> {
    rows: [SheetRow<'s>; 2],
    merges: Merges,
    pictures: Vec<CellAddress>,
}

impl<'s> Turned<'s> {
    /// Each sheet takes `MAX_ROWS` columns.
    fn new(sheets: impl Iterator<Item = &'s Settings>) -> Self {
        let (mut rows, mut areas, mut pictures) =
            ([0, 1].map(SheetRow::empty), Vec::new(), Vec::new());
        for (settings, start) in sheets.zip((0..).step_by(MAX_ROWS as usize)) {
            for (row, column) in rows.iter_mut().zip(&settings.columns) {
                for (number, cell, look) in &column.cells {
                    row.cells.push((start + number, cell.borrowed()));
                    row.looks.push((start + number, *look));
                }
                let at = |number| CellAddress::new(row.number, start + number);
                areas.extend(
                    column.merges.iter().map(|&(top, end)| Area::between(at(top), at(end))),
                );
            }
            pictures.extend(settings.pictures.iter().map(|row| CellAddress::new(1, start + row)));
        }
        Self { rows, merges: Merges::new(areas), pictures }
    }

    fn header(&mut self, plan: &TablePlan) -> Header {
        self.merges.advance(&self.rows[0]);
        Header::new(&self.rows[0], &self.merges, plan, false)
    }
}

impl Settings {
    /// The names of this sheet alone.
    pub fn header(&self, plan: &TablePlan) -> (Header, Heading) {
        let (header, names) =
            (Turned::new([self].into_iter()).header(plan), self.columns[0].number);
        let mut heading = Heading {
            row: names,
            last_row: names,
            is_vertical: true,
            title_row: self.title_row,
            ..header.heading(plan)
        };
        heading.titles.values_mut().for_each(|(at, _)| at.row = names);
        (header, heading)
    }
}

/// Puts the settings of all sheets together as one record. Each comes with its sheet's position.
pub(super) fn collect<'a>(
    mut sheets: Vec<(usize, Settings)>,
    plan: &'a TablePlan<'a>,
    collector: &mut Collector,
) {
    let Some((first, mark)) = sheets.first().map(|(at, it)| (*at, it.mark)) else { return };
    for (position, settings) in &mut sheets {
        let columns = [0, 1].map(|it| settings.columns[it].number);
        let sheet = &mut collector.table.sheets[*position];
        (sheet.heading, sheet.is_read) = (Some(settings.header(plan).1), true);
        sheet.data_rows.push(columns[1]);
        std::mem::take(&mut settings.marks).hand_to(sheet);
        let faults = settings.faults(&sheet.source);
        collector.table.is_complete &= faults.iter().all(|it| !it.is_error());
        collector.table.comment_rows += settings.comment_rows;
        collector.tell(*position, faults);
        collector.turned.push((*position, columns));
    }
    let mut turned = Turned::new(sheets.iter().map(|(_, settings)| settings));
    let header = turned.header(plan);
    let how_to_add = message!("add a row with that name", "請新增一列，寫上這個名稱");
    let faults = header.faults(plan, &|cell| collector.place(cell), &how_to_add);
    let lacks_one = faults.iter().any(|it| it.code == crate::Code::MissingColumn);
    collector.note_header_faults(first, faults);
    if lacks_one && !plan.is_for_survey {
        return collector.fail(first, Vec::new());
    }
    let Turned { rows: [_, mut values], mut merges, pictures } = turned;
    values.pictures = &pictures;
    merges.advance(&values);
    let shape = Shape::new(plan, header, mark);
    let cells = shape.cells(&values, &merges);
    appearance::warn_of_pictures(&values, &cells, &shape, collector);
    Record::new(values.number, cells).collect(&shape, collector);
}
