//! What xls and xlsb have in common, beyond the values that calamine reads from them.

use sheetbake_model::workbook::{Area, CellAddress};

use super::{
    formula_text::origin_of_sum,
    number_format::NumberFormat,
    styles::{Runs, Styles},
};
use crate::{
    cell::Cell,
    look::{Look, Origin},
};

/// The fields of a record, taken from the front. `None` means that the record is too short.
#[derive(Clone, Copy)]
pub(super) struct Fields<'a>(pub &'a [u8]);

impl<'a> Fields<'a> {
    pub fn bytes(&mut self, count: usize) -> Option<&'a [u8]> {
        self.0.split_off(..count)
    }

    pub fn skip(&mut self, count: usize) -> Option<&mut Self> {
        self.bytes(count).map(|_| self)
    }

    /// A number of up to four bytes.
    pub fn number(&mut self, bytes: usize) -> Option<u32> {
        Some(self.bytes(bytes)?.iter().rev().fold(0, |number, &byte| number << 8 | u32::from(byte)))
    }

    pub fn size(&mut self, bytes: usize) -> Option<usize> {
        self.number(bytes).map(|number| number as usize)
    }

    /// UTF-16, of which xls leaves out the high bytes where all are zero.
    pub fn letters(&mut self, count: usize, bytes_each: usize) -> Option<Vec<u16>> {
        (0..count).map(|_| self.number(bytes_each).map(|letter| letter as u16)).collect()
    }

    /// First and last row, then first and last column.
    pub fn area(&mut self, bytes_each: usize) -> Option<Area> {
        let [top, bottom, left, right] = [(); 4].map(|()| self.number(bytes_each));
        Some(Area::between(CellAddress::new(top?, left?), CellAddress::new(bottom?, right?)))
    }

    /// Whether a font record says that it is struck through.
    pub fn is_struck_font(&mut self) -> Option<bool> {
        Some(self.skip(2)?.number(2)? & 0x08 != 0)
    }
}

/// What the records of a sheet say of one cell.
#[derive(Clone, Copy, Default)]
pub(super) struct Extra {
    pub style: usize,
    pub runs: Runs,
    pub origin: Origin,
    /// Whether Excel keeps a rich value, such as a picture, behind the stored one.
    pub is_rich: bool,
}

/// What is known of a sheet besides its values.
#[derive(Default)]
pub(super) struct Extras {
    /// Only the cells that are not plain, in the order of their addresses once it is `sorted`.
    cells: Vec<(CellAddress, Extra)>,
    pub totals: Vec<Area>,
}

impl Extras {
    pub fn add(&mut self, at: CellAddress, extra: Extra, styles: &Styles) {
        let style = styles.get(extra.style);
        if extra.is_rich
            || extra.origin != Origin::Typed
            || extra.runs.is_struck(style.is_struck)
            || matches!(style.format, NumberFormat::Code(_))
        {
            self.cells.push((at, extra));
        }
    }

    /// A formula that is filled across cells follows the first of them, which is enough to know.
    pub fn share_formula(&mut self, tokens: &[u8], row_bytes: usize) {
        if let Some((at, extra)) = self.cells.last_mut() {
            extra.origin = origin(tokens, row_bytes, *at);
        }
    }

    pub fn sorted(mut self) -> Self {
        self.cells.sort_by_key(|(at, _)| *at);
        self
    }

    pub fn lookup(&self) -> Lookup<'_> {
        Lookup { cells: &self.cells, next: 0 }
    }
}

/// Cells come in order, so it searches only when the next extra is not the one.
pub(super) struct Lookup<'a> {
    cells: &'a [(CellAddress, Extra)],
    next: usize,
}

impl Lookup<'_> {
    pub fn dress<'a>(
        &mut self,
        at: CellAddress,
        cell: Cell<'a>,
        styles: &'a Styles,
    ) -> (Cell<'a>, Look) {
        let (passed, coming) = self.cells.split_at(self.next);
        if passed.last().is_some_and(|it| it.0 >= at) || coming.first().is_some_and(|it| it.0 < at)
        {
            self.next = self.cells.partition_point(|it| it.0 < at);
        }
        let Some(&(_, extra)) = self.cells.get(self.next).filter(|it| it.0 == at) else {
            return (cell, Look::default());
        };
        self.next += 1;
        let Extra { style, runs, origin, is_rich } = extra;
        let style = styles.get(style);
        let cell = match cell {
            Cell::Number(number) => style.number(number),
            Cell::Error(_) if is_rich && origin == Origin::Typed => Cell::Picture,
            other => other,
        };
        (cell, Look { is_struck: runs.is_struck(style.is_struck), origin })
    }
}

/// Reads a formula's tokens, in which a row takes two bytes in xls and four in xlsb.
pub(super) fn origin(tokens: &[u8], row_bytes: usize, at: CellAddress) -> Origin {
    const WHOLE_NUMBER: u8 = 0x1E;
    let area = match tokens {
        // A yes or no, then `TRUE()` and `FALSE()`.
        [0x1D, _] | [0x21 | 0x41, 34 | 35, 0] => return Origin::Typed,
        // `SUM` in its short form, `SUM` or `AVERAGE`, and `SUBTOTAL`.
        [area @ .., 0x19, 0x10, _, _]
        | [area @ .., 0x22 | 0x42, 1, 4 | 5, 0]
        | [WHOLE_NUMBER, _, _, area @ .., 0x22 | 0x42, 2, 0x58, 0x01] => area,
        _ => return Origin::Formula,
    };
    lone_area(Fields(area), row_bytes, at).map_or(Origin::Formula, |area| origin_of_sum(area, at))
}

fn lone_area(mut fields: Fields, row_bytes: usize, at: CellAddress) -> Option<Area> {
    // In a shared formula, a part without `$` is a distance that wraps around the sheet.
    let is_shared = match fields.number(1)? {
        0x25 | 0x45 | 0x65 => false,
        0x2D | 0x4D | 0x6D => true,
        _ => return None,
    };
    let (rows, columns) = if row_bytes == 2 { (1 << 16, 1 << 8) } else { (1 << 20, 1 << 14) };
    let corner = |row: u32, column: u32| {
        let base = |flag: u32, own| if is_shared && column & flag != 0 { own } else { 0 };
        let row = row.wrapping_add(base(0x8000, at.row)) % rows;
        CellAddress::new(row, column.wrapping_add(base(0x4000, at.column)) % columns)
    };
    let [top, bottom, left, right] = [row_bytes, row_bytes, 2, 2].map(|it| fields.number(it));
    let area = Area::between(corner(top?, left?), corner(bottom?, right?));
    fields.0.is_empty().then_some(area)
}
