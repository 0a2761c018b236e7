//! The sheets and rows of `content.xml`, with repetitions left as counts.

use std::{io::BufRead, ops::ControlFlow};

use quick_xml::{
    Reader,
    events::{BytesStart, Event},
};

use super::cell::CellElement;
use crate::{
    cell::Cell,
    diagnostic::Fault,
    formats::{
        Sheet,
        faults::damaged,
        package::{Package, attribute, check_to_end},
    },
};

pub(super) enum Step<'a> {
    Sheet(Sheet),
    /// Identical rows that are not empty.
    Rows {
        first: u32,
        count: u32,
        cells: &'a [Repeated],
    },
}

/// Identical cells side by side.
pub(super) struct Repeated {
    pub column: u32,
    pub count: u32,
    /// How many rows and columns each one covers.
    pub span: (u32, u32),
    pub cell: Cell<'static>,
}

pub(super) fn walk(
    package: &Package,
    mut visit: impl FnMut(Step) -> ControlFlow<()>,
) -> Result<(), Fault> {
    package.read("content.xml", |xml| {
        let mut reader = Reader::from_reader(xml);
        reader.config_mut().expand_empty_elements = true;
        let (mut buffer, mut cells, mut row) = (Vec::new(), Vec::new(), 0_u32);
        let (mut style, mut hidden_styles, mut in_spreadsheet) = (None, Vec::new(), false);
        loop {
            buffer.clear();
            let element = match reader.read_event_into(&mut buffer).map_err(damaged)? {
                Event::Start(element) => element,
                Event::End(end) if end.local_name().as_ref() == "document-content" => {
                    return check_to_end(reader.get_mut());
                }
                Event::Eof => return Err(damaged(())),
                _ => continue,
            };
            let step = match element.local_name().as_ref() {
                "table" if in_spreadsheet => {
                    row = 0;
                    let is_visible = !hidden_styles.contains(&attribute(&element, "style-name"));
                    let name = attribute(&element, "name").unwrap_or_default();
                    Step::Sheet(Sheet { name, is_visible })
                }
                "table-row" => {
                    let (first, count) = (row, count(attribute(&element, "number-rows-repeated")));
                    row = row.saturating_add(count);
                    read_row(&mut reader, &mut cells)?;
                    if cells.is_empty() {
                        continue;
                    }
                    Step::Rows { first, count, cells: &cells }
                }
                other => {
                    match other {
                        "spreadsheet" => in_spreadsheet = true,
                        "style" => style = attribute(&element, "name"),
                        "table-properties" if is_hidden(&element) => {
                            hidden_styles.push(style.take())
                        }
                        _ => {}
                    }
                    continue;
                }
            };
            if visit(step).is_break() {
                return Ok(());
            }
        }
    })
}

fn is_hidden(properties: &BytesStart) -> bool {
    attribute(properties, "display").is_some_and(|display| display == "false")
}

pub(super) fn count(attribute: Option<String>) -> u32 {
    attribute.map_or(1, |count| count.parse().unwrap_or(u32::MAX).max(1))
}

fn read_row(reader: &mut Reader<impl BufRead>, cells: &mut Vec<Repeated>) -> Result<(), Fault> {
    let (mut buffer, mut column) = (Vec::new(), 0_u32);
    cells.clear();
    loop {
        buffer.clear();
        match reader.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(start) => {
                let element = CellElement::new(&start);
                let (count, span) = (element.repeats, element.span);
                // What lies under a merged area is not seen by the designer either.
                let is_covered = start.local_name().as_ref() == "covered-table-cell";
                let cell = element.read(reader)?.filter(|_| !is_covered);
                cells.extend(cell.map(|cell| Repeated { column, count, span, cell }));
                column = column.saturating_add(count);
            }
            Event::End(_) => return Ok(()),
            Event::Eof => return Err(damaged(())),
            _ => {}
        }
    }
}
