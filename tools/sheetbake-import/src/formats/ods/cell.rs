//! One `table-cell` element.

use std::io::BufRead;

use quick_xml::{
    Reader, XmlVersion,
    escape::unescape,
    events::{BytesStart, Event},
};

use super::walk::count;
use crate::{
    cell::Cell,
    diagnostic::Fault,
    formats::{error_text::is_error_value, faults::damaged, package::attribute},
    value::iso_date_time,
};

/// More spaces than a cell has room for characters.
const MAX_SPACES: usize = 32_767;

#[derive(Default)]
pub(super) struct CellElement {
    pub repeats: u32,
    pub span: (u32, u32),
    value_type: Option<String>,
    value: Option<String>,
    is_error: bool,
    has_formula: bool,
}

impl CellElement {
    pub fn new(start: &BytesStart) -> Self {
        let mut element = Self { repeats: 1, span: (1, 1), ..Self::default() };
        for attribute in start.attributes().flatten() {
            let value =
                || attribute.normalized_value(XmlVersion::Implicit1_0).ok().map(String::from);
            match attribute.key.local_name().as_ref() {
                "number-columns-repeated" => element.repeats = count(value()),
                "number-rows-spanned" => element.span.0 = count(value()),
                "number-columns-spanned" => element.span.1 = count(value()),
                "value-type" if attribute.value == "error" => element.is_error = true,
                "value-type" => element.value_type = element.value_type.take().or_else(value),
                "value" | "date-value" | "boolean-value" | "string-value" => {
                    element.value = value()
                }
                "formula" => element.has_formula = true,
                _ => {}
            }
        }
        element
    }

    /// Reads on to the element's end.
    pub fn read(self, reader: &mut Reader<impl BufRead>) -> Result<Option<Cell<'static>>, Fault> {
        let shown = paragraphs(reader)?;
        // Older programs store a failed formula as the number 0, and only show the error.
        let is_error =
            self.is_error || (self.has_formula && shown.as_deref().is_some_and(is_error_value));
        let value = self.value.filter(|value| !value.is_empty());
        Ok(Some(match (self.value_type.as_deref(), value) {
            _ if is_error => Cell::Error(shown.unwrap_or_default().into()),
            (Some("float" | "percentage" | "currency"), Some(number)) => {
                Cell::Number(number.parse().map_err(damaged)?)
            }
            (Some("boolean"), Some(flag)) => Cell::Boolean(flag.eq_ignore_ascii_case("true")),
            (Some("date"), Some(date)) => iso_date_time(&date).map_or(Cell::Time, Cell::Date),
            (Some("time"), _) => Cell::Time,
            (value_type, value) => match value.or(shown) {
                Some(text) if !text.is_empty() => Cell::Text(text.into()),
                None if self.has_formula && value_type != Some("string") => Cell::NoResult,
                _ => return Ok(None),
            },
        }))
    }
}

/// The cell's own text: not that of a comment or a drawing that is anchored in it.
fn paragraphs(reader: &mut Reader<impl BufRead>) -> Result<Option<String>, Fault> {
    let (mut buffer, mut skipped, mut depth) = (Vec::new(), Vec::new(), 0_usize);
    let (mut text, mut count_of_paragraphs, mut spaces) = (String::new(), 0, 0);
    loop {
        buffer.clear();
        match reader.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(start) => {
                match (start.local_name().as_ref(), depth) {
                    ("p" | "h", 0) => {
                        text.extend((count_of_paragraphs > 0).then_some('\n'));
                        count_of_paragraphs += 1;
                    }
                    (_, 0) | ("ruby-text", _) => {
                        reader.read_to_end_into(start.name(), &mut skipped).map_err(damaged)?;
                        continue;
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
                depth += 1;
            }
            Event::End(_) if depth == 0 => return Ok((count_of_paragraphs > 0).then_some(text)),
            Event::End(_) => depth -= 1,
            Event::Text(piece) if depth > 0 => text.push_str(&piece.xml10_content()),
            Event::CData(piece) if depth > 0 => text.push_str(&piece.xml10_content()),
            Event::GeneralRef(name) if depth > 0 => {
                text.push_str(&unescape(&format!("&{};", &*name)).map_err(damaged)?);
            }
            Event::Eof => return Err(damaged(())),
            _ => {}
        }
    }
}
