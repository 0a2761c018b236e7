//! The fonts within the shared texts of an xls, whose list goes on over several records.

use crate::formats::{
    binary::Fields,
    styles::{Runs, Styles},
};

const IS_WIDE: usize = 1;
const HAS_READING_AID: usize = 4;
const HAS_RUNS: usize = 8;

/// How each text is set.
pub(super) fn runs(records: &[&[u8]], styles: &Styles) -> Vec<Runs> {
    let mut list = List { record: Fields(&[]), later: records };
    list.bytes(8);
    std::iter::from_fn(|| list.text(styles)).collect()
}

struct List<'a> {
    record: Fields<'a>,
    later: &'a [&'a [u8]],
}

impl List<'_> {
    /// Moves on if the record is used up, and says whether it was.
    fn turn(&mut self) -> Option<bool> {
        let is_used_up = self.record.0.is_empty();
        if is_used_up {
            self.record = Fields(self.later.split_off_first()?);
        }
        Some(is_used_up)
    }

    fn bytes(&mut self, count: usize) -> Option<Vec<u8>> {
        let mut bytes = Vec::new();
        while bytes.len() < count {
            self.turn()?;
            bytes.extend(self.record.bytes(self.record.0.len().min(count - bytes.len()))?);
        }
        Some(bytes)
    }

    fn text(&mut self, styles: &Styles) -> Option<Runs> {
        self.turn()?;
        let (length, flags) = (self.record.size(2)?, self.record.size(1)?);
        let runs = if flags & HAS_RUNS == 0 { 0 } else { self.record.size(2)? };
        let aid_bytes = if flags & HAS_READING_AID == 0 { 0 } else { self.record.size(4)? };
        let (mut text, mut left, mut bytes_each) = (Vec::new(), length, 1 + (flags & IS_WIDE));
        while left > 0 {
            // Each record says anew how wide its letters are.
            if self.turn()? {
                bytes_each = 1 + (self.record.size(1)? & IS_WIDE);
            }
            let count = left.min(self.record.0.len().div_ceil(bytes_each));
            let mut letters = Fields(self.record.bytes(count * bytes_each)?);
            if runs > 0 {
                text.extend(letters.letters(count, bytes_each)?);
            }
            left -= count;
        }
        let changes = self.bytes(4 * runs)?;
        self.bytes(aid_bytes)?;
        Some(if runs == 0 { Runs::CellFont } else { styles.runs(&text, &changes) })
    }
}
