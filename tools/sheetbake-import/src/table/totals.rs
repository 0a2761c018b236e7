//! Tells a row of totals that someone has typed from a row of data.
//!
//! No one sign is enough: a table of texts has a row for the word "Total", and a bundle may cost
//! the sum of the items above it.

use sheetbake_types::message;

use super::{assemble::Filled, columns_so_far::ColumnsSoFar, shape::Shape};
use crate::{Code, cell::Cell, diagnostic::Fault, look::Origin, stream::SheetRow, value::trim};

const ENGLISH_LABELS: &[&str] =
    &["total", "totals", "subtotal", "grand total", "sum", "average", "avg"];
const CHINESE_LABELS: &[&str] = &[
    "合計",
    "合计",
    "總計",
    "总计",
    "小計",
    "小计",
    "共計",
    "共计",
    "總和",
    "总和",
    "加總",
    "求和",
    "彙總",
    "汇总",
    "總共",
    "总共",
    "總數",
    "总数",
    "平均",
    "平均值",
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Totals {
    /// The row is left out, with a warning.
    Certain,
    /// The row may be data after all, so it is an error.
    Likely,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Label {
    None,
    /// `武器合計` or `Total price`.
    Part,
    /// `total`, which is also how a key is spelt.
    Key,
    Whole,
}

impl Label {
    fn of(cell: &Cell) -> Self {
        let Cell::Text(text) = cell else { return Self::None };
        let text = trim(text.trim_end_matches([':', '：', ' ']));
        if ENGLISH_LABELS.contains(&text) {
            return Self::Key;
        }
        // `合　計` is spaced out to fill its cell.
        let joined = || text.chars().filter(|it| !it.is_whitespace());
        let is_english = |word: &str| ENGLISH_LABELS.iter().any(|it| it.eq_ignore_ascii_case(word));
        if is_english(text) || CHINESE_LABELS.iter().any(|label| label.chars().eq(joined())) {
            return Self::Whole;
        }
        let is_part =
            text.split(' ').any(is_english) || CHINESE_LABELS.iter().any(|it| text.contains(it));
        if is_part { Self::Part } else { Self::None }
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
        let plan = shape.plan;
        let amount = |it: &Filled| plan.columns[it.column].reader.amount(it.cell, shape.mark);
        let amounts = || cells.iter().filter(|it| Some(it.column) != plan.key);
        let is_sum =
            |it: &Filled| amount(it).is_some_and(|n| above.column(it.column).adds_up_to(n));
        let is_word = |it: &&Filled| matches!(it.cell, Cell::Text(text) if text.contains(char::is_alphabetic));
        let has_sum_formula = row.looks.iter().any(|(_, look)| look.origin == Origin::SumOfAbove);
        // Nearly every row of data is known by its second word.
        let mut words = cells.iter().filter(is_word);
        let (word, has_more_words) = (words.next(), words.next().is_some());
        if above.rows == 0 || (has_more_words && !has_sum_formula) {
            return None;
        }
        let has_gap = above.gaps(cells, |column| column.typed + column.formulas).next().is_some();
        let has_numeric_key = cells.iter().any(|it| Some(it.column) == plan.key && !is_word(&it));
        if has_sum_formula {
            let sums_in_table = cells.iter().any(|it| it.look.origin == Origin::SumOfAbove);
            let label = cells.iter().map(|it| Label::of(it.cell)).max().unwrap_or(Label::None);
            let label = label.max(row.cells.first().map_or(Label::None, |(_, it)| Label::of(it)));
            if label >= Label::Key && (sums_in_table || (has_gap && !has_more_words)) {
                return Some(Self::Certain);
            }
            if sums_in_table && (label == Label::Part || !(has_more_words || has_numeric_key)) {
                return Some(Self::Likely);
            }
        }
        let adds_up = amounts().any(is_sum);
        if has_more_words || has_numeric_key || !(adds_up || has_gap) {
            return None;
        }
        // The label may also stand to the left of the table.
        let leftmost = row.cells.iter().map(|(_, cell)| cell).find(|cell| !cell.is_blank());
        let has_amount = amounts().any(|it| amount(it).is_some());
        match word.map(|it| it.cell).or(leftmost).map_or(Label::None, Label::of) {
            Label::Whole if adds_up && has_gap => Some(Self::Certain),
            Label::Whole if adds_up || (has_amount && above.rows >= 2) => Some(Self::Likely),
            Label::Key | Label::Part if adds_up => Some(Self::Likely),
            _ => (word.is_none() && has_gap && amounts().all(is_sum)).then_some(Self::Likely),
        }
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
                    "this row looks like the totals of the rows above it",
                    "這一列看起來是上方各列的合計"
                ),
                message!(
                    "if it is, start its first cell with ##; if it is data, move it above those rows",
                    "如果是，請在第一格的開頭加上 ##；如果它是資料，請把它移到那些列的上方"
                ),
            ),
        };
        Fault::new(Code::TotalsRow, message).with_help(help)
    }
}
