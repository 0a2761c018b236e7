//! One header, with what the rows around it say and the cells under it.

use sheetbake_import::{GridCell, Reading};
use sheetbake_model::workbook::CellAddress;

use super::{Declared, Form, Sheet};

#[derive(Clone, Default)]
pub(crate) struct Column<'a> {
    /// As the sheet has it.
    pub header: &'a str,
    /// As the table's other sheets spell it.
    pub other_headers: Vec<&'a str>,
    pub declared: Option<Declared>,
    pub label: &'a str,
    pub remark: &'a str,
    pub groups: Vec<String>,
    /// What the header says that a blank cell is.
    pub default: Option<&'a str>,
    /// The sheet columns that it covers, by being merged or repeated.
    pub strips: Vec<Strip<'a>>,
    pub is_repeated: bool,
    /// Whether another column has the same name, so that only its letters tell it apart.
    pub has_twin: bool,
    /// The columns that the next row names within it.
    pub children: Vec<Self>,
}

/// One column of a sheet, or the row of one setting.
#[derive(Clone, Default)]
pub(crate) struct Strip<'a> {
    /// Its number in each sheet that has it.
    pub lines: Vec<(&'a Sheet, u32)>,
    pub label: &'a str,
    pub values: Vec<Value<'a>>,
}

/// A cell, or a piece of one.
#[derive(Clone, Copy)]
pub(crate) struct Value<'a> {
    pub sheet: &'a Sheet,
    pub at: CellAddress,
    pub text: &'a str,
    pub reading: Reading,
    pub is_text: bool,
    /// Whether it is merged down from a row above.
    pub is_inherited: bool,
}

impl<'a> Column<'a> {
    /// The header without the marks that other tools add: `$id`, `*drops`, `tags[]`, `a#sep=,`.
    pub fn name(&self) -> &'a str {
        let is_tagged = |(_, tags): &(&str, &str)| tags.contains('=');
        let bare =
            self.header.split_once(['#', '&']).filter(is_tagged).map_or(self.header, |it| it.0);
        bare.trim_start_matches(['$', '*']).trim_end_matches("[]").trim_matches('_')
    }

    pub fn is_list(&self) -> bool {
        self.is_repeated
            || self.header.ends_with("[]")
            || self.declared.as_ref().is_some_and(|it| matches!(it.form, Form::List(_)))
    }

    /// Whether Luban's `*` says that it goes on in the rows below.
    pub fn is_in_rows(&self) -> bool {
        let is_single = |it: &Declared| matches!(it.form, Form::Plain(_));
        self.header.starts_with('*')
            && !self.declared.as_ref().is_some_and(is_single)
            && (self.declared.is_some() || self.strips.len() > 1)
    }

    pub fn values(&self) -> impl Iterator<Item = &Value<'a>> {
        self.strips.iter().flat_map(|it| &it.values)
    }

    /// Takes in the same column of another sheet.
    pub fn absorb(&mut self, other: Self) {
        // Where the sheets disagree, the cells decide.
        self.declared = self.declared.take().filter(|it| Some(it) == other.declared.as_ref());
        if other.header != self.header && !self.other_headers.contains(&other.header) {
            self.other_headers.push(other.header);
        }
        self.is_repeated |= other.is_repeated;
        if self.label.is_empty() {
            self.label = other.label;
        }
        for (at, strip) in other.strips.into_iter().enumerate() {
            match self.strips.get_mut(at) {
                Some(own) => own.absorb(strip),
                None => self.strips.push(strip),
            }
        }
        super::join::absorb_all(&mut self.children, other.children);
    }
}

impl Strip<'_> {
    /// The cells of several sheet columns as those of one.
    pub fn pile<'s>(strips: impl IntoIterator<Item = &'s Self>) -> Self
    where
        Self: 's,
    {
        let mut pile = Self::default();
        strips.into_iter().for_each(|it| pile.absorb(it.clone()));
        pile
    }

    pub fn absorb(&mut self, other: Self) {
        self.lines.extend(other.lines);
        self.values.extend(other.values);
    }

    /// Its sheet column, if that is the same in every sheet.
    pub fn line(&self) -> Option<u32> {
        let (_, first) = *self.lines.first()?;
        self.lines.iter().all(|(_, it)| *it == first).then_some(first)
    }
}

impl<'a> Value<'a> {
    pub fn new(sheet: &'a Sheet, row: u32, cell: &'a GridCell) -> Self {
        let (at, text) = (CellAddress::new(row, cell.column), &*cell.text);
        Self { sheet, at, text, reading: cell.reading, is_text: cell.is_text, is_inherited: false }
    }

    /// An item or a part of it.
    pub fn piece(self, text: &'a str) -> Self {
        let text = text.trim();
        if text == self.text {
            return self;
        }
        let is_numeral = text.bytes().all(|it| it.is_ascii_digit() || b"+-.".contains(&it));
        let reading = match text.parse() {
            Ok(number) if is_numeral => Reading::Number(number),
            _ if ["true", "false"].iter().any(|it| it.eq_ignore_ascii_case(text)) => {
                Reading::Boolean
            }
            _ => Reading::Text,
        };
        Self { text, reading, is_text: true, ..self }
    }

    /// What tells its row from every other.
    pub fn row(&self) -> (*const Sheet, u32) {
        (self.sheet, self.at.row)
    }
}
