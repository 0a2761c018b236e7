//! Splits delimited text into fields.
//!
//! The `csv` crate would not do: it drops blank lines, which shifts the addresses that a designer
//! sees, and it lets an unclosed quotation mark swallow the following rows without a word.

use std::borrow::Cow;

use sheetbake_model::workbook::CellAddress;

/// Yields each field with its address, or the address of a quotation mark that is never closed.
pub(super) struct Fields<'a> {
    rest: &'a str,
    separator: u8,
    next: CellAddress,
}

impl<'a> Fields<'a> {
    pub fn new(text: &'a str, separator: char) -> Self {
        let separator = u8::try_from(separator).ok().filter(u8::is_ascii).unwrap_or(b',');
        Self { rest: text, separator, next: CellAddress::new(0, 0) }
    }

    pub fn bytes_left(&self) -> usize {
        self.rest.len()
    }

    fn length_of_field(&self, text: &str) -> usize {
        memchr::memchr3(self.separator, b'\n', b'\r', text.as_bytes()).unwrap_or(text.len())
    }

    /// The field at the start of the rest, and what follows it.
    fn field(&self) -> Option<(Cow<'a, str>, &'a str)> {
        let unquoted = || {
            let (field, rest) = self.rest.split_at(self.length_of_field(self.rest));
            Some((Cow::Borrowed(field), rest))
        };
        let Some(quoted) = self.rest.trim_start_matches(' ').strip_prefix('"') else {
            return unquoted();
        };
        let mut end = quoted.find('"')?;
        while quoted[end + 1..].starts_with('"') {
            end += 2 + quoted[end + 2..].find('"')?;
        }
        let (inside, after) = (&quoted[..end], quoted[end + 1..].trim_start_matches(' '));
        if self.length_of_field(after) > 0 {
            // `"Flying" General` is plain text, unless its quotes reach over a separator or a line.
            return if self.length_of_field(inside) == inside.len() { unquoted() } else { None };
        }
        let has_quotes = inside.contains('"');
        Some((if has_quotes { inside.replace("\"\"", "\"").into() } else { inside.into() }, after))
    }
}

impl<'a> Iterator for Fields<'a> {
    type Item = Result<(CellAddress, Cow<'a, str>), CellAddress>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.rest.is_empty() {
            return None;
        }
        let address = self.next;
        let Some((field, after)) = self.field() else {
            self.rest = "";
            return Some(Err(address));
        };
        self.next = if after.as_bytes().first() == Some(&self.separator) {
            CellAddress::new(address.row, address.column.saturating_add(1))
        } else {
            CellAddress::new(address.row.saturating_add(1), 0)
        };
        self.rest = after.strip_prefix("\r\n").or(after.get(1..)).unwrap_or_default();
        Some(Ok((address, field)))
    }
}
