//! One `table-cell` element.

use std::io::BufRead;

use quick_xml::{
    Reader, XmlVersion,
    escape::unescape,
    events::{BytesStart, Event},
};

use sheetbake_model::workbook::CellAddress;

use super::{styles::Styles, walk::count};
use crate::{
    cell::{Appearance, Cell},
    diagnostic::Fault,
    formats::{
        convert, error_text::is_error_value, faults::damaged, formula_text, package::attribute,
        styles::Runs, xml::local,
    },
    look::{Look, Origin},
    value::iso_date_time,
};

/// More spaces than a cell has room for characters.
const MAX_SPACES: usize = 32_767;

#[derive(Default)]
pub(super) struct CellElement {
    pub repeats: u32,
    pub span: (u32, u32),
    /// How many rows and columns its array formula fills.
    pub array: Option<(u32, u32)>,
    pub style: Option<String>,
    value_type: Option<String>,
    value: Option<String>,
    is_error: bool,
    formula: Option<String>,
}

/// What stands between a cell's tags.
#[derive(Default)]
pub(super) struct Contents {
    shown: Option<String>,
    runs: Runs,
    /// Whether a picture is anchored to the cell.
    pub has_picture: bool,
}

impl CellElement {
    pub fn new(start: &BytesStart) -> Self {
        let mut element = Self { repeats: 1, span: (1, 1), ..Self::default() };
        for attribute in start.attributes().with_checks(false).flatten() {
            let value =
                || attribute.normalized_value(XmlVersion::Implicit1_0).ok().map(String::from);
            match local(attribute.key) {
                "number-columns-repeated" => element.repeats = count(value()),
                "number-rows-spanned" => element.span.0 = count(value()),
                "number-columns-spanned" => element.span.1 = count(value()),
                "value-type" if attribute.value == "error" => element.is_error = true,
                "value-type" => element.value_type = element.value_type.take().or_else(value),
                "value" | "date-value" | "time-value" | "boolean-value" | "string-value" => {
                    element.value = value()
                }
                "formula" => element.formula = value(),
                "style-name" => element.style = value(),
                "number-matrix-rows-spanned" => {
                    element.array.get_or_insert((1, 1)).0 = count(value())
                }
                "number-matrix-columns-spanned" => {
                    element.array.get_or_insert((1, 1)).1 = count(value())
                }
                _ => {}
            }
        }
        element
    }

    /// `style` is the cell's own, or else that of its row or column.
    pub fn cell(
        self,
        contents: Contents,
        at: CellAddress,
        style: &str,
        styles: &Styles,
    ) -> Result<Option<(Cell<'static>, Look)>, Fault> {
        let (shown, formula) = (contents.shown, self.formula.as_deref());
        // Older programs store a failed formula as the number 0, and only show the error.
        let is_error =
            self.is_error || (formula.is_some() && shown.as_deref().is_some_and(is_error_value));
        let value = self.value.filter(|value| !value.is_empty());
        let cell = match (self.value_type.as_deref(), value) {
            _ if formula.is_some_and(formula_text::shows_picture) => Cell::Picture,
            _ if is_error => Cell::Error(shown.unwrap_or_default().into()),
            (Some("float"), Some(number)) if !styles.has_format(style) => {
                Cell::Number(number.parse().map_err(damaged)?)
            }
            (Some("float" | "percentage" | "currency"), Some(number)) => {
                let appearance = Appearance::Text(shown.unwrap_or_default().into());
                Cell::Formatted(number.parse().map_err(damaged)?, appearance)
            }
            (Some("boolean"), Some(flag)) => Cell::Boolean(flag.eq_ignore_ascii_case("true")),
            (Some("date"), Some(date)) => iso_date_time(&date).map_or(Cell::Time(None), Cell::Date),
            (Some("time"), time) => {
                time.as_deref().and_then(seconds).map_or(Cell::Time(None), convert::time_of_day)
            }
            (value_type, value) => match value.or(shown) {
                Some(text) if !text.is_empty() => convert::text(text.into()),
                None if formula.is_some() && value_type != Some("string") => Cell::NoResult,
                _ => return Ok(None),
            },
        };
        let origin = formula.map_or(Origin::Typed, |formula| formula_text::origin(formula, at));
        let is_struck = contents.runs.is_struck(styles.is_cell_struck(style));
        Ok(Some((cell, Look { is_struck, origin })))
    }
}

/// `PT18H30M00S`.
fn seconds(duration: &str) -> Option<f64> {
    let mut parts = duration.strip_prefix("PT")?.split_inclusive(['H', 'M', 'S']);
    parts.try_fold(0.0, |sum, part| {
        let in_unit = |(unit, each)| Some(part.strip_suffix(unit)?.parse::<f64>().ok()? * each);
        Some(sum + [('H', 3600.0), ('M', 60.0), ('S', 1.0)].into_iter().find_map(in_unit)?)
    })
}

/// Reads on to the cell's end. The text of a comment or a drawing is not the cell's own.
pub(super) fn contents(
    reader: &mut Reader<impl BufRead>,
    buffer: &mut Vec<u8>,
    styles: &Styles,
) -> Result<Contents, Fault> {
    let mut skipped = Vec::new();
    let (mut text, mut count_of_paragraphs, mut spaces) = (String::new(), 0, 0);
    let (mut runs, mut has_picture, mut is_in_frame) = (Runs::OwnFonts, false, false);
    // For each open element, whether its text is struck through if it or one around it says so.
    let mut open = Vec::<Option<bool>>::new();
    loop {
        buffer.clear();
        let length = text.len();
        match reader.read_event_into(buffer).map_err(damaged)? {
            Event::Start(start) => {
                let mut is_struck = open.last().copied().flatten();
                match (local(start.name()), open.len()) {
                    ("frame", 0) if !is_in_frame => {
                        is_in_frame = true;
                        continue;
                    }
                    ("p" | "h", 0) if !is_in_frame => {
                        text.extend((count_of_paragraphs > 0).then_some('\n'));
                        count_of_paragraphs += 1;
                    }
                    (name, 0) | (name @ "ruby-text", _) => {
                        has_picture |= name == "image";
                        reader.read_to_end_into(start.name(), &mut skipped).map_err(damaged)?;
                        continue;
                    }
                    ("span", _) => {
                        let style = attribute(&start, "style-name").unwrap_or_default();
                        is_struck = styles.is_text_struck(&style).or(is_struck);
                    }
                    ("s", _) => {
                        let run = (count(attribute(&start, "c")) as usize).min(MAX_SPACES - spaces);
                        spaces += run;
                        text.extend(std::iter::repeat_n(' ', run));
                    }
                    ("tab", _) => text.push('\t'),
                    ("line-break", _) => text.push('\n'),
                    _ => {}
                }
                open.push(is_struck);
            }
            Event::End(_) if is_in_frame => is_in_frame = false,
            Event::End(_) if open.pop().is_none() => {
                let runs = if text.is_empty() { Runs::CellFont } else { runs };
                let shown = (count_of_paragraphs > 0).then_some(text);
                return Ok(Contents { shown, runs, has_picture });
            }
            Event::Text(piece) if !open.is_empty() => text.push_str(&piece.xml10_content()),
            Event::CData(piece) if !open.is_empty() => text.push_str(&piece.xml10_content()),
            Event::GeneralRef(name) if !open.is_empty() => {
                text.push_str(&unescape(&format!("&{};", &*name)).map_err(damaged)?);
            }
            Event::Eof => return Err(damaged(())),
            _ => {}
        }
        runs.add(&text[length..], open.last().copied().flatten());
    }
}
