//! Tells a row of totals that someone has typed from a row of data.
//!
//! No one sign is enough: a table of texts has a row for the word "Total", and a bundle may cost
//! the sum of the items above it.

use sheetbake_types::message;

use super::{columns_so_far::ColumnsSoFar, filled::Filled, shape::Shape, totals_label::Label};
use crate::{Code, cell::Cell, diagnostic::Fault, look::Origin, stream::SheetRow};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Totals {
    /// The row is left out, with a warning.
    Certain,
    /// The row may be data after all, so it is an error.
    Likely,
}

/// Asking Unicode's tables about every Chinese name would slow a build.
fn is_letter(character: char) -> bool {
    matches!(character, '一'..='鿿') || character.is_alphabetic()
}

/// The label may also stand to the left of the table.
fn leftmost<'a>(row: &'a SheetRow) -> Option<&'a Cell<'a>> {
    row.cells.iter().map(|(_, cell)| cell).find(|cell| !cell.is_blank())
}

/// The typed numbers of a labelled first row, which only the rows below can show to be totals.
pub(super) struct TotalsOnTop(Vec<(usize, f64)>);

impl TotalsOnTop {
    pub fn of(row: &SheetRow, cells: &[Filled], shape: &Shape) -> Option<Self> {
        let amount = |it: &Filled| Some((it.binding, shape.amount(it)?));
        let is_labelled = leftmost(row).is_some_and(|cell| Label::exact(cell) == Label::Whole);
        is_labelled.then(|| Self(cells.iter().filter_map(amount).collect()))
    }

    /// The sums hold this row too, and so are twice its numbers.
    pub fn is_borne_out(&self, all: &ColumnsSoFar) -> bool {
        let is_sum = |&(binding, number): &(usize, f64)| all.adds_up_to(binding, 2.0 * number);
        all.rows > 2 && self.0.iter().any(is_sum)
    }
}

impl Totals {
    /// `cells` must be in the order of the table's columns.
    pub fn of(
        row: &SheetRow,
        cells: &[Filled],
        shape: &Shape,
        above: &ColumnsSoFar,
    ) -> Option<Self> {
        let key = &shape.plan.key;
        let amounts = || cells.iter().filter(|it| !key.contains(&it.column));
        let is_sum =
            |it: &Filled| shape.amount(it).is_some_and(|n| above.adds_up_to(it.binding, n));
        let is_word =
            |it: &&Filled| matches!(&it.cell, Cell::Text(text) if text.contains(is_letter));
        let has_gap =
            || above.gaps(cells, |column| column.typed + column.formulas).next().is_some();
        let mut words = cells.iter().filter(is_word);
        let word = words.next();
        // A second word, or a number for a key, is what nearly every row of data has.
        let is_named = words.next().is_some()
            || cells.iter().any(|it| key.contains(&it.column) && !is_word(&it));
        if row.looks.iter().any(|(_, look)| look.origin == Origin::SumOfColumn) {
            let sums_in_table = cells.iter().any(|it| it.look.origin == Origin::SumOfColumn);
            let texts = cells.iter().map(|it| &it.cell).chain(leftmost(row));
            let label = texts.map(Label::of).max().unwrap_or(Label::None);
            if label >= Label::Key && (sums_in_table || (!is_named && has_gap())) {
                return Some(Self::Certain);
            }
            if sums_in_table && (label == Label::Part || !is_named) {
                return Some(Self::Likely);
            }
        }
        if is_named {
            let is_labelled = leftmost(row).is_some_and(|it| Label::exact(it) == Label::Whole);
            return (is_labelled && amounts().any(is_sum)).then_some(Self::Likely);
        }
        let (adds_up, has_gap) = (amounts().any(is_sum), has_gap());
        if !adds_up && !has_gap {
            return None;
        }
        let has_amount = amounts().any(|it| shape.amount(it).is_some());
        // Such as `=C2+C3+C4`, under numbers that are typed.
        let is_added_by_hand = |it: &Filled| {
            it.look.origin != Origin::Typed && above.column(it.column).formulas == 0 && is_sum(it)
        };
        match word.map(|it| &it.cell).or(leftmost(row)).map_or(Label::None, Label::of) {
            Label::Whole if adds_up && has_gap => Some(Self::Certain),
            Label::Whole if adds_up || (has_amount && above.rows >= 2) => Some(Self::Likely),
            Label::Key | Label::Part if adds_up => Some(Self::Likely),
            _ if !has_gap || !adds_up => None,
            _ if word.is_none() && amounts().all(is_sum) => Some(Self::Likely),
            _ => amounts().any(is_added_by_hand).then_some(Self::Likely),
        }
    }

    /// For a row with no key, which would otherwise give one more item to the record above it.
    pub fn among_items(cells: &[Filled], shape: &Shape, above: &ColumnsSoFar) -> Option<Self> {
        let own = || cells.iter().filter(|it| it.is_own);
        let mut amounts = own().filter_map(|it| Some((it.binding, shape.amount(it)?)));
        let is_sum = |(binding, number)| {
            above.record_adds_up_to(binding, number) || above.adds_up_to(binding, number)
        };
        let is_totals = match own().map(|it| Label::of(&it.cell)).max()? {
            Label::None => false,
            Label::Key | Label::Part => amounts.any(is_sum),
            Label::Whole => amounts.next().is_some(),
        };
        is_totals.then_some(Self::Likely)
    }

    pub fn fault(self) -> Fault {
        let (message, help) = match self {
            Self::Certain => (
                message!("this is a row of totals, so it is not read", "這是合計列，不會被讀取"),
                message!(
                    "start its first cell with ## to say that it is no data",
                    "請在第一格的開頭加上 ##，表明它不是資料"
                ),
            ),
            Self::Likely => (
                message!(
                    "this row looks like the totals of other rows",
                    "這一列看起來是其他各列的合計"
                ),
                message!(
                    "if it is, start its first cell with ##; if it is data, move it to another place, and end any SUM in it with +0",
                    "如果是，請在第一格的開頭加上 ##；如果它是資料，請把它移到別的位置，並在其中的 SUM 後面加上 +0"
                ),
            ),
        };
        Fault::new(Code::TotalsRow, message).with_help(help)
    }
}
