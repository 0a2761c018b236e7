//! The tables and drawings that a sheet of an xlsx or xlsb keeps in parts of their own.

use std::io::BufRead;

use quick_xml::events::Event;
use sheetbake_model::workbook::{Area, CellAddress};

use super::{
    Layout,
    package::{Package, attribute},
    xlsb,
    xml::Xml,
};
use crate::diagnostic::Fault;

pub(super) fn add_to(layout: &mut Layout, package: &Package, sheet: &str) -> Result<(), Fault> {
    for link in package.relationships(sheet)?.iter().filter(|link| package.has(&link.part)) {
        match link.kind.as_str() {
            "table" if link.part.ends_with(".bin") => {
                layout.totals.extend(package.read(&link.part, xlsb::table_totals)?);
            }
            "table" => package.elements(&link.part, |element| {
                let rows = attribute(element, "totalsRowCount").and_then(|it| it.parse().ok());
                let area = attribute(element, "ref").and_then(|it| Area::parse(&it));
                layout.totals.extend(area.zip(rows).and_then(|(area, rows)| totals(area, rows)));
            })?,
            "drawing" => layout.pictures.extend(package.read(&link.part, pictures)?),
            _ => {}
        }
    }
    Ok(())
}

/// The totals row of an Excel table, if it has one.
pub(super) fn totals(table: Area, totals_rows: u32) -> Option<Area> {
    let first = CellAddress::new(table.last.row, table.first.column);
    (totals_rows > 0).then_some(Area { first, ..table })
}

/// The cell under the top left corner of each picture.
fn pictures(drawing: &mut dyn BufRead) -> Result<Vec<CellAddress>, Fault> {
    let (mut xml, mut buffer, mut pictures) = (Xml::new(drawing), Vec::new(), Vec::new());
    let (mut row, mut column) = (None, None);
    loop {
        match xml.next(&mut buffer)? {
            Event::Start(element) => match element.local_name().as_ref() {
                "oneCellAnchor" | "twoCellAnchor" | "absoluteAnchor" => {
                    (row, column) = (None, None)
                }
                "row" if row.is_none() => row = xml.text()?.trim().parse().ok(),
                "col" if column.is_none() => column = xml.text()?.trim().parse().ok(),
                "pic" => pictures.extend(row.zip(column).map(|(y, x)| CellAddress::new(y, x))),
                _ => {}
            },
            Event::Eof => return Ok(pictures),
            _ => {}
        }
    }
}
