//! The records of [MS-XLSB] that calamine passes over, or reads only in part.

use std::io::{self, BufRead, Read};

use sheetbake_model::workbook::{Area, CellAddress};

use crate::{
    diagnostic::Fault,
    formats::{
        binary::{Extra, Extras, Fields, origin},
        faults::damaged,
        sheet_parts::totals,
        styles::{Runs, Styles},
    },
};

const ROW: u32 = 0;
const BLANK_CELL: u32 = 1;
const SHARED_TEXT_CELL: u32 = 7;
const TEXT_FORMULA: u32 = 8;
const NUMBER_FORMULA: u32 = 9;
const BOOLEAN_FORMULA: u32 = 10;
const ERROR_FORMULA: u32 = 11;
/// The seven kinds after the last formula repeat the first seven, without their column.
const LAST_SHORT_CELL: u32 = 18;
const SHARED_TEXT: u32 = 19;
const FONT: u32 = 43;
const FORMAT: u32 = 44;
const STYLE: u32 = 47;
const RICH_VALUE: u32 = 50;
const RICH_TEXT_CELL: u32 = 62;
const TABLE: u32 = 343;
const SHARED_FORMULA: u32 = 427;
const BEGIN_CELL_STYLES: u32 = 617;
const END_CELL_STYLES: u32 = 618;
const ROW_BYTES: usize = 4;

/// Visits every record, and so checks the part: calamine allocates whatever length a record
/// claims, and stops short of the checksum. `None` from `visit` means damage.
pub(super) fn records(
    part: &mut dyn BufRead,
    mut visit: impl FnMut(u32, Fields) -> Option<()>,
) -> Result<(), Fault> {
    let mut data = Vec::new();
    while !part.fill_buf().map_err(damaged)?.is_empty() {
        let kind = seven_bit_number(part, 2).map_err(damaged)?;
        let length = seven_bit_number(part, 4).map_err(damaged)?;
        data.clear();
        if part.take(length.into()).read_to_end(&mut data).map_err(damaged)? < length as usize {
            return Err(damaged(()));
        }
        visit(kind, Fields(&data)).ok_or_else(|| damaged(()))?;
    }
    Ok(())
}

/// The lowest seven bits come first, and a byte's top bit says that more follow.
fn seven_bit_number(part: &mut dyn BufRead, most_bytes: u32) -> io::Result<u32> {
    let (mut number, mut byte) = (0, [0]);
    for position in 0..most_bytes {
        part.read_exact(&mut byte)?;
        number |= u32::from(byte[0] & 0x7F) << (7 * position);
        if byte[0] < 0x80 {
            break;
        }
    }
    Ok(number)
}

pub(super) fn text(fields: &mut Fields) -> Option<Vec<u16>> {
    let length = fields.size(4)?;
    fields.letters(length, 2)
}

pub(super) fn styles(part: &mut dyn BufRead) -> Result<Styles, Fault> {
    let (mut styles, mut is_of_cells) = (Styles::default(), false);
    records(part, |kind, mut fields| {
        match kind {
            FONT => styles.struck_fonts.push(fields.is_struck_font()?),
            FORMAT => {
                let number = fields.number(2)?;
                styles.codes.insert(number, String::from_utf16_lossy(&text(&mut fields)?));
            }
            BEGIN_CELL_STYLES | END_CELL_STYLES => is_of_cells = kind == BEGIN_CELL_STYLES,
            STYLE if is_of_cells => styles.push(fields.skip(2)?.number(2)?, fields.size(2)?),
            _ => {}
        }
        Some(())
    })?;
    Ok(styles)
}

/// How each shared text is set.
pub(super) fn runs(part: &mut dyn BufRead, styles: &Styles) -> Result<Vec<Runs>, Fault> {
    let mut all = Vec::new();
    records(part, |kind, mut fields| {
        if kind == SHARED_TEXT {
            all.push(match fields.number(1)? & 1 {
                0 => Runs::CellFont,
                _ => {
                    let (text, count) = (text(&mut fields)?, fields.size(4)?);
                    styles.runs(&text, fields.bytes(count.checked_mul(4)?)?)
                }
            });
        }
        Some(())
    })?;
    Ok(all)
}

pub(super) fn sheet(
    part: &mut dyn BufRead,
    styles: &Styles,
    runs: &[Runs],
) -> Result<Extras, Fault> {
    let (mut extras, mut next, mut is_rich) = (Extras::default(), CellAddress::new(0, 0), false);
    records(part, |kind, mut fields| {
        match kind {
            ROW => next = CellAddress::new(fields.number(4)?, 0),
            BLANK_CELL..=LAST_SHORT_CELL => {
                let is_short = kind > ERROR_FORMULA;
                let at =
                    if is_short { next } else { CellAddress::new(next.row, fields.number(4)?) };
                let kind = if is_short { kind - ERROR_FORMULA } else { kind };
                let extra = cell(kind, fields, at, runs)?;
                extras.add(at, Extra { is_rich: std::mem::take(&mut is_rich), ..extra }, styles);
                next.column = at.column.saturating_add(1);
            }
            RICH_VALUE => is_rich = true,
            // calamine would leave this cell blank. Excel itself shares every text.
            RICH_TEXT_CELL => return None,
            SHARED_FORMULA => extras.share_formula(tokens(fields.skip(16)?)?, ROW_BYTES),
            _ => {}
        }
        Some(())
    })?;
    Ok(extras.sorted())
}

fn cell(kind: u32, mut fields: Fields, at: CellAddress, runs: &[Runs]) -> Option<Extra> {
    let extra = Extra { style: fields.size(4)? & 0xFF_FFFF, ..Extra::default() };
    let result_bytes = match kind {
        SHARED_TEXT_CELL => return Some(Extra { runs: *runs.get(fields.size(4)?)?, ..extra }),
        TEXT_FORMULA => fields.size(4)?.checked_mul(2)?,
        NUMBER_FORMULA => 8,
        BOOLEAN_FORMULA | ERROR_FORMULA => 1,
        _ => return Some(extra),
    };
    let tokens = tokens(fields.skip(result_bytes)?.skip(2)?)?;
    Some(Extra { origin: origin(tokens, ROW_BYTES, at), ..extra })
}

fn tokens<'a>(fields: &mut Fields<'a>) -> Option<&'a [u8]> {
    let length = fields.size(4)?;
    fields.bytes(length)
}

/// The totals row of the Excel table that a part describes.
pub(in crate::formats) fn table_totals(part: &mut dyn BufRead) -> Result<Option<Area>, Fault> {
    let mut found = None;
    records(part, |kind, mut fields| {
        if kind == TABLE {
            found = totals(fields.area(4)?, fields.skip(12)?.number(4)?);
        }
        Some(())
    })?;
    Ok(found)
}
