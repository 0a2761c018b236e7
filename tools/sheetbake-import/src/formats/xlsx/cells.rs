//! The rows and cells of one sheet.

use std::io::BufRead;

use quick_xml::events::{BytesStart, Event};
use sheetbake_model::workbook::CellAddress;

use super::{
    Shared,
    element::{Conventions, Element, Kind, row_of},
    formulas::Formulas,
    strings::{push_unescaped, read_string},
};
use crate::{
    diagnostic::Fault,
    formats::{
        CellSink,
        faults::damaged,
        xml::{Xml, local},
    },
};

pub(super) fn read(
    part: &mut dyn BufRead,
    shared: &Shared,
    conventions: Conventions,
    sink: &mut CellSink,
) -> Result<(), Fault> {
    let (mut xml, mut buffer, mut value) = (Xml::new(part), Vec::new(), String::new());
    let (mut at, mut element) = (CellAddress::new(0, 0), Element::default());
    let mut formulas = Formulas::default();
    loop {
        match xml.next(&mut buffer)? {
            Event::Start(start) => match local(start.name()) {
                "c" => {
                    element = Element::new(&start, &mut at)?;
                    value.clear();
                }
                "v" if element.kind != Kind::InlineText => {
                    match element.kind {
                        Kind::ResultText => push_unescaped(&mut value, xml.text()?),
                        _ => value.push_str(xml.text()?),
                    }
                    element.has_value = true;
                }
                "is" => {
                    element.runs = read_string(&mut xml, &mut buffer, &mut value)?;
                    (element.kind, element.has_value) = (Kind::InlineText, true);
                }
                "f" => element.formula = Some(formulas.read(&start, xml.text()?, at)),
                "row" => at = CellAddress::new(row_number(&start)?.unwrap_or(at.row), 0),
                _ => {}
            },
            Event::End(end) => match local(end.name()) {
                "c" => {
                    let origin = element.formula.map_or_else(|| formulas.spilt(at), |it| it.origin);
                    if element.give(at, &value, origin, shared, conventions, sink)?.is_break() {
                        return Ok(());
                    }
                    at.column += 1;
                }
                "row" => at.row = at.row.saturating_add(1),
                "sheetData" | "worksheet" => return Ok(()),
                _ => {}
            },
            Event::Eof => return Err(damaged(())),
            _ => {}
        }
    }
}

fn row_number(row: &BytesStart) -> Result<Option<u32>, Fault> {
    let number = row.try_get_attribute("r").map_err(damaged)?;
    number.map(|number| row_of(&number.value)).transpose()
}
