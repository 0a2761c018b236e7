//! The records of [MS-XLS] that calamine passes over, or reads only in part.

use std::collections::HashMap;

use sheetbake_model::workbook::CellAddress;

use super::{BEGIN_PART, CELLS, END_PART, FORMAT, MUL_RK, SHEET, records, strings};
use crate::formats::{
    binary::{Extra, Extras, Fields, origin},
    sheet_parts::totals,
    styles::{Runs, Styles},
};

const FORMULA: u16 = 0x0006;
const FONT: u16 = 0x0031;
const CONTINUE: u16 = 0x003C;
const RICH_TEXT_CELL: u16 = 0x00D6;
const STYLE: u16 = 0x00E0;
const SHARED_TEXTS: u16 = 0x00FC;
const SHARED_TEXT_CELL: u16 = 0x00FD;
const SHARED_FORMULA: u16 = 0x04BC;
const TABLES: [u16; 2] = [0x0872, 0x0878];
const ROW_BYTES: usize = 2;

#[derive(Default)]
struct Survey {
    /// Excel 95 keeps text in a code page, and not in UTF-16.
    is_excel_95: bool,
    styles: Styles,
    runs: Vec<Runs>,
    /// Where each sheet begins in the stream, in the order of their tabs.
    starts: Vec<usize>,
}

/// The styles, and the extras of every sheet in the order of their tabs.
///
/// A record that is too short is passed over here, and left for calamine to judge.
pub(super) fn read(stream: &mut [u8]) -> (Styles, Vec<Extras>) {
    let (mut survey, mut sheets) = (Survey::default(), HashMap::<usize, Extras>::new());
    let (mut offset, mut start, mut depth) = (0, 0, 0_u32);
    let mut records = records(stream).peekable();
    while let Some((kind, data)) = records.next() {
        match kind {
            BEGIN_PART if depth == 0 => (start, depth) = (offset, 1),
            // A chart within a sheet has cells of its own.
            BEGIN_PART => depth += 1,
            END_PART => depth = depth.saturating_sub(1),
            _ => {}
        }
        offset += 4 + data.len();
        if kind == SHARED_TEXTS {
            let mut pieces = vec![&*data];
            while let Some((_, more)) = records.next_if(|(kind, _)| *kind == CONTINUE) {
                offset += 4 + more.len();
                pieces.push(more);
            }
            survey.runs = strings::runs(&pieces, &survey.styles);
        } else if start == 0 {
            survey.of_workbook(kind, Fields(data));
        } else if depth == 1 {
            survey.of_sheet(kind, Fields(data), sheets.entry(start).or_default());
        }
    }
    let sheets =
        survey.starts.iter().map(|start| sheets.remove(start).unwrap_or_default().sorted());
    (survey.styles, sheets.collect())
}

impl Survey {
    fn of_workbook(&mut self, kind: u16, mut fields: Fields) -> Option<()> {
        match kind {
            BEGIN_PART => self.is_excel_95 = fields.number(2)? == 0x0500,
            SHEET => self.starts.push(fields.size(4)?),
            FONT => {
                // No font has the number 4.
                let fonts = &mut self.styles.struck_fonts;
                fonts.extend((fonts.len() == 4).then_some(false));
                fonts.push(fields.is_struck_font()?);
            }
            FORMAT => {
                let (number, code) = (fields.number(2)?, self.text(&mut fields, 1)?);
                let code = String::from_utf16_lossy(&code);
                // Words in a code page are not decoded, so such a format counts as unclear.
                let is_undecoded = |it: char| self.is_excel_95 && !it.is_ascii();
                self.styles.codes.insert(number, code.replace(is_undecoded, "\u{fffd}"));
            }
            STYLE => {
                let font = fields.size(2)?;
                self.styles.push(fields.number(2)?, font);
            }
            _ => {}
        }
        Some(())
    }

    fn text(&self, fields: &mut Fields, length_bytes_in_excel_95: usize) -> Option<Vec<u16>> {
        let (length, is_wide) = match self.is_excel_95 {
            true => (fields.size(length_bytes_in_excel_95)?, 0),
            false => (fields.size(2)?, fields.size(1)? & 1),
        };
        fields.letters(length, 1 + is_wide)
    }

    fn of_sheet(&self, kind: u16, mut fields: Fields, extras: &mut Extras) -> Option<()> {
        if kind == SHARED_FORMULA {
            extras.share_formula(tokens(fields.skip(8)?)?, ROW_BYTES);
        } else if TABLES.contains(&kind) {
            let area = fields.skip(4)?.area(2)?;
            let areas = fields.skip(7)?.size(2)?;
            extras.totals.extend(totals(area, fields.skip(6 + 8 * areas + 12)?.number(4)?));
        } else if kind == MUL_RK {
            let row = fields.number(2)?;
            for column in fields.number(2)?.. {
                let style = Fields(fields.bytes(6)?).size(2)?;
                let extra = Extra { style, ..Extra::default() };
                extras.add(CellAddress::new(row, column), extra, &self.styles);
            }
        } else if CELLS.contains(&kind) {
            let at = CellAddress::new(fields.number(2)?, fields.number(2)?);
            let mut extra = Extra { style: fields.size(2)?, ..Extra::default() };
            match kind {
                SHARED_TEXT_CELL => extra.runs = *self.runs.get(fields.size(4)?)?,
                RICH_TEXT_CELL => extra.runs = self.runs_in_cell(fields).unwrap_or_default(),
                FORMULA => extra.origin = origin(tokens(fields.skip(14)?)?, ROW_BYTES, at),
                _ => {}
            }
            extras.add(at, extra, &self.styles);
        }
        Some(())
    }

    fn runs_in_cell(&self, mut fields: Fields) -> Option<Runs> {
        let (text, bytes_each) = (self.text(&mut fields, 2)?, if self.is_excel_95 { 1 } else { 2 });
        let count = fields.size(bytes_each)?;
        let changes = fields.letters(2 * count, bytes_each)?;
        Some(
            self.styles
                .runs(&text, &Vec::from_iter(changes.iter().flat_map(|it| it.to_le_bytes()))),
        )
    }
}

fn tokens<'a>(fields: &mut Fields<'a>) -> Option<&'a [u8]> {
    let length = fields.size(2)?;
    fields.bytes(length)
}
