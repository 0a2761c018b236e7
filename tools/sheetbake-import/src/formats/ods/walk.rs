//! The sheets and rows of `content.xml`, with repetitions left as counts.

use std::{io::BufRead, ops::ControlFlow};

use quick_xml::{
    Reader,
    events::{BytesStart, Event},
};

use sheetbake_model::workbook::{Area, CellAddress};

use super::{
    cell::{CellElement, contents},
    styles::Styles,
};
use crate::{
    cell::Cell,
    diagnostic::Fault,
    formats::{
        Sheet,
        faults::damaged,
        package::{Package, attribute, check_to_end},
        xml::local,
    },
    look::{Look, Origin},
};

pub(super) enum Step<'a> {
    Sheet(Sheet),
    /// Identical rows that are not empty.
    Rows {
        first: u32,
        count: u32,
        cells: &'a [Repeated],
        /// The cells of the first row that a picture is anchored to.
        pictures: &'a [CellAddress],
    },
}

/// Identical cells side by side.
pub(super) struct Repeated {
    pub column: u32,
    pub count: u32,
    /// How many rows and columns each one covers.
    pub span: (u32, u32),
    pub cell: Cell<'static>,
    pub look: Look,
}

/// What the rows of one sheet are read with, and the last row that was read.
#[derive(Default)]
struct Rows {
    /// The style of the cells that name none, each with the column before which it ends.
    column_styles: Vec<(u32, String)>,
    /// The areas that an array formula fills, in which only the first cell says so.
    arrays: Vec<Area>,
    inner_buffer: Vec<u8>,
    cells: Vec<Repeated>,
    pictures: Vec<CellAddress>,
}

pub(super) fn walk(
    package: &Package,
    mut visit: impl FnMut(Step) -> ControlFlow<()>,
) -> Result<(), Fault> {
    let mut styles = Styles::default();
    package.elements("styles.xml", |element| styles.note(element))?;
    package.read("content.xml", |xml| {
        let mut reader = Reader::from_reader(xml);
        reader.config_mut().expand_empty_elements = true;
        let (mut buffer, mut rows, mut row) = (Vec::new(), Rows::default(), 0_u32);
        let (mut style, mut hidden_styles, mut in_spreadsheet) = (None, Vec::new(), false);
        loop {
            buffer.clear();
            let element = match reader.read_event_into(&mut buffer).map_err(damaged)? {
                Event::Start(element) => element,
                Event::End(end) if local(end.name()) == "document-content" => {
                    return check_to_end(reader.get_mut());
                }
                Event::Eof => return Err(damaged(())),
                _ => continue,
            };
            let step = match local(element.name()) {
                "table" if in_spreadsheet => {
                    (rows, row) = (Rows::default(), 0);
                    let is_visible = !hidden_styles.contains(&attribute(&element, "style-name"));
                    let name = attribute(&element, "name").unwrap_or_default();
                    Step::Sheet(Sheet { name, is_visible })
                }
                "table-row" => {
                    let (first, count) = (row, count(attribute(&element, "number-rows-repeated")));
                    row = row.saturating_add(count);
                    let style = attribute(&element, "default-cell-style-name");
                    rows.read(&mut reader, first, style.as_deref(), &styles)?;
                    if rows.cells.is_empty() {
                        continue;
                    }
                    Step::Rows { first, count, cells: &rows.cells, pictures: &rows.pictures }
                }
                other => {
                    styles.note(&element);
                    match other {
                        "table-column" => rows.add_columns(&element),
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

impl Rows {
    fn add_columns(&mut self, columns: &BytesStart) {
        let first = self.column_styles.last().map_or(0, |(end, _)| *end);
        let end = first.saturating_add(count(attribute(columns, "number-columns-repeated")));
        let style = attribute(columns, "default-cell-style-name").unwrap_or_default();
        self.column_styles.push((end, style));
    }

    fn read(
        &mut self,
        reader: &mut Reader<impl BufRead>,
        row: u32,
        row_style: Option<&str>,
        styles: &Styles,
    ) -> Result<(), Fault> {
        let (mut buffer, mut at) = (Vec::new(), CellAddress::new(row, 0));
        self.cells.clear();
        self.pictures.clear();
        self.arrays.retain(|array| array.last.row >= row);
        loop {
            buffer.clear();
            let start = match reader.read_event_into(&mut buffer).map_err(damaged)? {
                Event::Start(start) => start,
                Event::End(_) => return Ok(()),
                Event::Eof => return Err(damaged(())),
                _ => continue,
            };
            let (mut element, contents) =
                (CellElement::new(&start), contents(reader, &mut self.inner_buffer, styles)?);
            let (count, span, own_style) = (element.repeats, element.span, element.style.take());
            self.pictures.extend(contents.has_picture.then_some(at));
            self.arrays.extend(element.array.map(|size| spanned(at, size)));
            let of_column = self.column_styles.partition_point(|(end, _)| *end <= at.column);
            let of_column = self.column_styles.get(of_column).map(|(_, style)| style.as_str());
            let style = own_style.as_deref().or(row_style).or(of_column).unwrap_or_default();
            // What lies under a merged area is not seen by the designer either.
            let is_covered = local(start.name()) == "covered-table-cell";
            if let Some((cell, mut look)) = element.cell(contents, at, style, styles)?
                && !is_covered
            {
                if self.arrays.iter().any(|array| array.contains(at)) {
                    look.origin = Origin::Formula;
                }
                self.cells.push(Repeated { column: at.column, count, span, cell, look });
            }
            at.column = at.column.saturating_add(count);
        }
    }
}

/// The area of so many rows and columns from a cell.
pub(super) fn spanned(first: CellAddress, (rows, columns): (u32, u32)) -> Area {
    let (row, column) =
        (first.row.saturating_add(rows - 1), first.column.saturating_add(columns - 1));
    Area { first, last: CellAddress::new(row, column) }
}
