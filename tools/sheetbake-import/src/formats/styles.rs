//! The number formats and fonts of xlsx, xlsb and xls, which all three number alike.

use std::{borrow::Cow, collections::HashMap};

use super::number_format::NumberFormat;
use crate::cell::{Appearance, Cell};

#[derive(Default)]
pub(super) struct Styles {
    /// The workbook's own formats, by their numbers.
    pub codes: HashMap<u32, String>,
    /// Whether each font is struck through.
    pub struck_fonts: Vec<bool>,
    styles: Vec<Style>,
}

#[derive(Default)]
pub(super) struct Style {
    pub format: NumberFormat,
    pub is_struck: bool,
}

/// How the pieces of a cell's text are set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Runs {
    /// Some of the text has the cell's own font, and none of the rest is struck through.
    #[default]
    CellFont,
    /// Every piece has a font of its own, and none is struck through.
    OwnFonts,
    Struck,
}

impl Styles {
    /// Adds the next style. Its format and font must be known already.
    pub fn push(&mut self, format: u32, font: usize) {
        let code = self.codes.get(&format);
        let format = code.map_or_else(|| NumberFormat::built_in(format), |it| NumberFormat::of(it));
        self.styles.push(Style { format, is_struck: self.is_struck(font) });
    }

    pub fn get(&self, style: usize) -> &Style {
        self.styles.get(style).unwrap_or(&Style { format: NumberFormat::General, is_struck: false })
    }

    fn is_struck(&self, font: usize) -> bool {
        self.struck_fonts.get(font) == Some(&true)
    }

    /// `changes` holds the first letter and the font of each run, as both binary formats do.
    pub fn runs(&self, text: &[u16], changes: &[u8]) -> Runs {
        let (mut runs, mut end) = (Runs::OwnFonts, text.len());
        for &[a, b, c, d] in changes.as_chunks().0.iter().rev() {
            let start = end.min(u16::from_le_bytes([a, b]).into());
            let is_struck = self.is_struck(u16::from_le_bytes([c, d]).into());
            runs.add(&String::from_utf16_lossy(&text[start..end]), Some(is_struck));
            end = start;
        }
        runs.add(&String::from_utf16_lossy(&text[..end]), None);
        runs
    }
}

impl Style {
    /// A number that is no date, with the format that shows it.
    pub fn number(&self, number: f64) -> Cell<'_> {
        match &self.format {
            NumberFormat::Code(code) => {
                Cell::Formatted(number, Appearance::Code(Cow::Borrowed(code)))
            }
            _ => Cell::Number(number),
        }
    }
}

impl Runs {
    /// Takes in a piece of text, and whether its own font is struck through if it has one.
    pub fn add(&mut self, text: &str, is_struck: Option<bool>) {
        match is_struck {
            _ if *self == Self::Struck || text.trim().is_empty() => {}
            Some(true) => *self = Self::Struck,
            Some(false) => {}
            None => *self = Self::CellFont,
        }
    }

    pub fn is_struck(self, is_cell_struck: bool) -> bool {
        self == Self::Struck || (self == Self::CellFont && is_cell_struck)
    }
}
